package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.compound.BiffStream;
import io.rawfiles.model.ReadException;
import java.util.Arrays;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.ContinueRecord;
import org.apache.poi.util.LittleEndian;

/**
 * A cursor over the records of a stream ([MS-XLS] 2.1.4), read in place from one buffer.
 *
 * <p>POI's {@code RecordInputStream} cannot seek, and refuses the records of over 8,224 bytes that
 * some writers produce.
 */
final class XlsRecords {
  static final int HEADER_BYTES = 4;

  private static final int LEAST_READ = 256;
  private static final int MOST_READ = 1 << 16;

  private final BiffStream stream;
  private byte[] buffer = new byte[4096];
  private long bufferPosition;
  private int limit;
  private int readAhead = LEAST_READ;

  private int type;
  private int start;
  private int end;

  XlsRecords(BiffStream stream) {
    this.stream = stream;
  }

  /** Another cursor on the stream, whose next record is the one at this position. */
  XlsRecords from(long position) {
    XlsRecords other = new XlsRecords(stream);
    other.seek(position);
    return other;
  }

  /** Makes the record at this position the next one. */
  void seek(long position) {
    if (position < bufferPosition || position > bufferPosition + limit) {
      bufferPosition = position;
      limit = 0;
      readAhead = LEAST_READ;
    }
    end = (int) (position - bufferPosition);
    start = end;
  }

  /** Moves to the next record, or returns false if no whole one is left. */
  boolean tryNext() {
    if (limit - end < HEADER_BYTES && !fill(HEADER_BYTES)) {
      return false;
    }
    int size = HEADER_BYTES + LittleEndian.getUShort(buffer, end + 2);
    if (limit - end < size && !fill(size)) {
      return false;
    }
    type = LittleEndian.getUShort(buffer, end);
    start = end + HEADER_BYTES;
    end += size;
    return true;
  }

  /** Moves to the next record, which must exist, and returns its type. */
  int next() {
    if (!tryNext()) {
      throw ReadException.corrupt("the workbook is cut off");
    }
    return type;
  }

  /** Moves to the next record only if it continues this one. */
  boolean nextContinuation() {
    boolean hasHeader = limit - end >= HEADER_BYTES || fill(HEADER_BYTES);
    return hasHeader && LittleEndian.getUShort(buffer, end) == ContinueRecord.sid && tryNext();
  }

  int type() {
    return type;
  }

  /** Whether the record begins a substream, in any version of the format. */
  boolean isBof() {
    return type == BOFRecord.sid
        || type == BOFRecord.biff2_sid
        || type == BOFRecord.biff3_sid
        || type == BOFRecord.biff4_sid;
  }

  /** Where the record's header is in the stream. */
  long position() {
    return bufferPosition + start - HEADER_BYTES;
  }

  int length() {
    return end - start;
  }

  int u8(int offset) {
    return buffer[index(offset, 1)] & 0xFF;
  }

  int u16(int offset) {
    return LittleEndian.getUShort(buffer, index(offset, 2));
  }

  int i32(int offset) {
    return LittleEndian.getInt(buffer, index(offset, 4));
  }

  double f64(int offset) {
    return LittleEndian.getDouble(buffer, index(offset, 8));
  }

  byte[] buffer() {
    return buffer;
  }

  /** Two bytes from within the record, of which the second may lie past its end. */
  int peek16(int offset) {
    return start + offset + 2 <= limit ? LittleEndian.getUShort(buffer, start + offset) : -1;
  }

  /** Where a field of the record is in {@link #buffer()}. */
  int index(int offset, int size) {
    if (offset + size > end - start) {
      throw ReadException.corrupt("a record of type " + type + " is too short");
    }
    return start + offset;
  }

  /** Gives up the current record to have this many bytes after it in the buffer. */
  private boolean fill(int needed) {
    System.arraycopy(buffer, end, buffer, 0, limit - end);
    bufferPosition += end;
    limit -= end;
    start = 0;
    end = 0;
    // Reads grow while they follow one another, so that jumping from cell to cell stays cheap.
    int wanted = Math.max(needed, readAhead);
    readAhead = Math.min(2 * readAhead, MOST_READ);
    if (wanted > buffer.length) {
      buffer = Arrays.copyOf(buffer, Math.max(wanted, MOST_READ));
    }
    while (limit < needed) {
      int count = stream.read(bufferPosition + limit, buffer, limit, wanted - limit);
      if (count < 0) {
        return false;
      }
      limit += count;
    }
    return true;
  }
}
