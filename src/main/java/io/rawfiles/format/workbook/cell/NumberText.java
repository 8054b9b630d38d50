package io.rawfiles.format.workbook.cell;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.Decimals;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/** Writes the shortest decimal that gives a double back. Each method returns where it stopped. */
final class NumberText {
  /** Room for a sign, "0.", 14 zeros and 17 digits. */
  static final int MAX_LENGTH = 34;

  /** Two different decimals of up to this many digits are never the same double. */
  static final int SAFE_DIGITS = 15;

  /** The most digits before the point that are written without an exponent. */
  static final int MAX_PLAIN_DIGITS = 21;

  private static final int MIN_PLAIN_EXPONENT = -15;
  private static final int MOST_DIGITS = 17;
  private static final double SAFE_LIMIT = 1e15;

  /** Only a power of two has a nearer neighbour below, and from here up 15 digits spell those. */
  private static final double LEAST_EVENLY_SPACED = 1e-6;

  /** A tie to within this is left to exact arithmetic. */
  private static final double TOO_CLOSE = 1e-9;

  private NumberText() {}

  /** Writes a finite value. */
  static int write(double value, byte[] out, int from) {
    int at = from;
    if (value < 0) {
      out[at++] = '-';
    }
    double size = Math.abs(value);
    if (size < SAFE_LIMIT) {
      long whole = (long) size;
      if ((double) whole == size) {
        return digits(whole, 1, out, at);
      }
      // Both sides of the division are exact, so it rounds just as parsing the decimal would.
      int scale = scaleToSafeDigits(size);
      double scaled = Math.rint(size * Decimals.power(scale));
      if (scaled / Decimals.power(scale) == size) {
        return decimal((long) scaled, -scale, out, at);
      } else if (size > LEAST_EVENLY_SPACED) {
        return withMoreDigits(size, scale, scaled, out, at);
      }
    }
    return shortest(size, out, at);
  }

  /** Writes a number that is not negative, with leading zeros up to a width. */
  static int digits(long value, int width, byte[] out, int at) {
    int end = at + Math.max(width, digitCount(value));
    long rest = value;
    for (int i = end - 1; i >= at; i--) {
      long next = rest / 10;
      out[i] = (byte) ('0' + (rest - next * 10));
      rest = next;
    }
    return end;
  }

  /** The largest exact power of ten that leaves at most 15 digits before the point. */
  private static int scaleToSafeDigits(double size) {
    int exponent = timesLog2(Math.getExponent(size));
    int scale = Math.min(SAFE_DIGITS - 1 - exponent, Decimals.LARGEST_POWER);
    return size * Decimals.power(scale) < SAFE_LIMIT ? scale : scale - 1;
  }

  /** Adds a 16th digit, or else two, from what rounding to 15 has left over. */
  private static int withMoreDigits(double size, int scale, double scaled, byte[] out, int at) {
    double rest = Math.fma(size, Decimals.power(scale), -scaled);
    double halfGap = Math.ulp(size) / 2 * Decimals.power(scale);
    for (int more = 1; more <= MOST_DIGITS - SAFE_DIGITS; more++) {
      double digits = Math.rint(rest * Decimals.power(more));
      double error = Math.abs(rest * Decimals.power(more) - digits);
      double margin = halfGap * Decimals.power(more) - error;
      if (Math.abs(margin) < TOO_CLOSE || 0.5 - error < TOO_CLOSE) {
        break;
      } else if (margin > 0) {
        return decimal(
            Bytes.powerOfTen(more) * (long) scaled + (long) digits, -scale - more, out, at);
      }
    }
    return shortest(size, out, at);
  }

  /** Java 17's Double.toString is not always shortest; Schubfach is, from two digits up. */
  private static int shortest(double size, byte[] out, int at) {
    BigDecimal decimal = new BigDecimal(DoubleToDecimal.toString(size));
    if (size < Double.MIN_NORMAL) {
      BigDecimal oneDigit = decimal.round(new MathContext(1));
      decimal = oneDigit.doubleValue() == size ? oneDigit : decimal;
    }
    return decimal(decimal.unscaledValue().longValue(), -decimal.scale(), out, at);
  }

  /** Writes {@code unscaled}, which is positive, times ten to the power of {@code power}. */
  private static int decimal(long unscaled, int power, byte[] out, int at) {
    int count = digitCount(unscaled);
    long padded = unscaled * Bytes.powerOfTen(MOST_DIGITS - count);
    int beforePoint = count + power;
    boolean plain = beforePoint <= MAX_PLAIN_DIGITS && beforePoint > MIN_PLAIN_EXPONENT;
    if (plain && beforePoint <= 0) {
      Arrays.fill(out, at, at + 2 - beforePoint, (byte) '0');
      out[at + 1] = '.';
      return significand(padded, out, at + 2 - beforePoint);
    }
    int point = at + (plain ? beforePoint : 1);
    int end = significand(padded, out, at + 1);
    for (int i = at; i < point; i++) {
      out[i] = i < at + MOST_DIGITS ? out[i + 1] : (byte) '0';
    }
    out[point] = '.';
    end = end > point + 1 ? end : point;
    if (plain) {
      return end;
    }
    out[end++] = 'E';
    if (beforePoint <= 0) {
      out[end++] = '-';
    }
    return digits(Math.abs(beforePoint - 1), 1, out, end);
  }

  /** Writes all 17 digits, and returns where the zeros at their end begin. */
  private static int significand(long padded, byte[] out, int at) {
    long middle = Bytes.digitsOf(padded / 100_000_000 % 100_000_000);
    long last = Bytes.digitsOf(padded % 100_000_000);
    out[at] = (byte) ('0' + padded / 10_000_000_000_000_000L);
    Bytes.setWord(out, at + 1, middle | Bytes.repeat('0'));
    Bytes.setWord(out, at + 1 + Long.BYTES, last | Bytes.repeat('0'));
    int zeroBits =
        last != 0 ? Long.numberOfLeadingZeros(last) : Long.SIZE + Long.numberOfLeadingZeros(middle);
    return at + MOST_DIGITS - zeroBits / Byte.SIZE;
  }

  /** For values below 10^17. */
  private static int digitCount(long value) {
    int guess = timesLog2(Long.SIZE - Long.numberOfLeadingZeros(value));
    return value < Bytes.powerOfTen(guess) ? guess : guess + 1;
  }

  /** The decimal exponent for a binary one, or one below it: 1233 / 4096 is log10(2). */
  private static int timesLog2(int bits) {
    return (bits * 1233) >> 12;
  }
}
