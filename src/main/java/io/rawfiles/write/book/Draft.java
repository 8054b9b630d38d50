package io.rawfiles.write.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;

/**
 * Deflates the parts of a workbook into a file, one after another. A part's head is given last,
 * since a sheet states its size before its rows.
 *
 * <p>Deflating is most of a write's work, so a part is cut into blocks that other threads deflate,
 * each by itself. A block that is flushed ends at a byte without ending the stream, so any other
 * block can follow it.
 */
public final class Draft implements Closeable {
  private static final int BLOCK_BYTES = 256 << 10;
  private static final int MOST_PENDING = 3;
  private static final byte[] ZEROS = new byte[16 << 10];

  private final FileChannel file;
  private final Deque<CompletableFuture<byte[]>> pending = new ArrayDeque<>();
  private final CRC32 bodyChecksum = new CRC32();
  private long bodySize;
  private long partStart;
  private byte[] block = new byte[BLOCK_BYTES];
  private int used;

  /** Closes the file when it is closed. */
  Draft(FileChannel file) {
    this.file = file;
  }

  /** A file that only its owner can read, and that is gone once it is closed. */
  static FileChannel tempFile() throws IOException {
    return FileChannel.open(
        Files.createTempFile("rawfiles", ".xlsx"), READ, WRITE, DELETE_ON_CLOSE);
  }

  public void append(byte[] bytes) throws IOException {
    if (bytes.length > block.length - used) {
      passBlockOn();
      block = new byte[Math.max(BLOCK_BYTES, bytes.length)];
    }
    System.arraycopy(bytes, 0, block, used, bytes.length);
    used += bytes.length;
  }

  public void append(String text) throws IOException {
    append(text.getBytes(UTF_8));
  }

  /** The head, then what was appended. No part may be read until all are ended. */
  public StoredPart endPart(String name, String head) throws IOException {
    byte[] lastBlock = deflate(block, takeBlock(), true);
    writePending(0);
    write(lastBlock);
    long headStart = file.position();
    byte[] headBytes = head.getBytes(UTF_8);
    write(deflate(headBytes, headBytes.length, false));
    long end = file.position();
    StoredPart part =
        new StoredPart(
            StoredPart.entry(
                name,
                ZipEntry.DEFLATED,
                checksumWith(headBytes),
                headBytes.length + bodySize,
                end - partStart),
            new SequenceInputStream(slice(headStart, end), slice(partStart, headStart)));
    partStart = end;
    bodySize = 0;
    bodyChecksum.reset();
    return part;
  }

  private void passBlockOn() throws IOException {
    writePending(MOST_PENDING - 1);
    byte[] full = block;
    int length = takeBlock();
    pending.add(CompletableFuture.supplyAsync(() -> deflate(full, length, false)));
  }

  /** Counts the block's bytes into the body, and returns their number. */
  private int takeBlock() {
    int length = used;
    bodyChecksum.update(block, 0, length);
    bodySize += length;
    used = 0;
    return length;
  }

  private static byte[] deflate(byte[] bytes, int length, boolean last) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    ByteArrayOutputStream deflated = new ByteArrayOutputStream(length / 4);
    try {
      DeflaterOutputStream stream = new DeflaterOutputStream(deflated, deflater, 16 << 10, true);
      stream.write(bytes, 0, length);
      if (last) {
        stream.finish();
      } else {
        stream.flush();
      }
      return deflated.toByteArray();
    } catch (IOException notInMemory) {
      throw new UncheckedIOException(notInMemory);
    } finally {
      deflater.end();
    }
  }

  private void writePending(int mostLeft) throws IOException {
    while (pending.size() > mostLeft) {
      write(pending.remove().join());
    }
  }

  private void write(byte[] bytes) throws IOException {
    Channels.newOutputStream(file).write(bytes);
  }

  /** CRC-32 is linear: crc(head body) = crc(head zeros) ^ crc(zeros) ^ crc(body). */
  private long checksumWith(byte[] head) {
    CRC32 ofHead = new CRC32();
    CRC32 ofZeros = new CRC32();
    ofHead.update(head);
    for (long left = bodySize; left > 0; left -= ZEROS.length) {
      int length = (int) Math.min(left, ZEROS.length);
      ofHead.update(ZEROS, 0, length);
      ofZeros.update(ZEROS, 0, length);
    }
    return ofHead.getValue() ^ ofZeros.getValue() ^ bodyChecksum.getValue();
  }

  private InputStream slice(long from, long to) {
    return new BoundedSeekableByteChannelInputStream(from, to - from, file);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
