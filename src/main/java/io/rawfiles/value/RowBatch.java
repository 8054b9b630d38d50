package io.rawfiles.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.ColumnType;
import io.rawfiles.text.Slice;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finished rows of one sheet, in reused arrays that are bounded in cells and in bytes.
 *
 * <p>Values lie row by row, the order in which they are written and in which Spark takes them. Each
 * is a long: a {@link Slice} of {@link #bytes()} for text, 0 or 1 for a boolean, the bits of a
 * float or double, an unscaled decimal, or days or microseconds since 1970.
 */
public final class RowBatch {
  /** Small enough to be read back from the processor's cache. */
  private static final int MOST_CELLS = 16 << 10;

  private static final int LEAST_CELLS = 2 << 10;
  private static final int USUAL_CELL_BYTES = 4;
  private static final int MOST_BYTES = 256 << 10;
  private static final int MOST_ROWS = 2048;

  /** The value of a null, and so of every cell until it is set. No slice has it. */
  public static final long UNSET = -1;

  /** The value of a decimal that is kept as an object. */
  private static final long WIDE = Long.MIN_VALUE;

  private final int width;
  private final long[] values;

  /** Tells a typed value that happens to equal {@link #UNSET} from a null. */
  private final boolean[] typed;

  private final long[] rowNumbers;
  private BigDecimal[] wideDecimals = new BigDecimal[0];
  private byte[] own = new byte[0];

  /** The own buffer, or a borrowed one. */
  private byte[] bytes = own;

  private int usedBytes;
  private int rows;

  /** A task with one small file should not spend its time clearing a large batch. */
  public static RowBatch forInput(int width, long expectedBytes) {
    int cells = (int) Math.min(MOST_CELLS, Math.max(LEAST_CELLS, expectedBytes / USUAL_CELL_BYTES));
    return new RowBatch(width, Math.max(1, Math.min(MOST_ROWS, cells / Math.max(1, width))));
  }

  public static RowBatch ofOneRow(int width) {
    return new RowBatch(width, 1);
  }

  RowBatch(int width, int mostRows) {
    this.width = width;
    this.rowNumbers = new long[mostRows];
    this.values = new long[rowNumbers.length * width];
    this.typed = new boolean[values.length];
    Arrays.fill(values, UNSET);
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
    return values[index] == UNSET && !typed[index];
  }

  /** The same array for the life of the batch. */
  public long[] values() {
    return values;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int usedBytes() {
    return usedBytes;
  }

  /** A decimal of more than {@link ColumnType#MOST_LONG_DIGITS} digits; null if it is a long. */
  public @Nullable BigDecimal wideDecimal(int index) {
    return values[index] == WIDE ? wideDecimals[index] : null;
  }

  public void clear() {
    unset(0, Math.min(values.length, index(rows + 1, 0)));
    rows = 0;
    usedBytes = 0;
    bytes = own;
  }

  public boolean isFull() {
    return rows == rowNumbers.length || usedBytes >= MOST_BYTES || bytes != own;
  }

  /** Lets the text of the batch's only row stay in a reader's buffer. No bytes may be added. */
  public void borrow(byte[] buffer) {
    bytes = buffer;
  }

  /** Copies bytes in and returns where they now start. */
  public int addBytes(byte[] from, int start, int end) {
    int at = usedBytes;
    usedBytes += end - start;
    if (usedBytes > bytes.length) {
      int roomy =
          Math.min(
              Math.max(USUAL_CELL_BYTES * values.length, 4 * Math.min(at, MOST_BYTES)),
              2 * MOST_BYTES);
      own = Arrays.copyOf(own, Math.max(usedBytes, roomy));
      bytes = own;
    }
    System.arraycopy(from, start, bytes, at, end - start);
    return at;
  }

  public void setText(int index, String text) {
    byte[] encoded = text.getBytes(UTF_8);
    values[index] = Slice.of(addBytes(encoded, 0, encoded.length), encoded.length);
  }

  void setValue(int index, long value) {
    values[index] = value;
    typed[index] = true;
  }

  void setDecimal(int index, BigDecimal value) {
    if (value.precision() <= ColumnType.MOST_LONG_DIGITS) {
      setValue(index, value.unscaledValue().longValue());
      return;
    }
    if (wideDecimals.length == 0) {
      wideDecimals = new BigDecimal[values.length];
    }
    wideDecimals[index] = value;
    setValue(index, WIDE);
  }

  void setNull(int index) {
    unset(index, index + 1);
  }

  /** Puts one value of another batch into a slot of every row. */
  public void repeat(int slot, RowBatch source, int index, boolean isText) {
    long value = source.values[index];
    if (isText) {
      int start = Slice.start(value);
      int length = Slice.length(value);
      value = Slice.of(addBytes(source.bytes, start, start + length), length);
    }
    BigDecimal wide = source.wideDecimals.length == 0 ? null : source.wideDecimal(index);
    for (int at = slot; at < index(rows, 0); at += width) {
      if (wide == null) {
        setValue(at, value);
      } else {
        setDecimal(at, wide);
      }
    }
  }

  private void unset(int from, int to) {
    Arrays.fill(values, from, to, UNSET);
    Arrays.fill(typed, from, to, false);
  }

  /** Ends the row being written, at index {@link #rows()}. */
  public void keepRow(long number) {
    rowNumbers[rows++] = number;
  }

  /** Forgets the row being written, and the bytes from an offset on. */
  public void dropRow(int firstByte) {
    unset(index(rows, 0), index(rows + 1, 0));
    usedBytes = firstByte;
    bytes = own;
  }
}
