package io.rawfiles.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that say how to read, and the session to read in. */
final class ReadArguments {
  final Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description =
          "A read option; repeat it for more. fileOptions=@FILE takes the rules from a file.")
  void setOptions(Map<String, String> given) throws IOException {
    options.putAll(given);
    for (Map.Entry<String, String> option : options.entrySet()) {
      if (option.getKey().equalsIgnoreCase("fileOptions") && option.getValue().startsWith("@")) {
        option.setValue(Files.readString(java.nio.file.Path.of(option.getValue().substring(1))));
      }
    }
  }

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "Columns and types, such as 'id BIGINT, day DATE'.")
  @Nullable String schema;

  void setUnlessGiven(String key, String value) {
    if (options.keySet().stream().noneMatch(key::equalsIgnoreCase)) {
      options.put(key, value);
    }
  }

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
