package io.rawfiles;

import io.rawfiles.draft.DraftedSpec;
import io.rawfiles.ingest.History;
import io.rawfiles.ingest.Ingest;
import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.ingest.Tally;
import io.rawfiles.ingest.session.Failures;
import io.rawfiles.preview.PreviewPage;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.session.SparkEngine;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;

/** Looks at a folder, loads it into a table, and tells what was loaded. py4j can call it. */
public final class RawFiles {
  private RawFiles() {}

  /**
   * Adds the files that are new since the last call to the table, which it creates if need be. It
   * works with the session's settings and catalogs, and changes none of them.
   *
   * @param source a folder or a glob
   * @param table a folder or, with the option {@code state}, a name in a catalog
   * @param options those of a read, and {@code format}, {@code state}, {@code schema} and {@code
   *     reload}
   * @throws IOException if the table or its state is at fault. A file that stops the run throws a
   *     RuntimeException that names it. Either way a later call carries on
   */
  public static IngestResult ingest(
      SparkSession spark, String source, String table, Map<String, ?> options) throws IOException {
    Tally tally = new Tally(batch -> {});
    new Ingest(new SparkEngine(spark), () -> spark, IngestOptions.of(options), tally)
        .run(source, table);
    return new IngestResult(tally);
  }

  /** The ledger of a table that holds its own state. */
  public static Dataset<Row> history(SparkSession spark, String table) throws IOException {
    return history(spark, table, Map.of());
  }

  /**
   * A row for each version of a file that a run into the table met, in order.
   *
   * @param options may be those of {@link #ingest}, of which {@code state} and the store's count
   */
  public static Dataset<Row> history(SparkSession spark, String table, Map<String, ?> options)
      throws IOException {
    List<Row> rows =
        History.read(new SparkEngine(spark), () -> spark, table, IngestOptions.of(options)).stream()
            .map(line -> RowFactory.create(History.fields(line).values().toArray()))
            .toList();
    return spark.createDataFrame(rows, History.schema());
  }

  /**
   * Counts the table's rows and compares them with its ledger. The result has a row for each file
   * that differs, and so is empty if all is well.
   *
   * @param options as for {@link #history(SparkSession, String, Map)}
   */
  public static Dataset<Row> verify(SparkSession spark, String table, Map<String, ?> options)
      throws IOException {
    List<Row> rows =
        History.verify(new SparkEngine(spark), () -> spark, table, IngestOptions.of(options))
            .stream()
            .map(difference -> RowFactory.create(History.fields(difference).values().toArray()))
            .toList();
    return spark.createDataFrame(rows, History.differenceSchema());
  }

  /**
   * The text of a spec under which the files are one typed table. It has been tried on each file,
   * and begins with a comment on any that it cannot read.
   *
   * @param options those of a read. {@code spec} names one to extend, and {@code encoding} is taken
   *     only for the files that are not UTF-8
   */
  public static String draft(SparkSession spark, String path, Map<String, ?> options) {
    Map<String, String> read = IngestOptions.of(options).read();
    read.put("path", path);
    String encoding = read.remove("encoding");
    return DraftedSpec.of(new ReadRequest(spark, read), encoding).text();
  }

  /**
   * The one line that says why a call failed, without the exceptions that Spark wraps around it.
   */
  public static String messageOf(Throwable failure) {
    return Failures.message(failure);
  }

  /**
   * A self-contained HTML page that shows what a read would make of each sheet and row.
   *
   * @param options those of a read, and {@code schema}; the others of {@link #ingest} do no harm
   */
  public static String preview(SparkSession spark, String path, Map<String, ?> options) {
    IngestOptions given = IngestOptions.of(options);
    Map<String, String> read = new HashMap<>(given.read());
    read.put("path", path);
    return PreviewPage.html(new ReadRequest(spark, read), given.schema());
  }
}
