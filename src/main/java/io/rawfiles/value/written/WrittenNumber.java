package io.rawfiles.value.written;

import static io.rawfiles.model.ColumnType.MOST_LONG_DIGITS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import io.rawfiles.model.CellKind;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The number last scanned, exactly and as it was written. Reading and inference both ask it. */
public final class WrittenNumber {
  /** What {@link #unscaled} returns if a long of 18 digits does not hold the number. */
  public static final long NO_LONG = Long.MIN_VALUE;

  /** The digits in a group of thousands. */
  public static final int GROUP = 3;

  private static final long ROOM_FOR_A_DIGIT = Bytes.powerOfTen(MOST_LONG_DIGITS - 1);

  /** Excel shows 15 digits, and every number of 15 digits comes back from a double. */
  private static final MathContext SAFE = new MathContext(15);

  /**
   * Rounded to 15 digits, 0.30000000000000004 has only one left. True digits hardly ever lose three
   * or more so.
   */
  private static final int MOST_DIGITS_BEFORE_NOISE = 12;

  /** Longer text is no number that a column can hold, and would be slow to refuse. */
  private static final int LONGEST = 400;

  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(?:\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");
  private static final Pattern CODE = Pattern.compile("\\+.*|-?0\\d.*|.*\\.|\\d+[eE]\\d+");

  private static final int MOST_SHAPES = 256;

  private record Shape(boolean negative, boolean code, boolean exponent, int scale) {}

  private final @Nullable LocalNumbers local;
  private final Map<String, Shape> plainShapes = new HashMap<>();
  private final Map<String, Shape> localShapes = new HashMap<>();

  private boolean negative;
  private long digits;
  private int scale;

  /** Holds the number in place of {@link #digits} if {@link #scanUsual} could not read it. */
  private @Nullable BigDecimal unusual;

  private boolean code;
  private boolean exponent;
  private boolean fromWorkbook;

  public WrittenNumber(@Nullable Locale locale) {
    this.local = locale == null ? null : new LocalNumbers(locale);
  }

  /** False if the text, which is not empty, is no number. */
  public boolean scan(CellText text) {
    LocalNumbers writing = text.kind == CellKind.TEXT ? local : null;
    fromWorkbook = text.kind == CellKind.NUMBER;
    if (scanUsual(
        text.bytes, text.from, text.to, writing == null ? '.' : writing.decimalSeparator())) {
      return true;
    }
    if (text.length() > LONGEST) {
      return false;
    }
    return scanByShape(text, writing) || scanAny(text.toString(), writing);
  }

  /**
   * Numbers that differ only in their digits have their groups, signs and exponent read once. That
   * makes a read of numbers such as 1.250,50 several times as fast.
   */
  private boolean scanByShape(CellText text, @Nullable LocalNumbers writing) {
    byte[] blanked = Arrays.copyOfRange(text.bytes, text.from, text.to);
    long value = 0;
    boolean first = true;
    for (int at = 0; at < blanked.length && (first || (blanked[at] | 0x20) != 'e'); at++) {
      int digit = blanked[at] - '0';
      if (digit >= 0 && digit <= 9) {
        if (value >= ROOM_FOR_A_DIGIT) {
          return false;
        }
        value = 10 * value + digit;
        // A leading zero makes a code, and starts no group.
        blanked[at] = (byte) (first && digit == 0 ? '0' : '1');
        first = false;
      }
    }
    Map<String, Shape> shapes = writing == null ? plainShapes : localShapes;
    String key = new String(blanked, UTF_8);
    Shape shape = shapes.get(key);
    if (shape == null) {
      if (shapes.size() == MOST_SHAPES || !scanAny(key, writing)) {
        return false;
      }
      shape = new Shape(negative, code, exponent, value().scale());
      shapes.put(key, shape);
    }
    negative = shape.negative();
    code = shape.code();
    exponent = shape.exponent();
    digits = value;
    scale = shape.scale();
    unusual = null;
    if (exponent || scale > MOST_LONG_DIGITS) {
      set(value());
    }
    return true;
  }

  private boolean scanUsual(byte[] text, int from, int to, int point) {
    int first = text[from] == '-' ? from + 1 : from;
    negative = first > from;
    unusual = null;
    code = first + 1 < to && text[first] == '0' && text[first + 1] != point;
    exponent = false;
    if (first == to || text[to - 1] == point) {
      return false;
    }
    return (to - first <= Long.BYTES && to >= Long.BYTES && point <= Byte.MAX_VALUE)
        ? scanWord(Bytes.word(text, to - Long.BYTES), to - first, point)
        : scanBytes(text, first, to, point);
  }

  /**
   * The number is the word's last bytes. A loop would mispredict its end in most rows, which costs
   * a typed read a tenth of its time.
   */
  private boolean scanWord(long last, int length, int point) {
    long own = -1L << (Byte.SIZE * (Long.BYTES - length));
    long word = (last & own) | (Bytes.repeat('0') & ~own);
    long points = Bytes.matches(word, Bytes.repeat(point));
    scale = 0;
    if (points != 0) {
      scale = Long.numberOfLeadingZeros(points) / Byte.SIZE;
      long upToPoint = -1L >>> (Byte.SIZE * scale);
      word = (word & ~upToPoint) | ((word << Byte.SIZE) & upToPoint) | '0';
    }
    digits = Bytes.valueOfDigits(word);
    return Bytes.areDigits(word);
  }

  private boolean scanBytes(byte[] text, int from, int to, int point) {
    boolean eightAtOnce = to - from > Long.BYTES && Bytes.areDigits(Bytes.word(text, from));
    long value = eightAtOnce ? Bytes.valueOfDigits(Bytes.word(text, from)) : 0;
    scale = 0;
    for (int at = eightAtOnce ? from + Long.BYTES : from; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9 && value < ROOM_FOR_A_DIGIT) {
        value = 10 * value + digit;
      } else if (text[at] == point && scale == 0) {
        scale = to - at - 1;
      } else {
        return false;
      }
    }
    digits = value;
    return scale <= MOST_LONG_DIGITS;
  }

