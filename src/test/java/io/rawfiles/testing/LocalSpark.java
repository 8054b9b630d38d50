package io.rawfiles.testing;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The one local Spark that the tests of a JVM share. */
public final class LocalSpark {
  private LocalSpark() {}

  /** A new active session, so that one test's settings and views do not reach the next. */
  public static SparkSession newSession() {
    SparkSession session =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            // The stricter serializer: it cannot restore records.
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .config("spark.sql.shuffle.partitions", "2")
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate()
            .newSession();
    SparkSession.setActiveSession(session);
    return session;
  }

  /** A rawfiles reader in a new session, with options written as key=value. */
  public static DataFrameReader reader(String... options) {
    return newSession().read().format("rawfiles").options(Settings.of(options));
  }

  /** Every row's values as text. */
  public static List<List<String>> rows(Dataset<Row> table) {
    List<List<String>> rows = new ArrayList<>();
    for (Row row : table.collectAsList()) {
      List<String> values = new ArrayList<>();
      for (int i = 0; i < row.length(); i++) {
        values.add(row.isNullAt(i) ? null : row.get(i).toString());
      }
      rows.add(values);
    }
    return rows;
  }
}
