package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions;
import io.rawfiles.files.ListedFile;
import io.rawfiles.options.StreamOptions;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.plan.FileScan;
import io.rawfiles.spark.plan.ReportingPartition;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.session.SharedState;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderChecks;
import io.rawfiles.survey.TableChecks;
import io.rawfiles.survey.TaskNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.streaming.MicroBatchStream;
import org.apache.spark.sql.connector.read.streaming.Offset;
import org.apache.spark.sql.connector.read.streaming.ReadAllAvailable;
import org.apache.spark.sql.connector.read.streaming.ReadLimit;
import org.apache.spark.sql.connector.read.streaming.ReportsSourceMetrics;
import org.apache.spark.sql.connector.read.streaming.SupportsTriggerAvailableNow;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Feeds a scan with the batches that an {@link Intake} deals. */
public final class RawFilesStream
    implements MicroBatchStream, SupportsTriggerAvailableNow, ReportsSourceMetrics {
  private static final Logger LOG = LoggerFactory.getLogger(RawFilesStream.class);

  private record Planned(long start, long end, int files, List<InputPartition> partitions) {}

  private final ReadRequest request;
  private final FileScan scan;
  private final StreamOptions options;
  private final Intake intake;
  private @Nullable SharedState<?> checkpointStore;
  private @Nullable Planned planned;
  private long duplicates;

  /**
   * @param table null for a report, which has a row for every file
   */
  public RawFilesStream(
      ReadRequest request, FileScan scan, String checkpoint, @Nullable TableShape table) {
    this.request = request;
    this.scan = scan;
    this.options = request.options().streaming();
    FolderChecks checks =
        table == null ? new FolderChecks(request) : new TableChecks(request, table.shape());
    this.intake = checks.intake(request.sessionHadoop(), checkpoint, IntakeOptions.Sink.PLAIN);
  }

  @Override
  public Offset initialOffset() {
    return new BatchOffset(0);
  }

  @Override
  public Offset deserializeOffset(String json) {
    return BatchOffset.parse(json);
  }

  @Override
  public synchronized void prepareForTriggerAvailableNow() {
    intake.freeze();
  }

  @Override
  public ReadLimit getDefaultReadLimit() {
    return ReadLimit.maxFiles(options.maxFilesPerTrigger());
  }

  /** Spark passes the default limit back, except for {@code Trigger.Once}, which lifts it. */
  @Override
  public synchronized @Nullable Offset latestOffset(Offset start, ReadLimit limit) {
    long finished = BatchOffset.batchOf(start);
    long batch =
        limit instanceof ReadAllAvailable
            ? intake.next(finished, Integer.MAX_VALUE, Long.MAX_VALUE)
            : intake.next(finished, options.maxFilesPerTrigger(), options.maxBytesPerTrigger());
    planned = null;
    report();
    // Any first offset, even the initial one, would make Spark run a batch.
    return batch == 0 ? null : new BatchOffset(batch);
  }

  @Override
  public Offset latestOffset() {
    throw new UnsupportedOperationException("Spark passes a limit to this kind of stream");
  }

  /** Spark asks several times for each batch, and cutting files takes a job. */
  @Override
  public synchronized InputPartition[] planInputPartitions(Offset from, Offset to) {
    long start = BatchOffset.batchOf(from);
    long end = BatchOffset.batchOf(to);
    if (planned == null || planned.start() != start || planned.end() != end) {
      Intake.Plan plan = intake.plan(start, end);
      List<InputPartition> partitions = new ArrayList<>();
      plan.revisions()
          .forEach(revision -> partitions.add(new RevisingPartition(revision, store())));
      boolean maySkip =
          request.options().files().ignoreMissing() || request.options().files().ignoreCorrupt();
      TaskNotes notes = maySkip ? new TaskNotes(intake.skipNotes(end), null) : null;
      for (List<FilePart> parts : scan.partition(plan.files())) {
        partitions.add(
            notes == null
                ? new FilePartition(parts)
                : new ReportingPartition(parts, notes, store()));
      }
      report();
      planned = new Planned(start, end, plan.files().size(), partitions);
    }
    return planned.partitions().toArray(InputPartition[]::new);
  }

  /** As Spark opens its own part of the checkpoint, without the source's store options. */
  private SharedState<?> store() {
    if (checkpointStore == null) {
      checkpointStore = new SharedState<>(request.session(), request.sessionHadoop(), "");
    }
    return checkpointStore;
  }

  private void report() {
    intake
        .takeDuplicates()
        .forEach(
            (file, message) -> {
              LOG.warn(
                  "{} {}: {}", options.skipDuplicates() ? "Skipped" : "Loading", file, message);
              duplicates++;
            });
  }

  @Override
  public PartitionReaderFactory createReaderFactory() {
    return scan.createReaderFactory();
  }

  @Override
  public synchronized void commit(Offset end) {
    intake.release(BatchOffset.batchOf(end));
  }

  @Override
  public synchronized Map<String, String> metrics(Optional<Offset> consumed) {
    List<ListedFile> waiting = intake.waiting();
    return Map.of(
        "numFilesRead", Integer.toString(planned == null ? 0 : planned.files()),
        "numFilesOwed", Integer.toString(intake.owed().size()),
        "numFilesDuplicate", Long.toString(duplicates),
        "numFilesOutstanding", Integer.toString(waiting.size()),
        "numBytesOutstanding", Long.toString(waiting.stream().mapToLong(ListedFile::size).sum()));
  }

  @Override
  public void stop() {
    // Nothing stays open between calls.
  }

  /** The source's name in plans, progress reports and errors. */
  @Override
  public String toString() {
    return "rawfiles " + request.shownPaths();
  }
}
