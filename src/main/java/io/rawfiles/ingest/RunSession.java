package io.rawfiles.ingest;

import io.rawfiles.spark.session.SparkInternals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the caller's session, which takes the run's settings and ends with it. It is made when
 * first needed, and a run that finds nothing new in a folder table never needs it.
 */
final class RunSession implements AutoCloseable {
  private final Supplier<SparkSession> caller;
  private final Map<String, String> settings = new HashMap<>();
  private @Nullable SparkSession own;

  RunSession(Supplier<SparkSession> caller) {
    this.caller = caller;
    // A column named ${x} goes into SQL as it is.
    settings.put("spark.sql.variable.substitute", "false");
    // Delta 4 takes any source's schemaLocation for its own option of that name.
    settings.put(
        "spark.databricks.delta.streaming.allowSchemaLocationOutsideCheckpointLocation", "true");
  }

  void set(String key, String value) {
    settings.put(key, value);
    if (own != null) {
      own.conf().set(key, value);
    }
  }

  SparkSession caller() {
    return caller.get();
  }

  SparkSession get() {
    if (own == null) {
      own = caller().newSession();
      RuntimeConfig conf = own.conf();
      Map<String, String> fresh = SparkInternals.toJava(conf.getAll());
      Map<String, String> given = SparkInternals.toJava(caller().conf().getAll());
      given.entrySet().removeAll(fresh.entrySet());
      // A builder can put such settings as spark.jars into a session that is already running.
      conf.set("spark.sql.legacy.setCommandRejectsSparkCoreConfs", "false");
      given.forEach(conf::set);
      settings.forEach(conf::set);
      // Spark's UI and event log show a session's settings, and do not know every store's keys.
      String hidden = "spark.sql.redaction.options.regex";
      conf.set(hidden, conf.get(hidden) + "|^(fs|dfs|rawfiles)\\.");
      // Spark 3.5 would stop at a date before 1582. This writes it as it is, as Spark 4 does.
      for (String kind : List.of("datetime", "int96")) {
        String key = "spark.sql.parquet." + kind + "RebaseModeInWrite";
        conf.set(key, conf.get(key).replace("EXCEPTION", "CORRECTED"));
      }
      // Hashing values for large dictionaries is the writer's largest cost. Zstandard more than
      // makes up for the space that they would save.
      String dictionary = "parquet.dictionary.page.size";
      String codec = "spark.sql.parquet.compression.codec";
      if (Stream.of(dictionary, codec)
              .noneMatch(key -> given.containsKey(key) || fresh.containsKey(key))
          && own.sparkContext().hadoopConfiguration().get(dictionary) == null) {
        conf.set(dictionary, "16384");
        conf.set(codec, "zstd");
      }
      // A stream does not adapt these counts, so the defaults would write many tiny files.
      for (String key :
          List.of("spark.sql.shuffle.partitions", "spark.databricks.delta.snapshotPartitions")) {
        if (!given.containsKey(key) && !fresh.containsKey(key)) {
          conf.set(key, Integer.toString(own.sparkContext().defaultParallelism()));
        }
      }
      SparkSession.setActiveSession(own);
    }
    return own;
  }

  @Override
  public void close() {
    if (own != null) {
      SparkSession.setActiveSession(caller());
    }
  }
}
