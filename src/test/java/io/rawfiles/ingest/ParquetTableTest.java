package io.rawfiles.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.IngestResult;
import io.rawfiles.RawFiles;
import io.rawfiles.ingest.folder.DiskLock;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What administrators and earlier releases do to a Parquet table and its state. */
class ParquetTableTest {
  @TempDir Path folder;
  private SparkSession spark;
  private Path source;
  private Path table;

  @BeforeEach
  void makeFolders() throws IOException {
    spark = LocalSpark.newSession();
    source = Files.createDirectory(folder.resolve("in"));
    table = folder.resolve("table");
  }

  @Test
  void everyTypeReadsBackAsABatchReadGivesItAfterAMove() throws IOException {
    String schema =
        "s STRING, b BOOLEAN, t TINYINT, h SMALLINT, i INT, l BIGINT, f FLOAT, d DOUBLE,"
            + " m DECIMAL(9,2), n DECIMAL(18,2), w DECIMAL(38,4), day DATE, at TIMESTAMP,"
            + " local TIMESTAMP_NTZ";
    Path month = Files.createDirectory(source.resolve("month=3"));
    Files.writeString(
        month.resolve("a.csv"),
        """
        s,b,t,h,i,l,f,d,m,n,w,day,at,local
        Größe,true,-1,-1,-1,-1,1.5,-2.25,-0.01,1234567890123456.78,-123456789012345678901234.5678,0001-01-01,9999-12-31 23:59:59.999999,1500-01-01 00:00:00
        x,,,,,,,,,,-1,,,
        """);
    ingest("schema=" + schema, "sourceColumn=src");
    table = Files.move(table, folder.resolve("moved"));
    Files.writeString(
        month.resolve("b.csv"),
        "s,b,t,h,i,l,f,d,m,n,w,day,at,local\n"
            + "y,false,1,2,3,4,5,6,7,8,9,2024-01-01,2024-01-01 01:00:00,2024-01-01 01:00:00\n");
    ingest("schema=" + schema, "sourceColumn=src");
    Dataset<Row> read =
        spark
            .read()
            .format("rawfiles")
            .option("sourceColumn", "src")
            .schema(schema)
            .load(source.toString());
    Dataset<Row> stored = spark.read().parquet(table.toString());
    assertThat(stored.schema()).isEqualTo(read.schema());
    assertThat(stored.toJSON().collectAsList())
        .hasSize(3)
        .containsExactlyInAnyOrderElementsOf(read.toJSON().collectAsList());
  }

  @Test
  void aPlainReadShowsAColumnThatCameLater() throws IOException {
    load("a");
    Files.writeString(source.resolve("b.csv"), "id,city\nb,Kiel\n");
    ingest("mergeSchema=true");
    assertThat(spark.read().parquet(table.toString()).columns()).containsExactly("id", "city");
  }

  @Test
  void aRestoredStateStopsTheRunUntilAllFilesAreReloaded() throws IOException {
    load("a");
    File backup = folder.resolve("backup").toFile();
    File state = table.resolve("_rawfiles").toFile();
    FileUtils.copyDirectory(state, backup);
    load("b");
    replace(state, backup);
    assertThatThrownBy(() -> load("c")).hasMessageContainingAll("restored", "--reload '*'");
    assertThat(differences()).isEqualTo(1);
    ingest("reload=*");
    assertRows("a", "b", "c");
  }

  @Test
  void aDeletedDataFileIsNoticedByARunWithNothingNew() throws IOException {
    load("a");
    load("b");
    deleteADataFile();
    assertThatThrownBy(this::ingest).hasMessageContainingAll(".parquet", "--reload '*'");
    assertThat(differences()).isEqualTo(1);
    ingest("reload=*");
    assertRows("a", "b");
  }

