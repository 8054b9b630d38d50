package io.rawfiles.ingest;

import io.rawfiles.checkpoint.JsonFolder;
import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.parquet.ParquetFile;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.TaskNotes;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.lang3.Strings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A plain folder of Parquet files, which any reader may list, also after it has been moved.
 *
 * <p>A batch's files are written to a staging folder. Writing the list of the table's files commits
 * them, and then they are moved in. A run that was killed in between is finished by the next.
 */
final class ParquetTable implements TargetTable {
  private static final String COMMITS = "_commits";
  private static final String COMMIT = "commit";

  /** Up to 0.3.0, Spark's file sink kept this log, whose paths go wrong when a table is moved. */
  private static final String SINK_LOG = "_spark_metadata";

  private static final String STAGED = ".staged";

  private static final long LAST_BATCH = 999_999_999;

  /** All the table's files after one batch, and the names of those that the batch took out. */
  private record Commit(String mark, List<ParquetFile> files, List<String> retired) {}

  private record Task(int index, List<FilePart> parts, TaskNotes notes) implements Serializable {}

  private final Folder folder;
  private final Folder staging;
  private final StateFolder state;
  private final Configuration hadoop;
  private final JsonFolder commits;

  ParquetTable(Folder table, StateFolder state, Configuration hadoop) {
    this.folder = new Folder(Store.fileSystem(table.path(), hadoop), table.path());
    this.staging = folder.child(StateFolder.INSIDE_TABLE).child("staging");
    this.state = state;
    this.hadoop = hadoop;
    this.commits = new JsonFolder(hadoop, folder.file(COMMITS).toString());
  }

  @Override
  public boolean exists() throws IOException {
    List<String> names = folder.names();
    return names.contains(COMMITS)
        || (names.contains(SINK_LOG) && names.contains(StateFolder.INSIDE_TABLE));
  }

  private @Nullable Commit last() throws IOException {
    Commit commit = commits.readNewest(COMMIT, Commit.class);
    return commit == null ? ofSinkLog() : commit;
  }

  private @Nullable Commit ofSinkLog() throws IOException {
    long batch = folder.child(SINK_LOG).highestNumber("(\\d+)(\\.compact)?");
    if (batch < 0) {
      return null;
    }
    List<ParquetFile> files = new ArrayList<>();
    Map<String, Long> present = folder.sizes();
    for (ListedFile file :
        FileLister.list(hadoop, List.of(folder.path().toString()), ListingOptions.DEFAULT)
            .files()) {
      files.add(
          present.containsKey(file.name())
              ? ParquetFile.of(folder.file(file.name()), hadoop)
              : new ParquetFile(file.name(), file.size(), 0));
    }
    return new Commit(Progress.streamMark(state.progress().id(), batch), files, List.of());
  }

  /** Always null, so that each run reads the list of files and notices any that were deleted. */
  @Override
  public @Nullable String version() {
    return null;
  }

  @Override
  public LastCommit lastCommit(String stateId) throws IOException {
    Commit commit = last();
    boolean whole = commit != null && missing(commit).isEmpty() && unknown(commit).isEmpty();
    return new LastCommit(commit != null && whole ? commit.mark() : null, true);
  }

  private List<ParquetFile> missing(Commit commit) throws IOException {
    Map<String, Long> sizes = folder.sizes();
    staging.sizes().forEach((name, size) -> sizes.put(Strings.CS.removeEnd(name, STAGED), size));
    return commit.files().stream()
        .filter(file -> !Objects.equals(sizes.get(file.name()), file.size()))
        .toList();
  }

  /** Files with our names that the commit does not list. They show that a later commit was lost. */
  private List<String> unknown(Commit commit) throws IOException {
    List<String> names = new ArrayList<>(strays(commit));
    names.removeIf(name -> !name.startsWith("part-0-") || commit.retired().contains(name));
    return names;
  }

  private List<String> strays(@Nullable Commit commit) throws IOException {
    Set<String> listed = new HashSet<>();
    filesOf(commit).forEach(file -> listed.add(file.name()));
    return folder.names().stream()
        .filter(name -> name.startsWith("part-") && !listed.contains(name))
        .toList();
  }

  private static List<ParquetFile> filesOf(@Nullable Commit commit) {
    return commit == null ? List.of() : commit.files();
  }

  /** A Parquet table usually has no source column, so only the total row counts are compared. */
  @Override
  public List<Difference> compare(List<Ledger.FileVersion> ledger) throws IOException {
    Commit commit = last();
    List<Difference> differences = new ArrayList<>();
    long rows = filesOf(commit).stream().mapToLong(ParquetFile::rows).sum();
    if (commit != null) {
      for (ParquetFile file : missing(commit)) {
        differences.add(
            new Difference(folder.child(file.name()).toString(), file.rows(), 0, false));
      }
      for (String name : unknown(commit)) {
        long found = ParquetFile.of(folder.file(name), hadoop).rows();
        differences.add(new Difference(folder.child(name).toString(), 0, found, false));
      }
    }
    long expected = ledger.stream().mapToLong(Ledger.FileVersion::rowsInTable).sum();
    boolean counted = ledger.stream().allMatch(line -> line.result().rows() != null);
    boolean ahead = commit != null && !state.progress().knows(commit.mark());
    if (counted ? rows != expected : ahead) {
      differences.add(new Difference("all files", expected, rows, false));
    }
    return differences;
  }

