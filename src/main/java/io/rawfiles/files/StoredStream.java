package io.rawfiles.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.IOUtils;

/**
 * A file's stored bytes, which must be exactly as many as were listed. It throws no {@link
 * IOException}, so a decoder above it cannot pass a store's failure off as damage or as the end.
 */
final class StoredStream extends InputStream {
  private final ListedFile file;
  private final FSDataInputStream in;
  private long position;
  private boolean ended;

  StoredStream(Store store, ListedFile file) {
    this.file = file;
    try {
      in = store.open(file);
    } catch (IOException | RuntimeException e) {
      throw StoreErrors.failedOrGone(file.path(), e);
    }
  }

  long position() {
    return position;
  }

  /** Whether a read has met the end. */
  boolean ended() {
    return ended;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int from, int length) {
    if (length == 0) {
      return 0;
    }
    int count = ended ? -1 : 0;
    while (count == 0) {
      if (Thread.currentThread().isInterrupted()) {
        throw StoreErrors.cancelled(file.path(), null);
      }
      try {
        count = in.read(buffer, from, length);
      } catch (IOException | RuntimeException e) {
        throw StoreErrors.failedOrGone(file.path(), e);
      }
    }
    ended = count < 0;
    position += Math.max(count, 0);
    if (ended ? position != file.size() : position > file.size()) {
      throw StoreErrors.changed(file);
    }
    return count;
  }

  @Override
  public long skip(long count) {
    // Some stores refuse to seek to the very end, so the last byte is read instead.
    long distance = Math.min(count, file.size() - 1 - position);
    if (distance <= 0) {
      return count > 0 && read() >= 0 ? 1 : 0;
    }
    try {
      in.seek(position + distance);
    } catch (EOFException e) {
      throw StoreErrors.changed(file);
    } catch (IOException | RuntimeException e) {
      throw StoreErrors.failedOrGone(file.path(), e);
    }
    position += distance;
    return distance < count ? distance + skip(1) : distance;
  }

  @Override
  public void close() {
    IOUtils.closeStream(in);
  }
}
