package io.rawfiles.ingest.folder;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The operating system's lock on a file, which ends with the process. */
public final class DiskLock implements RunLock {
  /**
   * Closing any channel to a file frees the process's lock on it. So a second thread must be
   * refused before it opens one. A system property says so also to copies of this class in other
   * loaders.
   */
  private static final String HELD = "rawfiles.lock.";

  private final String key;
  private @Nullable FileChannel file;

  private DiskLock(String key) {
    this.key = key;
  }

  public static DiskLock acquire(Path state) throws IOException {
    try {
      Path path = Files.createDirectories(state).toRealPath().resolve("lock");
      if (System.getProperties().putIfAbsent(HELD + path, "held") != null) {
        throw RunLock.refusal();
      }
      return new DiskLock(HELD + path).lock(path);
    } catch (FileSystemException e) {
      throw new IOException(
          "Cannot write to the state folder %s (%s). Check its rights, and that its disk may be written to."
              .formatted(state, Objects.requireNonNullElse(e.getReason(), "access is denied")),
          e);
    }
  }

  private DiskLock lock(Path path) throws IOException {
    try {
      file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (file.tryLock() == null) {
        throw RunLock.refusal();
      }
      return this;
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try {
      if (file != null) {
        file.close();
      }
    } finally {
      System.clearProperty(key);
    }
  }
}
