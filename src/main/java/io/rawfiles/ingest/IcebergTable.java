package io.rawfiles.ingest;

import io.rawfiles.files.FileLister;
import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.ingest.session.RunSession;
import io.rawfiles.model.ReadException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** An Iceberg table. Each snapshot that a run makes is marked with its batch. */
final class IcebergTable extends SqlTable {
  static final String CATALOG_CLASS = "org.apache.iceberg.spark.SparkCatalog";

  private static final String ANY_SCHEMA = "write.spark.accept-any-schema";
  private static final String CATALOG = "rawfiles_folder";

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

  /** SQL reaches a folder only through a catalog, so this makes one of the folders above it. */
  static IcebergTable inFolder(RunSession session, Folder folder) {
    String catalog = "spark.sql.catalog." + CATALOG;
    session.set(catalog, CATALOG_CLASS);
    session.set(catalog + ".type", "hadoop");
    // With no database before it, a name such as "history" is taken for a metadata table.
    Path parent = Objects.requireNonNullElse(folder.path().getParent(), folder.path());
    Path warehouse = parent.isRoot() ? parent : parent.getParent();
    String database = parent.isRoot() ? "" : quoted(parent.getName()) + ".";
    session.set(catalog + ".warehouse", warehouse.toString());
    return new IcebergTable(
        session, CATALOG + "." + database + quoted(folder.path().getName()), folder);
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
    if (Folder.OBJECT_STORES.contains(scheme)) {
      throw new IOException(
          "Iceberg's Hadoop catalog, which also keeps a table in a folder, can lose commits on "
              + scheme
              + ". Name a table of a REST, Hive, JDBC or Glue catalog, with a state (--state); its"
              + " register_table takes over an existing table. Or use the format delta.");
    }
  }

  @Override
  boolean existsIn(Folder table) throws IOException {
    return table.child("metadata").names().stream().anyMatch(file -> file.matches("v\\d+\\..*"));
  }

  @Override
  @Nullable String hashOfLastCommit(Folder table) throws IOException {
    return table.child("metadata").hashOfNewest("v(\\d+)\\..*json");
  }

  /** Goes back from the current snapshot, so one that was rolled back does not count. */
  @Override
  public LastCommit lastCommit(String stateId) {
    TableFormat.ICEBERG.requireLibrary();
    String all = "SELECT snapshot_id, parent_id, nvl(summary['%s'], '') FROM %s.snapshots";
    Map<Long, Row> snapshots = new HashMap<>();
    session
        .get()
        .sql(all.formatted(MARK, name))
        .collectAsList()
        .forEach(row -> snapshots.put(row.getLong(0), row));
    List<Row> main =
        session
            .get()
            .sql("SELECT snapshot_id FROM %s.refs WHERE name = 'main'".formatted(name))
            .collectAsList();
    Long id = main.isEmpty() ? null : main.get(0).getLong(0);
    for (Row snapshot; (snapshot = snapshots.get(id)) != null; id = snapshot.getAs(1)) {
      if (snapshot.getString(2).startsWith(stateId + "/")) {
        return new LastCommit(snapshot.getString(2), true);
      }
    }
    return new LastCommit(null, id == null);
  }

  @Override
  List<String> dataFiles() throws IOException {
    try {
      String paths = "SELECT file_path FROM %s.data_files".formatted(name);
      return session.get().sql(paths).as(Encoders.STRING()).collectAsList();
    } catch (Exception e) {
      if (ExceptionUtils.getRootCause(e) instanceof FileNotFoundException gone) {
        throw new IOException(
            gone.getMessage()
                + ". Iceberg stores full paths, so its table cannot be moved as a folder. Put TABLE"
                + " or that file back, or load into a new TABLE.",
            e);
      }
      throw e;
    }
  }

  /** A DELETE in SQL would have to read the files, so this calls Iceberg's own API. */
  @Override
  void drop(List<String> lostFiles, String mark) {
    try {
      Object table =
          MethodUtils.invokeStaticMethod(
              ClassUtils.getClass("org.apache.iceberg.spark.Spark3Util"),
              "loadIcebergTable",
              session.get(),
              name);
      Object deletion = MethodUtils.invokeMethod(table, "newDelete");
      for (String file : lostFiles) {
        MethodUtils.invokeMethod(deletion, "deleteFile", file);
      }
      MethodUtils.invokeMethod(deletion, "set", MARK, mark);
      MethodUtils.invokeMethod(deletion, "commit");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Spark cannot resolve a MERGE into a table that has accept-any-schema set. */
  @Override
  void requireMergeable() throws IOException {
    String isSet = "key = '%s' AND lower(value) = 'true'".formatted(ANY_SCHEMA);
    if (!session.get().sql("SHOW TBLPROPERTIES " + name).where(isSet).isEmpty()) {
      throw new IOException(
          "No rows can be replaced while TABLE has the property %s. Unset it with ALTER TABLE."
              .formatted(ANY_SCHEMA));
    }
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
  void commit(SparkSession writer, String mark, Runnable action) {
    try {
      ClassUtils.getClass("org.apache.iceberg.spark.CommitMetadata")
          .getMethod("withCommitProperties", Map.class, Callable.class, Class.class)
          .invoke(null, Map.of(MARK, mark), Executors.callable(action), RuntimeException.class);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
