package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.Bytes;
import io.rawfiles.text.WhiteSpace;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads a number as reports print it, in any locale: {@code 1,250.50}, {@code (1 250)}, {@code 3,5
 * %}. It serves the layout alone, so it is lenient and no value of the table comes from it.
 */
public final class Figure {
  private static final int LONGEST = 40;
  private static final int GROUP = 3;
  private static final double[] UNITS =
      IntStream.rangeClosed(0, LONGEST).mapToDouble(decimals -> Math.pow(10, -decimals)).toArray();
  private static final Pattern BEFORE =
      Pattern.compile("([A-Z]{3} |Rs\\.? ?|[A-Z]{1,2}\\$)?[-+−–(<>≤≥~\\p{Sc}\\p{Z}]*");
  private static final Pattern AFTER =
      Pattern.compile("\\.?[-%‰)*†\\p{Sc}\\p{Z}]*(USD|EUR|GBP|CHF|JPY|CNY|CR|DR|[Epr])?");

  private static final Pattern DURATION =
      Pattern.compile("\\s*(-?)(\\d{1,6}):([0-5]\\d)(?::([0-5]\\d))?\\s*");

  /** A number with a short word before it or behind it. Of "7h 30m", only the hours count. */
  private static final Pattern WITH_UNIT =
      Pattern.compile(
          "\\s*(?:(\\p{L}{1,3})\\.?\\p{Z}([-−(]?\\d[\\d.,'\\p{Z})]*)|([-−(]?\\d[\\d.,'\\p{Z})]*)(\\p{L}{1,5})\\P{L}{0,4}\\p{L}{0,3})\\s*");

  /** The unit of a duration, whose value is in seconds. */
  public static final String TIME = ":";

  private double value;
  private double unit;
  private boolean decimalComma;

  public double value() {
    return value;
  }

  /** The value of the last printed digit, which bounds the error from rounding. */
  public double unit() {
    return unit;
  }

  /** Whether it shows that its writer's decimal mark is the comma, as 1,5 and 1.000.000 do. */
  public boolean showsDecimalComma() {
    return decimalComma;
  }

  /** False if the text is no number. {@code commaIsDecimal} settles 1,250 and 1.250. */
  public boolean read(byte[] bytes, int from, int to, boolean commaIsDecimal) {
    if (from < to
        && to - from <= LONGEST
        && Bytes.isDigit(bytes[from])
        && readDigits(bytes, from, to, commaIsDecimal) == to) {
      return true;
    }
    int start = WhiteSpace.skip(bytes, from, to);
    int end = WhiteSpace.skipBack(bytes, start, to);
    int first = start;
    while (first < end && !Bytes.isDigit(bytes[first])) {
      first++;
    }
    if (first == end || end - start > LONGEST) {
      return false;
    }
    first -= first > start && bytes[first - 1] == '.' ? 1 : 0;
    boolean minus = first == start + 1 && bytes[start] == '-';
    if (isCode(bytes, start, first)
        || (first > start && !minus && !matches(BEFORE, bytes, start, first))) {
      return false;
    }
    int after = readDigits(bytes, first, end, commaIsDecimal);
    if (after < 0 || (after < end && !readExponent(bytes, after, end))) {
      return false;
    }
    if (minus || bytes[end - 1] == '-' || (first > start && hasMinus(bytes, start, first))) {
      value = -value;
    }
    return true;
  }

