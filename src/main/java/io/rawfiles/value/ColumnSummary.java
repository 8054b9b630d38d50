package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.value.written.WrittenNumber;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a column's values have in common, and so the type that all of them survive. The type depends
 * only on which traits were met, so the order of values and of merges cannot change it.
 */
final class ColumnSummary implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MOST_DECIMALS = 18;

  /** Room for later files. More would make Spark round unions, comparisons and products. */
  private static final int SPARE_DIGITS = 3;

  private enum Trait {
    NO_NUMBER,
    CODE,
    FRACTION,
    BEYOND_BIGINT,
    /** An exponent, or more decimals than a DECIMAL is given. */
    SCIENTIFIC,
    NO_DOUBLE,
    /** In a workbook's text cell. */
    TEXT_FRACTION,
    NO_TIME,
    CLOCK,
    ZONE,
    NO_ZONE,
    NO_BOOLEAN
  }

  /** The first value that showed each trait. */
  private final Map<Trait, Sighting> first = new EnumMap<>(Trait.class);

  /** A bit for each key of {@link #first}, which is quicker to test. */
  private int traits;

  private int scale;
  private int wholeDigits;
  private @Nullable Sighting widest;

  /** Bit n is set if a number in a workbook has n decimals. */
  private int workbookScales;

  /** Likewise for the fractions in text cells, among which 4.1 and 4.10 must stay apart. */
  private int textScales;

  /** Likewise for those of them that end in 0. */
  private int paddedScales;

  private long values;
  private long numbers;
  private long times;
  private long booleans;

  void add(TypeSurvey.Intake value) {
    values++;
    if (value.explaining || !has(Trait.NO_NUMBER)) {
      addNumber(value);
    }
    if (value.explaining || !has(Trait.NO_TIME)) {
      addTime(value);
    }
    if (value.explaining || !has(Trait.NO_BOOLEAN)) {
      if (value.booleans.takes(value.text)) {
        booleans++;
      } else {
        note(Trait.NO_BOOLEAN, value);
      }
    }
  }

  private void addNumber(TypeSurvey.Intake value) {
    WrittenNumber number = value.number;
    if (!number.scan(value.text)) {
      note(Trait.NO_NUMBER, value);
      return;
    }
    numbers++;
    if (number.isCode()) {
      note(Trait.CODE, value);
    }
    if (number.scale() > 0) {
      note(Trait.FRACTION, value);
    }
    value.notePoint();
    if (!number.hasSafeDigits()) {
      if (!has(Trait.NO_DOUBLE) && !number.survivesDouble()) {
        note(Trait.NO_DOUBLE, value);
      }
      number.dropNoise();
    }
    if (number.hasExponent() || number.scale() > MOST_DECIMALS) {
      note(Trait.SCIENTIFIC, value);
    } else {
      addDigits(number, value);
    }
  }

  private void addDigits(WrittenNumber number, TypeSurvey.Intake value) {
    scale = Math.max(scale, number.scale());
    if (number.isUnusual() && number.value().toBigInteger().bitLength() >= Long.SIZE) {
      note(Trait.BEYOND_BIGINT, value);
    }
    if (number.isLongerThan(wholeDigits)) {
      wholeDigits = number.value().precision() - number.value().scale();
      widest = value.sighting();
    }
    if (value.text.inWorkbook) {
      int bit = 1 << number.scale();
      workbookScales |= bit;
      if (value.text.kind == CellKind.TEXT && number.scale() > 0) {
        note(Trait.TEXT_FRACTION, value);
        textScales |= bit;
        paddedScales |= value.text.bytes[value.text.to - 1] == '0' ? bit : 0;
      }
    }
  }

  private void addTime(TypeSurvey.Intake value) {
    if (!value.scanTime()) {
      note(Trait.NO_TIME, value);
      return;
    }
    times++;
    note(value.time.hasZone() ? Trait.ZONE : Trait.NO_ZONE, value);
    if (value.time.hasClock()) {
      note(Trait.CLOCK, value);
    }
  }

  private boolean has(Trait trait) {
    return (traits & 1 << trait.ordinal()) != 0;
  }

  private void note(Trait trait, TypeSurvey.Intake value) {
    if (!has(trait)) {
      traits |= 1 << trait.ordinal();
      first.put(trait, value.sighting());
    }
  }

  /** Whether no further value can make it anything but a string. */
  boolean isSettled() {
    return has(Trait.NO_NUMBER) && has(Trait.NO_TIME) && has(Trait.NO_BOOLEAN);
  }

  /** Whether every value so far is a number or a time, and so has no decimal comma. */
  boolean isNumeric() {
    return !has(Trait.NO_NUMBER) || !has(Trait.NO_TIME);
  }

  void merge(ColumnSummary later) {
    later.first.forEach(first::putIfAbsent);
    traits |= later.traits;
    scale = Math.max(scale, later.scale);
    if (later.wholeDigits > wholeDigits) {
      wholeDigits = later.wholeDigits;
      widest = later.widest;
    }
    workbookScales |= later.workbookScales;
    textScales |= later.textScales;
    paddedScales |= later.paddedScales;
    values += later.values;
    numbers += later.numbers;
    times += later.times;
    booleans += later.booleans;
  }

  /** Numbers come last: 1 is a boolean, and 20240105 a date, only if an option says so. */
  ColumnType type() {
    if (values == 0) {
      return ColumnType.STRING;
    } else if (!has(Trait.NO_BOOLEAN)) {
      return ColumnType.of(Kind.BOOLEAN);
    } else if (timeObstacle() == null) {
      return timeType();
    }
    return numberObstacle() == null ? numberType() : ColumnType.STRING;
  }

  private ColumnType timeType() {
    return ColumnType.of(
        has(Trait.ZONE) ? Kind.TIMESTAMP : has(Trait.CLOCK) ? Kind.TIMESTAMP_NTZ : Kind.DATE);
  }

  private ColumnType numberType() {
    if (has(Trait.SCIENTIFIC)) {
      return ColumnType.of(Kind.DOUBLE);
    }
    int digits = Math.max(ColumnType.MOST_LONG_DIGITS, wholeDigits + scale + SPARE_DIGITS);
    return has(Trait.FRACTION) || has(Trait.BEYOND_BIGINT)
        ? new ColumnType(Kind.DECIMAL, Math.min(digits, ColumnType.MOST_DIGITS), scale)
        : ColumnType.of(Kind.BIGINT);
  }

  private @Nullable Obstacle timeObstacle() {
    if (has(Trait.NO_TIME)) {
      return obstacle(Trait.NO_TIME, "is no date or timestamp");
    }
    return has(Trait.ZONE) && has(Trait.NO_ZONE)
        ? obstacle(Trait.NO_ZONE, "has no offset, and others have one")
        : null;
  }

  private @Nullable Obstacle numberObstacle() {
    if (has(Trait.NO_NUMBER)) {
      return obstacle(Trait.NO_NUMBER, "is no number");
    } else if (has(Trait.CODE)) {
      return obstacle(Trait.CODE, "is written as a code, which a number would change");
    } else if (Integer.bitCount(textScales) > 1
        || Integer.highestOneBit(paddedScales) > Integer.lowestOneBit(workbookScales)) {
      return obstacle(
          Trait.TEXT_FRACTION, "is a text cell, and others have more or fewer decimals");
    } else if (has(Trait.SCIENTIFIC)) {
      return has(Trait.NO_DOUBLE) ? obstacle(Trait.NO_DOUBLE, "would be rounded") : null;
    }
    return widest != null && wholeDigits + scale > ColumnType.MOST_DIGITS
        ? new Obstacle(widest, "has too many digits")
        : null;
  }

  private Obstacle obstacle(Trait trait, String reason) {
    return new Obstacle(Objects.requireNonNull(first.get(trait)), reason);
  }

  /**
   * What keeps a string column from the type that half of its values have, or from one that an
   * option would give its first odd value; otherwise null.
   */
  @Nullable Obstacle obstacle() {
    if (values == 0 || type().kind() != Kind.STRING) {
      return null;
    }
    Obstacle time = Objects.requireNonNull(timeObstacle());
    Obstacle number = Objects.requireNonNull(numberObstacle());
    if (2 * times >= values) {
      return time;
    } else if (2 * numbers >= values) {
      return number;
    } else if (2 * booleans >= values) {
      return obstacle(Trait.NO_BOOLEAN, "is neither true nor false");
    }
    Obstacle odd = obstacle(times > numbers ? Trait.NO_TIME : Trait.NO_NUMBER, "needs a format");
    return odd.fixes().isEmpty() ? null : odd;
  }
}
