package io.rawfiles.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that say how to read, and the session to read in. */
final class ReadArguments {
  final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description =
          "A read option; repeat it for more. fileOptions=@FILE takes the rules from a file.")
  void setOptions(Map<String, String> given) throws IOException {
    options.putAll(given);
    String rules = options.get("fileOptions");
    if (rules != null && rules.startsWith("@")) {
      options.put("fileOptions", Files.readString(java.nio.file.Path.of(rules.substring(1))));
    }
  }

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "Columns and types, such as 'id BIGINT, day DATE'.")
  @Nullable String schema;

  DataFrameReader reader() {
    DataFrameReader reader = session().read().format("rawfiles").options(options);
    return schema == null ? reader : reader.schema(schema);
  }

  static SparkSession session() {
    return session(Map.of());
  }

  /** Under spark-submit, its settings hold. Otherwise Spark stays on this machine. */
  static SparkSession session(Map<String, String> settings) {
    SparkSession.Builder builder = SparkSession.builder().appName("rawfiles");
    settings.forEach(builder::config);
    if (!new SparkConf().contains("spark.master")) {
      builder
          .master("local[*]")
          .config("spark.ui.enabled", "false")
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.driver.bindAddress", "127.0.0.1");
    }
    SparkSession session = builder.getOrCreate();
    Progress.watch(session);
    return session;
  }
}
