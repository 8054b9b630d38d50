package io.rawfiles.format.workbook.xlsb;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Bytes;
import java.io.Closeable;
import java.io.IOException;

/**
 * The records of a binary part (MS-XLSB 2.1.4). Fields are read in order and only on demand, so a
 * record's size costs no memory.
 */
final class XlsbRecords implements Closeable {
  private static final int LONGEST_HEADER = 6;
  private static final int NULL_STRING = -1;

  /** How many UTF-16 units are brought into the window at a time. */
  private static final int UNITS_AT_ONCE = 4096;

  private final ByteWindow window;
  private final int closingType;
  private final TextBuffer text;

  private int type;
  private int remaining;

  /** A part that does not reach a record of the closing type is cut off. */
  XlsbRecords(ByteWindow window, int closingType, Limits limits) {
    this.window = window;
    this.closingType = closingType;
    this.text = new TextBuffer(limits);
  }

  /** Moves to the next record; false at the closing one, once the part is known to be whole. */
  boolean next() throws IOException {
    skip(remaining);
    window.require(LONGEST_HEADER);
    type = readVariable(2);
    remaining = readVariable(4);
    if (window.position() > window.limit()) {
      throw cutOff();
    }
    if (type != closingType) {
      return true;
    }
    drain();
    return false;
  }

  void drain() throws IOException {
    window.drain();
  }

  int type() {
    return type;
  }

  /** The bytes of the record that have not been read. */
  int remaining() {
    return remaining;
  }

  void skip(int count) throws IOException {
    take(count);
    int left = count;
    while (left > window.limit() - window.position()) {
      left -= window.limit() - window.position();
      window.moveTo(window.limit());
      if (!window.fill()) {
        throw cutOff();
      }
    }
    window.moveTo(window.position() + left);
  }

  int readByte() throws IOException {
    return (int) read(Byte.BYTES) & 0xFF;
  }

  int readShort() throws IOException {
    return (int) read(Short.BYTES) & 0xFFFF;
  }

  int readInt() throws IOException {
    return (int) read(Integer.BYTES);
  }

  /** What {@link #readInt()} would return. */
  int peekInt() throws IOException {
    window.require(Integer.BYTES);
    return (int) Bytes.word(window.bytes(), window.position());
  }

  double readDouble() throws IOException {
    return Double.longBitsToDouble(read(Long.BYTES));
  }

  /** An XLWideString or XLNullableWideString, valid until the next is read. Null is empty. */
  TextBuffer readText() throws IOException {
    return readText(readInt());
  }

  /** The same, after its count of UTF-16 units. */
  TextBuffer readText(int count) throws IOException {
    text.truncate(0);
    if (count == NULL_STRING) {
      return text;
    }
    take(count < 0 ? -1 : 2L * count);
    for (int left = count; left > 0; ) {
      int units = Math.min(left, UNITS_AT_ONCE);
      // One more, so that a surrogate pair is seen whole.
      if (!window.require(2 * Math.min(left, units + 1))) {
        throw cutOff();
      }
      left -= decode(units, left);
    }
    return text;
  }

  @Override
  public void close() throws IOException {
    window.close();
  }

  /** Decodes at least this many of the units that are left, and returns how many. */
  private int decode(int units, int left) {
    byte[] bytes = window.bytes();
    int from = window.position();
    int done = 0;
    for (; done < units; done++) {
      long word = Bytes.word(bytes, from + 2 * done);
      char unit = (char) word;
      char following = (char) (word >>> Character.SIZE);
      if (!Character.isSurrogate(unit)) {
        text.append(unit);
      } else if (done + 1 < left && Character.isSurrogatePair(unit, following)) {
        text.append(Character.toCodePoint(unit, following));
        done++;
      } else {
        byte[] spelt = CellWriter.utf8(String.valueOf(unit));
        text.append(spelt, 0, spelt.length);
      }
    }
    window.moveTo(from + 2 * done);
    return done;
  }

  /** A word that starts with the next field. */
  private long read(int size) throws IOException {
    take(size);
    if (!window.require(size)) {
      throw cutOff();
    }
    int at = window.position();
    window.moveTo(at + size);
    return Bytes.word(window.bytes(), at);
  }

  private void take(long count) {
    if (count < 0 || count > remaining) {
      throw ReadException.corrupt("a record of type " + type + " is shorter than its content");
    }
    remaining -= (int) count;
  }

  /** Seven bits a byte, lowest first; the high bit says that another byte follows. */
  private int readVariable(int mostBytes) {
    byte[] bytes = window.bytes();
    int at = window.position();
    int value = bytes[at] & 0x7F;
    for (int count = 1; bytes[at++] < 0 && count < mostBytes; count++) {
      value |= (bytes[at] & 0x7F) << (7 * count);
    }
    window.moveTo(at);
    return value;
  }

  private static ReadException cutOff() {
    return ReadException.corrupt("the records are cut off before their end");
  }
}
