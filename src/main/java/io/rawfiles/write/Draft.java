package io.rawfiles.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;

/**
 * Deflates the parts of a workbook into a file, one after another. A part's head is given last,
 * since a sheet states its size before its rows.
 */
final class Draft implements Closeable {
  private static final byte[] ZEROS = new byte[16 << 10];

  private final FileChannel file;
  private final Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
  private final ByteBuffer deflated = ByteBuffer.allocate(64 << 10);
  private final CRC32 checksum = new CRC32();
  private CompletableFuture<Void> pending = CompletableFuture.completedFuture(null);
  private long partStart;

  /** Closes the file when it is closed. */
  Draft(FileChannel file) {
    this.file = file;
  }

  /** A file that only its owner can read, and that is gone once it is closed. */
  static FileChannel tempFile() throws IOException {
    return FileChannel.open(
        Files.createTempFile("rawfiles", ".xlsx"), READ, WRITE, DELETE_ON_CLOSE);
  }

  /** Deflating is most of a write's work, so another thread does it while more rows are made. */
  void append(String text) throws IOException {
    await();
    pending =
        CompletableFuture.runAsync(
            () -> {
              try {
                deflate(text.getBytes(UTF_8), Deflater.NO_FLUSH);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  /** The head, what was appended, then the rest. No part may be read until all are ended. */
  Part endPart(String name, String head, String rest) throws IOException {
    await();
    deflater.finish();
    deflate(rest.getBytes(UTF_8), Deflater.NO_FLUSH);
    long bodySize = deflater.getBytesRead();
    long bodyChecksum = checksum.getValue();
    long headStart = file.position();
    reset();

    // A flush ends at a byte without ending the stream, so the body's blocks can follow.
    byte[] headBytes = head.getBytes(UTF_8);
    deflate(headBytes, Deflater.SYNC_FLUSH);
    long end = file.position();
    long joined = joinedChecksum(bodyChecksum, bodySize);
    Part part =
        new Part(
            Part.entry(
                name, ZipEntry.DEFLATED, joined, headBytes.length + bodySize, end - partStart),
            new SequenceInputStream(slice(headStart, end), slice(partStart, headStart)));
    partStart = end;
    reset();
    return part;
  }

  /** CRC-32 is linear: crc(head body) = crc(head zeros) ^ crc(zeros) ^ crc(body). */
  private long joinedChecksum(long ofBody, long bodySize) {
    CRC32 ofZeros = new CRC32();
    for (long left = bodySize; left > 0; left -= ZEROS.length) {
      int length = (int) Math.min(left, ZEROS.length);
      checksum.update(ZEROS, 0, length);
      ofZeros.update(ZEROS, 0, length);
    }
    return checksum.getValue() ^ ofZeros.getValue() ^ ofBody;
  }

  private void deflate(byte[] bytes, int flush) throws IOException {
    checksum.update(bytes);
    deflater.setInput(bytes);
    boolean more = true;
    while (more) {
      deflater.deflate(deflated.clear(), flush);
      more = !deflater.finished() && (!deflated.hasRemaining() || !deflater.needsInput());
      for (deflated.flip(); deflated.hasRemaining(); ) {
        file.write(deflated);
      }
    }
  }

  private void reset() {
    deflater.reset();
    checksum.reset();
  }

  private InputStream slice(long from, long to) {
    return new BoundedSeekableByteChannelInputStream(from, to - from, file);
  }

  private void await() throws IOException {
    try {
      pending.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof UncheckedIOException failure) {
        throw failure.getCause();
      }
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    // The failure of a draft that is given up is no news.
    pending.exceptionally(failure -> null).join();
    deflater.end();
    file.close();
  }
}
