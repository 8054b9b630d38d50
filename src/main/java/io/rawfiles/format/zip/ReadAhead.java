package io.rawfiles.format.zip;

import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Moves the inflating of a long entry to a thread of its own while a core is idle, so that one
 * large file keeps two cores busy. Closing the stream ends the thread.
 */
final class ReadAhead extends InputStream {
  /** A thread starts only after this much: most reads that end sooner want only the first rows. */
  private static final long LONG_READ_BYTES = 4 << 20;

  private static final int CHUNK_BYTES = 256 << 10;
  private static final int CHUNKS = 4;

  /**
   * The thread that reads each open stream. One starts a helper only if there are two cores for
   * each of them. It is static since the cores are shared by every read in the JVM.
   */
  private static final Map<ReadAhead, Thread> READERS = new ConcurrentHashMap<>();

  @SuppressWarnings(
      "ArrayRecordComponent") // The array is a buffer that two threads pass back and forth.
  private record Chunk(byte[] bytes, int length, @Nullable Throwable failure) {}

  private static final Chunk NONE = new Chunk(new byte[0], 0, null);

  private final InputStream in;
  private final int cores;
  private final BlockingQueue<Chunk> filled = new LinkedBlockingQueue<>();
  private final BlockingQueue<Chunk> spare = new LinkedBlockingQueue<>();
  private @Nullable Thread worker;
  private long passed;
  private Chunk chunk = NONE;
  private int position;

  ReadAhead(InputStream in, int cores) {
    this.in = in;
    this.cores = cores;
    READERS.put(this, Thread.currentThread());
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (worker == null
        && (passed < LONG_READ_BYTES || 2 * Set.copyOf(READERS.values()).size() > cores)) {
      int count = in.read(buffer, offset, length);
      passed += count;
      return count;
    }
    if (position == chunk.length() && !nextChunk()) {
      return -1;
    }
    int count = Math.min(length, chunk.length() - position);
    System.arraycopy(chunk.bytes(), position, buffer, offset, count);
    position += count;
    return count;
  }

  private boolean nextChunk() throws IOException {
    if (worker == null) {
      IntStream.range(0, CHUNKS).forEach(i -> spare.add(new Chunk(new byte[CHUNK_BYTES], 0, null)));
      worker = new Thread(this::fill, "rawfiles read-ahead");
      worker.setDaemon(true);
      worker.start();
    } else if (chunk.length() > 0) {
      spare.add(chunk);
    }
    try {
      // NONE stands before the first chunk. Any other empty one is the end, and stays.
      chunk = chunk.length() > 0 || chunk.bytes().length == 0 ? filled.take() : chunk;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ReadException(
          ReadException.Kind.STORAGE, "the read was cancelled", "Run it again", e);
    }
    position = 0;
    if (chunk.failure() != null) {
      throw ExceptionUtils.asRuntimeException(chunk.failure());
    }
    return chunk.length() > 0;
  }

  private void fill() {
    try {
      for (Chunk next = spare.take(); next.bytes().length > 0; next = spare.take()) {
        filled.add(new Chunk(next.bytes(), in.readNBytes(next.bytes(), 0, CHUNK_BYTES), null));
      }
    } catch (IOException | InterruptedException | RuntimeException | Error failure) {
      filled.add(new Chunk(new byte[1], 0, failure));
    }
  }

  /** The thread is not interrupted, as that would close the file for its other entries too. */
  @Override
  public void close() throws IOException {
    READERS.remove(this);
    spare.clear();
    spare.add(NONE);
    boolean interrupted = false;
    while (worker != null && worker.isAlive()) {
      try {
        worker.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    in.close();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
