package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.ingest.session.RunSession;
import io.rawfiles.survey.Engine;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Reads a table's ledger. It writes nothing, and takes no lock. */
public final class History {
  private History() {}

  /**
   * A session is asked for only to find a table by its name, and to learn whether the last batch of
   * a run that did not end reached the table.
   *
   * @param options only its state and its store settings count
   */
  public static List<Ledger.FileVersion> read(
      Engine engine, Supplier<SparkSession> caller, String table, IngestOptions options)
      throws IOException {
    return look(engine, caller, table, options, (target, ledger) -> ledger);
  }

  /** Where the table's rows differ from its ledger; empty if they do not. */
  public static List<Difference> verify(
      Engine engine, Supplier<SparkSession> caller, String table, IngestOptions options)
      throws IOException {
    return look(
        engine,
        caller,
        table,
        options,
        (target, ledger) ->
            target.exists() ? target.compare(ledger) : Difference.between(ledger, List.of()));
  }

  private static <T> T look(
      Engine engine,
      Supplier<SparkSession> caller,
      String table,
      IngestOptions options,
      IOBiFunction<TargetTable, List<Ledger.FileVersion>, T> question)
      throws IOException {
    try (RunSession session = new RunSession(caller)) {
      Configuration hadoop = options.applyStoreSettings(engine, session);
      StateFolder state = StateFolder.find(hadoop, table, options.state());
      Destination where = Destination.of(session, hadoop, state.format(), table, options.state());
      if (!where.holdsItsState()) {
        state.requireOwner(where.shown());
      }
      return question.apply(where.table(), state.ledger(Agreement.committed(where.table(), state)));
    }
  }

  public static Map<String, Object> fields(Difference difference) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("file_path", difference.file());
    fields.put("rows_in_ledger", difference.expected());
    fields.put("rows_in_table", difference.found());
    fields.put("message", difference.toString());
    return fields;
  }

  public static StructType differenceSchema() {
    return StructType.fromDDL(
        "file_path STRING, rows_in_ledger BIGINT, rows_in_table BIGINT, message STRING");
  }

  /** By column, in the order of {@link #schema}. */
  public static Map<String, @Nullable Object> fields(Ledger.FileVersion line) {
    Long time = line.result().time();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("file_path", line.path());
    fields.put("file_size", line.size());
    fields.put("sha256", line.sha256());
    fields.put("loaded_at", time == null ? null : Instant.ofEpochMilli(time));
    fields.put("status", line.result().status().toString());
    fields.put("rows", line.result().rows());
    fields.put("rows_left_out", line.result().rowsLeftOut());
    fields.put("message", line.result().message());
    fields.put("rows_replaced", line.rowsReplaced());
    return fields;
  }

  public static StructType schema() {
    return StructType.fromDDL(
        "file_path STRING, file_size BIGINT, sha256 STRING, loaded_at TIMESTAMP_LTZ, status STRING,"
            + " `rows` BIGINT, rows_left_out BIGINT, message STRING, rows_replaced BIGINT");
  }
}
