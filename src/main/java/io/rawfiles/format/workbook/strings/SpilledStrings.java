package io.rawfiles.format.workbook.strings;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Strings in a temp file, in pages of which the recently used are cached.
 *
 * <p>A page holds its strings from the front and the offset of each one's end from the back, so one
 * read finds a string and the heap needs only two numbers a page. A string too long for a page gets
 * a larger one to itself. The file is not mapped, because a mapping cannot be closed.
 */
final class SpilledStrings implements Closeable {
  private static final int PAGE_BYTES = 8 << 10;
  private static final int CACHED_PAGES = 1 << 10;

  private final RandomAccessFile file;
  private final @Nullable ByteBuffer[] cache = new ByteBuffer[CACHED_PAGES];
  private final int[] cachedPages = new int[CACHED_PAGES];

  // By page, and last for the one being filled.
  private int[] firstIndexes = new int[64];
  private long[] offsets = new long[64];

  private int writtenPages;
  private int lastFound;
  private ByteBuffer filling = ByteBuffer.allocate(PAGE_BYTES);
  private int stringsInFilling;

  SpilledStrings(Path path) {
    file = LocalDisk.io(() -> new RandomAccessFile(path.toFile(), "rw"));
  }

  void add(byte[] utf8, int from, int length) {
    if (length > filling.remaining() - Integer.BYTES * (stringsInFilling + 1)) {
      if (stringsInFilling > 0) {
        writePage();
      }
      filling = ByteBuffer.allocate(Math.max(PAGE_BYTES, length + Integer.BYTES));
    }
    filling.put(utf8, from, length);
    filling.putInt(endSlot(filling, stringsInFilling++), filling.position());
  }

  void writeCell(int index, int column, CellWriter cells) {
    int number = pageOf(index);
    ByteBuffer page = number == writtenPages ? filling : load(number);
    int string = index - firstIndexes[number];
    int start = string == 0 ? 0 : page.getInt(endSlot(page, string - 1));
    int length = page.getInt(endSlot(page, string)) - start;
    cells.text(column, page.array(), page.arrayOffset() + start, length);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static int endSlot(ByteBuffer page, int string) {
    return page.capacity() - Integer.BYTES * (string + 1);
  }

  private int pageOf(int index) {
    if (index < firstIndexes[lastFound]
        || (lastFound < writtenPages && index >= firstIndexes[lastFound + 1])) {
      int found = Arrays.binarySearch(firstIndexes, 0, writtenPages + 1, index);
      lastFound = found >= 0 ? found : -found - 2;
    }
    return lastFound;
  }

  private void writePage() {
    int number = writtenPages;
    try {
      file.seek(offsets[number]);
      file.write(filling.array());
    } catch (IOException e) {
      throw ReadException.localDisk(e);
    }
    remember(number, filling);
    if (++writtenPages == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * writtenPages);
      firstIndexes = Arrays.copyOf(firstIndexes, 2 * writtenPages);
    }
    offsets[writtenPages] = offsets[number] + filling.capacity();
    firstIndexes[writtenPages] = firstIndexes[number] + stringsInFilling;
    stringsInFilling = 0;
  }

  private ByteBuffer load(int number) {
    ByteBuffer page = cache[number % CACHED_PAGES];
    if (page != null && cachedPages[number % CACHED_PAGES] == number) {
      return page;
    }
    int length = (int) (offsets[number + 1] - offsets[number]);
    if (page == null || length != PAGE_BYTES) {
      page = ByteBuffer.allocate(length);
    }
    remember(number, page);
    try {
      file.seek(offsets[number]);
      file.readFully(page.array());
    } catch (IOException e) {
      throw ReadException.localDisk(e);
    }
    return page;
  }

  private void remember(int number, ByteBuffer page) {
    if (page.capacity() == PAGE_BYTES) {
      cache[number % CACHED_PAGES] = page;
      cachedPages[number % CACHED_PAGES] = number;
    }
  }
}
