package io.rawfiles.cli;

import io.rawfiles.spark.session.SparkEngine;
import io.rawfiles.survey.Engine;
import io.rawfiles.survey.LocalEngine;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** A command's Spark: that of spark-submit, or a local one that starts when first asked for. */
final class CommandSpark implements Supplier<SparkSession> {
  private final Supplier<Map<String, String>> settings;
  private @Nullable SparkSession session;

  CommandSpark() {
    this(Map::of);
  }

  CommandSpark(Supplier<Map<String, String>> settings) {
    this.settings = settings;
  }

  /** Under spark-submit it runs on the cluster, and otherwise with no Spark at all. */
  Engine engine() {
    return isSubmitted() ? new SparkEngine(get()) : new LocalEngine();
  }

  @Override
  public SparkSession get() {
    if (session == null) {
      SparkSession.Builder builder = SparkSession.builder().appName("rawfiles");
      settings.get().forEach(builder::config);
      if (!isSubmitted()) {
        builder
            .master("local[*]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1");
      }
      session = builder.getOrCreate();
    }
    return session;
  }

  private static boolean isSubmitted() {
    return System.getProperty("spark.master") != null;
  }
}
