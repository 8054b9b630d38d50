package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.Settings;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inference among the other options. Which values give which type is in TypeSurveyTest. */
class InferSchemaTest extends FolderTest {
  @TempDir Path state;

  private Dataset<Row> infer(String... options) {
    return load(ArrayUtils.add(options, "inferSchema=true"));
  }

  private static List<String> types(Dataset<Row> table) {
    return Stream.of(table.schema().fields()).map(f -> f.dataType().simpleString()).toList();
  }

  @Test
  void everyFileSheetAndMemberCounts() {
    folder
        .with("a.csv", "id,net,zip\n1,1.5,10001\n")
        .with(
            "b.xlsx",
            new XlsxFixture()
                .sheet("one", cells("net", "id"), cells(0.1 + 0.2, 2))
                .sheet("two", cells("id", "day"), cells(3, LocalDate.of(2024, 1, 5)))
                .bytes())
        .with("c.zip", new ZipFixture().with("x.csv", "id,net,zip\n4,0.25,00501\n").bytes());
    Dataset<Row> table = infer("mergeSchema=true", "sheetName=*");
    assertThat(types(table)).containsExactly("bigint", "decimal(18,2)", "string", "date");
    assertThat(lines(table))
        .containsExactlyInAnyOrder(
            "1|1.50|10001|null", "2|0.30|null|null", "3|null|null|2024-01-05", "4|0.25|00501|null");
  }

  @Test
  void sparkDoesNotRoundInferredDecimals() {
    folder.with("a.csv", "a,b,rate\n1.5,1.54,0.0000123456\n");
    Dataset<Row> table = infer();
    assertThat(lines(table.selectExpr("a = b", "rate * 1.5 = 0.0000185184")))
        .containsExactly("false|true");
    assertThat(lines(table.select("a").union(table.select("b")))).containsExactly("1.50", "1.54");
  }

  @Test
  void eachFileIsReadByItsOwnFormats() {
    folder
        .with("de.csv", "Net Sum;day\n1.234,5;05.01.2024\n")
        .with("us.csv", "Net Sum,day\n1.234,2024-01-06\n-,\n");
    Dataset<Row> table =
        infer(
            "normalizeNames=true",
            "nullValue=-",
            "cellColumns={\"first\":\"A2\"}",
            "fileOptions={\"de.csv\":{\"locale\":\"de-DE\",\"dateFormat\":\"dd.MM.yyyy\"}}");
    assertThat(types(table)).containsExactly("decimal(18,3)", "date", "string");
    assertThat(lines(table.select("net_sum", "day")))
        .containsExactly("1234.500|2024-01-05", "1.234|2024-01-06", "null|null");
  }

  @Test
  void onlyValuesThatReachTheTableCount() {
    folder.with("a.csv", "id,qty\n1,5\nx,6,stray\n2,7\n").with("b.xlsx", CUT_OFF_WORKBOOK);
    assertThat(types(infer("mode=DROPMALFORMED", "ignoreCorruptFiles=true")))
        .containsExactly("bigint", "bigint");
    assertThat(types(infer("mode=PERMISSIVE", "ignoreCorruptFiles=true")))
        .containsExactly("string", "bigint", "string");
    assertThatThrownBy(() -> infer("ignoreCorruptFiles=true"))
        .hasMessageContainingAll("a.csv, line 3", "'stray'");
  }

  @Test
  void aCutFileCountsWholeUnlessItIsBad() {
    String rows = "1,2\n".repeat(3000);
    folder
        .with("a.csv", "id,qty\n" + rows + "1,2.5\n" + rows)
        .with("b.csv", "id,qty\n1,2\nx,y\n" + rows + rows + "1,2,stray\n1,2\n");
    SparkSession session = LocalSpark.newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", "4096");
    SparkSession.setActiveSession(session);
    Dataset<Row> table =
        session
            .read()
            .format("rawfiles")
            .option("inferSchema", true)
            .option("partitioning", "size")
            .option("totalRows", "keep")
            .option("badFilesPath", state.toString())
            .load(folder.path());
    assertThat(types(table)).containsExactly("bigint", "decimal(18,1)");
    assertThat(table.count()).isEqualTo(6001);
    assertThat(table.rdd().getNumPartitions()).isGreaterThan(2);
    assertThat(lines(session.read().option("recursiveFileLookup", true).text(state.toString())))
        .singleElement()
        .asString()
        .contains("b.csv", "'stray'");
  }

  @Test
  void offsetsGiveInstantsWhateverTheSessionCallsATimestamp() {
    folder.with("a.csv", "id,at\n1,1970-01-01T09:00:05+09:00\n");
    DataFrameReader reader = LocalSpark.reader("inferSchema=true");
    SparkSession.active().conf().set("spark.sql.timestampType", "TIMESTAMP_NTZ");
    assertThat(lines(reader.load(folder.path()).selectExpr("unix_seconds(at)")))
        .containsExactly("5");
  }

  @Test
  void inspectReportsOnFilesThatWouldStopTheInference() {
    folder.with("a.csv", "id,qty\n1,5\n").with("b.csv", "id,qty\nx,6\n2,7,stray\n");
    assertThat(lines(infer("operation=inspect").select("status"))).containsExactly("ok", "error");
  }

  @Test
  void aTableKeepsItsTypesAndRefusesWhatTheyWouldChange() {
    folder.with("a.csv", "zip\n10001\n");
    SparkSession session = LocalSpark.newSession();
    session.sql(
        "CREATE TABLE zips USING rawfiles OPTIONS (path '%s', inferSchema true)"
            .formatted(folder.path()));
    try {
      assertThat(types(session.table("zips"))).containsExactly("bigint");
      assertThat(lines(session.table("zips"))).containsExactly("10001");
      folder.with("b.csv", "zip\n00501\n");
      assertThatThrownBy(() -> lines(session.table("zips")))
          .hasMessageContainingAll("b.csv", "'00501'", "inferred");
    } finally {
      session.sql("DROP TABLE zips");
    }
  }

  @Test
  void aStreamInfersOnceAndThenOnlyForNewColumns() throws Exception {
    String location = "schemaLocation=" + state.resolve("schema");
    folder.with("a.csv", "id,net\n1,1.5\n");
    assertThatThrownBy(() -> stream()).hasMessageContainingAll("inferSchema", "schemaLocation");
    assertThat(types(stream(location))).containsExactly("bigint", "decimal(18,1)");

    Files.delete(folder.root().resolve("a.csv"));
    folder.with("b.csv", "id,net,paid\n2,3,true\n");
    Dataset<Row> table = stream(location, "mergeSchema=true");
    assertThat(types(table)).containsExactly("bigint", "decimal(18,1)", "boolean");
    assertThat(lines(table)).containsExactlyInAnyOrder("1|1.5|null", "2|3.0|true");

    folder.with("c.csv", "id,net\n3,0.25\n");
    assertThatThrownBy(() -> stream(location)).hasMessageContainingAll("c.csv", "'0.25'");
  }

  /** Runs the stream until it has read all, and returns what it has written so far. */
  private Dataset<Row> stream(String... options) throws Exception {
    SparkSession session = LocalSpark.newSession();
    String run = options.length == 0 ? "refused" : "run";
    String out = state.resolve(run + "-out").toString();
    session
        .readStream()
        .format("rawfiles")
        .options(Settings.of(ArrayUtils.add(options, "inferSchema=true")))
        .load(folder.path())
        .writeStream()
        .trigger(Trigger.AvailableNow())
        .option("checkpointLocation", state.resolve(run).toString())
        .start(out)
        .awaitTermination();
    return session.read().option("mergeSchema", true).parquet(out);
  }
}
