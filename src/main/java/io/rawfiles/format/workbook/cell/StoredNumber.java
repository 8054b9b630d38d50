package io.rawfiles.format.workbook.cell;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import io.rawfiles.text.Bytes;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;

/** The text that an XML workbook stores for a number. One instance scans cell after cell. */
final class StoredNumber {
  /** What the text turned out to be. */
  enum Spelling {
    /** Already the shortest decimal for its double. */
    FINAL,
    /** A whole number with more digits than a double is sure to hold. */
    LONG_DIGITS,
    OTHER_NUMBER,
    NOT_A_NUMBER
  }

  private boolean negative;
  private int firstDigit;
  private boolean zero;

  /** Accepts the finite forms of xsd:double, without white space. */
  Spelling scan(byte[] text, int from, int to) {
    negative = text[from] == '-';
    int start = negative || text[from] == '+' ? from + 1 : from;
    int point = endOfDigits(text, start, to);
    boolean fraction = point < to && text[point] == '.';
    int end = fraction ? endOfDigits(text, point + 1, to) : point;
    int digits = end - start - (fraction ? 1 : 0);
    if (digits == 0 || (end < to && !isExponent(text, end, to))) {
      return Spelling.NOT_A_NUMBER;
    }
    firstDigit = start;
    while (firstDigit < end && (text[firstDigit] == '0' || firstDigit == point)) {
      firstDigit++;
    }
    zero = firstDigit == end;
    if (end < to) {
      return Spelling.OTHER_NUMBER;
    }
    if (digits > NumberText.SAFE_DIGITS) {
      boolean isLong = !fraction && end - firstDigit > NumberText.SAFE_DIGITS;
      return isLong && !takesExponent(text, end) ? Spelling.LONG_DIGITS : Spelling.OTHER_NUMBER;
    }
    boolean tidyStart = point - start == 1 || (point > start && firstDigit == start);
    boolean tidyEnd = !fraction || text[end - 1] > '0';
    boolean tidySign = start == from || (negative && !zero);
    return tidyStart && tidyEnd && tidySign ? Spelling.FINAL : Spelling.OTHER_NUMBER;
  }

  /** The value of the number just scanned; NaN if it is too large or too small for a double. */
  double value(byte[] text, int from, int to) {
    double value = JavaDoubleParser.parseDouble(text, from, to - from);
    return Double.isInfinite(value) || (value == 0 && !zero) ? Double.NaN : value;
  }

  boolean negative() {
    return negative;
  }

  /** Where the first digit other than zero stands. */
  int firstDigit() {
    return firstDigit;
  }

  /**
   * Whether the digits spell a round number of 1E21 or more that a double holds exactly. It is
   * written with an exponent, as it is from the binary formats.
   */
  private boolean takesExponent(byte[] text, int end) {
    int length = end - firstDigit;
    if (length <= NumberText.MAX_PLAIN_DIGITS || length > 2 * NumberText.MAX_PLAIN_DIGITS) {
      return false;
    }
    BigDecimal stored =
        new BigDecimal(new String(text, firstDigit, length, StandardCharsets.US_ASCII));
    return stored.stripTrailingZeros().precision() <= NumberText.SAFE_DIGITS
        && stored.compareTo(new BigDecimal(stored.doubleValue())) == 0;
  }

  private static boolean isExponent(byte[] text, int from, int to) {
    int start = from + 1;
    if (start < to && (text[start] == '-' || text[start] == '+')) {
      start++;
    }
    return (text[from] == 'E' || text[from] == 'e')
        && start < to
        && endOfDigits(text, start, to) == to;
  }

  private static int endOfDigits(byte[] text, int from, int to) {
    int at = from;
    for (; at < to && at + Long.BYTES <= text.length; at += Long.BYTES) {
      int digits = Bytes.leadingDigits(Bytes.word(text, at));
      if (digits < Long.BYTES) {
        return Math.min(at + digits, to);
      }
    }
    while (at < to && Bytes.isDigit(text[at])) {
      at++;
    }
    return Math.min(at, to);
  }
}
