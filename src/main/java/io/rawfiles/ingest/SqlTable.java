package io.rawfiles.ingest;

import io.rawfiles.files.ListedFile;
import java.io.IOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkThrowable;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A table with transactions, to which each batch is one commit that bears the batch's mark. */
abstract class SqlTable implements TargetTable {
  static final String MARK = "rawfiles.batch";

  /**
   * Old rows match by their file's path, which also takes an archive's members. New rows match
   * nothing; their key only spreads them over the tasks.
   */
  private static final String REPLACE =
      """
      MERGE INTO %1$s t
      USING (SELECT string(hash(%2$s.file_path)) AS key, NULL AS old, struct(*) AS new
             FROM rawfiles_batch
             UNION ALL SELECT substring_index(value, '!/', 1), value, NULL FROM rawfiles_replaced) s
      ON s.old IS NOT NULL AND substring_index(t.%2$s.file_path, '!/', 1) = s.key
        AND (t.%2$s.file_path = s.old OR startswith(t.%2$s.file_path, concat(s.old, '!/')))
      WHEN MATCHED THEN DELETE
      WHEN NOT MATCHED AND s.old IS NULL THEN INSERT (%3$s) VALUES (%4$s)
      """;

  final RunSession session;
  final String name;

  /** Null for a table in a catalog. */
  final @Nullable Folder folder;

  private boolean fitted;

  /**
   * @param name the table in SQL
   */
  SqlTable(RunSession session, String name, @Nullable Folder folder) {
    this.session = session;
    this.name = name;
    this.folder = folder;
  }

  static String quoted(String identifier) {
    return "`" + identifier.replace("`", "``") + "`";
  }

  abstract boolean existsIn(Folder tableFolder) throws IOException;

  abstract void create(Dataset<Row> rows);

  /**
   * Swaps all rows and the columns for these, and keeps the table's partitioning and properties.
   */
  abstract void overwrite(Dataset<Row> rows);

  /** Marks what the action commits as this batch of this query. */
  abstract void commit(SparkSession writer, String query, long batch, Runnable action);

  /** The columns for which a statement must give a value. */
  abstract List<String> inserted(Dataset<Row> rows);

  /** Turns on what the table needs to hold such columns. */
  void enableFeatures(SparkSession writer, StructType columns) {}

  @Override
  public boolean exists() throws IOException {
    if (folder != null) {
      return existsIn(folder);
    }
    try {
      session.get().table(name);
      return true;
    } catch (Exception e) {
      if (e instanceof SparkThrowable why
          && "TABLE_OR_VIEW_NOT_FOUND".equals(why.getErrorClass())) {
        return false;
      }
      throw e;
    }
  }

  @Override
  public StreamingQuery start(DataStreamWriter<Row> writer, StructType columns, Run run)
      throws IOException, TimeoutException {
    // A refusal in a batch would leave a state that looks like this table's own.
    if (run.state.begun() == 0 && exists()) {
      requireStateIsSafe(session.get(), run);
      ColumnChanges changes = changes(session.get(), columns, run);
      if (!changes.added().contains(sourceColumn(run))) {
        requireSourceIsNew(run);
      }
    }
    VoidFunction2<Dataset<Row>, Long> sink =
        (rows, batch) -> {
          if (batch >= run.committed) {
            write(rows, batch, run);
          }
        };
    return writer.foreachBatch(sink).start();
  }

  @Override
  public void finish(StructType columns, Run run) throws IOException {
    if (!fitted && !exists()) {
      create(session.get().createDataFrame(List.<Row>of(), columns));
    } else if (fitted && folder == null) {
      session.caller().catalog().refreshTable(name);
    }
  }

  private void write(Dataset<Row> rows, long batch, Run run) throws IOException {
    SparkSession writer = rows.sparkSession();
    String query = writer.sparkContext().getLocalProperty("sql.streaming.queryId");
    Runnable action = fitted ? null : fit(rows, run);
    fitted = true;
    commit(writer, query, batch, action == null ? () -> add(rows, run) : action);
  }

  /** Readies the table for the run's first batch; returns how to write it, unless as any other. */
  private @Nullable Runnable fit(Dataset<Row> rows, Run run) throws IOException {
    if (!exists()) {
      return () -> create(rows);
    }
    SparkSession writer = rows.sparkSession();
    requireStateIsSafe(writer, run);
    ColumnChanges changes = changes(writer, rows.schema(), run);
    Runnable action = null;
    if (changes.retypes()) {
      requireAllReplaced(writer, run);
      enableFeatures(writer, rows.schema());
      action = () -> overwrite(changes.inTableOrder(rows));
    } else if (!changes.added().isEmpty()) {
      enableFeatures(writer, changes.addedFields());
      writer.sql("ALTER TABLE " + name + " ADD COLUMNS (" + changes.addedFields().toDDL() + ")");
    }
    run.tally.addColumns(changes.added());
    return action;
  }

