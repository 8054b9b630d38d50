package io.rawfiles.format.workbook.xml;

import io.rawfiles.model.Limits;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The part of a stream that is in memory. Zeros follow its {@link #limit()}, so a scan that stops
 * at a zero may look a few words ahead without comparing its position.
 */
public final class ByteWindow implements Closeable {
  private static final int PADDING = 32;

  private final InputStream stream;
  private final Limits limits;
  private byte[] bytes;
  private int position;
  private int limit;
  private boolean ended;

  /** Takes over the stream. The capacity grows only for an item that does not fit. */
  public ByteWindow(InputStream stream, int capacity, Limits limits) {
    this.stream = stream;
    this.limits = limits;
    this.bytes = new byte[capacity + PADDING];
  }

  public byte[] bytes() {
    return bytes;
  }

  /** The offset of the first byte that has not been consumed. */
  public int position() {
    return position;
  }

  public int limit() {
    return limit;
  }

  public void moveTo(int offset) {
    position = offset;
  }

  /** Past the white space of XML, in a window's bytes. */
  public static int skipSpace(byte[] bytes, int from) {
    int at = from;
    while (isSpace(bytes[at])) {
      at++;
    }
    return at;
  }

  static boolean isSpace(byte value) {
    return value <= ' ' && (value == ' ' || value == '\n' || value == '\r' || value == '\t');
  }

  /** Brings this many unconsumed bytes into memory; false if the stream ends first. */
  public boolean require(int count) throws IOException {
    while (limit - position < count) {
      if (!fill()) {
        return false;
      }
    }
    return true;
  }

  /** Reads on, which moves the unconsumed bytes; false at the end of the stream. */
  public boolean fill() throws IOException {
    if (ended) {
      return false;
    }
    int kept = limit - position;
    if (kept == bytes.length - PADDING) {
      bytes = Arrays.copyOf(bytes, TextBuffer.grownCapacity(kept, kept + 1L, limits) + PADDING);
    } else {
      System.arraycopy(bytes, position, bytes, 0, kept);
    }
    int room = bytes.length - PADDING - kept;
    int count = stream.readNBytes(bytes, kept, room);
    ended = count < room;
    position = 0;
    limit = kept + count;
    Arrays.fill(bytes, limit, limit + PADDING, (byte) 0);
    return count > 0;
  }

  /** Consumes the rest of the stream unseen. */
  public void drain() throws IOException {
    do {
      position = limit;
    } while (fill());
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
