package io.rawfiles.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What must work wherever Spark runs and wherever the files are. A subclass says where. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(300)
public abstract class ReadChecks {
  protected static final Path SAMPLES = Path.of("notebooks/data");

  /** One order in each format, written by PackagedJarIT. */
  private static final Path EVERY_FORMAT = Path.of("target/every-format");

  protected SparkSession spark;
  protected Path scratch;

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    scratch = folder;
    startStore();
    SparkSession.Builder builder =
        SparkSession.builder()
            .config("spark.ui.enabled", "false")
            .config("spark.sql.shuffle.partitions", "2")
            .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toString());
    Properties recommended = new Properties();
    try (Reader file = Files.newBufferedReader(Path.of("spark-conf/spark-defaults.conf"))) {
      recommended.load(file);
    }
    recommended.forEach((key, value) -> builder.config((String) key, (String) value));
    spark = withMaster(builder).getOrCreate();
  }

  @AfterAll
  void stop() throws Exception {
    try {
      if (spark != null) {
        spark.stop();
      }
    } finally {
      stopStore();
    }
  }

  protected SparkSession.Builder withMaster(SparkSession.Builder builder) {
    return builder.master("local[2]");
  }

  protected void startStore() throws Exception {}

  protected void stopStore() throws Exception {}

  /** Where Spark finds the file or folder of that name. */
  protected String address(String name) {
    return scratch.resolve(name).toString();
  }

  protected void put(Path file, String name) throws IOException {
    Path copy = scratch.resolve(name);
    Files.createDirectories(copy.getParent());
    Files.copy(file, copy);
  }

  /** What a read needs to reach the store. */
  protected Map<String, String> options() {
    return Map.of();
  }

  /** Where a stream may write its checkpoint and its output. */
  protected String outputAddress(String name) {
    return address(name);
  }

  @Test
  void readsEveryFormat() throws IOException {
    Dataset<Row> table =
        reader().option("workbookPassword", "open sesame").load(upload(EVERY_FORMAT, "formats"));

    assertThat(lines(table))
        .hasSize(EVERY_FORMAT.toFile().list().length)
        .containsOnly("400123456789|00501|2024-01-05|München|1234.5");
  }

  @Test
  void parsesTypedColumns() throws IOException {
    Dataset<Row> table =
        reader()
            .schema("order_id long, ordered_on date, amount decimal(10,2)")
            .load(upload(SAMPLES.resolve("orders"), "typed"));

    assertThat(lines(table.selectExpr("max(order_id)", "min(ordered_on)", "sum(amount)")))
        .containsExactly("400123456794|2024-01-05|1696.14");
  }

  @Test
  void tellsWhereRowsCameFromAndFiltersOnFolders() throws IOException {
    put(SAMPLES.resolve("orders/2024-01.csv"), "by month/month=1/a.csv");
    put(SAMPLES.resolve("orders/2024-03.xlsx"), "by month/month=3/b.xlsx");

    Dataset<Row> march =
        reader()
            .load(address("by month"))
            .where("month = 3")
            .selectExpr(
                "month",
                "_metadata.file_name",
                "_metadata.sheet_name",
                "_metadata.row_number",
                "endswith(input_file_name(), '/b.xlsx')");

    assertThat(lines(march)).containsExactly("3|b.xlsx|March|4|true", "3|b.xlsx|March|5|true");
  }

  @Test
  void stopsAtANewColumnUnlessSchemasAreMerged() throws IOException {
    String drift = upload(SAMPLES.resolve("drift"), "drift");

    assertThatThrownBy(() -> reader().load(drift).count())
        .hasStackTraceContaining("week-2.csv")
        .hasStackTraceContaining("mergeSchema");
    assertThat(lines(reader().option("operation", "inspect").load(drift).select("status")))
        .containsExactly("ok", "error");
    assertThat(lines(reader().option("mergeSchema", "true").load(drift).select("coupon")))
        .containsExactly("null", "null", "SPRING10", "null");
  }

  @Test
  void splitsAFileWithoutChangingItsRows() throws IOException {
    Path file = scratch.resolve("notes.csv");
    Files.writeString(file, "id,note\n" + "1,\"two\nlines\"\n2,plain\n".repeat(20_000));
    put(file, "split/notes.csv");
    spark.conf().set("spark.sql.files.maxPartitionBytes", "100k");
    try {
      Dataset<Row> table = reader().option("partitioning", "size").load(address("split"));

      assertThat(table.rdd().getNumPartitions()).isGreaterThan(1);
      assertThat(lines(table.selectExpr("count(*)", "sum(_metadata.row_number)")))
          .containsExactly("40000|1200060000");
    } finally {
      spark.conf().unset("spark.sql.files.maxPartitionBytes");
    }
  }

  @Test
  void streamsEachFileOnce() throws Exception {
    put(SAMPLES.resolve("orders/2024-01.csv"), "inbox/january.csv");
    assertThat(ingest("inbox")).isEqualTo(2);

    put(SAMPLES.resolve("orders/2024-03.xlsx"), "inbox/march.xlsx");
    assertThat(ingest("inbox")).isEqualTo(4);
    assertThat(ingest("inbox")).isEqualTo(4);
  }

  /** The jar is not there to compile against. The file is large enough for executors to hash it. */
  @Test
  void ingestsThroughTheLibraryAndKeepsALedger() throws Exception {
    Path file = scratch.resolve("long.csv");
    Files.writeString(file, "id,note\n" + ("1," + "x".repeat(1000) + "\n").repeat(34_000));
    put(file, "landing/long.csv");
    Class<?> library = Class.forName("io.rawfiles.RawFiles");
    String table = outputAddress("ingested");
    for (int rows : new int[] {34_000, 0}) {
      Object result =
          library
              .getMethod("ingest", SparkSession.class, String.class, String.class, Map.class)
              .invoke(null, spark, address("landing"), table, options());
      assertThat(result.toString()).contains("\"rows\":" + rows + ",");
    }
    Object ledger =
        library
            .getMethod("history", SparkSession.class, String.class, Map.class)
            .invoke(null, spark, table, options());
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
    assertThat(lines(((Dataset<?>) ledger).select("status", "rows", "sha256")))
        .containsExactly("loaded|34000|" + HexFormat.of().formatHex(hash));
  }

  protected DataFrameReader reader() {
    return spark.read().format("rawfiles").options(options());
  }

  protected String upload(Path folder, String name) throws IOException {
    for (String file : folder.toFile().list()) {
      put(folder.resolve(file), name + "/" + file);
    }
    return address(name);
  }

  protected static List<String> lines(Dataset<Row> table) {
    return table.collectAsList().stream().map(row -> row.mkString("|")).toList();
  }

  protected long ingest(String inbox) throws Exception {
    spark
        .readStream()
        .format("rawfiles")
        .options(options())
        .option("sourceColumn", "source")
        .load(address(inbox))
        .writeStream()
        .option("checkpointLocation", outputAddress(inbox + "-checkpoint"))
        .trigger(Trigger.AvailableNow())
        .start(outputAddress(inbox + "-table"))
        .awaitTermination();
    return spark.read().parquet(outputAddress(inbox + "-table")).count();
  }
}
