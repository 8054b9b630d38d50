package io.rawfiles.ingest;

import io.rawfiles.files.FileLister;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** An Iceberg table. Each snapshot that a run makes is marked with its query and batch. */
final class IcebergTable extends SqlTable {
  static final String CATALOG_CLASS = "org.apache.iceberg.spark.SparkCatalog";

  private static final String CATALOG = "rawfiles_folder";

  /** Where a rename is a copy, or may overwrite its target. */
  private static final Set<String> OBJECT_STORES =
      Set.of("s3", "s3a", "s3n", "gs", "wasb", "wasbs", "oss", "cos", "cosn", "obs", "swift");

  /** Iceberg's own columns, which hide a table's of the same name. */
  private static final Set<String> RESERVED =
      Set.of(
          "_file",
          "_pos",
          "_deleted",
          "_spec_id",
          "_partition",
          "_row_id",
          "_last_updated_sequence_number");

  private IcebergTable(RunSession session, String name, @Nullable Folder folder) {
    super(session, name, folder);
  }

  /** SQL reaches a folder only through a catalog, so this makes one of the folder above it. */
  static IcebergTable inFolder(RunSession session, Folder folder) {
    String catalog = "spark.sql.catalog." + CATALOG;
    session.set(catalog, CATALOG_CLASS);
    session.set(catalog + ".type", "hadoop");
    session.set(catalog + ".warehouse", String.valueOf(folder.path().getParent()));
    return new IcebergTable(session, CATALOG + "." + quoted(folder.path().getName()), folder);
  }

  static IcebergTable inCatalog(
      RunSession session, String name, String catalog, Configuration hadoop) throws IOException {
    RuntimeConfig conf = session.caller().conf();
    String prefix = "spark.sql.catalog." + catalog + ".";
    if (conf.get(prefix + "type", "").equalsIgnoreCase("hadoop")
        || conf.get(prefix + "catalog-impl", "").endsWith(".HadoopCatalog")) {
      requireAtomicRename(conf.get(prefix + "warehouse", "/"), hadoop);
    }
    return new IcebergTable(session, name, null);
  }

  /** A Hadoop catalog commits by renaming a file, so elsewhere one commit can undo another. */
  static void requireAtomicRename(String location, Configuration hadoop) throws IOException {
    String scheme =
        Objects.requireNonNullElse(
            FileLister.parse(location).toUri().getScheme(),
            FileSystem.getDefaultUri(hadoop).getScheme());
    if (OBJECT_STORES.contains(scheme)) {
      throw new IOException(
          "Iceberg's Hadoop catalog, which also keeps a table in a folder, can lose commits on "
              + scheme
              + ". Name a table of a REST, Hive, JDBC or Glue catalog, with --state; its"
              + " register_table takes over an existing table. Or use --format delta.");
    }
  }

  @Override
  boolean existsIn(Folder table) throws IOException {
    return table.child("metadata").names().stream().anyMatch(file -> file.matches("v\\d+\\..*"));
  }

  @Override
  public boolean has(String query, long batch) {
    TableFormat.ICEBERG.requireLibrary();
    String marked = "SELECT 1 FROM %s.snapshots WHERE summary['%s'] = '%s/%d'";
    return !session.get().sql(marked.formatted(name, MARK, query, batch)).isEmpty();
  }

  @Override
  public void requireUsable(List<String> newColumns) throws IOException {
    for (String column : newColumns) {
      if (RESERVED.contains(column)) {
        throw new IOException(
            "Iceberg keeps the name %s for itself. Give the column another, as with columnAliases={\"original%s\":[\"%s\"]}."
                .formatted(ReadException.quote(column), column, column));
      }
    }
  }

  @Override
  void create(Dataset<Row> rows) {
    define("CREATE", "", rows);
  }

  /** Iceberg carries the properties over by itself. */
  @Override
  void overwrite(Dataset<Row> rows) {
    String definition = rows.sparkSession().sql("SHOW CREATE TABLE " + name).first().getString(0);
    String partitioning =
        definition
            .lines()
            .filter(line -> line.startsWith("PARTITIONED BY "))
            .collect(Collectors.joining());
    define("REPLACE", partitioning, rows);
  }

  private void define(String verb, String clauses, Dataset<Row> rows) {
    rows.createOrReplaceTempView("rawfiles_batch");
    rows.sparkSession()
        .sql(
            "%s TABLE %s USING iceberg %s AS SELECT * FROM rawfiles_batch"
                .formatted(verb, name, clauses));
  }

  /** Iceberg wants a value for each of the table's columns. */
  @Override
  List<String> inserted(Dataset<Row> rows) {
    return List.of(rows.sparkSession().table(name).columns());
  }

  /** MERGE takes no write options, and Iceberg is not there to compile against. */
  @Override
  void commit(SparkSession writer, String query, long batch, Runnable action) {
    try {
      ClassUtils.getClass("org.apache.iceberg.spark.CommitMetadata")
          .getMethod("withCommitProperties", Map.class, Callable.class, Class.class)
          .invoke(
              null,
              Map.of(MARK, query + "/" + batch),
              Executors.callable(action),
              RuntimeException.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
