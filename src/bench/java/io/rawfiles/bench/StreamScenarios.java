package io.rawfiles.bench;

import io.rawfiles.RawFiles;
import io.rawfiles.bench.Inputs.Recipe;
import io.rawfiles.parquet.ParquetFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RuntimeConfig;

/** Streams over a folder, and what running unattended costs. */
final class StreamScenarios {
  private StreamScenarios() {}

  static void addTo(Scenarios all) {
    Inputs inputs = all.inputs();
    all.againstCsv(
        "stream",
        "csv-large with Trigger.AvailableNow",
        TextScenarios.CSV_LARGE,
        SparkRead.RAWFILES,
        (read, folder) -> new StreamRead(read, folder, inputs));
    all.add(new Scenario("ingest", "csv-large into Parquet", () -> intoParquet(inputs, Map.of())));

    all.add(
        new Scenario(
            "ingest-alike",
            "the same; the peer's writer has the settings of ingest",
            () -> intoParquet(inputs, ParquetFile.SETTINGS)));
    all.add(new Scenario("idle-stream", "nothing new among 100,000 files", () -> idle(inputs)));
    all.add(
        new Scenario(
            "bad-files",
            "csv-large with badFilesPath, against the plain read",
            () -> checked(inputs)));
  }

  private interface Load {
    void into(String table) throws Exception;
  }

  private static List<Contender> intoParquet(Inputs inputs, Map<String, String> writing)
      throws Exception {
    Path folder = inputs.folder(TextScenarios.CSV_LARGE);
    Load ingest = table -> RawFiles.ingest(SparkRead.session(), folder.toString(), table, Map.of());
    return Contender.against(
        loading("rawfiles", inputs, ingest),
        SparkRead.CSV_MODES.stream()
            .map(
                read ->
                    loading(
                        read.name(), inputs, table -> write(read.load(folder), writing, table))));
  }

  private static void write(Dataset<Row> rows, Map<String, String> settings, String table) {
    RuntimeConfig conf = rows.sparkSession().conf();
    settings.forEach(conf::set);
    try {
      rows.write().parquet(table);
    } finally {
      settings.keySet().forEach(conf::unset);
    }
  }

  private static Contender loading(String name, Inputs inputs, Load load) {
    Callable<String> loaded =
        () -> {
          String table = inputs.emptyFolder("parquet").resolve("table").toString();
          load.into(table);
          return table;
        };
    return Contender.of(
        name,
        loaded::call,
        () ->
            Digest.of(
                SparkRead.session()
                    .read()
                    .parquet(loaded.call())
                    .selectExpr(Shape.ORDERS.header().toArray(String[]::new))));
  }

  private static List<Contender> checked(Inputs inputs) throws Exception {
    Path folder = inputs.folder(TextScenarios.CSV_LARGE);
    SparkRead checked = SparkRead.RAWFILES.with("badFilesPath=" + inputs.emptyFolder("bad"));
    return List.of(checked.allOf(folder), SparkRead.RAWFILES.named("without it").allOf(folder));
  }

  private static List<Contender> idle(Inputs inputs) throws Exception {
    Path folder = inputs.folder(Recipe.csv("one-row", 100_000, 1, Shape.ORDERS));
    String kept = "schemaLocation=" + inputs.emptyFolder("schema");
    StreamRead stream =
        new StreamRead(SparkRead.BY_SIZE.with("maxFilesPerTrigger=5000", kept), folder, inputs);
    return List.of(new IdleStreamRun(stream), IdleStreamRun.bareListing(folder));
  }
}
