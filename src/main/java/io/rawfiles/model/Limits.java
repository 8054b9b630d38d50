package io.rawfiles.model;

import java.io.Serializable;

/** The sizes past which a read is refused, each with the error that names its option. */
public record Limits(int maxRowBytes, int maxColumns, long maxInflatedBytes)
    implements Serializable {
  public static final Limits DEFAULT = new Limits(64 << 20, 20_480, 16L << 30);

  public ReadException rowTooLong() {
    return ReadException.invalid(
        "the row is longer than " + maxRowBytes + " bytes", "If that is right, raise maxRowBytes");
  }

  public ReadException tooManyColumns() {
    return ReadException.invalid(
        "the row has more than " + maxColumns + " columns", "If that is right, raise maxColumns");
  }

  public ReadException partTooLarge(String part) {
    return ReadException.invalid(
        part + " holds more than " + maxInflatedBytes + " bytes",
        "If that is right, raise maxInflatedBytes");
  }
}
