package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions.Sink;
import io.rawfiles.checkpoint.SchemaFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.spark.stream.FolderChecks;
import io.rawfiles.survey.Engine;
import io.rawfiles.survey.FolderRequest;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** One run: adds the files that are new since the last one to a table. */
public final class Ingest {
  private static final long POLL_MILLIS = 200;

  private final Engine engine;
  private final RunSession session;
  private final IngestOptions options;
  private final Tally tally;

  /** The engine looks for new files, before the caller's session is asked for. */
  public Ingest(Engine engine, Supplier<SparkSession> caller, IngestOptions options, Tally tally) {
    this.engine = engine;
    this.session = new RunSession(caller);
    this.options = options;
    this.tally = tally;
  }

  public void run(String source, String table) throws IOException {
    options.requireFitForFormat();
    options.format().requireLibrary();
    try (session) {
      Configuration hadoop = options.applyStoreSettings(engine, session);
      Destination where = Destination.of(session, hadoop, options.format(), table, options.state());
      where.requireRoom();
      try (RunLock lock = RunLock.acquire(where.state().folder())) {
        if (!where.holdsItsState()) {
          where.state().claimFor(where.shown());
        }
        where.table().removeUncommitted(false);
        load(source, where, hadoop, lock);
      }
    } catch (InterruptedException | TimeoutException e) {
      if (e instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw (IOException) new InterruptedIOException("The run was cut short.").initCause(e);
    }
  }

  private void load(String source, Destination where, Configuration hadoop, RunLock lock)
      throws IOException, InterruptedException, TimeoutException {
    StateFolder state = where.state();
    Map<String, String> read = state.readOptions(options.read());
    read.put("path", source);
    FolderRequest request = new FolderRequest(engine, read, true);
    Sink sink = new Sink(true, options.format() != TableFormat.PARQUET, options.reload());
    Intake intake = new FolderChecks(request).intake(hadoop, state.log(), sink);
    long finished = state.finished();
    if (finished > 0 && intake.isIdle(finished)) {
      tally.left(intake, request.unreadFolders());
      return;
    }
    if (where.holdsItsState() && state.folder().store() instanceof LocalFileSystem) {
      session.renameCheckpointFilesDirectly();
    }
    long committed = state.committed(where.table());
    SchemaFile kept =
        new SchemaFile(
            hadoop, Objects.requireNonNull(request.options().streaming().schemaLocation()));
    kept.keepTypes(intake.columns(committed));
    List<String> earlier = intake.columns(committed).stream().map(Column::name).toList();
    Run run = new Run(request, state, sink, tally, committed);
    stream(rows(read, kept, where.table(), earlier), where.table(), run, lock);
    List<Column> now = run.columns();
    kept.keepTypes(now);
    if (options.format() == TableFormat.PARQUET && committed > 0) {
      // Such a table has no list of columns to compare with.
      tally.addColumns(now.stream().map(Column::name).filter(n -> !earlier.contains(n)).toList());
    }
  }

  private Dataset<Row> rows(
      Map<String, String> read, SchemaFile kept, TargetTable table, List<String> earlier)
      throws IOException {
    SchemaFile.Schema before = kept.read();
    DataStreamReader reader = session.get().readStream().format("rawfiles").options(read);
    String schema = options.schema();
    Dataset<Row> rows = (schema == null ? reader : reader.schema(schema)).load();
    List<String> added = new ArrayList<>(List.of(rows.columns()));
    added.removeAll(earlier);
    try {
      table.requireUsable(added);
    } catch (IOException refusal) {
      // Else the name would stay among the kept columns, whatever the next run's options say.
      if (!Objects.equals(before, kept.read())) {
        kept.undo();
      }
      throw refusal;
    }
    return rows;
  }

  private void stream(Dataset<Row> rows, TargetTable table, Run run, RunLock lock)
      throws IOException, TimeoutException {
    // DataStreamWriter.option, compiled against Spark 3.5, does not link on 4.x. The checkpoint
    // goes to this folder plus the query's name instead.
    session.set("spark.sql.streaming.checkpointLocation", run.state.folder().path().toString());
    session.get().streams().addListener(run);
    try {
      StreamingQuery query =
          table.start(
              rows.writeStream().queryName(run.state.queryName()).trigger(Trigger.AvailableNow()),
              rows.schema(),
              run);
      try {
        while (!query.awaitTermination(POLL_MILLIS)) {
          lock.check();
        }
      } finally {
        query.stop();
      }
      table.finish(rows.schema(), run);
    } catch (StreamingQueryException e) {
      try (Closeable tidying = () -> table.removeUncommitted(true)) {
        ReadException worded = ExceptionUtils.throwableOfType(e, ReadException.class);
        if (worded != null) {
          throw worded;
        }
        throw new IOException(ExceptionUtils.getRootCause(e).getMessage(), e);
      }
    } finally {
      session.get().streams().removeListener(run);
    }
  }
}
