package io.rawfiles.ingest;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A Delta table, whose log remembers the last batch of each query. */
final class DeltaTable extends SqlTable {
  private static final String MAPPING = "delta.columnMapping.mode";
  private static final String SETTING = "spark.databricks.delta.";

  DeltaTable(RunSession session, String name, @Nullable Folder folder) {
    super(session, name, folder);
  }

  static DeltaTable inFolder(RunSession session, Folder folder) {
    return new DeltaTable(session, "delta." + quoted(folder.path().toString()), folder);
  }

  @Override
  boolean existsIn(Folder table) throws IOException {
    return table.child("_delta_log").names().stream().anyMatch(file -> file.matches("\\d+\\.json"));
  }

  /** Looks for the mark in the history, because SQL cannot show Delta's own transaction ids. */
  @Override
  public boolean has(String query, long batch) {
    TableFormat.DELTA.requireLibrary();
    String marked = "endswith(userMetadata, '%s=%s/%d')".formatted(MARK, query, batch);
    return !session.get().sql("DESCRIBE HISTORY " + name).where(marked).isEmpty();
  }

  /** CREATE TABLE would refuse a folder that holds the state. */
  @Override
  void create(Dataset<Row> rows) {
    DataFrameWriter<Row> writer = rows.write().format("delta").options(features(rows.schema()));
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
    DataFrameWriter<Row> all = rows.write().mode("overwrite").option("overwriteSchema", true);
    // By its name, the table would be replaced and lose its properties.
    all.option("partitionOverwriteMode", "static")
        .partitionBy(partitions.toArray(String[]::new))
        .format("delta")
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

  /** Older readers cannot open a table with these, so only a column that needs one turns it on. */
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
  void commit(SparkSession writer, String query, long batch, Runnable action) {
    String remark = SETTING + "commitInfo.userMetadata";
    String usersOwn = session.get().conf().get(remark, "");
    writer.conf().set(remark, "%s %s=%s/%d".formatted(usersOwn, MARK, query, batch).strip());
    writer.conf().set(SETTING + "write.txnAppId", query);
    writer.conf().set(SETTING + "write.txnVersion", Long.toString(batch));
    action.run();
  }
}
