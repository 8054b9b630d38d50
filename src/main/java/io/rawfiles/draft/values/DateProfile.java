package io.rawfiles.draft.values;

import io.rawfiles.draft.values.Typing.Habit;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.options.columns.Names;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenTime;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** The patterns that read all the dates of a column. */
public final class DateProfile implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MOST_SHAPES = 12;

  /** For the patterns that one shape of text may have, those that have read every such text. */
  private final Map<List<String>, List<String>> shapes = new LinkedHashMap<>();

  /** Whether "Mar 24" is a month, as it is in a file's name. In a cell it may be a day. */
  private final boolean ofPeriods;

  private final BitSet shortYears = new BitSet();
  private final BitSet theirDays = new BitSet();
  private List<String> lastPatterns = List.of();
  private boolean failed;
  private boolean clock;
  private boolean zone;
  private boolean noZone;

  public DateProfile(boolean ofPeriods) {
    this.ofPeriods = ofPeriods;
  }

  boolean hasFailed() {
    return failed;
  }

  public void add(CellText text, Scanners scanners) {
    if (scanners.time.scan(text)) {
      note(scanners.time);
      return;
    }
    boolean asBefore = !lastPatterns.isEmpty();
    for (String pattern : lastPatterns) {
      asBefore &= reads(pattern, text, scanners);
    }
    if (!asBefore) {
      List<String> shape = text.isText() ? DatePatterns.of(text.toString()) : List.of();
      lastPatterns =
          shapes.getOrDefault(shape, shape).stream()
              .filter(pattern -> ofPeriods || isPlainlyADate(pattern))
              .filter(pattern -> reads(pattern, text, scanners))
              .toList();
      shapes.put(shape, lastPatterns);
      failed |= lastPatterns.isEmpty() || shapes.size() > MOST_SHAPES;
    }
  }

  /** Digits alone may be a number or a code, and 1.2.10 a version. */
  private static boolean isPlainlyADate(String pattern) {
    return pattern.contains("MMM")
        ? pattern.contains("d") || pattern.contains("yyyy")
        : pattern.matches("(d|M|yyyy)[^dMy]+[dM][^dMy]+.*") && !pattern.matches("[dM]\\.[dM]\\.yy");
  }

  private boolean reads(String pattern, CellText text, Scanners scanners) {
    WrittenTime time = scanners.timeAs(pattern);
    if (!time.scan(text)) {
      return false;
    }
    note(time);
    if (pattern.startsWith("d") && !pattern.contains("yyyy")) {
      LocalDate day = LocalDate.ofEpochDay(time.day());
      shortYears.set(Math.floorMod(day.getYear(), 100));
      theirDays.set(day.getDayOfMonth());
    }
    return true;
  }

  private void note(WrittenTime time) {
    clock |= time.hasClock();
    zone |= time.hasZone();
    noZone |= !time.hasZone();
  }

  void merge(DateProfile other) {
    other.shapes.forEach((shape, own) -> shapes.merge(shape, own, ListUtils::intersection));
    failed |= other.failed || shapes.containsValue(List.of()) || shapes.size() > MOST_SHAPES;
    clock |= other.clock;
    zone |= other.zone;
    noZone |= other.noZone;
    shortYears.or(other.shortYears);
    theirDays.or(other.theirDays);
    lastPatterns = List.of();
  }

  Set<Habit> habits() {
    Set<Habit> habits = EnumSet.noneOf(Habit.class);
    shapes.forEach(
        (shape, own) -> {
          if (!failed && shape.size() > 1 && own.size() == 1 && !own.get(0).startsWith("y")) {
            habits.add(habitOf(own.get(0)));
          }
        });
    return habits;
  }

  private static Habit habitOf(String pattern) {
    return pattern.startsWith("d") ? Habit.DAY_FIRST : Habit.MONTH_FIRST;
  }

  /** Null if the values are not all dates. The habits are those of the whole series. */
  public @Nullable Typing typing(Set<Habit> series) {
    if (failed || (zone && noZone)) {
      return null;
    }
    Set<Habit> habits = habits().isEmpty() ? series : habits();
    List<String> formats = new ArrayList<>();
    for (List<String> patterns : shapes.values()) {
      List<String> usual =
          patterns.size() == 1
              ? patterns
              : patterns.stream()
                  .filter(pattern -> pattern.startsWith("y") || habits.contains(habitOf(pattern)))
                  .toList();
      if (usual.size() != 1) {
        return Typing.inDoubt("its dates fit each of " + Names.listed(patterns));
      }
      formats.add(usual.get(0));
    }
    // In 24/01/15, 24/01/16 and 24/01/17, the year comes first.
    if (shortYears.cardinality() > theirDays.cardinality()) {
      return Typing.inDoubt("its dates may begin or end with the year");
    }
    Kind kind = zone ? Kind.TIMESTAMP : clock ? Kind.TIMESTAMP_NTZ : Kind.DATE;
    return new Typing(ColumnType.of(kind), formats, null, null);
  }
}
