package io.rawfiles.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;

/** A stream's run that finds nothing new, in a folder of one-row files that it has ingested. */
final class IdleStreamRun implements Contender {
  private final StreamRead stream;
  private final Path checkpoint;
  private final long rowsIngested;

  IdleStreamRun(StreamRead stream) throws Exception {
    this.stream = stream;
    this.checkpoint = stream.newCheckpoint();
    this.rowsIngested = stream.digest(checkpoint).rows();
  }

  static Contender bareListing(Path folder) {
    return Contender.of(
        "FileSystem.listStatus", () -> countFiles(folder), () -> new Digest(countFiles(folder), 0));
  }

  @Override
  public String name() {
    return stream.name();
  }

  @Override
  public double time() throws Exception {
    return stream.time(checkpoint);
  }

  /** Equals the number of files only if each was read once and the idle run added none. */
  @Override
  public Digest digest() throws Exception {
    return new Digest(rowsIngested + stream.digest(checkpoint).rows(), 0);
  }

  /** The heap that a waiting query holds, which is mostly its log of files. */
  @Override
  public String remark() throws Exception {
    long before = liveHeap();
    Trigger hourly = Trigger.ProcessingTime(1, TimeUnit.HOURS);
    StreamingQuery query = stream.writer(checkpoint).format("noop").trigger(hourly).start();
    try {
      query.processAllAvailable();
      return "log: " + (liveHeap() - before) / 1_000_000 + " MB of heap";
    } finally {
      query.stop();
    }
  }

  /** Spark frees what earlier queries left only after a collection has shown it to be unused. */
  private static long liveHeap() throws InterruptedException {
    System.gc();
    Thread.sleep(1000);
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static int countFiles(Path folder) throws IOException {
    FileSystem local = FileSystem.getLocal(new Configuration());
    return local.listStatus(new org.apache.hadoop.fs.Path(folder.toUri())).length;
  }
}
