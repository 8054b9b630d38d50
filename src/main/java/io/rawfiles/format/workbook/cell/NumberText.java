package io.rawfiles.format.workbook.cell;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import io.rawfiles.text.Bytes;
import java.math.BigDecimal;
import java.math.MathContext;

/** Writes the shortest decimal that gives a double back. Each method returns where it stopped. */
final class NumberText {
  /** Room for a sign, "0.", 14 zeros and 17 digits. */
  static final int MAX_LENGTH = 34;

  /** Two different decimals of up to this many digits are never the same double. */
  static final int SAFE_DIGITS = 15;

  /** The most digits before the point that are written without an exponent. */
  static final int MAX_PLAIN_DIGITS = 21;

  private static final int MIN_PLAIN_EXPONENT = -15;
  private static final double SAFE_LIMIT = 1e15;

  private NumberText() {}

  /** Writes a finite value. Most have few decimals, and are written without making a string. */
  static int write(double value, byte[] out, int from) {
    int at = from;
    if (value < 0) {
      out[at++] = '-';
    }
    double size = Math.abs(value);
    for (int decimals = 0; decimals <= SAFE_DIGITS; decimals++) {
      long one = Bytes.powerOfTen(decimals);
      double scaled = Math.rint(size * (double) one);
      // Both sides of the division are exact, so it rounds just as parsing the decimal would.
      if (scaled < SAFE_LIMIT && scaled / (double) one == size) {
        long whole = (long) size;
        int point = digits(whole, 1, out, at);
        if (decimals == 0) {
          return point;
        }
        out[point] = '.';
        return digits((long) scaled - whole * one, decimals, out, point + 1);
      }
    }
    byte[] text = shortest(size).getBytes(US_ASCII);
    System.arraycopy(text, 0, out, at, text.length);
    return at + text.length;
  }

  /** Writes a number from 0 to below 10^18, with leading zeros up to a width. */
  static int digits(long value, int width, byte[] out, int at) {
    int count = width;
    while (value >= Bytes.powerOfTen(count)) {
      count++;
    }
    long rest = value;
    for (int i = at + count - 1; i >= at; i--) {
      out[i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    return at + count;
  }

  /** Java 17's Double.toString is not always shortest; Schubfach is, from two digits up. */
  private static String shortest(double size) {
    String text = DoubleToDecimal.toString(size);
    if (text.indexOf('E') < 0) {
      return text;
    }
    BigDecimal decimal = new BigDecimal(text).stripTrailingZeros();
    if (size < Double.MIN_NORMAL) {
      BigDecimal oneDigit = decimal.round(new MathContext(1));
      decimal = oneDigit.doubleValue() == size ? oneDigit : decimal;
    }
    int exponent = decimal.precision() - decimal.scale() - 1;
    return exponent >= MIN_PLAIN_EXPONENT && exponent < MAX_PLAIN_DIGITS
        ? decimal.toPlainString()
        : decimal.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
  }
}
