package io.rawfiles.ingest;

import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.ingest.session.RunSession;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A Delta table, whose history has the mark of each batch. */
final class DeltaTable extends SqlTable {
  private static final String MAPPING = "delta.columnMapping.mode";
  private static final String SETTING = "spark.databricks.delta.";

  private static final Pattern UNDOING =
      Pattern.compile("RESTORE|REPLACE|TRUNCATE|CLONE|Overwrite");

  /** Delta keeps statistics of so many leading fields by default. */
  private static final int INDEXED_FIELDS = 32;

  DeltaTable(RunSession session, String name, @Nullable Folder folder) {
    super(session, name, folder);
  }

  static DeltaTable inFolder(RunSession session, Folder folder) {
    // Without the catalog, spark.sql.defaultCatalog would take "delta" for one of its databases.
    return new DeltaTable(
        session, TableName.SESSION_CATALOG + ".delta." + quoted(folder.path().toString()), folder);
  }

  @Override
  boolean existsIn(Folder table) throws IOException {
    return table.child("_delta_log").names().stream().anyMatch(file -> file.matches("\\d+\\.json"));
  }

  @Override
  @Nullable String hashOfLastCommit(Folder table) throws IOException {
    return table.child("_delta_log").hashOfNewest("(\\d+)\\.json");
  }

  /** Goes back through the history, as far as a commit that may have undone the earlier ones. */
  @Override
  public LastCommit lastCommit(String stateId) {
    TableFormat.DELTA.requireLibrary();
    String marked = MARK + "=" + stateId + "/";
    long oldest = 0;
    for (Row commit :
        session
            .get()
            .sql("DESCRIBE HISTORY " + name)
            .selectExpr(
                "version",
                "nvl(userMetadata, '')",
                "operation",
                "nvl(operationParameters['mode'], '')")
            .collectAsList()) {
      if (commit.getString(1).contains(marked)) {
        return new LastCommit(
            StringUtils.substringAfterLast(commit.getString(1), MARK + "="), true);
      } else if (UNDOING.matcher(commit.getString(2) + " " + commit.getString(3)).find()) {
        return new LastCommit(null, true);
      }
      oldest = commit.getLong(0);
    }
    return new LastCommit(null, oldest == 0);
  }

  /**
   * Spark URL-encodes these paths and Delta does not. A path with "%" could be either, so it is
   * left unchecked rather than wrongly taken for lost.
   */
  @Override
  List<String> dataFiles() {
    return Stream.of(session.get().table(name).inputFiles())
        .filter(path -> !path.contains("%"))
        .toList();
  }

  /**
   * Open-source Delta has no statement for this, so the table is written anew from what is left.
   */
  @Override
  void drop(List<String> lostFiles, String mark) {
    // Delta does not pass a reader's options on to its scan.
    SparkSession forgiving = RunSession.copyOf(session.get());
    forgiving.conf().set("spark.sql.files.ignoreMissingFiles", true);
    String path = Objects.requireNonNull(folder).path().toString();
    commit(forgiving, mark, () -> overwriting(forgiving.table(name)).save(path));
  }

  private static DataFrameWriter<Row> overwriting(Dataset<Row> rows) {
    return rows.write()
        .format("delta")
        .mode("overwrite")
        .option("partitionOverwriteMode", "static");
  }

  @Override
  void requireWritable(boolean anew) throws IOException {
    Row detail =
        anew || folder == null ? session.get().sql("DESCRIBE DETAIL " + name).first() : null;
    if (detail != null && !"delta".equalsIgnoreCase(detail.getAs("format"))) {
      throw new IOException(
          "TABLE is not a Delta table. Convert it with CONVERT TO DELTA, or name another.");
    }
    boolean clustered =
        detail != null
            && List.of(detail.schema().fieldNames()).contains("clusteringColumns")
            && !detail.getList(detail.fieldIndex("clusteringColumns")).isEmpty();
    if (anew && clustered) {
      throw new IOException(
          "No type can change, because TABLE is clustered, which writing it anew would end. Run"
              + " ALTER TABLE with CLUSTER BY NONE first, and set it again afterwards.");
    }
  }

  @Override
  public void requireNewTo(Batch.Run run) throws IOException {
    requireWritable(false);
    super.requireNewTo(run);
  }

  /** CREATE TABLE would refuse a folder that holds the state. */
  @Override
  void create(Dataset<Row> rows) {
    DataFrameWriter<Row> writer = rows.write().format("delta").options(features(rows.schema()));
    // The last column is the source. Its statistics would skip no files, because Delta keeps only
    // the start of a text and the paths all start alike.
    writer.option(
        "delta.dataSkippingNumIndexedCols", Math.min(INDEXED_FIELDS, rows.columns().length - 1));
    if (folder == null) {
      writer.saveAsTable(name);
    } else {
      writer.save(folder.path().toString());
    }
  }

  @Override
  void overwrite(Dataset<Row> rows) {
    SparkSession writer = rows.sparkSession();
    Row detail = writer.sql("DESCRIBE DETAIL " + name).first();
    List<String> partitions = detail.getList(detail.fieldIndex("partitionColumns"));
    // By its name, the table would be replaced and lose its properties.
    overwriting(rows)
        .option("overwriteSchema", true)
        .partitionBy(partitions.toArray(String[]::new))
        .save(folder == null ? detail.<String>getAs("location") : folder.path().toString());
  }

  @Override
  void enableFeatures(SparkSession writer, StructType columns) {
    Map<String, String> features = features(columns);
    // A table that maps its columns by id cannot change to names, and need not.
    if (features.containsKey(MAPPING)) {
      Row detail = writer.sql("DESCRIBE DETAIL " + name).first();
      Map<String, String> properties = detail.getJavaMap(detail.fieldIndex("properties"));
      if (!properties.getOrDefault(MAPPING, "none").equalsIgnoreCase("none")) {
        features.remove(MAPPING);
      }
    }
    features.forEach(
        (key, value) ->
            writer.sql(
                "ALTER TABLE %s SET TBLPROPERTIES ('%s' = '%s')".formatted(name, key, value)));
  }

  /** Older readers cannot open a table with these features, so each is on only if needed. */
  private static Map<String, String> features(StructType columns) {
    Map<String, String> features = new HashMap<>();
    for (StructField column : columns.fields()) {
      if (StringUtils.containsAny(column.name(), " ,;{}()\n\t=")) {
        features.put(MAPPING, "name");
      }
      if (column.dataType().equals(DataTypes.TimestampNTZType)) {
        features.put("delta.feature.timestampNtz", "supported");
      }
    }
    return features;
  }

  /** Delta fills the table's other columns with their defaults, or generates them. */
  @Override
  List<String> inserted(Dataset<Row> rows) {
    return List.of(rows.columns());
  }

  @Override
  void commit(SparkSession writer, String mark, Runnable action) {
    String remark = SETTING + "commitInfo.userMetadata";
    String usersOwn = session.caller().conf().get(remark, "");
    writer.conf().set(remark, "%s %s=%s".formatted(usersOwn, MARK, mark).strip());
    action.run();
  }
}
