package io.rawfiles.format.workbook.cell;

import io.rawfiles.text.Bytes;
import io.rawfiles.text.Decimals;

/**
 * Shortens a number such as 8.6999999999999993, as Excel stores 8.7, by editing its last digits.
 * The result is that of {@link NumberText}, in half the time that parsing and writing it takes,
 * which is about 7% of the read of a workbook of prices.
 */
final class LongFraction {
  /** Returned for text of another form, which is left to the general way. */
  static final int OTHER = -1;

  /** Two words of digits and a point. */
  static final int LEAST_LENGTH = 2 * Long.BYTES + 1;

  /** With 17 digits, this many more reach down to 0.001. */
  private static final int MOST_EXTRA_DIGITS = 4;

  private static final long LEAST_UNSCALED = Bytes.powerOfTen(14);

  private LongFraction() {}

  /** Writes no more bytes than it is given, and returns where it stopped. */
  static int shorten(byte[] text, int from, int to, byte[] out, int at) {
    int start = text[from] == '-' ? from + 1 : from;
    int extra = to - start - LEAST_LENGTH;
    if (extra < 0 || extra > MOST_EXTRA_DIGITS) {
      return OTHER;
    }
    long word = Bytes.word(text, start);
    int whole = Bytes.leadingDigits(word);
    long wholeMask = ~(-1L << (Byte.SIZE * whole));
    long first = (word & wholeMask) | (Bytes.word(text, start + 1) & ~wholeMask);
    long second = Bytes.word(text, start + 1 + Long.BYTES);
    long last = Bytes.word(text, to - Long.BYTES);
    long head = Bytes.valueOfDigits(first);
    long unscaled =
        (head * 100_000_000 + Bytes.valueOfDigits(second)) * Bytes.powerOfTen(extra)
            + Bytes.valueOfDigits(last & ~(-1L >>> (Byte.SIZE * extra)));
    boolean tidy =
        wholeMask != 0 && text[start + whole] == '.' && (whole == 1 || text[start] != '0');
    boolean digits = Bytes.areDigits(first) && Bytes.areDigits(second) && Bytes.areDigits(last);
    boolean from15To17 = unscaled >= LEAST_UNSCALED && head < Bytes.powerOfTen(9 - extra);
    if (!(tidy && digits && from15To17)) {
      return OTHER;
    }
    System.arraycopy(text, from, out, at, to - from);
    return endWith(Decimals.shortestEnding(unscaled, to - start - whole - 1), out, at + to - from);
  }

  /** Replaces the last two digits, and drops the zeros that then end the number. */
  private static int endWith(int ending, byte[] out, int end) {
    if (ending % 100 != 0) {
      out[end - 2] = (byte) ('0' + ending / 10);
      out[end - 1] = (byte) ('0' + ending % 10);
      // One less for a last 0. A branch here would often be mispredicted.
      return end - ((ending % 10 - 1) >>> 31);
    }
    int carry = ending / 100;
    int kept = end - 3;
    while (out[kept] == '0' + 9 * carry) {
      kept--;
    }
    if (out[kept] == '.') {
      return OTHER;
    }
    out[kept] = (byte) (out[kept] + carry);
    return kept + 1;
  }
}
