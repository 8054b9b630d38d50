package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions.Sink;
import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.checkpoint.SchemaFile;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.ingest.folder.RunLock;
import io.rawfiles.ingest.session.RunSession;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.FolderOptions;
import io.rawfiles.options.StreamOptions;
import io.rawfiles.survey.Engine;
import io.rawfiles.survey.FolderChecks;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.PartitionPlanner;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.TableChecks;
import io.rawfiles.survey.TaskNotes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;

/** One run: plans a batch of new files, has the table commit it, and goes on until none is left. */
public final class Ingest {
  private final Engine engine;
  private final RunSession session;
  private final IngestOptions options;
  private final Tally tally;

  /** The engine lists, hashes and writes Parquet. Only Delta and Iceberg need a Spark session. */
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
        load(source, where, lock);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw (IOException) new InterruptedIOException("The run was cut short.").initCause(e);
    } catch (RuntimeException e) {
      throw withOwnMessage(e);
    }
  }

  /** Spark wraps a task's exception in several of its own. */
  private static IOException withOwnMessage(Exception failure) {
    ReadException ofAFile = ExceptionUtils.throwableOfType(failure, ReadException.class);
    if (ofAFile != null) {
      throw ofAFile;
    }
    return new IOException(ExceptionUtils.getRootCause(failure).getMessage(), failure);
  }

  private void load(String source, Destination where, RunLock lock) throws IOException {
    StateFolder state = where.state();
    TargetTable table = where.table();
    Map<String, String> read = state.readOptions(options.read());
    read.put("path", source);
    FolderRequest request = new FolderRequest(engine, read, true);
    requireSource(request);
    Sink sink = new Sink(true, options.format() != TableFormat.PARQUET, options.reload());
    Progress before = state.progress();
    if (sink.reloadsAll() && before.hasBegun()) {
      // No batch has this mark, so every run from here on compares the rows with the ledger.
      table.dropLostFiles(before.id() + "/lost-files");
    }
    Agreement agreement = Agreement.of(table, state);
    boolean repairs = !agreement.differences().isEmpty();
    if (repairs && !sink.reloadsAll()) {
      throw agreement.refusal();
    }
    if (!Objects.equals(agreement.progress().tableVersion(), before.tableVersion())) {
      table.requireItsFiles();
    }
    Progress progress = state.keep(agreement.progress());
    long committed = progress.finished();
    if (!repairs && progress.hasBegun()) {
      table.tidy();
    }
    Intake firstLook = new FolderChecks(request).intake(request.hadoop(), state.log(), sink);
    if (committed > 0 && firstLook.isIdle(committed)) {
      tally.looked(firstLook, request);
      return;
    }
    SchemaFile kept =
        new SchemaFile(
            request.hadoop(),
            Objects.requireNonNull(request.options().streaming().schemaLocation()));
    List<Column> earlier = firstLook.columns(committed);
    kept.keepTypes(earlier);
    Shape shape = shapeOf(request, kept, table, earlier);
    Batch.Run run =
        new Batch.Run(request, shape, state, sink, lock, committed, agreement.differences());
    if (!progress.hasBegun() && table.exists()) {
      table.requireNewTo(run);
    }
    Intake intake = new TableChecks(request, shape).intake(request.hadoop(), state.log(), sink);
    long last = commitAll(intake, table, run, progress);
    table.finish(run);
    if (last > committed) {
      kept.keepTypes(intake.columns(last));
      if (options.format() == TableFormat.PARQUET && committed > 0) {
        // A Parquet table has no schema of its own, so its last batch tells which columns are new.
        tally.addColumns(namesBeyond(intake.columns(last), earlier));
      }
    }
  }

  /** Object stores are not checked: there, an emptied folder looks just like a missing one. */
  private static void requireSource(FolderRequest request) throws IOException {
    Path base = FileLister.parse(request.paths().get(0));
    Folder whole = Folder.at(base.toString(), request.hadoop());
    if (whole.isOnObjectStore() || whole.store().exists(whole.path())) {
      return;
    }
    for (Path above = whole.path(); above != null; above = above.getParent()) {
      base = StringUtils.containsAny(above.getName(), "*?[{\\") ? above.getParent() : base;
    }
    if (base == null || !whole.store().exists(base)) {
      throw ReadException.wrongOption(
              "there is no such folder", "Check the path, and that its drive is mounted")
          .inFile(request.shownPaths());
    }
  }

  private Shape shapeOf(
      FolderRequest request, SchemaFile kept, TargetTable table, List<Column> earlier)
      throws IOException {
    SchemaFile.Schema before = kept.read();
    Shape shape = Shape.find(request, request.columnsOf(options.schema()), false).shape();
    List<String> added = new ArrayList<>(namesBeyond(shape.columns(), earlier));
    added.add(Objects.requireNonNullElse(request.options().sourceColumn(), ""));
    try {
      table.requireUsable(added);
    } catch (IOException refusal) {
      // Otherwise the refused name would stay in the schema file, even after the user renames it.
      if (!Objects.equals(before, kept.read())) {
        kept.undo();
      }
      throw refusal;
    }
    return shape;
  }

  private static List<String> namesBeyond(List<Column> columns, List<Column> earlier) {
    Set<String> known = earlier.stream().map(Column::name).collect(Collectors.toSet());
    return columns.stream().map(Column::name).filter(name -> !known.contains(name)).toList();
  }

  /** Returns the number of the table's last batch. */
  private long commitAll(Intake intake, TargetTable table, Batch.Run run, Progress start)
      throws IOException {
    StreamOptions limits = run.request().options().streaming();
    Progress progress = start;
    boolean replaced = false;
    intake.freeze();
    while (true) {
      long finished = progress.finished();
      // A repair must also replace the rows of files that the ledger does not know.
      boolean repairs = run.repairs() && finished == run.committed();
      long number =
          repairs
              ? intake.next(finished, Integer.MAX_VALUE, Long.MAX_VALUE)
              : intake.next(finished, limits.maxFilesPerTrigger(), limits.maxBytesPerTrigger());
      if (number > finished) {
        Intake.Plan plan = intake.plan(finished, number);
        tally.looked(intake, run.request());
        progress = commit(intake, plan, table, run, progress);
        replaced |= !plan.replaced().isEmpty();
      } else if (replaced && limits.skipDuplicates()) {
        // A copy that was skipped must load now that its original's rows are gone.
        tally.looked(intake, run.request());
        replaced = false;
        intake.freeze();
      } else {
        tally.looked(intake, run.request());
        return finished;
      }
    }
  }

  private Progress commit(
      Intake intake, Intake.Plan plan, TargetTable table, Batch.Run run, Progress before)
      throws IOException {
    FolderRequest request = run.request();
    long number = before.finished() + 1;
    // The table has not committed this batch, so the batch takes its files as they are now.
    plan.revisions().forEach(revision -> revision.apply(request.hadoop()));
    FolderOptions files = request.options().files();
    Receipt receipt = intake.newReceipt(number);
    TaskNotes notes =
        new TaskNotes(
            files.ignoreMissing() || files.ignoreCorrupt() ? intake.skipNotes(number) : Map.of(),
            receipt);
    List<String> replaced = new ArrayList<>(plan.replaced());
    if (run.repairs() && before.finished() == run.committed()) {
      plan.files().stream()
          .map(ListedFile::uri)
          .filter(Predicate.not(Set.copyOf(replaced)::contains))
          .forEach(replaced::add);
    }
    Progress begun = run.state().keep(before.beginning());
    Batch batch =
        new Batch(
            run,
            number,
            Objects.requireNonNull(begun.pending()),
            PartitionPlanner.of(request, plan.files(), true),
            notes,
            replaced);
    try {
      tally.addColumns(table.commit(batch));
    } catch (IOException e) {
      throw e;
    } catch (Exception e) {
      // Spark throws checked exceptions that it does not declare.
      throw withOwnMessage(e);
    }
    Progress done = run.state().keep(begun.committed(table.version()));
    tally.add(number - 1, intake.read(receipt));
    intake.release(number - 1);
    return done;
  }
}
