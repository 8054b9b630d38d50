package io.rawfiles.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.LongStream;

/** Looking at UTF-8 eight bytes at a time, for the hot loops. */
public final class Bytes {
  public static final long HIGH_BITS = 0x8080808080808080L;
  public static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;

  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> 10 * power).limit(19).toArray();
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  /** The eight bytes at an offset, the first in the lowest bits. */
  public static long word(byte[] bytes, int offset) {
    return (long) WORDS.get(bytes, offset);
  }

  public static void setWord(byte[] bytes, int offset, long word) {
    WORDS.set(bytes, offset, word);
  }

  /** A word of eight such bytes. */
  public static long repeat(int value) {
    return (value & 0xFFL) * 0x0101010101010101L;
  }

  /** The high bit of each byte in which the two words agree. */
  public static long matches(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference) & HIGH_BITS;
  }

  public static boolean isDigit(byte value) {
    return value >= '0' && value <= '9';
  }

  /** A byte outside '0' to '9' overflows one of the two sums into its high bit. */
  public static int leadingDigits(long word) {
    long others = ((word + repeat(0x7F - '9')) | (word - repeat('0'))) & HIGH_BITS;
    return Long.numberOfTrailingZeros(others) >>> 3;
  }

  public static boolean areDigits(long word) {
    return leadingDigits(word) == Long.BYTES;
  }

  /** For exponents from 0 to 18. */
  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /** The number that a word of eight digits spells: pairs, then fours, then the whole. */
  public static long valueOfDigits(long word) {
    long pairs = (((word & repeat(0x0F)) * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }

  public static boolean contains(byte[] bytes, int value) {
    long found = 0;
    int at = 0;
    for (; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      found |= matches(word(bytes, at), repeat(value));
    }
    for (; at < bytes.length; at++) {
      found |= bytes[at] == value ? 1 : 0;
    }
    return found != 0;
  }

  /**
   * The offset of the first sequence that is not well-formed UTF-8 (Unicode table 3-7) or is cut
   * off by {@code to}; {@code to} if there is none.
   */
  public static int endOfValidUtf8(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      while (at + 3 * Long.BYTES < to
          && ((word(bytes, at) | word(bytes, at + Long.BYTES) | word(bytes, at + 2 * Long.BYTES))
                  & HIGH_BITS)
              == 0) {
        at += 3 * Long.BYTES;
      }
      if (at + Long.BYTES <= to) {
        long high = word(bytes, at) & HIGH_BITS;
        if (high == 0) {
          at += Long.BYTES;
          continue;
        }
        at += Long.numberOfTrailingZeros(high) >>> 3;
      }
      do {
        int length = sequenceLength(bytes, at, to);
        if (length == 0) {
          return at;
        }
        at += length;
      } while (at < to && bytes[at] < 0);
    }
    return to;
  }

  private static int sequenceLength(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xFF;
    if (lead < 0x80) {
      return 1;
    }
    if (lead < 0xC2 || at + 1 >= to || !isContinuation(bytes[at + 1])) {
      return 0;
    }
    if (lead < 0xE0) {
      return 2;
    }
    if (at + 2 >= to || !isContinuation(bytes[at + 2])) {
      return 0;
    }
    int firstTwo = lead << 8 | (bytes[at + 1] & 0xFF);
    if (lead < 0xF0) {
      boolean surrogate = (firstTwo & 0xFFE0) == 0xEDA0;
      return firstTwo < 0xE0A0 || surrogate ? 0 : 3;
    }
    boolean inRange = firstTwo >= 0xF090 && firstTwo <= 0xF48F;
    return inRange && at + 3 < to && isContinuation(bytes[at + 3]) ? 4 : 0;
  }

  private static boolean isContinuation(byte value) {
    return value < (byte) 0xC0;
  }
}
