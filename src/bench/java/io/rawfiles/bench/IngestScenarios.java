package io.rawfiles.bench;

import io.delta.sql.DeltaSparkSessionExtension;
import io.rawfiles.RawFiles;
import io.rawfiles.parquet.ParquetFile;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;

/** From a folder to a new table: in a session, and as a whole command. */
record IngestScenarios(Inputs inputs, String format) {
  private interface Load {
    void into(String table) throws Exception;
  }

  static void addTo(Scenarios all) {
    IngestScenarios parquet = new IngestScenarios(all.inputs(), "parquet");
    IngestScenarios delta = new IngestScenarios(all.inputs(), "delta");
    all.add(new Scenario("ingest", "csv-large into Parquet", () -> parquet.inSession(Map.of())));
    all.add(
        new Scenario(
            "ingest-alike",
            "the same; the peer's writer has the settings of ingest",
            () -> parquet.inSession(ParquetFile.SETTINGS)));
    all.add(new Scenario("ingest-delta", "csv-large into Delta", () -> delta.inSession(Map.of())));
    all.add(
        "command",
        "the whole process of bin/rawfiles ingest, csv-large into Parquet",
        TextScenarios.CSV_LARGE,
        folder ->
            List.of(
                parquet.loading("rawfiles", table -> runCommand(folder, table)),
                parquet.loading("DuckDB, its query alone", table -> runDuckDb(folder, table))));
  }

  /** Delta gets a session of its own, so that its planning rules slow no other scenario. */
  private SparkSession newSession() {
    SparkSession shared = SparkRead.session();
    if (!format.equals("delta")) {
      return shared;
    }
    SparkSession.clearActiveSession();
    SparkSession.clearDefaultSession();
    SparkSession delta =
        SparkSession.builder()
            .withExtensions(new DeltaSparkSessionExtension())
            .config(
                "spark.sql.catalog.spark_catalog",
                "org.apache.spark.sql.delta.catalog.DeltaCatalog")
            .config("spark.databricks.delta.snapshotPartitions", "2")
            .getOrCreate();
    SparkSession.setDefaultSession(shared);
    SparkSession.setActiveSession(shared);
    return delta;
  }

  private List<Contender> inSession(Map<String, String> peerSettings) {
    String folder = inputs.folder(TextScenarios.CSV_LARGE).toString();
    SparkSession spark = newSession();
    Load ingest = table -> RawFiles.ingest(spark, folder, table, Map.of("format", format));
    Stream<Contender> peers =
        SparkRead.CSV_MODES.stream()
            .map(
                read ->
                    loading(
                        spark,
                        read.name(),
                        table ->
                            write(
                                spark.read().options(read.options()).csv(folder),
                                peerSettings,
                                table)));
    return Contender.against(loading(spark, "rawfiles", ingest), peers);
  }

  private void write(Dataset<Row> rows, Map<String, String> settings, String table) {
    RuntimeConfig conf = rows.sparkSession().conf();
    settings.forEach(conf::set);
    try {
      rows.write().format(format).save(table);
    } finally {
      settings.keySet().forEach(conf::unset);
    }
  }

  private static void runCommand(Path folder, String table)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                System.getProperty("benchmark.command"), "ingest", folder.toString(), table)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start();
    if (process.waitFor() != 0) {
      throw new IOException("bin/rawfiles ingest failed");
    }
  }

  private static void runDuckDb(Path folder, String table) throws SQLException {
    String copy =
        "COPY (FROM read_csv('%s/*.csv', header = true, all_varchar = true)) TO '%s' (FORMAT"
            + " parquet, PER_THREAD_OUTPUT)";
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duckDb.createStatement()) {
      statement.execute(copy.formatted(folder, table));
    }
  }

  private Contender loading(String name, Load load) {
    return loading(newSession(), name, load);
  }

  private Contender loading(SparkSession spark, String name, Load load) {
    Callable<String> loaded =
        () -> {
          String table = inputs.emptyFolder(format).resolve("table").toString();
          load.into(table);
          return table;
        };
    String[] columns = Shape.ORDERS.header().toArray(String[]::new);
    return Contender.of(
        name,
        loaded::call,
        () -> Digest.of(spark.read().format(format).load(loaded.call()).selectExpr(columns)));
  }
}
