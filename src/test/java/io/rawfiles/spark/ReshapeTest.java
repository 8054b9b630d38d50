package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.RawFiles;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.Settings;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.text.Json;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reports through each way of reading. The steps themselves are tested in {@code reshape}. */
class ReshapeTest extends FolderTest {
  private static final String TURN =
      "{\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}";
  private static final String UNPIVOT = "unpivot=" + TURN;
  private static final String BUDGET = "shop,Jan,Feb,Mar\nKiel,4,,6\nOslo,9,7,1\n";
  private static final String LEDGER =
      """
      day,memo,amount
      Cash,,
      2024-01-03,float,200
      2024-01-09,stamps,-15
      Sales,,
      2024-01-04,order,90
      2024-01-11,order,45
      """;

  @Test
  void eachFileCanHaveItsOwnShape() {
    folder
        .with("a.csv", "shop,month,sales\nBonn,Jan,1\n,Feb,2\n")
        .with("b.csv", "shop,Jan\nKiel,4\n");
    Map<String, Object> rules =
        Map.of("a.csv", Map.of("fillDown", "[\"shop\"]"), "b.csv", Map.of("unpivot", TURN));

    assertThat(lines(load("fileOptions=" + Json.MAPPER.valueToTree(rules))))
        .containsExactlyInAnyOrder("Bonn|Jan|1", "Bonn|Feb|2", "Kiel|Jan|4");
  }

  @Test
  void sqlTakesTheOptions() {
    folder.with("a.csv", LEDGER);
    SparkSession spark = LocalSpark.newSession();
    spark.sql(
        "CREATE TEMP VIEW ledger USING rawfiles OPTIONS (path '%s', headingColumns '[\"account\"]')"
            .formatted(folder.path()));

    assertThat(lines(spark.sql("SELECT memo FROM ledger WHERE account = 'Cash'")))
        .containsExactly("float", "stamps");
  }

  @Test
  void inferenceDescribesTheResultAndRowNumbersStayThoseOfTheFile() {
    folder.with("a.csv", "Plan\n\nshop,2023,2024\nKiel,4,\nOslo,9,7\n");

    Dataset<Row> table = load(UNPIVOT, "titleColumn=title", "inferSchema=true");

    assertThat(table.schema().simpleString())
        .matches("struct<shop:string,title:string,month:(big)?int,sales:(big)?int>");
    assertThat(lines(table.selectExpr("_metadata.row_number", "month", "sales")))
        .containsExactly("4|2023|4", "4|2024|null", "5|2023|9", "5|2024|7");
    assertThat(table.count()).isEqualTo(4);
  }

  @Test
  void aTypeErrorNamesTheCellInTheFile() {
    folder.with(
        "a.xlsx",
        XlsxFixture.of(
            cells("Jan", "shop", "Feb", "Mar"),
            cells(1, "Kiel", 2, 3),
            cells(4, "Oslo", 5, "shut")));

    assertThatThrownBy(() -> loadAs("shop STRING, month STRING, sales INT", UNPIVOT).collect())
        .hasMessageContainingAll("cell D3", "shut");
    assertThatThrownBy(() -> loadAs("shop INT, month STRING, sales STRING", UNPIVOT).collect())
        .hasMessageContaining("cell B2");
  }

  @Test
  void aHeadingThatIsADateStaysOne() {
    folder.with(
        "a.xlsx",
        XlsxFixture.of(
            cells("item", "qty"),
            cells(LocalDate.of(2024, 5, 6)),
            cells("bolts", 4),
            cells("nuts", 9),
            cells(LocalDate.of(2024, 5, 7)),
            cells("pins", 2)));

    assertThat(
            lines(
                loadAs("item STRING, day DATE", "headingColumns=[\"day\"]", "dateFormat=d.M.yyyy")))
        .containsExactly("bolts|2024-05-06", "nuts|2024-05-06", "pins|2024-05-07");
  }

  @Test
  void aHeadingInATypedColumnIsOfferedItsOption() {
    folder.with("a.csv", LEDGER);
    String schema = "day DATE, memo STRING, amount INT";
    String offered = "headingColumns=[\"heading\"]";

    assertThatThrownBy(() -> loadAs(schema).collect()).hasMessageContaining(offered);
    assertThat(lines(loadAs(schema + ", heading STRING", offered)))
        .hasSize(4)
        .endsWith("2024-01-11|order|45|Sales");
    assertThat(loadAs(schema, offered).count()).isEqualTo(4);
  }

