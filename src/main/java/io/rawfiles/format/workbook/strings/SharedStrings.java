package io.rawfiles.format.workbook.strings;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Source;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A workbook's table of strings, as UTF-8. Writers list strings in order of first use, so the ones
 * that repeat most come first and stay in the heap; the rest of a large table goes to disk. It is
 * read only as far as cells ask, so that the first rows come at once.
 */
public final class SharedStrings implements Closeable {
  /** The stored table, open. */
  public interface Loader extends Closeable {
    /** Adds at least one string, or returns false once the table is known to be whole. */
    boolean loadMore(SharedStrings table) throws IOException;

    @Override
    default void close() throws IOException {}
  }

  private static final int HEAP_BYTES = 32 << 20;

  private final Source source;
  private final int heapBytes;
  private final @Nullable IOSupplier<Loader> stored;
  private @Nullable Loader loader;
  private boolean ended;
  private byte[] bytes = new byte[1024];

  /** Where each string in the heap starts, and after them where the last one ends. */
  private int[] starts = new int[128];

  private int inHeap;
  private int size;
  private @Nullable SpilledStrings spilled;

  /** The stored table is null if the workbook has none. */
  public SharedStrings(Source source, @Nullable IOSupplier<Loader> stored) {
    this(source, stored, HEAP_BYTES);
  }

  SharedStrings(Source source, @Nullable IOSupplier<Loader> stored, int heapBytes) {
    this.source = source;
    this.stored = stored;
    this.heapBytes = heapBytes;
  }

  int size() {
    return size;
  }

  public void add(byte[] utf8, int from, int length) {
    int start = starts[inHeap];
    if (spilled != null || length > heapBytes - start - Integer.BYTES * inHeap) {
      spill(utf8, from, length);
      return;
    }
    if (length > bytes.length - start) {
      bytes = Arrays.copyOf(bytes, Math.min(2 * (start + length), heapBytes));
    }
    if (inHeap + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    System.arraycopy(utf8, from, bytes, start, length);
    starts[++inHeap] = start + length;
    size++;
  }

  public void add(String text) {
    byte[] utf8 = CellWriter.utf8(text);
    add(utf8, 0, utf8.length);
  }

  /** Writes a string into the current row. An index outside the table is an error at that cell. */
  public void writeCell(int index, int column, CellWriter cells) throws IOException {
    if (index >= size) {
      loadThrough(index);
    }
    if (index >= 0 && index < inHeap) {
      int start = starts[index];
      cells.text(column, bytes, start, starts[index + 1] - start);
    } else if (spilled != null && index >= 0 && index < size) {
      spilled.writeCell(index - inHeap, column, cells);
    } else {
      throw ReadException.corrupt(
              "the cell refers to shared string "
                  + Integer.toUnsignedString(index)
                  + ", but the workbook has only "
                  + size)
          .atCell(cells.row().number(), column);
    }
  }

  /** If any string was used, reads the rest: only its end shows that a table was undamaged. */
  public void verify() throws IOException {
    if (loader != null) {
      loadThrough(Integer.MAX_VALUE);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(loader, spilled);
  }

  private void loadThrough(int index) throws IOException {
    if (loader == null && stored != null) {
      loader = stored.get();
    }
    while (loader != null && !ended && index >= size) {
      ended = !loader.loadMore(this);
    }
  }

  private void spill(byte[] utf8, int from, int length) {
    if (size == Integer.MAX_VALUE) {
      throw ReadException.corrupt("the workbook has more shared strings than its format allows");
    }
    if (spilled == null) {
      spilled = new SpilledStrings(source.newTempFile());
    }
    spilled.add(utf8, from, length);
    size++;
  }
}