  private boolean scanAny(String written, @Nullable LocalNumbers writing) {
    String text = writing == null ? written : writing.toPlain(written);
    Matcher parts = PLAIN.matcher(text);
    if (!parts.matches()) {
      return false;
    }
    negative = text.startsWith("-");
    code = CODE.matcher(text).matches();
    exponent = parts.group(1) != null;
    set(new BigDecimal(text));
    return true;
  }

  private void set(BigDecimal value) {
    unusual = value;
    scale = Math.max(0, value.scale());
  }

  /** Whether it is written as codes and ordinals are: {@code 007}, {@code +44}, 1. or 12E3. */
  public boolean isCode() {
    return code && !(exponent && fromWorkbook);
  }

  public boolean hasExponent() {
    return exponent;
  }

  /** The number of decimals. */
  public int scale() {
    return scale;
  }

  /** Whether it has more than so many digits before the point. */
  public boolean isLongerThan(int wholeDigits) {
    return unusual == null
        ? wholeDigits + scale < MOST_LONG_DIGITS && digits >= Bytes.powerOfTen(wholeDigits + scale)
        : unusual.signum() != 0 && unusual.precision() - unusual.scale() > wholeDigits;
  }

  /** False only if it has at most 18 digits. */
  public boolean isUnusual() {
    return unusual != null;
  }

  public BigDecimal value() {
    return unusual != null ? unusual : BigDecimal.valueOf(negative ? -digits : digits, scale);
  }

  /** A usual number in units of the given decimal place, if that takes at most so many digits. */
  public long unscaled(int precision, int decimals) {
    int zeros = decimals - scale;
    int room = Math.min(precision, MOST_LONG_DIGITS) - zeros;
    if (unusual != null || zeros < 0 || room < 0 || digits >= Bytes.powerOfTen(room)) {
      return NO_LONG;
    }
    return (negative ? -digits : digits) * Bytes.powerOfTen(zeros);
  }

  /** Drops the noise that arithmetic leaves in a workbook's fraction; false if there is none. */
  public boolean dropNoise() {
    if (!fromWorkbook || scale == 0 || hasSafeDigits()) {
      return false;
    }
    BigDecimal shown = value().round(SAFE).stripTrailingZeros();
    // The zeros of a whole number count: 1000000000000000.5 has no noise.
    boolean noise = shown.precision() - Math.min(0, shown.scale()) <= MOST_DIGITS_BEFORE_NOISE;
    if (noise) {
      set(shown);
    }
    return noise;
  }

  /**
   * Whether it is a usual number of up to 15 digits, which a double holds and which has no noise.
   */
  public boolean hasSafeDigits() {
    return unusual == null && digits < Bytes.powerOfTen(SAFE.getPrecision());
  }

  public double nearestDouble() {
    double size;
    if (unusual == null) {
      // With both operands exact, the quotient is the nearest double.
      size = hasSafeDigits() ? digits / Decimals.power(scale) : Decimals.nearest(digits, scale);
    } else {
      // Java 17 is slow with more digits.
      size =
          unusual.precision() <= SAFE.getPrecision()
              ? unusual.doubleValue()
              : NumberInput.parseDouble(unusual.toString(), true);
    }
    return Math.copySign(size, negative ? -1 : 1);
  }

  public float nearestFloat() {
    return Math.copySign(value().floatValue(), negative ? -1 : 1);
  }

  /** Whether the shortest text of the nearest double is this very number. */
  public boolean survivesDouble() {
    if (hasSafeDigits() || (fromWorkbook && scale > 0)) {
      return true;
    }
    if (unusual == null && scale > Long.BYTES && digits < ROOM_FOR_A_DIGIT) {
      return Decimals.shortestEnding(digits, scale) == digits % 100;
    }
    double nearest = nearestDouble();
    boolean safe =
        value().precision() <= SAFE.getPrecision() && Math.abs(nearest) >= Double.MIN_NORMAL;
    return Double.isFinite(nearest)
        && (safe || new BigDecimal(DoubleToDecimal.toString(nearest)).compareTo(value()) == 0);
  }
}
