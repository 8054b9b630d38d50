package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenNumber;
import io.rawfiles.value.written.WrittenTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The common locales and patterns under which a text would fit a type: one for each thing that it
 * may mean, as only the user knows which is right.
 */
final class FormatHints {
  private static final List<String> LOCALES =
      List.of("en-US", "de-DE", "fr-FR", "de-CH", "en-GB", "en-IN", "ko-KR", "ja-JP", "pt-BR");
  private static final List<String> DAYS =
      List.of(
          "d.M.yyyy",
          "d/M/yyyy",
          "M/d/yyyy",
          "d-M-yyyy",
          "M-d-yyyy",
          "yyyy/M/d",
          "yyyy.M.d",
          "yyyy-M-d",
          "yyyyMMdd",
          "d-MMM-yyyy",
          "d MMM yyyy",
          "MMM d, yyyy",
          "d.M.yy",
          "d/M/yy",
          "M/d/yy",
          "d-MMM-yy");
  private static final Set<Kind> TIMES = Set.of(Kind.DATE, Kind.TIMESTAMP, Kind.TIMESTAMP_NTZ);
  private static final List<Integer> FIRST_YEARS = List.of(1950, 2000);
  private static final List<String> CLOCKS = List.of(" H:mm", " H:mm:ss", " h:mm a", " h:mm:ss a");

  private final ColumnType type;
  private final boolean inferred;
  private final CellText text;
  private final TypeOptions given;
  private final Map<String, Fix> byMeaning = new LinkedHashMap<>();

  private FormatHints(ColumnType type, boolean inferred, CellText text, TypeOptions given) {
    this.type = type;
    this.inferred = inferred;
    this.text = text;
    this.given = given;
  }

  /** Some may overrule an option that is set, and so refuse the values that it reads. */
  static List<Fix> of(ColumnType type, boolean inferred, CellText text, TypeOptions given) {
    FormatHints hints = new FormatHints(type, inferred, text, given);
    if (text.kind != CellKind.TEXT || text.toString().chars().noneMatch(Character::isDigit)) {
      return List.of();
    } else if (TIMES.contains(type.kind())) {
      hints.tryCenturies(new Fix("", Map.of()));
      DAYS.forEach(hints::tryPatterns);
    } else {
      LOCALES.forEach(tag -> hints.tryLocale(Fix.set(Option.LOCALE, tag)));
    }
    return new ArrayList<>(hints.byMeaning.values());
  }

  private void tryLocale(Fix fix) {
    WrittenNumber number = new WrittenNumber(given.with(fix).locale());
    if (number.scan(text) && fitsWith(fix)) {
      add(number.value().toString(), fix);
    }
  }

  private void tryPatterns(String day) {
    tryPattern(Fix.set(Option.DATE_FORMAT, day));
    if (type.kind() != Kind.DATE) {
      CLOCKS.forEach(clock -> tryPattern(Fix.set(Option.TIMESTAMP_FORMAT, day + clock)));
    }
  }

  private void tryPattern(Fix fix) {
    if (!tryTime(fix)
        && fix.settings().values().stream().noneMatch(pattern -> pattern.contains("yyyy"))) {
      tryCenturies(fix);
    }
  }

  private void tryCenturies(Fix fix) {
    if (given.firstYear() == null) {
      FIRST_YEARS.forEach(year -> tryTime(fix.and(Option.FIRST_YEAR, year)));
    }
  }

  private boolean tryTime(Fix fix) {
    WrittenTime time = new WrittenTime(given.with(fix), type.kind() == Kind.DATE);
    boolean fits = time.scan(text) && fitsWith(fix);
    if (fits) {
      add(LocalDate.ofEpochDay(time.day()).toString(), fix);
    }
    return fits;
  }

  private boolean fitsWith(Fix fix) {
    return fits(type, inferred, text, given.with(fix));
  }

  static boolean fits(ColumnType type, boolean inferred, CellText text, TypeOptions formats) {
    return ValueParser.of(type, formats, inferred, null).parse(text, new RowBatch(1, 1), 0);
  }

  private void add(String meaning, Fix fix) {
    byMeaning.putIfAbsent(meaning, fix.when("If it means " + meaning));
  }
}
