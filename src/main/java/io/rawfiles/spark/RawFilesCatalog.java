package io.rawfiles.spark;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.text.AnyCase;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Identifier;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCatalog;
import org.apache.spark.sql.connector.catalog.TableChange;
import org.apache.spark.sql.connector.catalog.TableContext;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Makes {@code SELECT * FROM rawfiles.`path`} work: a read-only catalog whose table names are paths
 * and whose settings are read options.
 */
public class RawFilesCatalog implements TableCatalog {
  private String name = "rawfiles";
  private Map<String, String> options = Map.of();

  @Override
  public void initialize(String catalogName, CaseInsensitiveStringMap settings) {
    name = catalogName;
    options = settings.asCaseSensitiveMap();
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Table loadTable(Identifier table) {
    return load(table, Map.of());
  }

  /** Overrides a method of Spark 4.3: the options of a query that it passes to loadTable. */
  public Set<String> tableStateOptionKeys() {
    return Set.copyOf(Option.keys(Option.Scope.READ));
  }

  /** Overrides a method of Spark 4.3. Earlier ones give a query's options only to the scan. */
  public Table loadTable(Identifier table, TableContext context, CaseInsensitiveStringMap query) {
    if (context.timeTravel().isPresent()) {
      throw new UnsupportedOperationException("The catalog " + name + " keeps no earlier versions");
    }
    return load(table, query.asCaseSensitiveMap());
  }

  private Table load(Identifier table, Map<String, String> queryOptions) {
    if (table.namespace().length > 0) {
      throw ReadException.wrongOption(
          "the table name has several parts",
          "Put the whole path in backquotes: " + name + ".`path`");
    }
    Map<String, String> withPath = AnyCase.mapOf(options);
    withPath.putAll(queryOptions);
    withPath.put("path", table.name());
    LocalRows history = LocalRows.history(withPath);
    if (history != null) {
      return history;
    }
    ReadRequest request = new ReadRequest(SparkSession.active(), withPath);
    return new RawFilesTable(
        () -> request, TableShape.infer(request), RawFilesTable.Use.PATH_IN_SQL);
  }

  @Override
  public Identifier[] listTables(String[] namespace) {
    return new Identifier[0];
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in Spark 3.5.
  public Table createTable(
      Identifier table, StructType schema, Transform[] partitions, Map<String, String> properties) {
    throw readOnly();
  }

  @Override
  public Table alterTable(Identifier table, TableChange... changes) {
    throw readOnly();
  }

  @Override
  public boolean dropTable(Identifier table) {
    throw readOnly();
  }

  @Override
  public void renameTable(Identifier from, Identifier to) {
    throw readOnly();
  }

  private UnsupportedOperationException readOnly() {
    return new UnsupportedOperationException("The catalog " + name + " only reads files");
  }
}
