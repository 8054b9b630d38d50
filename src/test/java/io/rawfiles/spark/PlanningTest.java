package io.rawfiles.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.RemoteFileSystem;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.XlsxFixture;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.v2.BatchScanExec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a read takes from Spark, and tells it, beside the rows. */
class PlanningTest extends FolderTest {
  private static final String TEXT =
      new Random(1)
          .longs(2000)
          .mapToObj(Long::toString)
          .collect(Collectors.joining("\n", "id\n", "\n"));
  private static final byte[] WORKBOOK =
      XlsxFixture.of(TEXT.lines().map(FolderTest::cells).toArray(Object[][]::new));

  @ParameterizedTest
  @CsvSource({"GMT+8:00, 04:00", "+8:0, 04:00", "-3:30, 15:30", "+05:3, 06:57", "JST, 03:00"})
  void takesEveryZoneThatSparkTakes(String zone, String utc) {
    folder.with("a.csv", "at\n2024-01-05 12:00:00\n");
    SparkSession session = LocalSpark.newSession();
    session.conf().set("spark.sql.session.timeZone", zone);
    Dataset<Row> inSession =
        session.read().format("rawfiles").schema("at TIMESTAMP").load(folder.path());
    for (Dataset<Row> table : List.of(inSession, loadAs("at TIMESTAMP", "timeZone=" + zone))) {
      assertThat(table.first().getTimestamp(0).toInstant()).isEqualTo("2024-01-05T" + utc + ":00Z");
    }
  }

  @ParameterizedTest
  @CsvSource({"text.csv, true", "book.xlsx, false", "book.csv, false", "packed.csv, false"})
  void plansABroadcastOnlyOfFilesThatHoldNoMoreThanTheirSize(String name, boolean broadcast) {
    byte[] text = TEXT.getBytes(UTF_8);
    folder
        .with("a.csv", "id\n1\n")
        .with(name, name.startsWith("book") ? WORKBOOK : broadcast ? text : Zstd.compress(text));
    Dataset<Row> table = load();
    Dataset<Row> large = table.sparkSession().range(1L << 40).selectExpr("string(id) AS id");
    assertThat(
            large.join(table, "id").queryExecution().sparkPlan().toString().contains("Broadcast"))
        .isEqualTo(broadcast);
  }

  @Test
  void neverCutsAFileThatIsCompressedUnderAPlainName() {
    folder.with("a.csv", Zstd.compress(TEXT.getBytes(UTF_8)));
    Dataset<Row> table = load("partitioning=size");
    table.sparkSession().conf().set("spark.sql.files.maxPartitionBytes", "4k");
    assertThat(table.rdd().getNumPartitions()).isEqualTo(1);
    assertThat(lines(table)).isEqualTo(TEXT.lines().skip(1).toList());
  }

  @Test
  void equalReadsShareACacheUntilTheFilesDiffer() {
    folder.with("a.csv", "id\nNA\n");
    Dataset<Row> cached = load().cache();
    try {
      assertThat(load().queryExecution().withCachedData().toString()).contains("InMemoryRelation");
      assertThat(lines(cached)).containsExactly("NA");
      assertThat(lines(load("nullValue=NA", "keepEmptyRows=true"))).containsExactly("null");
      folder.with("b.csv", "id\n2\n");
      assertThat(lines(load())).containsExactly("NA", "2");
    } finally {
      cached.unpersist();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void countsTheInputBytes(boolean inCatalog) throws TimeoutException {
    folder.with("a.csv", TEXT).with("b.xlsx", WORKBOOK);
    SparkSession session = LocalSpark.newSession();
    session.sql("CREATE TABLE counted USING rawfiles LOCATION '" + folder.path() + "'");
    Dataset<Row> table = inCatalog ? session.table("counted") : load();
    AtomicLong bytes = new AtomicLong();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onTaskEnd(SparkListenerTaskEnd task) {
            bytes.addAndGet(task.taskMetrics().inputMetrics().bytesRead());
          }
        };
    SparkContext spark = session.sparkContext();
    spark.listenerBus().waitUntilEmpty();
    spark.addSparkListener(listener);
    try {
      table.collect();
      spark.listenerBus().waitUntilEmpty();
    } finally {
      spark.removeSparkListener(listener);
      session.sql("DROP TABLE counted");
    }
    assertThat(bytes).hasValue(TEXT.length() + WORKBOOK.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a"})
  void prefersTheHostsThatHoldAPart(String path) {
    folder.with("a", "id\n" + "123456789\n".repeat(250));
    String uri = new RemoteStore(folder.root()).uri(path).replace("remote:", "hdfs:");
    Dataset<Row> table =
        LocalSpark.reader(
                "partitioning=size",
                "totalRows=keep",
                "fs.hdfs.impl=" + RemoteFileSystem.class.getName())
            .load(uri);
    table.sparkSession().conf().set("spark.sql.files.maxPartitionBytes", "1500");
    RDD<?> rows =
        ((BatchScanExec) table.queryExecution().sparkPlan().collectLeaves().head()).inputRDD();
    assertThat(Stream.of(rows.partitions()).map(part -> rows.preferredLocations(part).mkString()))
        .containsExactly("a0", "a1");
  }

  @ParameterizedTest
  @CsvSource({"200, file, 1", "20, file, 0", "200, size, 0"})
  void hintsOnceAtPackingManySmallFiles(int files, String partitioning, int hints) {
    for (int i = 0; i < files; i++) {
      folder.with(i + ".csv", "id\n1\n");
    }
    Dataset<Row> table = load("partitioning=" + partitioning);
    StringWriter log = new StringWriter();
    Logger root = (Logger) LogManager.getRootLogger();
    Appender appender = WriterAppender.newBuilder().setName("hints").setTarget(log).build();
    Level usual = root.getLevel();
    appender.start();
    root.addAppender(appender);
    Configurator.setRootLevel(Level.WARN);
    try {
      table.rdd().getNumPartitions();
      table.select("id").rdd().getNumPartitions();
    } finally {
      Configurator.setRootLevel(usual);
      root.removeAppender(appender);
    }
    assertThat(log.toString().lines())
        .filteredOn(line -> line.contains("partitioning=size"))
        .hasSize(hints);
  }
}