  /** A file that no commit lists may be somebody else's, so it is only moved away. */
  @Override
  public void tidy() throws IOException {
    Commit commit = last();
    Folder aside = folder.child(StateFolder.INSIDE_TABLE).child("uncommitted");
    for (String name : exists() ? strays(commit) : List.<String>of()) {
      aside.store().mkdirs(aside.path());
      move(folder.file(name), aside.file(name + ".uncommitted"));
    }
    Set<String> staged = new HashSet<>(staging.names());
    for (ParquetFile file : filesOf(commit)) {
      if (staged.contains(file.name() + STAGED)) {
        move(staging.file(file.name() + STAGED), folder.file(file.name()));
      }
    }
    if (!staged.isEmpty()) {
      staging.store().delete(staging.path(), true);
    }
    if (folder.names().contains(SINK_LOG)) {
      if (commit != null) {
        commits.replace(COMMIT, commit);
      }
      folder.store().delete(folder.file(SINK_LOG), true);
    }
  }

  private void move(Path from, Path to) throws IOException {
    if (!folder.store().rename(from, to)) {
      throw new IOException(
          "Cannot move %s to %s. Check the rights there, and run again."
              .formatted(PathText.shown(from.toString()), PathText.shown(to.toString())));
    }
  }

  @Override
  public void requireNewTo(Batch.Run run) throws IOException {
    if (!filesOf(last()).isEmpty()) {
      throw new IOException(
          "The checkpoint in %s is gone. Restore it, or name a new TABLE."
              .formatted(state.folder()));
    }
  }

  @Override
  public List<String> commit(Batch batch) throws IOException {
    Batch.Run run = batch.run();
    List<ParquetFile> earlier = filesOf(last());
    boolean anew = run.sink().reloadsAll() && batch.number() == run.committed() + 1;
    if (anew) {
      requireAllReadAgain(batch);
    }
    List<ParquetFile> files = new ArrayList<>(anew ? List.of() : earlier);
    files.addAll(write(batch));
    if (anew && run.repairs() && rowsOf(files) < rowsOf(earlier)) {
      throw new IOException(
          "TABLE has %d rows, and the files that are in SOURCE now give only %d. Put the other files back, or load into a new TABLE."
              .formatted(rowsOf(earlier), rowsOf(files)));
    }
    run.lock().check();
    List<String> retired = anew ? strays(null) : List.of();
    commits.replace(COMMIT, new Commit(batch.mark(), files, retired));
    tidy();
    return List.of();
  }

  private static long rowsOf(List<ParquetFile> files) {
    return files.stream().mapToLong(ParquetFile::rows).sum();
  }

  /** The rows of one file cannot be told from the others, so a reload writes the table anew. */
  private static void requireAllReadAgain(Batch batch) throws IOException {
    Set<String> again = new HashSet<>(batch.replaced());
    for (Ledger.FileVersion line : batch.run().ledger()) {
      if (line.mayHaveRowsInTable() && !again.contains(line.path())) {
        throw new IOException(
            "TABLE has rows from %s, which is gone, bad or left out by these options. Put that right, or load into a new TABLE."
                .formatted(line.path()));
      }
    }
  }

  private List<ParquetFile> write(Batch batch) {
    List<Task> tasks = new ArrayList<>();
    batch
        .partitions()
        .forEach(parts -> tasks.add(new Task(tasks.size(), parts, batch.notes().forParts(parts))));
    return write(
        batch.run().request(),
        batch.run().shape(),
        tasks,
        staging.path().toString(),
        batch.number());
  }

  /** Static, so that Spark does not serialize this table with the tasks. */
  private static List<ParquetFile> write(
      FolderRequest request, Shape shape, List<Task> tasks, String staging, long batch) {
    return request
        .engine()
        .map(
            request,
            tasks,
            (task, opener, options) -> {
              // Spark and pandas take the columns from the first file by name. So names count
              // down, and come before the part-00000 of Spark's sink.
              String name =
                  String.format(
                      Locale.ROOT,
                      "part-0-%09d-%05d-%s.parquet",
                      LAST_BATCH - batch,
                      task.index(),
                      UUID.randomUUID());
              ParquetFile.Content content =
                  new ParquetFile.Content(
                      task.parts(), shape, options, task.notes().begin(task.parts(), opener));
              try {
                ParquetFile file =
                    ParquetFile.write(content, opener, new Path(staging, name + STAGED));
                return new ParquetFile(name, file.size(), file.rows());
              } catch (IOException e) {
                throw new UncheckedIOException(
                    "Cannot write to " + PathText.shown(staging) + ": " + e.getMessage(), e);
              }
            });
  }
}
