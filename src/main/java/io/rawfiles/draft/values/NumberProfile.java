package io.rawfiles.draft.values;

import io.rawfiles.draft.values.Typing.Habit;
import io.rawfiles.model.ColumnType;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenNumber;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** The locales that read all the numbers of a column, and the room that those need. */
final class NumberProfile implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final List<String> WITH_POINT =
      List.of("en-US", "en-GB", "en-IE", "en-IN", "de-CH", "ja-JP", "ko-KR");
  private static final List<String> WITH_COMMA = List.of("de-DE", "fr-FR", "pt-BR");
  private static final int GROUP = WrittenNumber.GROUP;

  /** The numbers that need no locale to be read. */
  private Digits plain = new Digits();

  /** For each locale that has read all the other values, what those need. Null before the first. */
  private @Nullable Map<String, Digits> local;

  private boolean smallWhole;

  /** A text such as 1.250, whose point may group thousands. */
  private boolean pointMayGroup;

  private boolean pointIsDecimal;
  private boolean percent;
  private boolean noPercent;

  /** Bit n is set if a workbook's text cell has n decimals, as the version 4.10 has. */
  private long textScales;

  boolean hasFailed() {
    return (local != null && local.isEmpty()) || (percent && noPercent);
  }

  void add(CellText text, Scanners scanners) {
    WrittenNumber number = scanners.number;
    if (number.scan(text)) {
      noPercent |= text.isText();
      if (text.isText() && !scanners.hasLocale()) {
        notePoint(number, text);
      }
      plain.add(number, 0, text.isText());
      return;
    }
    CellText bare = text.withoutPercentSign();
    percent |= bare != null;
    noPercent |= bare == null;
    if (local == null) {
      local = new LinkedHashMap<>();
      for (String tag : ListUtils.union(WITH_POINT, WITH_COMMA)) {
        local.put(tag, new Digits());
      }
    }
    local
        .entrySet()
        .removeIf(
            locale -> {
              WrittenNumber own = scanners.numberIn(locale.getKey());
              boolean reads = own.scan(bare == null ? text : bare);
              if (reads) {
                locale.getValue().add(own, bare == null ? 0 : 2, true);
              }
              return !reads;
            });
  }

  private void notePoint(WrittenNumber number, CellText text) {
    if (number.scale() == 0) {
      smallWhole = smallWhole || (number.isLongerThan(0) && !number.isLongerThan(GROUP));
      return;
    }
    boolean group =
        number.scale() == GROUP && number.isLongerThan(0) && !number.isLongerThan(GROUP);
    pointMayGroup |= group;
    pointIsDecimal |= !group;
    textScales |= text.isInWorkbook() ? 1L << number.scale() : 0;
  }

  void merge(NumberProfile other) {
    plain = plain.with(other.plain);
    Map<String, Digits> theirs = other.local;
    if (theirs != null && local == null) {
      local = new LinkedHashMap<>(theirs);
    } else if (theirs != null && local != null) {
      local.keySet().retainAll(theirs.keySet());
      local.replaceAll((tag, own) -> own.with(Objects.requireNonNull(theirs.get(tag))));
    }
    smallWhole |= other.smallWhole;
    pointMayGroup |= other.pointMayGroup;
    pointIsDecimal |= other.pointIsDecimal;
    percent |= other.percent;
    noPercent |= other.noPercent;
    textScales |= other.textScales;
  }

  private @Nullable String firstOf(List<String> locales) {
    return locales.stream()
        .filter(tag -> local == null || local.containsKey(tag))
        .findFirst()
        .orElse(null);
  }

  private @Nullable String withComma() {
    return pointIsDecimal ? null : firstOf(WITH_COMMA);
  }

  Set<Habit> habits() {
    boolean point = firstOf(WITH_POINT) != null;
    return hasFailed() || point == (withComma() != null)
        ? Set.of()
        : Set.of(point ? Habit.DECIMAL_POINT : Habit.DECIMAL_COMMA);
  }

  /** Null if the values are not all numbers. */
  @Nullable Typing typing(Set<Habit> series) {
    String point = firstOf(WITH_POINT);
    String comma = withComma();
    if (hasFailed() || (point == null && comma == null) || Long.bitCount(textScales) > 1) {
      return null;
    }
    if (point != null && comma != null && (pointMayGroup || readsDifferently(point, comma))) {
      Boolean decimalPoint = hasDecimalPoint(series);
      if (decimalPoint == null) {
        return Typing.inDoubt("its numbers fit both locale: " + point + " and locale: " + comma);
      }
      point = decimalPoint ? point : null;
    }
    String locale = point == null ? comma : point;
    boolean needsLocale = local != null || point == null;
    ColumnType type = digitsIn(locale, point == null).type();
    return type.equals(ColumnType.STRING)
        ? null
        : new Typing(
            type,
            percent ? List.of(ColumnSpec.PERCENT) : List.of(),
            needsLocale ? locale : null,
            null);
  }

  private boolean readsDifferently(String point, String comma) {
    return local != null && !digitsIn(point, false).type().equals(digitsIn(comma, true).type());
  }

  Digits digitsIn(@Nullable String locale, boolean grouped) {
    Digits own = grouped && pointMayGroup ? plain.asGrouped() : plain;
    return local == null || !local.containsKey(locale) ? own : own.with(local.get(locale));
  }

  /** For 1.250 or 1,250, which the column itself leaves open. Null if nothing settles it. */
  private @Nullable Boolean hasDecimalPoint(Set<Habit> series) {
    boolean point = series.contains(Habit.DECIMAL_POINT);
    if (point != series.contains(Habit.DECIMAL_COMMA)) {
      return point;
    } else if (point || series.contains(Habit.SEMICOLONS)) {
      return null;
    }
    // Beside 980, the mark in 1,250 groups thousands, and that in 1.250 may do so.
    return smallWhole == (local != null) ? true : null;
  }
}
