package io.rawfiles.spark;

import io.rawfiles.spark.schema.SourceFields;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.sql.connector.catalog.MetadataColumn;
import org.apache.spark.sql.connector.catalog.SupportsMetadataColumns;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/** The files of one read as a read-only table. */
final class RawFilesTable implements SupportsRead, SupportsMetadataColumns {
  /** How Spark came to ask for the table. */
  enum Use {
    /** A DataFrame, or one query of a table in Spark's own catalog. */
    PLAIN,
    /** Spark tells a view's table nothing of {@code REFRESH TABLE}, so each query lists anew. */
    VIEW,
    /** Its columns may have been found before the query's options were known. */
    PATH_IN_SQL
  }

  private final Supplier<ReadRequest> parse;
  private final StructType schema;
  private final Use use;
  private @Nullable TableScans scans;

  /** The options are parsed late, since Spark asks a write's table for its capabilities too. */
  RawFilesTable(Supplier<ReadRequest> parse, StructType schema, Use use) {
    this.parse = parse;
    this.schema = schema;
    this.use = use;
  }

  private synchronized TableScans scans() {
    if (scans == null) {
      scans = new TableScans(parse.get(), schema);
    }
    return scans;
  }

  private ReadRequest request() {
    return scans().request();
  }

  @Override
  public String name() {
    return request().shownPaths();
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in Spark 3.5.
  public StructType schema() {
    return scans().schema();
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of(TableCapability.BATCH_READ, TableCapability.MICRO_BATCH_READ);
  }

  @Override
  public MetadataColumn[] metadataColumns() {
    return scans().isReport() ? new MetadataColumn[0] : new MetadataColumn[] {new SourceFields()};
  }

  @Override
  public boolean canRenameConflictingMetadataColumns() {
    return true;
  }

  @Override
  public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
    ReadRequest query = request().with(options.asCaseSensitiveMap());
    if (query != request()) {
      return scans()
          .newScanBuilder(
              query, use == Use.PATH_IN_SQL ? TableShape.infer(query) : scans().given());
    }
    return scans().newScanBuilder(use == Use.VIEW ? request().anew() : request());
  }

  /** Spark answers from the cache of an equal table, so that one must have the same files too. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof RawFilesTable table
            && use != Use.VIEW
            && table.use != Use.VIEW
            && scans().given().equals(table.scans().given())
            && request().readsLike(table.request()));
  }

  @Override
  public int hashCode() {
    return request().paths().hashCode();
  }
}
