package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class BatchReadTest extends FolderTest {

  private static String numbered(int rows) {
    return IntStream.range(0, rows)
        .mapToObj(i -> i + ",\"line\n" + i + "\"\n")
        .collect(Collectors.joining("", "id,note\n", ""));
  }

  @Test
  void readsAMixedFolderAsOneTableOfStrings() {
    folder
        .with("0.csv", "")
        .with("a.csv", "id,day\n00501,2024-01-05\n")
        .with(
            "b.xlsx",
            XlsxFixture.of(cells("Day", "ID"), cells(LocalDate.of(2024, 1, 6), 400123456789L)))
        .with("~$b.xlsx", "lock");
    Dataset<Row> table = load();
    assertThat(table.schema()).isEqualTo(StructType.fromDDL("id STRING, day STRING"));
    assertThat(table.rdd().getNumPartitions()).isEqualTo(3);
    assertThat(lines(table)).containsExactly("00501|2024-01-05", "400123456789|2024-01-06");
    assertThat(lines(table.select("day"))).containsExactly("2024-01-05", "2024-01-06");
  }

  @Test
  void agreesWithSparksReaderOnAPlainFileOfManyBatches() {
    folder.with("a.csv", numbered(30_000));
    Dataset<Row> builtIn =
        LocalSpark.newSession()
            .read()
            .option("header", true)
            .option("multiLine", true)
            .csv(folder.path());
    assertThat(lines(load())).hasSize(30_000).isEqualTo(lines(builtIn));
  }

  @Test
  void agreesWithSparksReaderOnAWideTableThatSparkSorts() {
    IntFunction<String> line =
        row ->
            IntStream.range(0, 150)
                .mapToObj(at -> row == 0 ? "c" + at : row * at % 7 == 3 ? "" : row + "." + at)
                .collect(Collectors.joining(",", "", "\n"));
    folder.with(
        "site=a/a.csv", IntStream.range(0, 400).mapToObj(line).collect(Collectors.joining()));
    Dataset<Row> builtIn = LocalSpark.newSession().read().option("header", true).csv(folder.path());
    assertThat(lines(load().orderBy("c0"))).hasSize(399).isEqualTo(lines(builtIn.orderBy("c0")));
  }

  @Test
  void givesTheSameRowsWhenSparkKeepsThemOrGeneratesNoCode() {
    folder.with("k=1/a.csv", numbered(5_000));
    String schema = "id DECIMAL(30,0), note STRING";
    List<String> expected = lines(loadAs(schema, "sourceColumn=src"));
    Dataset<Row> table = loadAs(schema, "sourceColumn=src");
    table.sparkSession().conf().set("spark.sql.codegen.wholeStage", "false");
    table.sparkSession().conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    assertThat(lines(table)).isEqualTo(expected);
    assertThat(lines(loadAs(schema, "sourceColumn=src").orderBy("id"))).isEqualTo(expected);
    assertThat(lines(loadAs(schema, "sourceColumn=src").localCheckpoint())).isEqualTo(expected);
  }

  @Test
  void anEmptyInputNeedsASchema() {
    assertThatThrownBy(this::load)
        .isInstanceOf(ReadException.class)
        .hasMessageContainingAll(folder.path(), "schema");
    assertThat(loadAs("id STRING NOT NULL").schema()).isEqualTo(StructType.fromDDL("id STRING"));
    assertThat(loadAs("id STRING").count()).isZero();
  }

  @Test
  void everyQuerySeesTheSameFault() {
    folder.with("a.csv", "id,city\n1,Lyon\n2,Paris,Texas\n");
    for (Runnable query :
        List.<Runnable>of(load()::count, load()::collect, load().select("id")::collect)) {
      assertThatThrownBy(query::run)
          .hasCauseInstanceOf(ReadException.class)
          .hasMessageContainingAll("a.csv, line 3", "Texas");
    }
    assertThat(load("mode=DROPMALFORMED").count()).isEqualTo(1);
    assertThat(lines(load("mode=PERMISSIVE").select("_rescued_data", "id")))
        .containsExactly("null|1", "{\"_c2\":\"Texas\"}|2");
  }

  @Test
  void aLimitStopsReading() {
    folder.with("a.csv", "id\n1\n2\n3,x\n");
    assertThat(lines(load().limit(2))).containsExactly("1", "2");
  }

  @Test
  void mergesHeadersAndReportsABadOneAsItself() {
    folder.with("a.csv", "a\n1\n").with("b.csv", "b,a\n2,3\n").with("c.csv", "c\n4\n");
    assertThat(lines(load("mergeSchema=true")))
        .containsExactly("1|null|null", "3|2|null", "null|null|4");
    folder.with("d.xlsx", CUT_OFF_WORKBOOK);
    assertThatThrownBy(() -> load("mergeSchema=true"))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("d.xlsx");
  }

  @Test
  void skipsDamagedAndMissingFilesWholeAndCountsThem() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(numbered(50_000).getBytes(StandardCharsets.UTF_8));
    }
    folder
        .with("a.xlsx", CUT_OFF_WORKBOOK)
        .with("b.csv", "id,note\n1,x\n2,y,z\n")
        .with("c.csv.gz", Arrays.copyOf(packed.toByteArray(), packed.size() - 100))
        .with("d.csv", "id\n3\n");
    Dataset<Row> table =
        load("ignoreCorruptFiles=true", "ignoreMissingFiles=true", "mode=DROPMALFORMED");
    Files.delete(folder.root().resolve("d.csv"));
    assertThat(lines(table)).containsExactly("1|x");
    SparkPlan scan = table.queryExecution().executedPlan().collectLeaves().head();
    assertThat(List.of("filesRead", "filesSkipped", "rowsDropped", "rowsRescued"))
        .map(name -> scan.metrics().apply(name).value())
        .containsExactly(1L, 3L, 1L, 0L);
  }

  @Test
  void tellsWhereEachRowCameFrom() {
    folder
        .with("a b.csv", "id\n\n\"1\n\"\n2\n")
        .with("b.xlsx", new XlsxFixture().sheet("March", cells(), cells("id"), cells(3)).bytes());
    assertThat(
            lines(
                load()
                    .selectExpr(
                        "_metadata.row_number", "_metadata.sheet_name", "_metadata.file_name")))
        .containsExactly("3|null|a b.csv", "5|null|a b.csv", "3|March|b.xlsx");
    assertThat(
            lines(
                load("sourceColumn=src")
                    .selectExpr("src = _metadata", "input_file_name() = src.file_path")))
        .containsOnly("true|true");
    String[] fields = {
      "_metadata.file_path", "_metadata.file_size", "_metadata.file_modification_time"
    };
    assertThat(lines(load().selectExpr(fields)))
        .containsAll(
            lines(
                LocalSpark.newSession()
                    .read()
                    .format("binaryFile")
                    .load(folder.path())
                    .selectExpr(fields)));
  }

  @Test
  void aColumnMayBeCalledLikeAnAddedOne() {
    folder.with("a.csv", "_metadata,a.b\n1,2\n");
    Dataset<Row> table = load();
    assertThat(
            lines(
                table.select(
                    table.col("_metadata"),
                    table.metadataColumn("_metadata").getField("row_number"))))
        .containsExactly("1|2");
    assertThatThrownBy(() -> load("sourceColumn=A.B"))
        .hasMessageContainingAll("a.csv", "sourceColumn");
  }

  @Test
  void partitioningBySizePacksAndCutsWithTheSameRows() {
    folder.with("big.csv", numbered(2_000));
    for (int i = 0; i < 5; i++) {
      folder.with("small" + i + ".csv", numbered(2));
    }
    List<String> expected = lines(load("sourceColumn=src"));
    Dataset<Row> packed = load("sourceColumn=src", "partitioning=size");
    assertThat(packed.rdd().getNumPartitions()).isEqualTo(1);
    assertThat(lines(packed)).isEqualTo(expected);

    Dataset<Row> cut = load("sourceColumn=src", "partitioning=size", "totalRows=keep");
    cut.sparkSession().conf().set("spark.sql.files.maxPartitionBytes", "4k");
    assertThat(cut.rdd().getNumPartitions()).isGreaterThan(10);
    assertThat(lines(cut)).isEqualTo(expected);
  }

  @Test
  void oneLargeFileIsSharedAmongTheCores() {
    folder.with("a.csv", numbered(300_000));
    Dataset<Row> table = load("partitioning=size", "sourceColumn=src");
    assertThat(table.rdd().getNumPartitions()).isEqualTo(2);
    assertThat(table.where("src.row_number = 2 * id + 2").distinct().count()).isEqualTo(300_000);
    assertThat(table.count()).isEqualTo(300_000);
  }

  @Test
  void reportsItsSizeSoThatSmallTablesAreBroadcast() {
    folder.with("a.csv", "id\n1\n");
    Dataset<Row> table = load();
    assertThat(table.queryExecution().optimizedPlan().stats().sizeInBytes().longValue())
        .isEqualTo(5);
  }

  @Test
  void reusesAnExchangeOnlyForTheSameRead() {
    folder.with("a.csv", "id\nNA\n");
    SparkSession session = LocalSpark.newSession();
    session.conf().set("spark.sql.adaptive.enabled", "false");
    Dataset<Row> plain = session.read().format("rawfiles").load(folder.path()).repartition(2);
    Dataset<Row> again = session.read().format("rawfiles").load(folder.path()).repartition(2);
    Dataset<Row> nulled =
        session
            .read()
            .format("rawfiles")
            .option("nullValue", "NA")
            .load(folder.path())
            .repartition(2);
    assertThat(plain.union(again).queryExecution().executedPlan().toString())
        .contains("ReusedExchange");
    assertThat(lines(plain.union(nulled))).containsExactly("NA", "null");
  }
}