  private ColumnChanges changes(SparkSession in, StructType columns, Run run) throws IOException {
    return new ColumnChanges(in.table(name).schema(), columns, run);
  }

  private void add(Dataset<Row> rows, Run run) {
    SparkSession writer = rows.sparkSession();
    rows.createOrReplaceTempView("rawfiles_batch");
    List<String> columns = inserted(rows);
    String names = join(columns, SqlTable::quoted);
    if (run.replaced().isEmpty()) {
      writer.sql(
          "INSERT INTO %s (%s) SELECT %s FROM rawfiles_batch"
              .formatted(name, names, values(columns, rows, "")));
    } else {
      writer
          .createDataset(run.replaced(), Encoders.STRING())
          .createOrReplaceTempView("rawfiles_replaced");
      writer.sql(
          REPLACE.formatted(
              name, quoted(sourceColumn(run)), names, values(columns, rows, "s.new.")));
    }
  }

  private static String values(List<String> columns, Dataset<Row> rows, String prefix) {
    Map<String, ?> given = ColumnChanges.byName(rows.schema());
    return join(columns, column -> given.containsKey(column) ? prefix + quoted(column) : "NULL");
  }

  static String sourceColumn(Run run) {
    return Objects.requireNonNull(run.request.options().sourceColumn());
  }

  private void requireStateIsSafe(SparkSession in, Run run) throws IOException {
    if (folder == null) {
      List<Row> facts = in.sql("DESCRIBE TABLE EXTENDED " + name).collectAsList();
      List<Row> locations = facts.stream().filter(row -> "Location".equals(row.get(0))).toList();
      // Any earlier one is a column of that name.
      if (!locations.isEmpty()) {
        Path location = new Path(locations.get(locations.size() - 1).getString(1));
        Folder state = run.state.folder();
        run.state.requireSafeFrom(
            location.toUri().getScheme() == null
                ? state.store().makeQualified(location)
                : location);
      }
    }
  }

  /** A state that was lost, or is looked for in another place, would load every file again. */
  private void requireSourceIsNew(Run run) throws IOException {
    List<ListedFile> files = run.request.listing().files();
    Set<String> listed = files.stream().map(ListedFile::uri).collect(Collectors.toSet());
    String below = Folder.at(run.request.paths().get(0), run.request.hadoop()).uriOfChildren();
    if (findFile(session.get(), run, path -> path.startsWith(below) || isAmong(listed, path))
        != null) {
      throw new IOException(
          "TABLE has rows from SOURCE that this state does not know of. Name the --state of the"
              + " earlier runs, or delete those rows.");
    }
  }

  /** Rows can take a new type only by being read again. */
  private void requireAllReplaced(SparkSession writer, Run run) throws IOException {
    Set<String> replaced = new HashSet<>(run.replaced());
    String kept = findFile(writer, run, path -> !isAmong(replaced, path));
    if (kept != null) {
      throw new IOException(
          "No type can change, because TABLE has rows %s. Put that right, or load into a new TABLE."
              .formatted(
                  kept.isEmpty()
                      ? "that ingest did not load"
                      : "from " + kept + ", which is gone, bad or left out by these options"));
    }
  }

  /** A {@code file_path} of the table that passes the test, with "" for none; else null. */
  private @Nullable String findFile(SparkSession in, Run run, Predicate<String> test) {
    String paths = "SELECT DISTINCT nvl(%s.file_path, '') FROM %s";
    Iterator<Row> all = in.sql(paths.formatted(quoted(sourceColumn(run)), name)).toLocalIterator();
    while (all.hasNext()) {
      String path = all.next().getString(0);
      if (test.test(path)) {
        return path;
      }
    }
    return null;
  }

  /** A member's path is that of its archive, then !/ and its name. */
  private static boolean isAmong(Set<String> files, String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf("!/", end - 1)) {
      if (files.contains(path.substring(0, end))) {
        return true;
      }
    }
    return false;
  }

  private static String join(List<String> columns, Function<String, String> text) {
    return columns.stream().map(text).collect(Collectors.joining(", "));
  }
}
