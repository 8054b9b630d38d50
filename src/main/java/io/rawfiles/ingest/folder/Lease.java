package io.rawfiles.ingest.folder;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A lock for stores that have none. Each run keeps writing a file of its own, and one whose file
 * stands still is dead. No two clocks are compared.
 */
final class Lease implements RunLock {
  private static final int BEATS_UNTIL_DEAD = 6;

  private final Folder folder;
  private final Path own;
  private final long beatMillis;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread heart = new Thread(this::beat, "rawfiles-lease");
  private volatile boolean lost;

  private Lease(Folder folder, Duration beat) {
    this.folder = folder;
    this.own = folder.file(UUID.randomUUID().toString());
    this.beatMillis = beat.toMillis();
  }

  static Lease acquire(Folder folder, Duration beat) throws IOException, InterruptedException {
    Lease lease = new Lease(folder, beat);
    try {
      lease.renew();
      lease.heart.setDaemon(true);
      lease.heart.start();
      lease.outliveOthers();
      return lease;
    } catch (IOException | InterruptedException e) {
      lease.close();
      throw e;
    }
  }

  private void outliveOthers() throws IOException, InterruptedException {
    Map<Path, Long> first = others();
    Map<Path, Long> now = first;
    for (int beats = 0; beats < BEATS_UNTIL_DEAD && !now.isEmpty(); beats++) {
      Thread.sleep(beatMillis);
      now = others();
      if (!first.entrySet().containsAll(now.entrySet())) {
        throw RunLock.refusal();
      }
    }
    for (Path dead : now.keySet()) {
      folder.store().delete(dead, false);
    }
  }

  private Map<Path, Long> others() throws IOException {
    Map<Path, Long> times = new HashMap<>();
    for (FileStatus file : folder.store().listStatus(folder.path())) {
      if (!file.getPath().getName().equals(own.getName())) {
        times.put(file.getPath(), file.getModificationTime());
      }
    }
    return times;
  }

  private void beat() {
    try {
      while (!closed.await(beatMillis, TimeUnit.MILLISECONDS)) {
        // Only a run that took this one for dead deletes its file.
        folder.store().getFileStatus(own);
        renew();
      }
    } catch (IOException | InterruptedException e) {
      lost = true;
    }
  }

  private void renew() throws IOException {
    folder.store().create(own, true).close();
  }

  @Override
  public void check() throws IOException {
    if (lost) {
      throw new IOException("This run could not keep its lock in " + folder + ". Run it again.");
    }
  }

  @Override
  public void close() throws IOException {
    closed.countDown();
    try {
      heart.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    folder.store().delete(own, false);
  }
}
