package io.rawfiles.spark;

import static io.rawfiles.testing.LocalSpark.reader;
import static io.rawfiles.testing.LocalSpark.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.RawFiles;
import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
  private static final String SALES =
      """
      columns:
        month: {type: DATE, from: file_name, pattern: '(\\d{4}-\\d\\d)', format: yyyy-MM}
        region:
        doses: {type: BIGINT, names: [Doses given]}
      """;

  @TempDir Path root;
  private Folder folder;
  private SparkSession spark;

  @BeforeEach
  void start() {
    spark = LocalSpark.newSession();
    folder = new Folder(root.resolve("in"));
  }

  private String save(String spec) {
    new Folder(root).with("spec.yaml", spec);
    return root.resolve("spec.yaml").toString();
  }

  private Dataset<Row> read(String spec, String... options) {
    return reader(options).option("spec", save(spec)).load(folder.path());
  }

  private static List<String> lines(Dataset<Row> table) {
    return rows(table).stream().map(row -> StringUtils.join(row, '|')).sorted().toList();
  }

  private void twoMonths() {
    folder
        .with("s 2024-01.csv", "Region,doses\nNorth,410\n")
        .with("s 2024-02.csv", "Doses given,region\n385,South\n");
  }

  @Test
  void describesADriftingSeriesInAReadInSqlAndInALoad() throws IOException {
    twoMonths();
    List<String> expected = List.of("2024-01-01|North|410", "2024-02-01|South|385");
    assertThat(read(SALES).schema().simpleString())
        .isEqualTo("struct<month:date,region:string,doses:bigint>");
    assertThat(lines(read(SALES))).isEqualTo(expected);
    spark.sql(
        "CREATE TEMPORARY VIEW sales USING rawfiles OPTIONS (path '%s', spec '%s')"
            .formatted(folder.path(), save(SALES)));
    assertThat(lines(spark.table("sales"))).isEqualTo(expected);
    String table = root.resolve("table").toString();
    RawFiles.ingest(spark, folder.path(), table, Map.of("spec", save(SALES)));
    assertThat(lines(spark.read().parquet(table))).isEqualTo(expected);
    assertThat(lines(reader("operation=history").load(table).select("status", "rows")))
        .containsExactly("loaded|1", "loaded|1");
  }

  @Test
  void aStreamTakesTheSpecsColumnsBeforeAnyFileHasCome() throws Exception {
    folder.with("_empty", "");
    Dataset<Row> stream =
        spark.readStream().format("rawfiles").option("spec", save(SALES)).load(folder.path());
    twoMonths();
    stream
        .writeStream()
        .format("memory")
        .queryName("months")
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    assertThat(lines(spark.table("months"))).hasSize(2).contains("2024-02-01|South|385");
  }

  @Test
  void aLoadThatStopsAtARenamedColumnGoesOnUnderTheSpecThatDraftExtends() throws IOException {
    twoMonths();
    String table = root.resolve("table").toString();
    Map<String, String> options = Map.of("spec", save(SALES));
    RawFiles.ingest(spark, folder.path(), table, options);
    folder.with("s 2024-03.csv", "Region,DosesGiven,Note\nEast,402,late\n");
    assertThatThrownBy(() -> RawFiles.ingest(spark, folder.path(), table, options))
        .hasMessageContainingAll("2024-03", "doses", "draft", "--spec");
    save(RawFiles.draft(spark, folder.path(), options));
    RawFiles.ingest(spark, folder.path(), table, options);
    assertThat(lines(spark.read().parquet(table)))
        .contains("2024-01-01|North|410|", "2024-03-01|East|402|late");
  }

  @Test
  void filtersAndJoinsOnThePeriodOrOnAFolderOpenNoOtherFile() {
    folder
        .with("k=1/s 2024-01.csv", "region,doses\nNorth,410\n")
        .with("k=2/s 2024-02.csv", "region,doses\nSouth,no number\n");
    assertThat(lines(read(SALES).where("month < date'2024-02-01'")))
        .containsExactly("2024-01-01|North|410|1");
    String other = root.resolve("other").toString();
    spark
        .sql(
            "SELECT date'2024-01-01' month, 1 k, 'x' tag UNION ALL SELECT date'2024-02-01', 2, 'y'")
        .write()
        .parquet(other);
    Dataset<Row> wanted = spark.read().parquet(other).where("tag = 'x'").hint("broadcast");
    for (String key : List.of("month", "k")) {
      assertThat(lines(read(SALES).join(wanted, key).select("doses"))).containsExactly("410");
    }
    assertThatThrownBy(() -> read(SALES).count()).hasMessageContaining("no number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          a: {}, b: {at: B}                                    # a,/1,x          # 1|x
          a: {names: [_c0]}, b: {}                             # ,b/x,2/y,3      # x|2 y|3
          a: {match: '(?i)sh.*'}, b: {optional: true}          # Share 24/x      # x|
          a: {}, b: {value: '007'}                             # a/x             # x|007
          a: {type: 'DECIMAL(5,3)', format: percent}           # a/76.5%/9 %     # 0.090 0.765
          a: {type: INT, locale: de-DE, nullValues: ['-']}     # a;b/1.250;x     # fault: has 'b'
          a: {type: INT, locale: de-DE, nullValues: [k]}, b:   # a;b/1.250;x/k;k # 1250|x |k
          a: {type: DATE, format: [d.M.yyyy, d MMM yyyy]}      # a/1.2.2024/3 Mar 2024 # 2024-02-01 2024-03-03
          a: {type: DATE, format: [d.M.yyyy, M.d.yyyy]}        # a/1.2.2024      # fault: two ways
          a: {type: DOUBLE, format: percent}                   # a/76            # fault: percent sign
          a: {match: 'x.*'}                                    # x1,x2/1,2       # fault: has both
          a: {}, b: {}                                         # a/1             # fault: lacks the required 'b'
          a: {}, b: {}, t: {from: title, pattern: 'of (.*)'}   # Stock of May//a,b/x,2/y,3 # x|2|May y|3|May
          a: {}, b: {}, t: {from: label, of: Shop}             # Shop:,Kiel//a,b/x,2/y,3 # x|2|Kiel y|3|Kiel
          a: {}, t: {from: label, of: Shop, optional: true}    # a/x             # x|
          a: {}, t: {from: file_name, pattern: '\\d+'}          # a/x             # fault: finds nothing
          """)
  void eachKeyOfAColumn(String columns, String file, String expected) {
    folder.with("a.csv", file.replace('/', '\n'));
    String spec = "columns: {" + columns + " }";
    if (expected.startsWith("fault: ")) {
      assertThatThrownBy(() -> lines(read(spec)))
          .hasMessageContainingAll("a.csv", expected.substring(7));
    } else {
      assertThat(lines(read(spec))).containsExactly(expected.split(" "));
    }
  }

  @Test
  void otherColumnsAreAFaultUnlessIgnoredOrAdded() {
    folder.with("a.csv", "a\n1\n").with("b.csv", "b,a\nx,2\n");
    String spec = "columns: {a: {}}\n";
    assertThatThrownBy(() -> lines(read(spec))).hasMessageContainingAll("'b'", "otherColumns");
    assertThat(lines(read(spec + "otherColumns: ignore"))).containsExactly("1", "2");
    assertThat(lines(read(spec + "otherColumns: ignore", "otherColumns=add")))
        .containsExactly("1|", "2|x");
    assertThat(read(spec, "otherColumns=add", "inferSchema=true").schema().simpleString())
        .isEqualTo("struct<a:bigint,b:string>");
  }

  @Test
  void theRoleTellsTotalsThatAreKept() {
    folder.with("a.csv", "a,b\nx,417\ny,285\nTotal,702\n");
    assertThat(lines(read("totalRows: keep\ncolumns: {a: , b: , r: {from: role}}")))
        .containsExactly("Total|702|total", "x|417|record", "y|285|record");
  }

  @Test
  void rulesForFilesAndSheetsChangeHowAColumnIsFound() {
    folder
        .with(
            "a.xlsx",
            XlsxFixture.of(new Object[] {"ward", "Oak", "Elm"}, new Object[] {"P2", 17, 23}))
        .with("b.csv", "ward,n\nP1,41\n");
    String spec =
        """
        columns: {ward: {}, candidate: {}, votes: {type: INT}}
        fileOptions:
          'b*': {columns: {candidate: {value: Ash}, votes: {at: B}}}
          '*.xlsx':
            sheetOptions: {'*': {unpivot: {keep: [ward], names: [candidate], value: votes}}}
        """;
    assertThat(lines(read(spec))).containsExactly("P1|Ash|41", "P2|Elm|23", "P2|Oak|17");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          header: true/heder: true                                 # line 2 # nearest is header
          skipRows: 1/totalRows: some                              # line 2 # totalRows cannot be
          columns:/  a: {}/  b: {type: DAET}/  c: {}               # line 3 # DAET
          columns:/  a:/    type: INT/    nmes: [x]                # line 4 # unknown key
          columns: {a: }/fileOptions:/  x: {columns: {a: {type: INT}}} # line 3 # changes the type
          sheetOptions:/  x: {sep: ';'}                            # line 2 # how one sheet is read
          sep: a/sep: b                                            # line 2 # twice
          sep: a/workbookPassword: [secret                         # line 2 # not valid YAML
          sep: !!java.io.File [x]                                  # line 1 # not valid YAML
          columns: &a {x: *a}                                      # line 1 # aliases
          path: x                                                  # line 1 # no option
          """)
  void anErrorInTheSpecNamesItsLine(String spec, String line, String cause) {
    folder.with("a.csv", "a\n1\n");
    assertThatThrownBy(() -> read(spec.replace('/', '\n')))
        .hasMessageContainingAll("spec.yaml", line, cause)
        .hasMessageNotContaining("secret");
  }
}
