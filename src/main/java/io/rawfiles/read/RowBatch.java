package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finished rows of one sheet, in reused arrays that are bounded in cells and in bytes.
 *
 * <p>Values lie row by row, the order in which they are written and in which Spark takes them. Each
 * is a long: a slice of {@link #bytes()} for text, 0 or 1 for a boolean, the bits of a float or
 * double, an unscaled decimal, or days or microseconds since 1970.
 */
public final class RowBatch {
  /** Small enough to be read back from the processor's cache. */
  private static final int MOST_CELLS = 16 << 10;

  private static final int MOST_BYTES = 256 << 10;
  private static final int MOST_ROWS = 2048;

  private final int width;
  private final long[] values;
  private final boolean[] present;
  private final long[] rowNumbers;
  private BigDecimal[] wideDecimals = new BigDecimal[0];
  private byte[] bytes = new byte[0];
  private byte @Nullable [] borrowed;
  private int usedBytes;
  private int rows;

  RowBatch(int width) {
    this(width, Math.max(1, Math.min(MOST_ROWS, MOST_CELLS / Math.max(1, width))));
  }

  RowBatch(int width, int mostRows) {
    this.width = width;
    this.rowNumbers = new long[mostRows];
    this.values = new long[rowNumbers.length * width];
    this.present = new boolean[values.length];
  }

  public int rows() {
    return rows;
  }

  public long rowNumber(int row) {
    return rowNumbers[row];
  }

  /** The index of a row's value for a slot, which the other accessors take. */
  public int index(int row, int slot) {
    return row * width + slot;
  }

  public boolean isNull(int index) {
    return !present[index];
  }

  public long value(int index) {
    return values[index];
  }

  public byte[] bytes() {
    return borrowed == null ? bytes : borrowed;
  }

  public int textStart(int index) {
    return (int) (values[index] >>> Integer.SIZE);
  }

  public int textLength(int index) {
    return (int) values[index];
  }

  /** For a decimal column with more than {@link ColumnType#MOST_LONG_DIGITS} digits. */
  public BigDecimal wideDecimal(int index) {
    return wideDecimals[index];
  }

  void clear() {
    Arrays.fill(present, 0, Math.min(present.length, index(rows + 1, 0)), false);
    rows = 0;
    usedBytes = 0;
    borrowed = null;
  }

  boolean isFull() {
    return rows == rowNumbers.length || usedBytes >= MOST_BYTES || borrowed != null;
  }

  /** Lets the text of the batch's only row stay in a reader's buffer. No bytes may be added. */
  void borrow(byte[] buffer) {
    borrowed = buffer;
  }

  /** Copies bytes in and returns where they now start. */
  int addBytes(byte[] from, int start, int end) {
    int at = usedBytes;
    usedBytes += end - start;
    if (usedBytes > bytes.length) {
      int roomy =
          Math.min(Math.max(8 * rowNumbers.length, 4 * Math.min(at, MOST_BYTES)), 2 * MOST_BYTES);
      bytes = Arrays.copyOf(bytes, Math.max(usedBytes, roomy));
    }
    System.arraycopy(from, start, bytes, at, end - start);
    return at;
  }

  void setText(int index, int start, int length) {
    setValue(index, (long) start << Integer.SIZE | length);
  }

  void setText(int index, String text) {
    byte[] encoded = text.getBytes(UTF_8);
    setText(index, addBytes(encoded, 0, encoded.length), encoded.length);
  }

  void setValue(int index, long value) {
    values[index] = value;
    present[index] = true;
  }

  void setWideDecimal(int index, BigDecimal value) {
    if (wideDecimals.length == 0) {
      wideDecimals = new BigDecimal[values.length];
    }
    wideDecimals[index] = value;
    present[index] = true;
  }

  /** Ends the row being written, at index {@link #rows()}. */
  void keepRow(long number) {
    rowNumbers[rows++] = number;
  }

  /** Forgets the row being written, and the bytes from an offset on. */
  void dropRow(int firstByte) {
    Arrays.fill(present, index(rows, 0), index(rows + 1, 0), false);
    usedBytes = firstByte;
    borrowed = null;
  }
}
