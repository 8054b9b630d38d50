package io.rawfiles.spark;

import io.rawfiles.ingest.History;
import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.spark.scan.FixedScan;
import io.rawfiles.spark.session.SparkEngine;
import io.rawfiles.spark.session.SparkInternals;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOSupplier;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.LocalScan;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A table of a few rows that the driver works out for each query, such as a ledger. */
public final class LocalRows extends FixedScan implements LocalScan {
  private final IOSupplier<List<Collection<@Nullable Object>>> rows;

  public LocalRows(
      String name, StructType schema, IOSupplier<List<Collection<@Nullable Object>>> rows) {
    super(name, schema);
    this.rows = rows;
  }

  /** Null unless the options ask for {@code operation=history}. */
  static @Nullable LocalRows history(Map<String, String> given) {
    Map<String, String> options = AnyCase.mapOf(given);
    if (!"history".equalsIgnoreCase(options.remove(Option.OPERATION.key()))) {
      return null;
    }
    String table = options.remove("path");
    if (table == null) {
      throw ReadException.wrongOption("operation=history needs one table", "Pass it to load()");
    }
    SparkSession session = SparkSession.active();
    return new LocalRows(
        PathText.shown(table),
        History.schema(),
        () ->
            History.read(new SparkEngine(session), () -> session, table, IngestOptions.of(options))
                .stream()
                .map(line -> History.fields(line).values())
                .toList());
  }

  @Override
  public InternalRow[] rows() {
    return rows.asSupplier().get().stream()
        .map(
            values ->
                SparkInternals.rowOver(values.stream().map(SparkInternals::toInternal).toArray()))
        .toArray(InternalRow[]::new);
  }
}