  /**
   * Reads an amount with a unit, such as {@code 1 250 kr} or {@code 37:30}. Returns the unit, or
   * null if the text is no such amount. Labels look alike, so only its column can tell which it is.
   */
  public @Nullable String readMeasure(byte[] bytes, int from, int to, boolean commaIsDecimal) {
    if (to - from > LONGEST) {
      return null;
    }
    String text = new String(bytes, from, to - from, UTF_8);
    Matcher time = DURATION.matcher(text);
    if (time.matches()) {
      long minutes = 60 * Long.parseLong(time.group(2)) + Long.parseLong(time.group(3));
      value =
          (time.group(1).isEmpty() ? 1 : -1) * (60.0 * minutes + NumberUtils.toInt(time.group(4)));
      unit = 1;
      decimalComma = false;
      return TIME;
    }
    Matcher measure = WITH_UNIT.matcher(text);
    if (!measure.matches()) {
      return null;
    }
    boolean before = measure.group(1) != null;
    byte[] number = measure.group(before ? 2 : 3).getBytes(UTF_8);
    return read(number, 0, number.length, commaIsDecimal) ? measure.group(before ? 1 : 4) : null;
  }

  /** A prefix such as SKU- cannot be a currency, so skip the regular expression. */
  private static boolean isCode(byte[] bytes, int from, int digit) {
    int at = from;
    while (at < digit && bytes[at] >= 'A' && bytes[at] <= 'Z') {
      at++;
    }
    return at > from ? " $s".indexOf(bytes[at]) < 0 : bytes[from] >= 'a';
  }

  /** Returns where the digits end, or -1 if their groups have the wrong lengths. */
  private int readDigits(byte[] bytes, int from, int end, boolean commaIsDecimal) {
    double digits = 0;
    int run = 0;
    int firstRun = 0;
    int mark = 0;
    int markBefore = 0;
    int at = from;
    for (; at < end; at++) {
      if (Bytes.isDigit(bytes[at])) {
        digits = 10 * digits + (bytes[at] - '0');
        run++;
        continue;
      }
      int next = afterMark(bytes, at, end);
      if (next == at) {
        break;
      }
      // India groups by twos.
      if (mark != 0 && (run > GROUP || run < GROUP - 1 || firstRun > GROUP)) {
        return -1;
      }
      firstRun = mark == 0 ? run : firstRun;
      markBefore = mark;
      mark = bytes[at];
      run = 0;
      at = next - 1;
    }
    boolean couldGroup = run == GROUP && firstRun > 0 && firstRun <= GROUP && bytes[from] != '0';
    boolean decimal =
        (mark == '.' || mark == ',')
            && (markBefore == 0
                ? !couldGroup || commaIsDecimal == (mark == ',')
                : mark != markBefore);
    decimalComma = decimal ? mark == ',' && !commaIsDecimal : markBefore == '.';
    unit = decimal ? UNITS[run] : 1;
    value = digits * unit;
    return mark == 0 || decimal || couldGroup ? at : -1;
  }

  /** Passes a mark between digits: a point, a comma, an apostrophe or a space of any kind. */
  private static int afterMark(byte[] bytes, int at, int end) {
    int length =
        switch (bytes[at]) {
          case '.', ',', '\'', ' ' -> 1;
          case (byte) 0xC2 -> at + 1 < end && bytes[at + 1] == (byte) 0xA0 ? 2 : 0;
          case (byte) 0xE2 -> at + 2 < end && (bytes[at + 2] & 0xFF) > 0x94 ? 3 : 0;
          default -> 0;
        };
    return at + length < end && Bytes.isDigit(bytes[at + length]) ? at + length : at;
  }

  private boolean readExponent(byte[] bytes, int from, int end) {
    if ((bytes[from] | 0x20) != 'e' || !Bytes.isDigit(bytes[end - 1])) {
      return !Bytes.isDigit(bytes[end - 1]) && matches(AFTER, bytes, from, end);
    }
    String digits = new String(bytes, from + 1, end - from - 1, UTF_8);
    double power = Math.pow(10, NumberUtils.toDouble(digits, Double.NaN));
    value *= power;
    unit *= power;
    return Double.isFinite(value);
  }

  private static boolean hasMinus(byte[] bytes, int from, int to) {
    return StringUtils.containsAny(new String(bytes, from, to - from, UTF_8), "-−–(");
  }

  private static boolean matches(Pattern affix, byte[] bytes, int from, int to) {
    return affix.matcher(new String(bytes, from, to - from, UTF_8)).matches();
  }
}
