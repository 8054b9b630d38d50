package io.rawfiles.ingest;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkConf;

/** The kinds of table that can be loaded. Delta's and Iceberg's libraries are not in the jar. */
public enum TableFormat {
  PARQUET,
  DELTA,
  ICEBERG;

  static final String DELTA_CATALOG = "org.apache.spark.sql.delta.catalog.DeltaCatalog";

  private static final String DELTA_EXTENSION = "io.delta.sql.DeltaSparkSessionExtension";
  private static final String EXTENSIONS = "spark.sql.extensions";
  private static final String CATALOG = "spark.sql.catalog." + TableName.SESSION_CATALOG;
  private static final String METASTORE = "spark.sql.catalogImplementation";

  /**
   * What the command must build its session with, as far as the libraries are there.
   *
   * @param mayBeNamed whether the table may lie in a catalog
   */
  public Map<String, String> sessionSettings(boolean mayBeNamed) {
    SparkConf given = new SparkConf();
    Map<String, String> settings = new HashMap<>();
    if (this == DELTA && isPresent(DELTA_EXTENSION)) {
      Set<String> extensions =
          new LinkedHashSet<>(List.of(given.get(EXTENSIONS, "").split(",", -1)));
      extensions.add(DELTA_EXTENSION);
      extensions.remove("");
      settings.put(EXTENSIONS, String.join(",", extensions));
      settings.put(CATALOG, given.get(CATALOG, DELTA_CATALOG));
    }
    // As in spark-sql and the shells. A submitted program has to ask for it.
    if (mayBeNamed
        && TableName.isMetastoreConfigured(System.getProperties().stringPropertyNames())
        && isPresent("org.apache.spark.sql.hive.HiveSessionStateBuilder")) {
      settings.put(METASTORE, given.get(METASTORE, "hive"));
    }
    return settings;
  }

  void requireLibrary() {
    if (this != PARQUET
        && !isPresent(this == DELTA ? DELTA_EXTENSION : IcebergTable.CATALOG_CLASS)) {
      throw new IllegalStateException(
          "The format %s needs its Spark library. Add it with spark-submit --packages."
              .formatted(this));
    }
  }

  /** Looks for the library without loading it, since loading is slow. */
  static boolean isPresent(String className) {
    String file = className.replace('.', '/') + ".class";
    return Thread.currentThread().getContextClassLoader().getResource(file) != null;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
