package io.rawfiles.spark;

import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions.Operation;
import io.rawfiles.report.Report;
import io.rawfiles.spark.report.ReportScan;
import io.rawfiles.spark.scan.RawFilesScanBuilder;
import io.rawfiles.spark.schema.RecordRows;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A table's schema and its scans, whether it holds the files' rows or a report on them. */
public final class TableScans {
  private final ReadRequest request;
  private final StructType given;
  private final @Nullable TableShape shape;

  /** The schema is the user's, or one from {@link TableShape#infer}. */
  public TableScans(ReadRequest request, StructType given) {
    this.request = request;
    this.given = given;
    boolean ofRows = request.options().operation() == Operation.READ;
    this.shape = ofRows ? TableShape.of(request, given) : null;
  }

  public StructType schema() {
    return shape == null ? RecordRows.schema(Report.rowType(request.options())) : shape.schema();
  }

  /** The schema for a catalog, which must keep the marks of an inferred one. */
  public StructType schemaToStore() {
    return TableShape.isInferred(given) ? given : schema();
  }

  ReadRequest request() {
    return request;
  }

  public boolean isReport() {
    return shape == null;
  }

  StructType given() {
    return given;
  }

  /** SQL can add options to one query, but the table's columns are fixed by then. */
  SupportsPushDownRequiredColumns newScanBuilder(ReadRequest query, StructType givenForQuery) {
    TableScans scans = new TableScans(query, givenForQuery);
    if (!scans.schema().equals(schema())) {
      throw ReadException.wrongOption(
              "the query's options would change the table's columns",
              "Set them where the table or view is created, or in the catalog's settings")
          .inFile(request.shownPaths());
    }
    return scans.newScanBuilder(query);
  }

  /** For a request with the table's options, whose listing may be a later one. */
  public SupportsPushDownRequiredColumns newScanBuilder(ReadRequest listed) {
    return shape == null ? new ReportScan(listed, given) : new RawFilesScanBuilder(listed, shape);
  }
}
