package io.rawfiles.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.Slice;
import io.rawfiles.text.WhiteSpace;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row that are not null, in column order, as slices of UTF-8 bytes.
 *
 * <p>A cell is addressed by its index among the cells present, from 0 to {@link #size()}; {@link
 * #column} says where it stands. The cells either borrow a reader's buffer ({@link #borrow}, {@link
 * #addSlice}) or collect bytes in their own ({@link #reserve}, {@link #commit}), never both.
 */
public abstract class Cells {
  private static final CellKind[] KINDS = CellKind.values();
  private static final int BYTES_PER_CELL = 13;

  final Limits limits;
  private byte[] bytes;
  private int spanStart;
  private int spanEnd;
  private int size;
  private int[] columns;
  private long[] slices;
  private byte[] kinds;
  private @Nullable String @Nullable [] exactTexts;
  private long number;
  private int fieldCount;

  Cells(Limits limits, int capacity, int byteCapacity) {
    this.limits = limits;
    this.bytes = new byte[byteCapacity];
    this.columns = new int[capacity];
    this.kinds = new byte[capacity];
    this.slices = new long[capacity];
  }

  final void clear(long rowNumber) {
    number = rowNumber;
    size = 0;
    spanStart = 0;
    spanEnd = 0;
    fieldCount = 0;
    exactTexts = null;
  }

  /** Copies the first cells of another row into these, which must be empty. */
  final void copyCells(Cells source, int cells, int fields) {
    while (columns.length < cells) {
      grow();
    }
    if (cells > 0) {
      System.arraycopy(
          source.bytes, source.spanStart, reserve(source.spanLength()), 0, source.spanLength());
      spanEnd = source.spanLength();
    }
    takeCells(source, cells);
    number = source.number;
    fieldCount = fields;
  }

  /** Says that this row's slices lie in the given part of a reader's buffer. */
  public void borrow(byte[] buffer, int from, int to, int fields) {
    // A reference store costs a write barrier, and the buffer rarely changes.
    if (bytes != buffer) {
      bytes = buffer;
    }
    spanStart = from;
    spanEnd = to;
    fieldCount = fields;
  }

  /** Adds a text cell of the borrowed buffer, to the right of all others. */
  public void addSlice(int column, int start, int end) {
    int cell = size;
    if (cell == columns.length) {
      grow();
    }
    columns[cell] = column;
    slices[cell] = Slice.of(start, end - start);
    size = cell + 1;
  }

  /** Takes in the text cells that a hot loop has put into {@link #columns} and {@link #slices}. */
  public void setSize(int cells) {
    size = cells;
  }

  /** Returns a buffer with room for a cell of up to this length at {@link #spanEnd()}. */
  public byte[] reserve(int length) {
    if (length > bytes.length - spanEnd) {
      if (length > limits.maxRowBytes() + 1024L - spanEnd) {
        throw limits.rowTooLong().atRow(number);
      }
      int grown = Limits.grownBuffer(Math.max(128, bytes.length), limits.maxRowBytes());
      bytes = Arrays.copyOf(bytes, Math.max(grown, spanEnd + length));
    }
    return bytes;
  }

  /** Makes a cell of the bytes written from {@link #spanEnd()} up to {@code end}. */
  public void commit(int column, CellKind kind, int end) {
    if (end > limits.maxRowBytes()) {
      throw limits.rowTooLong().atRow(number);
    }
    if (column >= limits.maxColumns()) {
      throw limits.tooManyColumns().atCell(number, column);
    }
    int cell = size;
    addSlice(column, spanEnd, end);
    kinds[cell] = (byte) kind.ordinal();
    spanEnd = end;
    if (cell > 0 && columns[cell - 1] >= column) {
      sortLastCell();
    }
  }

  /** Copies bytes in as a cell. */
  public void add(int column, CellKind kind, byte[] text, int from, int length) {
    System.arraycopy(text, from, reserve(length), spanEnd, length);
    commit(column, kind, spanEnd + length);
  }

  /** Copies a cell of another row in, as any column. */
  public void addFrom(Cells source, int cell, int column) {
    add(
        column,
        source.kind(cell),
        source.bytes,
        source.start(cell),
        Slice.length(source.slices[cell]));
    if (source.exactTexts != null || exactTexts != null) {
      setExactText(column, source.exactText(cell));
    }
  }

  /** Drops all cells past the first few, with their bytes. */
  public void truncate(int cells) {
    size = cells;
    spanEnd = cells == 0 ? 0 : end(cells - 1);
  }

  /** Keeps the exact text of a cell that holds its displayed text, for typed columns. */
  public void setExactText(int column, @Nullable String text) {
    if (exactTexts == null || exactTexts.length < columns.length) {
      exactTexts =
          exactTexts == null
              ? new String[columns.length]
              : Arrays.copyOf(exactTexts, columns.length);
    }
    exactTexts[cellAt(column)] = text;
  }

  /** Moves the ends of a cell inwards. */
  public void narrow(int cell, int start, int end) {
    slices[cell] = Slice.of(start, end - start);
  }

  /** Drops the cells from index {@code from} up to, but not including, {@code to}. */
  public void remove(int from, int to) {
    move(to, from, size - to);
    size -= to - from;
  }

  /** The cell in a column; negative if there is none. */
  public int cellAt(int column) {
    return Arrays.binarySearch(columns, 0, size, column);
  }

  /** About the memory that a copy takes. */
  public long weight() {
    return spanLength() + (long) BYTES_PER_CELL * size;
  }

  public long number() {
    return number;
  }

  /** The fields of a delimited record, empty ones included; 0 in a workbook. */
  public int fieldCount() {
    return fieldCount;
  }

  /** The columns from the first of the sheet to the last field or cell. */
  public int width() {
    return Math.max(fieldCount, size == 0 ? 0 : columns[size - 1] + 1);
  }

  public int size() {
    return size;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Where the bytes of all cells begin, so that one copy takes them all. */
  public int spanStart() {
    return spanStart;
  }

  public int spanEnd() {
    return spanEnd;
  }

  public int spanLength() {
    return spanEnd - spanStart;
  }

  /** The cell's column, from 0 for column A. */
  public int column(int cell) {
    return columns[cell];
  }

  /** For a hot loop: the column of each cell, and spare room behind the last. */
  public int[] columns() {
    return columns;
  }

  /** Likewise, where each cell lies in {@link #bytes()}, as a {@link Slice}. */
  public long[] slices() {
    return slices;
  }

  public int start(int cell) {
    return Slice.start(slices[cell]);
  }

  public int end(int cell) {
    return start(cell) + Slice.length(slices[cell]);
  }

  public boolean isBlank(int cell) {
    return WhiteSpace.skip(bytes, start(cell), end(cell)) == end(cell);
  }

  public CellKind kind(int cell) {
    return KINDS[kinds[cell]];
  }

  public String text(int cell) {
    return new String(bytes, start(cell), Slice.length(slices[cell]), UTF_8);
  }

  /** The cell's exact text if it holds its displayed text, else null. */
  public @Nullable String exactText(int cell) {
    return exactTexts == null || cell >= exactTexts.length ? null : exactTexts[cell];
  }

  /** The other's bytes must be at the start of this row's. */
  private void takeCells(Cells source, int cells) {
    System.arraycopy(source.columns, 0, columns, 0, cells);
    System.arraycopy(source.kinds, 0, kinds, 0, cells);
    for (int cell = 0; cell < cells; cell++) {
      slices[cell] = Slice.moved(source.slices[cell], -source.spanStart);
    }
    size = cells;
    exactTexts =
        source.exactTexts == null ? null : Arrays.copyOf(source.exactTexts, columns.length);
  }

  private void grow() {
    if (size > limits.maxColumns()) {
      throw limits.tooManyColumns();
    }
    int capacity = 2 * columns.length;
    columns = Arrays.copyOf(columns, capacity);
    slices = Arrays.copyOf(slices, capacity);
    kinds = Arrays.copyOf(kinds, capacity);
  }

  /** Some writers store a row's cells out of order. */
  private void sortLastCell() {
    int last = size - 1;
    int column = columns[last];
    int found = Arrays.binarySearch(columns, 0, last, column);
    if (found >= 0) {
      throw ReadException.corrupt("the cell is stored twice").atCell(number, column);
    }
    int cell = -found - 1;
    long slice = slices[last];
    byte kind = kinds[last];
    move(cell, cell + 1, last - cell);
    columns[cell] = column;
    slices[cell] = slice;
    kinds[cell] = kind;
    if (exactTexts != null) {
      exactTexts[cell] = null;
    }
  }

  private void move(int from, int to, int cells) {
    System.arraycopy(columns, from, columns, to, cells);
    System.arraycopy(slices, from, slices, to, cells);
    System.arraycopy(kinds, from, kinds, to, cells);
    if (exactTexts != null) {
      if (exactTexts.length < columns.length) {
        exactTexts = Arrays.copyOf(exactTexts, columns.length);
      }
      System.arraycopy(exactTexts, from, exactTexts, to, cells);
    }
  }
}
