package io.rawfiles.text;

/** A start and a length in one long, so that a cell is stored and moved in one step. */
public final class Slice {
  private Slice() {}

  public static long of(int start, int length) {
    return (long) start << Integer.SIZE | length;
  }

  public static int start(long slice) {
    return (int) (slice >>> Integer.SIZE);
  }

  public static int length(long slice) {
    return (int) slice;
  }

  public static long moved(long slice, int distance) {
    return slice + ((long) distance << Integer.SIZE);
  }
}
