package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.files.ListedFile;
import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.ingest.session.RunSession;
import io.rawfiles.spark.scan.ChosenParts;
import io.rawfiles.spark.schema.SourceFields;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.text.PathText;
import io.rawfiles.text.Printable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructField;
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

  private static final Set<String> LOG_FOLDERS =
      Set.of("_delta_log", "metadata", StateFolder.INSIDE_TABLE);

  final RunSession session;
  final String name;

  /** Null for a table in a catalog. */
  final @Nullable Folder folder;

  private boolean fitted;

  /** The files that the run's first batch has loaded in place of their rows. */
  private Set<String> reloaded = Set.of();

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

  abstract @Nullable String hashOfLastCommit(Folder tableFolder) throws IOException;

  abstract void create(Dataset<Row> rows);

  /**
   * Swaps all rows and the columns for these, and keeps the table's partitioning and properties.
   */
  abstract void overwrite(Dataset<Row> rows);

  /** The paths of the data files that make up the table now. */
  abstract List<String> dataFiles() throws IOException;

  /** In one commit, and with no row of another data file lost. */
  abstract void drop(List<String> lostFiles, String mark);

  /** Runs the action, and stores the mark with the commit that the action makes. */
  abstract void commit(SparkSession writer, String mark, Runnable action);

  /**
   * Refuses a table that would not take a batch rightly, or would lose something if written anew.
   */
  void requireWritable(boolean anew) throws IOException {}

  /** Refuses a table whose rows cannot be replaced. */
  void requireMergeable() throws IOException {}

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

  /** A table in a catalog is not checked, because only the catalog may have access to its files. */
  private List<String> lostFiles() throws IOException {
    if (folder == null || !exists()) {
      return List.of();
    }
    List<String> listed = dataFiles();
    Set<String> present = folder.filesOutside(LOG_FOLDERS);
    // By name alone, since a store may spell a folder's path in another way than the table does.
    Set<String> names = present.stream().map(PathText::name).collect(Collectors.toSet());
    String below = PathText.child(folder.path().toString(), "");
    return listed.stream()
        .filter(
            file ->
                new Path(file).toString().startsWith(below) && !names.contains(PathText.name(file)))
        .toList();
  }

  /**
   * Changes also when a data file is deleted. Spark takes seconds to list a table's files, so a run
   * asks it only after such a change.
   */
  @Override
  public @Nullable String version() throws IOException {
    return folder == null
        ? null
        : DigestUtils.sha256Hex(hashOfLastCommit(folder) + folder.filesOutside(LOG_FOLDERS));
  }

  @Override
  public void requireItsFiles() throws IOException {
    List<String> lost = lostFiles();
    if (!lost.isEmpty()) {
      throw new IOException(
          "TABLE has lost %s, such as %s. Restore what is lost from a backup. Or, to %s."
              .formatted(
                  Printable.count(lost.size(), "data file"),
                  PathText.shown(lost.get(0)),
                  Agreement.REPAIR));
    }
  }

  @Override
  public void dropLostFiles(String mark) throws IOException {
    List<String> lost = lostFiles();
    if (!lost.isEmpty()) {
      drop(lost, mark);
    }
  }

  @Override
  public List<Difference> compare(List<Ledger.FileVersion> ledger) throws IOException {
    requireItsFiles();
    Dataset<Row> table = session.get().table(name);
    String type = SourceFields.TYPE.catalogString();
    List<Difference.Counted> counted = new ArrayList<>();
    // verify is not told the name of the source column, so find the column by its type.
    for (StructField column : table.schema().fields()) {
      if (column.dataType().catalogString().equals(type)) {
        String count =
            "SELECT %1$s.file_path, unix_millis(%1$s.file_modification_time), count(*) FROM %2$s"
                + " WHERE %1$s.file_path IS NOT NULL GROUP BY 1, 2";
        for (Row row :
            session.get().sql(count.formatted(quoted(column.name()), name)).collectAsList()) {
          counted.add(new Difference.Counted(row.getString(0), row.getLong(1), row.getLong(2)));
        }
        break;
      }
    }
    return Difference.between(ledger, counted);
  }

  /** Checked before the first batch, so that a refused run leaves no state for this table. */
  @Override
  public void requireNewTo(Batch.Run run) throws IOException {
    requireStateIsSafe(session.get(), run);
    if (!changes(session.get(), schemaOf(run), run).added().contains(run.sourceColumn())) {
      requireSourceIsNew(run);
    }
  }

  private static StructType schemaOf(Batch.Run run) {
    return TableShape.of(run.shape(), run.request().options()).schema();
  }

  @Override
  public void finish(Batch.Run run) throws IOException {
    if (!fitted && !exists()) {
      create(session.get().createDataFrame(List.<Row>of(), schemaOf(run)));
    } else if (fitted && folder == null) {
      session.caller().catalog().refreshTable(name);
    }
    // The user may have meant these rows to go, so this fails the repair but no later run.
    requireReloaded(
        run.differences(),
        "The repair loaded what it could, but TABLE still differs from its ledger",
        "To get the rows back, put that right and run the repair again. Later runs carry on either"
            + " way");
  }

  private void requireReloaded(List<Difference> differences, String problem, String fix)
      throws IOException {
    List<Difference> left =
        differences.stream()
            .filter(difference -> Difference.fileAmong(reloaded, difference.file()) == null)
            .toList();
    if (!left.isEmpty()) {
      throw new IOException(
          "%s. %s. Each such file is gone, bad or left out by these options. %s."
              .formatted(problem, Difference.listed(left), fix));
    }
  }

  @Override
  public List<String> commit(Batch batch) throws IOException {
    Batch.Run run = batch.run();
    SparkSession writer = session.get();
    Dataset<Row> all =
        ChosenParts.read(writer, run.request(), run.shape(), batch.partitions(), batch.notes());
    boolean isNew = !fitted && !exists();
    ColumnChanges changes = fitted || isNew ? null : fit(all.schema(), batch);
    boolean anew = changes != null && changes.retypes();
    fitted = true;
    try (KeyReplacement byKey =
        run.request().options().streaming().replaceBy() == null
            ? null
            : new KeyReplacement(all, batch, isNew || anew ? null : name)) {
      Dataset<Row> rows = byKey == null ? all : byKey.winners();
      Runnable action;
      if (isNew) {
        action = () -> create(rows);
      } else if (changes != null && anew) {
        action = () -> overwrite(changes.inTableOrder(rows));
      } else {
        if (byKey != null || !batch.replaced().isEmpty()) {
          requireMergeable();
        }
        String statement = statement(rows, batch, byKey);
        action = () -> writer.sql(statement);
      }
      if (byKey != null) {
        byKey.writeReceipt();
      }
      run.lock().check();
      commit(writer, batch.mark(), action);
    }
    return changes == null ? List.of() : changes.added();
  }

  /** Readies an existing table for the run's first batch. */
  private ColumnChanges fit(StructType columns, Batch batch) throws IOException {
    SparkSession writer = session.get();
    requireStateIsSafe(writer, batch.run());
    reloaded = new HashSet<>(batch.replaced());
    // Such a file would be loaded a second time if it ever came back.
    requireReloaded(
        batch.run().differences().stream().filter(Difference::isSurplus).toList(),
        "TABLE has rows that the repair cannot load again",
        "Put that right, or delete those rows");
    ColumnChanges changes = changes(writer, columns, batch.run());
    requireWritable(changes.retypes());
    if (changes.retypes()) {
      requireAllReplaced(writer, batch);
      enableFeatures(writer, columns);
    } else if (!changes.added().isEmpty()) {
      enableFeatures(writer, changes.addedFields());
      writer.sql("ALTER TABLE " + name + " ADD COLUMNS (" + changes.addedFields().toDDL() + ")");
    }
    return changes;
  }

  private ColumnChanges changes(SparkSession in, StructType columns, Batch.Run run)
      throws IOException {
    return new ColumnChanges(in.table(name).schema(), columns, run);
  }

  private String statement(Dataset<Row> rows, Batch batch, @Nullable KeyReplacement byKey) {
    List<String> columns = inserted(rows);
    String names = join(columns, SqlTable::quoted);
    if (byKey != null) {
      return byKey.merge(names, prefix -> values(columns, rows, prefix));
    }
    rows.createOrReplaceTempView("rawfiles_batch");
    if (batch.replaced().isEmpty()) {
      return "INSERT INTO %s (%s) SELECT %s FROM rawfiles_batch"
          .formatted(name, names, values(columns, rows, ""));
    }
    rows.sparkSession()
        .createDataset(batch.replaced(), Encoders.STRING())
        .createOrReplaceTempView("rawfiles_replaced");
    return REPLACE.formatted(
        name, quoted(batch.run().sourceColumn()), names, values(columns, rows, "s.new."));
  }

  private static String values(List<String> columns, Dataset<Row> rows, String prefix) {
    Map<String, ?> given = ColumnChanges.byName(rows.schema());
    return join(columns, column -> given.containsKey(column) ? prefix + quoted(column) : "NULL");
  }

  private void requireStateIsSafe(SparkSession in, Batch.Run run) throws IOException {
    if (folder == null) {
      List<Row> facts = in.sql("DESCRIBE TABLE EXTENDED " + name).collectAsList();
      List<Row> locations = facts.stream().filter(row -> "Location".equals(row.get(0))).toList();
      // Any earlier one is a column of that name.
      if (!locations.isEmpty()) {
        Path location = new Path(locations.get(locations.size() - 1).getString(1));
        Folder state = run.state().folder();
        run.state()
            .requireSafeFrom(
                location.toUri().getScheme() == null
                    ? state.store().makeQualified(location)
                    : location);
      }
    }
  }

  /** A state that was lost, or is looked for in another place, would load every file again. */
  private void requireSourceIsNew(Batch.Run run) throws IOException {
    List<ListedFile> files = run.request().listing().files();
    Set<String> listed = files.stream().map(ListedFile::uri).collect(Collectors.toSet());
    String below = Folder.at(run.request().paths().get(0), run.request().hadoop()).uriOfChildren();
    if (findFile(
            session.get(),
            run,
            path -> path.startsWith(below) || Difference.fileAmong(listed, path) != null)
        != null) {
      throw new IOException(
          "TABLE has rows from SOURCE that this state does not know of. Name the state (--state) of"
              + " the earlier runs, or delete those rows.");
    }
  }

  /** Rows can take a new type only by being read again. */
  private void requireAllReplaced(SparkSession writer, Batch batch) throws IOException {
    String kept =
        findFile(writer, batch.run(), path -> Difference.fileAmong(reloaded, path) == null);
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
  private @Nullable String findFile(SparkSession in, Batch.Run run, Predicate<String> test) {
    String paths = "SELECT DISTINCT nvl(%s.file_path, '') FROM %s";
    Iterator<Row> all = in.sql(paths.formatted(quoted(run.sourceColumn()), name)).toLocalIterator();
    while (all.hasNext()) {
      String path = all.next().getString(0);
      if (test.test(path)) {
        return path;
      }
    }
    return null;
  }

  private static String join(List<String> columns, Function<String, String> text) {
    return columns.stream().map(text).collect(Collectors.joining(", "));
  }
}
