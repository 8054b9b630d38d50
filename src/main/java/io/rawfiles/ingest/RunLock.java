package io.rawfiles.ingest;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.apache.hadoop.fs.LocalFileSystem;

/** Keeps a second run out of a state folder. It does not outlast a killed run. */
interface RunLock extends Closeable {
  /** Fails if another run has taken over. */
  default void check() throws IOException {}

  static RunLock acquire(Folder state) throws IOException, InterruptedException {
    state.store().mkdirs(state.path());
    if (!(state.store() instanceof LocalFileSystem disk)) {
      return Lease.acquire(state.child("leases"), Duration.ofSeconds(5));
    }
    FileChannel file =
        FileChannel.open(
            disk.pathToFile(state.file("lock")).toPath(),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    try {
      if (file.tryLock() == null) {
        throw refusal();
      }
      return file::close;
    } catch (IOException | OverlappingFileLockException e) {
      file.close();
      throw e instanceof IOException failure ? failure : refusal();
    }
  }

  static IOException refusal() {
    return new IOException("Another ingest is running on TABLE. Run again when it has ended.");
  }
}
