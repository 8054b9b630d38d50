package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that only look give the same output on local threads and under spark-submit. */
class EnginesTest {
  private static final String OPTIONS =
      " -o inferSchema=true -o mergeSchema=true -o sourceColumn=from -o mode=PERMISSIVE";

  private Folder folder;

  @BeforeEach
  void writeFiles(@TempDir Path root) {
    LocalSpark.newSession();
    folder =
        new Folder(root)
            .with(
                "year=2024/a.csv",
                """
                Orders

                id,price,ratio,day,at,utc,paid,zip,wide
                1,2.50,1.5e-7,2024-01-05,2024-01-05 10:00:00.25,2024-01-05T10:00:00Z,true,00501,123456789012345678901.5
                -1,,2.5e20,0001-01-01,1969-12-31 23:59:59,2024-07-05T10:00:00+02:00,false,서울,1,more
                """)
            .with(
                "year=2025/b.xlsx",
                XlsxFixture.of(new Object[] {"id", "note"}, new Object[] {3, "x"}))
            .with("year=2025/c.csv", "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "show" + OPTIONS,
        "show -o operation=listSheets",
        "show",
        "schema" + OPTIONS,
        "inspect",
        "inspect --json" + OPTIONS
      })
  void bothWaysPrintTheSame(String command) {
    String local = run(command);
    int jobs = jobs();
    assertThat(run(command)).isEqualTo(local).hasSizeGreaterThan(50);
    assertThat(jobs()).isEqualTo(jobs + 1);

    System.setProperty("spark.master", "local[2]");
    try {
      assertThat(run(command)).isEqualTo(local);
    } finally {
      System.clearProperty("spark.master");
    }
    assertThat(jobs()).isGreaterThan(jobs + 2);
  }

  @Test
  void showWritesValuesAsSparkCastsThem() {
    Dataset<Row> table = LocalSpark.reader(OPTIONS.substring(4).split(" -o ")).load(folder.path());
    Dataset<Row> text =
        table.selectExpr(
            Stream.of(table.columns())
                .map(name -> "string(`" + name + "`)")
                .toArray(String[]::new));

    assertThat(
            run("show" + OPTIONS)
                .lines()
                .skip(2)
                .limit(3)
                .map(line -> List.of(line.split(" +\\| ", -1))))
        .containsExactlyElementsOf(
            LocalSpark.rows(text).stream()
                .map(row -> row.stream().map(value -> Objects.toString(value, "NULL")).toList())
                .toList());
  }

  @Test
  void whatSchemaPrintsIsASchema() {
    String ddl = run("schema" + OPTIONS);

    assertThat(run("show" + OPTIONS, "--schema", ddl)).isEqualTo(run("show" + OPTIONS));
  }

  /** Starts one more job, and returns its number. */
  private static int jobs() {
    JavaSparkContext spark =
        JavaSparkContext.fromSparkContext(SparkSession.active().sparkContext());
    return spark.parallelize(List.of(1), 1).countAsync().jobIds().get(0);
  }

  private String run(String command, String... more) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed, true);
    String[] arguments = ArrayUtils.addAll(ArrayUtils.add(command.split(" "), folder.path()), more);
    RawFilesCommand.run(out, out, arguments);
    return printed.toString();
  }
}
