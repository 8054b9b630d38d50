package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenNumber;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Integers, decimals and floating-point numbers. */
final class NumberParser implements ValueParser {
  private static final Map<String, Double> NOT_FINITE =
      Map.of(
          "nan", Double.NaN,
          "inf", Double.POSITIVE_INFINITY,
          "infinity", Double.POSITIVE_INFINITY,
          "-inf", Double.NEGATIVE_INFINITY,
          "-infinity", Double.NEGATIVE_INFINITY);

  private final ColumnType type;
  private final WrittenNumber number;
  private final boolean inferred;
  private final boolean hasLocale;

  /** Whether the point of {@code 12.000} may group thousands. */
  private final boolean doubtsPoint;

  private boolean isNumber;

  /** The type holds every whole number of up to this many bits, beside the sign. */
  private final int bits;

  NumberParser(ColumnType type, @Nullable Locale locale, boolean inferred, boolean continental) {
    this.type = type;
    this.number = new WrittenNumber(locale);
    this.inferred = inferred;
    this.hasLocale = locale != null;
    this.doubtsPoint = locale == null && (inferred || continental);
    this.bits =
        switch (type.kind()) {
          case TINYINT -> 7;
          case SMALLINT -> 15;
          case FLOAT -> 24;
          case INT -> 31;
          case DOUBLE -> 53;
          default -> 63;
        };
  }

  @Override
  public boolean parse(CellText text, RowBatch batch, int index) {
    boolean floating = type.kind() == Kind.DOUBLE || type.kind() == Kind.FLOAT;
    isNumber = number.scan(text);
    if (!isNumber) {
      Double value = NOT_FINITE.get(text.toString().toLowerCase(Locale.ROOT));
      return floating && !inferred && value != null && store(value, batch, index);
    }
    if ((inferred && number.isCode()) || (!floating && losesTellingZeros(text))) {
      return false;
    }
    if (type.kind() == Kind.DECIMAL) {
      return storeDecimal(batch, index) || (number.dropNoise() && storeDecimal(batch, index));
    }
    return floating ? storeFloating(batch, index) : storeInteger(batch, index);
  }

  /** A type may lack the decimals that tell 4.10 from 4.1, or a German 12.000 from 12. */
  private boolean losesTellingZeros(CellText text) {
    if (number.scale() <= type.scale() || text.kind != CellKind.TEXT) {
      return false;
    }
    boolean mayBeGrouped =
        number.scale() == WrittenNumber.GROUP
            && number.isLongerThan(0)
            && !number.isLongerThan(WrittenNumber.GROUP);
    return (inferred && text.inWorkbook) || (doubtsPoint && mayBeGrouped);
  }

  private boolean storeInteger(RowBatch batch, int index) {
    long value = number.unscaled(ColumnType.MOST_LONG_DIGITS, 0);
    if (value == WrittenNumber.NO_LONG) {
      BigDecimal whole = exactly(0);
      if (whole == null || whole.toBigInteger().bitLength() > bits) {
        return false;
      }
      value = whole.longValue();
    }
    if (value >> bits != value >> 63) {
      return false;
    }
    batch.setValue(index, value);
    return true;
  }

  private boolean storeDecimal(RowBatch batch, int index) {
    long unscaled = number.unscaled(type.precision(), type.scale());
    if (unscaled != WrittenNumber.NO_LONG) {
      batch.setValue(index, unscaled);
      return true;
    }
    BigDecimal value = exactly(type.scale());
    if (value == null || value.precision() > type.precision()) {
      return false;
    }
    batch.setDecimal(index, value);
    return true;
  }

  private @Nullable BigDecimal exactly(int scale) {
    BigDecimal written = number.value();
    BigDecimal scaled = written.setScale(scale, RoundingMode.DOWN);
    return scaled.compareTo(written) == 0 ? scaled : null;
  }

  /**
   * A fraction is rounded, as the type implies. A large number must keep its digits: it may be an
   * ID.
   */
  private boolean storeFloating(RowBatch batch, int index) {
    double value = type.kind() == Kind.FLOAT ? number.nearestFloat() : number.nearestDouble();
    boolean fits;
    if (inferred) {
      fits = number.survivesDouble();
    } else if (Math.abs(value) >= (double) (1L << bits)) {
      fits = Double.isFinite(value) && keepsDigits(value);
    } else {
      fits = value != 0 || number.value().signum() == 0;
    }
    return fits && store(value, batch, index);
  }

  /**
   * Zeros at the end do not count: 1e23 fits, though the nearest double is 99999999999999991611392.
   */
  private boolean keepsDigits(double value) {
    BigDecimal written = number.value();
    MathContext digits = new MathContext(written.stripTrailingZeros().precision());
    return new BigDecimal(value).round(digits).compareTo(written) == 0
        || (type.kind() == Kind.DOUBLE && number.survivesDouble());
  }

  private boolean store(double value, RowBatch batch, int index) {
    batch.setValue(
        index,
        type.kind() == Kind.FLOAT
            ? Float.floatToRawIntBits((float) value)
            : Double.doubleToRawLongBits(value));
    return true;
  }

  @Override
  public ColumnType widerType() {
    if (!isNumber || number.isCode() || !(type.isInteger() || type.kind() == Kind.DECIMAL)) {
      return ColumnType.STRING;
    }
    BigDecimal value = number.value();
    int scale = Math.max(type.scale(), number.scale());
    int own =
        type.isInteger()
            ? Long.toString(-1L >>> (Long.SIZE - bits)).length()
            : type.precision() - type.scale();
    int digits = Math.max(own, value.precision() - value.scale()) + scale;
    return digits > ColumnType.MOST_DIGITS
        ? ColumnType.STRING
        : new ColumnType(Kind.DECIMAL, digits, scale);
  }

  @Override
  public String advice() {
    ColumnType wider = widerType();
    return isNumber
        ? "Give the column a type that holds it"
            + (wider.equals(ColumnType.STRING)
                ? ""
                : ", such as " + wider.toString().toUpperCase(Locale.ROOT))
        : "Read the column as a string" + (hasLocale ? "" : ", or set locale if it is a number");
  }
}
