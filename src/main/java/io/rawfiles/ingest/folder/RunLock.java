package io.rawfiles.ingest.folder;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import org.apache.hadoop.fs.LocalFileSystem;

/** Keeps a second run out of a state folder. It does not outlast a killed run. */
public interface RunLock extends Closeable {
  /** Fails if another run has taken over. */
  default void check() throws IOException {}

  static RunLock acquire(Folder state) throws IOException, InterruptedException {
    if (state.store() instanceof LocalFileSystem disk) {
      return DiskLock.acquire(disk.pathToFile(state.path()).toPath());
    }
    state.store().mkdirs(state.path());
    return Lease.acquire(state.child("leases"), Duration.ofSeconds(5));
  }

  static IOException refusal() {
    return new IOException("Another ingest is running on TABLE. Run again when it has ended.");
  }
}
