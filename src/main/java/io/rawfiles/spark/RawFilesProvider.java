package io.rawfiles.spark;

import io.rawfiles.model.Option;
import io.rawfiles.spark.RawFilesTable.Use;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.session.SparkInternals;
import io.rawfiles.spark.write.Save;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.sources.RelationProvider;
import org.apache.spark.sql.sources.SchemaRelationProvider;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/**
 * The data source behind {@code RawFilesService}, which repeats its interfaces. It is also a V1
 * source only because Spark 3.5 reads a table made by {@code CREATE TABLE} in no other way, and for
 * {@link Save}.
 */
public final class RawFilesProvider
    implements TableProvider, RelationProvider, SchemaRelationProvider, CreatableRelationProvider {
  private static final String OPTION_PREFIX = "option.";
  private static final Set<String> CATALOG_PROPERTIES =
      Set.of("provider", "owner", "location", "comment", "external", "is_managed_location");

  /** Spark infers the schema and then gets the table, which can keep the same listing. */
  private @Nullable ReadRequest inferred;

  @Override
  public boolean supportsExternalMetadata() {
    return true;
  }

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    LocalRows history = LocalRows.history(options.asCaseSensitiveMap());
    if (history != null) {
      return history.readSchema();
    }
    inferred =
        new ReadRequest(
            SparkSession.active(),
            readOptions(options.asCaseSensitiveMap()),
            SparkInternals.isLoadingStream());
    return TableShape.infer(inferred);
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> given) {
    Map<String, String> options =
        given.containsKey("provider") ? ofCatalogTable(readOptions(given), schema) : given;
    LocalRows history = LocalRows.history(options);
    if (history != null) {
      return history;
    }
    SparkSession session = SparkSession.active();
    ReadRequest listed = inferred;
    inferred = null;
    return new RawFilesTable(
        () -> listed == null ? new ReadRequest(session, options) : listed.with(options),
        schema,
        SparkInternals.isCreatingView() ? Use.VIEW : Use.PLAIN);
  }

  /** The columns that a catalog's table lists are fixed: Spark 4 refuses a source that adds any. */
  private static Map<String, String> ofCatalogTable(Map<String, String> given, StructType schema) {
    Map<String, String> options = new HashMap<>(given);
    if (!TableShape.isInferred(schema)) {
      options.keySet().removeIf(Option.MERGE_SCHEMA.key()::equalsIgnoreCase);
    }
    return options;
  }

  /** Spark 4 mixes a catalog table's properties into its options, and repeats those prefixed. */
  private static Map<String, String> readOptions(Map<String, String> properties) {
    if (!properties.containsKey("provider")) {
      return properties;
    }
    Map<String, String> options = new HashMap<>(properties);
    options
        .keySet()
        .removeIf(key -> CATALOG_PROPERTIES.contains(key) || key.startsWith(OPTION_PREFIX));
    properties.forEach(
        (key, value) -> {
          if (key.startsWith(OPTION_PREFIX)) {
            options.put(key.substring(OPTION_PREFIX.length()), value);
          }
        });
    if (properties.containsKey("location")) {
      options.putIfAbsent("path", properties.get("location"));
    }
    return options;
  }

  @Override
  public BaseRelation createRelation(
      SQLContext context, scala.collection.immutable.Map<String, String> options) {
    ReadRequest request = new ReadRequest(context.sparkSession(), SparkInternals.toJava(options));
    return createRelation(context, options, TableShape.infer(request));
  }

  @Override
  public BaseRelation createRelation(
      SQLContext context,
      scala.collection.immutable.Map<String, String> options,
      StructType schema) {
    return new CatalogRelation(
        context, ofCatalogTable(SparkInternals.toJava(options), schema), schema);
  }

  @Override
  public BaseRelation createRelation(
      SQLContext context,
      SaveMode mode,
      scala.collection.immutable.Map<String, String> options,
      Dataset<Row> data) {
    return Save.run(context, mode, SparkInternals.toJava(options), data);
  }
}
