package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.ingest.TableFormat;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Runs {@code ingest} in this JVM, on a Spark that has Delta and the Iceberg catalog "lake". */
final class Loads {
  private final SparkSession spark;

  Loads(Path warehouse) {
    Map<String, String> settings = new HashMap<>(TableFormat.DELTA.sessionSettings(false));
    settings.put("spark.sql.warehouse.dir", warehouse.toString());
    settings.put("spark.sql.shuffle.partitions", "2");
    settings.put("spark.databricks.delta.snapshotPartitions", "1");
    // Iceberg reads a folder through the second one, which would otherwise need Hive.
    for (String catalog : List.of("spark.sql.catalog.lake", "spark.sql.catalog.default_iceberg")) {
      settings.put(catalog, "org.apache.iceberg.spark.SparkCatalog");
      settings.put(catalog + ".type", "hadoop");
      settings.put(catalog + ".warehouse", warehouse.toString());
    }
    spark = new CommandSpark(() -> settings).get();
  }

  /** A session that has cached no table. */
  SparkSession session() {
    SparkSession session = spark.newSession();
    SparkSession.setActiveSession(session);
    return session;
  }

  /** What the command printed. */
  String ingest(int expectedStatus, Object... arguments) {
    return run("ingest", expectedStatus, arguments);
  }

  String run(String command, int expectedStatus, Object... arguments) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    String[] all =
        Stream.concat(Stream.of(command), Stream.of(arguments).map(Object::toString))
            .toArray(String[]::new);
    assertThat(RawFilesCommand.run(writer, writer, all)).as("%s", output).isEqualTo(expectedStatus);
    return output.toString();
  }

  Dataset<Row> table(TableFormat format, Path folder) {
    return session().read().format(format.toString()).load(folder.toString());
  }

  static List<String> lines(Dataset<Row> table) {
    return table.collectAsList().stream().map(row -> row.mkString(",")).sorted().toList();
  }
}