  @Test
  void whatInspectSuggestsCanBePastedAndIsThenNotSuggested() throws Exception {
    for (Map.Entry<String, Integer> file : Map.of(BUDGET, 6, LEDGER, 4).entrySet()) {
      folder.with("a.csv", file.getKey());
      String suggested =
          lines(load("operation=inspect").selectExpr("suggestions[0].options")).get(0);
      Map.Entry<String, ?> option = Json.MAPPER.readTree(suggested).properties().iterator().next();
      String setting =
          option.getKey() + "=" + Json.MAPPER.convertValue(option.getValue(), String.class);

      assertThat(load(setting).count()).isEqualTo((long) file.getValue());
      assertThat(lines(load("operation=inspect", setting).selectExpr("explode(suggestions)")))
          .isEmpty();
    }
  }

  @Test
  void theListedRangesOfTablesSideBySideReadThem() {
    folder.with(
        "a.xlsx",
        XlsxFixture.of(
            cells("shop", "qty", null, "day", "rate"),
            cells("Kiel", 4, null, LocalDate.of(2024, 1, 5), 1.5),
            cells("Oslo", 9, null, LocalDate.of(2024, 1, 6), 2.5),
            cells("Bonn", 2),
            cells("Rome", 7)));

    assertThat(lines(load("operation=listTables").select("range")))
        .map(range -> lines(load("dataAddress=" + range)))
        .containsExactly(lines(load("tableIndex=0")), List.of("2024-01-05|1.5", "2024-01-06|2.5"));
  }

  @Test
  void listsOfDifferentLengthsWithOneNameEachAreTablesThatKeepTheirFirstRows() {
    String lists = "Fruit,,,Tools,\napple,4,,saw,12\npear,9,,axe,30\nplum,2,,peg,7\n";
    folder.with("a.csv", lists + ",,,mop,5\n");

    assertThatThrownBy(() -> load().collect()).hasMessageContainingAll("'Tools'", "tableIndex=1");
    assertThat(lines(load("tableIndex=0"))).containsExactly("apple|4", "pear|9", "plum|2");
    assertThat(lines(load("tableIndex=1"))).hasSize(4).startsWith("saw|12");

    folder.with("a.csv", lists);
    assertThat(lines(load())).hasSize(3);
  }

  @Test
  void withNoHeaderAnAddedColumnIsNotTakenForAWiderFilesOwn() {
    folder.with("a.csv", "1,2\n").with("b.csv", "3,4,5\n");
    String[] options = {"header=false", "mergeSchema=true", "titleColumn=title"};

    assertThatThrownBy(() -> load(options).collect())
        .hasMessageContainingAll("b.csv", "wider schema");
    assertThat(lines(loadAs("a STRING, b STRING, c STRING, title STRING", options)))
        .containsExactlyInAnyOrder("1|2|null|null", "3|4|5|null");
  }

  @Test
  void aCutFileIsUnpivotedAsAWholeOne() {
    folder.with(
        "a.csv",
        IntStream.range(0, 3_000)
            .mapToObj(shop -> "s" + shop + "," + shop + ",\n")
            .collect(Collectors.joining("", "shop,Jan,Feb\n", "")));
    SparkSession spark = LocalSpark.newSession();
    spark.conf().set("spark.sql.files.maxPartitionBytes", "8192");

    Dataset<Row> cut =
        spark
            .read()
            .format("rawfiles")
            .options(Settings.of(UNPIVOT, "partitioning=size", "totalRows=keep"))
            .load(folder.path());

    assertThat(cut.rdd().getNumPartitions()).isGreaterThan(2);
    assertThat(lines(cut).stream().sorted().toList())
        .hasSize(6_000)
        .isEqualTo(lines(load(UNPIVOT)).stream().sorted().toList());
  }

  @Test
  void aStreamTakesNewMonthsAsRows(@TempDir Path root) throws Exception {
    StreamJob job = new StreamJob(root);
    job.store.write("in/a.csv", "shop,Jan\nKiel,4\n");
    job.run(UNPIVOT, job.keptSchema());
    job.store.write("in/b.csv", "shop,Feb,Mar\nKiel,5,6\n");
    job.run(UNPIVOT, job.keptSchema());

    assertThat(job.column("month")).containsExactlyInAnyOrder("Jan", "Feb", "Mar");
  }

  @Test
  void ingestLoadsForms(@TempDir Path root) throws Exception {
    SparkSession spark = LocalSpark.newSession();
    String table = root.resolve("table").toString();
    Map<String, Object> options =
        Map.of(
            "layout", "form",
            "inferSchema", true,
            "cellColumns", "{\"order\":{\"label\":\"Order no\"},\"due\":{\"label\":\"Due\"}}");
    folder.with("a.csv", "Order no:,A-7\nDue:,12\n");
    RawFiles.ingest(spark, folder.path(), table, options);
    folder.with("b.xlsx", XlsxFixture.of(cells("Due", 30), cells("Order no: A-8")));

    assertThat(RawFiles.ingest(spark, folder.path(), table, options).rows()).isOne();
    assertThat(lines(spark.read().parquet(table))).containsExactlyInAnyOrder("A-7|12", "A-8|30");
  }
}
