package io.rawfiles.ingest.session;

import io.rawfiles.parquet.ParquetFile;
import io.rawfiles.spark.session.SparkInternals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.RuntimeConfig;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the caller's session, which takes the run's settings and ends with it. It is made when
 * first needed, and a run that finds nothing new in a folder table never needs it.
 */
public final class RunSession implements AutoCloseable {
  private final Supplier<SparkSession> caller;
  private final Map<String, String> settings = new HashMap<>();
  private @Nullable SparkSession own;

  public RunSession(Supplier<SparkSession> caller) {
    this.caller = caller;
    // A column named ${x} goes into SQL as it is.
    settings.put("spark.sql.variable.substitute", "false");
    // Else a batch with no rows would leave no mark.
    settings.put("spark.databricks.delta.skipRecordingEmptyCommits", "false");
  }

  public void set(String key, String value) {
    settings.put(key, value);
    if (own != null) {
      own.conf().set(key, value);
    }
  }

  public SparkSession caller() {
    return caller.get();
  }

  public SparkSession get() {
    if (own == null) {
      own = copyOf(caller());
      settings.forEach(own.conf()::set);
      hideStoreSettings(own.conf());
      allowAncientDates(own.conf());
      String cores = Integer.toString(own.sparkContext().defaultParallelism());
      // The defaults would write many tiny files.
      setUnlessGiven(own, Map.of("spark.sql.shuffle.partitions", cores));
      setUnlessGiven(own, Map.of("spark.databricks.delta.snapshotPartitions", cores));
      setUnlessGiven(own, ParquetFile.SETTINGS);
      // Other readers take Spark's INT96 for nanoseconds, and so misread dates after 2262.
      setUnlessGiven(own, Map.of("spark.sql.parquet.outputTimestampType", "TIMESTAMP_MICROS"));
      SparkSession.setActiveSession(own);
    }
    return own;
  }

  public static SparkSession copyOf(SparkSession original) {
    SparkSession copy = original.newSession();
    Map<String, String> changed = settingsOf(original);
    changed.entrySet().removeAll(settingsOf(copy).entrySet());
    // A builder can put such settings as spark.jars into a session that is already running.
    copy.conf().set("spark.sql.legacy.setCommandRejectsSparkCoreConfs", "false");
    changed.forEach(copy.conf()::set);
    return copy;
  }

  /** Those that were set, so without Spark's defaults. */
  public static Map<String, String> settingsOf(SparkSession session) {
    return SparkInternals.toJava(session.conf().getAll());
  }

  /** Spark's UI and event log show a session's settings, and do not know every store's keys. */
  private static void hideStoreSettings(RuntimeConfig conf) {
    String hidden = "spark.sql.redaction.options.regex";
    conf.set(hidden, conf.get(hidden) + "|^(fs|dfs|rawfiles)\\.");
  }

  /** Spark 3.5 would stop at a date before 1582. This writes it as it is, as Spark 4 does. */
  private static void allowAncientDates(RuntimeConfig conf) {
    for (String kind : List.of("datetime", "int96")) {
      String key = "spark.sql.parquet." + kind + "RebaseModeInWrite";
      conf.set(key, conf.get(key).replace("EXCEPTION", "CORRECTED"));
    }
  }

  /** The defaults go together: if the user gave one of them, none is set. */
  private static void setUnlessGiven(SparkSession session, Map<String, String> defaults) {
    Configuration given = SparkInternals.newHadoopConfiguration(session);
    if (defaults.keySet().stream().allMatch(key -> given.get(key) == null)) {
      defaults.forEach(session.conf()::set);
    }
  }

  @Override
  public void close() {
    if (own != null) {
      SparkSession.setActiveSession(caller());
    }
  }
}
