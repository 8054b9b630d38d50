package io.rawfiles.model;

import java.io.Serializable;

/** The sizes past which a read is refused, each with the error that names its option. */
public record Limits(int maxRowBytes, int maxColumns, long maxInflatedBytes)
    implements Serializable {
  public static final Limits DEFAULT = new Limits(64 << 20, 20_480, 16L << 30);

  /** For a row that is made of rows which have passed the limits already. */
  public static final Limits NONE =
      new Limits(Integer.MAX_VALUE - 1024, Integer.MAX_VALUE, Long.MAX_VALUE);

  private static final int LARGE_BUFFER = 8 << 20;

  /**
   * The next size of a buffer that holds one row, up to {@code largest}. G1 never moves a large
   * array, so the holes that doubling leaves behind would keep a long row from fitting a small
   * heap.
   */
  public static int grownBuffer(int size, int largest) {
    long leap = size < LARGE_BUFFER ? 0 : DEFAULT.maxRowBytes + (long) LARGE_BUFFER;
    return (int) Math.min(largest, Math.max(2L * size, leap));
  }

  public ReadException rowTooLong() {
    return ReadException.fault(
        "the row is longer than " + maxRowBytes + " bytes", "If that is right, raise maxRowBytes");
  }

  public ReadException tooManyColumns() {
    return ReadException.fault(
        "the row has more than " + maxColumns + " columns", "If that is right, raise maxColumns");
  }

  public ReadException partTooLarge(String part) {
    return ReadException.fault(
        part + " holds more than " + maxInflatedBytes + " bytes",
        "If that is right, raise maxInflatedBytes");
  }
}