  /** Each run carries on rightly, or stops and names a repair that works. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void survivesAMonthOfAccidents(long seed) throws IOException {
    Random random = new Random(seed);
    List<String> ids = new ArrayList<>();
    File backup = folder.resolve("backup").toFile();
    for (int day = 0; day < 30; day++) {
      ids.add("day" + day);
      write("day" + day);
      try {
        ingest();
      } catch (IOException stop) {
        assertThat(stop).hasMessageContaining("--reload '*'");
        ingest("reload=*");
      }
      assertRows(ids.toArray(String[]::new));
      switch (day == 0 ? 0 : random.nextInt(7)) {
        case 0, 1 -> replace(backup, table.toFile());
        case 2 -> replace(table.resolve("_rawfiles").toFile(), new File(backup, "_rawfiles"));
        case 3 -> replace(table.toFile(), backup);
        case 4 -> rollBackAllButTheState(backup);
        case 5 -> table = Files.move(table, folder.resolve("moved" + day));
        default -> deleteADataFile();
      }
    }
  }

  private void rollBackAllButTheState(File backup) throws IOException {
    Path state = Files.move(table.resolve("_rawfiles"), folder.resolve("state"));
    replace(table.toFile(), backup);
    FileUtils.deleteDirectory(table.resolve("_rawfiles").toFile());
    Files.move(state, table.resolve("_rawfiles"));
  }

  private static void replace(File target, File with) throws IOException {
    FileUtils.deleteDirectory(target);
    FileUtils.copyDirectory(with, target);
  }

  private void deleteADataFile() throws IOException {
    try (Stream<Path> files = Files.list(table)) {
      Files.delete(
          files.filter(file -> file.toString().endsWith(".parquet")).findFirst().orElseThrow());
    }
  }

  @Test
  void aReloadDeletesNoRowsThatItCannotReadAgain() throws IOException {
    load("a");
    load("b");
    Files.delete(source.resolve("a.csv"));
    assertThatThrownBy(() -> ingest("reload=*")).hasMessageContainingAll("a.csv", "is gone");
    load("c");
    assertRows("a", "b", "c");
  }

  @Test
  void aMissingSourceIsNotNothingNew() throws IOException {
    load("a");
    FileUtils.cleanDirectory(source.toFile());
    assertThat(ingest().files()).isZero();
    Files.delete(source);
    assertThatThrownBy(this::ingest).hasMessageContaining("no such folder");
  }

  @Test
  @SuppressWarnings("try")
  void aRefusedThreadLeavesTheFirstRunItsLock() throws Exception {
    load("a");
    Path state = table.resolve("_rawfiles");
    try (DiskLock first = DiskLock.acquire(state)) {
      assertThatThrownBy(this::ingest).hasMessageContaining("Another ingest is running");
      Path locks = Path.of("/proc/locks");
      if (Files.exists(locks)) {
        assertThat(Files.readString(locks))
            .contains(":" + Files.getAttribute(state.resolve("lock"), "unix:ino") + " ");
      }
    }
    assertThat(ingest().files()).isZero();
  }

  /** Each release wrote its table in two batches, from a folder that has since moved. */
  @ParameterizedTest
  @CsvSource({
    "v1,", "v2,", "v3,",
    "v1,_rawfiles/checkpoint/commits/1", "v2,_rawfiles/checkpoint/commits/1",
        "v3,_rawfiles/checkpoint/commits/1",
    "v1,_rawfiles/checkpoint/commits/1 _spark_metadata/1",
        "v2,_rawfiles/checkpoint/commits/1 _spark_metadata/1",
        "v3,_rawfiles/checkpoint/commits/1 _spark_metadata/1"
  })
  void carriesOnWhereAnEarlierReleaseEndedOrWasKilled(String version, String unwritten)
      throws Exception {
    FileUtils.copyDirectory(
        new File(getClass().getResource("/ingest-" + version).toURI()), table.toFile());
    for (String file : unwritten == null ? new String[0] : unwritten.split(" ")) {
      Files.delete(table.resolve(file));
    }
    for (String id : List.of("a", "b", "c")) {
      Files.setLastModifiedTime(write(id), FileTime.fromMillis(1_700_000_000_000L));
    }
    ingest();
    assertThat(table.resolve("_spark_metadata")).doesNotExist();
    assertRows("a", "b", "c");
  }

  private Path write(String id) throws IOException {
    return Files.writeString(source.resolve(id + ".csv"), "id\n" + id + "\n");
  }

  private void load(String id) throws IOException {
    write(id);
    ingest();
  }

  private IngestResult ingest(String... options) throws IOException {
    return RawFiles.ingest(spark, source.toString(), table.toString(), Settings.of(options));
  }

  private long differences() throws IOException {
    return RawFiles.verify(spark, table.toString(), Map.of()).count();
  }

  private void assertRows(String... ids) throws IOException {
    assertThat(spark.read().parquet(table.toString()).as(Encoders.STRING()).collectAsList())
        .containsExactlyInAnyOrder(ids);
    assertThat(differences()).isZero();
    assertThat(ingest().files()).isZero();
  }
}
