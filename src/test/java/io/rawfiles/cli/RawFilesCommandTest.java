package io.rawfiles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.XlsxFixture;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawFilesCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private Folder folder;

  @BeforeEach
  void start(@TempDir Path root) {
    folder = new Folder(root);
    LocalSpark.newSession();
  }

  private int run(String... args) {
    return RawFilesCommand.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
  }

  @Test
  void showEndsWithWhatItDidNotRead() {
    folder
        .with("a.csv", "Stock in May\n\nid,qty\n1,5\n2,6\n3,9\n4,7,x\n\nSource: the stores\n")
        .with("old/b.csv", "id\n");
    assertThat(run("show", folder.path(), "-o", "mode=DROPMALFORMED")).isZero();
    assertThat(out.toString().lines().skip(6).map(line -> line.replaceFirst(" \\(.*", "")))
        .containsExactly("Subfolders not read: 1", "Rows left out: 2", "Rows dropped: 1");
  }

  @Test
  void inspectNamesDraftWhoseSpecEveryCommandTakes(@TempDir Path elsewhere) throws IOException {
    folder
        .with("a.csv", "id,city\n1,Lyon\n")
        .with("b.csv", "ID,City*\n2,Zürich\n".getBytes("windows-1252"));
    assertThat(run("inspect", folder.path())).isOne();
    assertThat(out.toString()).endsWith("rawfiles draft " + folder.path() + "\n");
    assertThat(run("draft", folder.path())).isOne();
    out.getBuffer().setLength(0);
    assertThat(run("draft", folder.path(), "--encoding", "windows-1252")).isZero();
    String spec = Files.writeString(elsewhere.resolve("a.yaml"), out.toString()).toString();

    assertThat(run("inspect", folder.path(), "--spec", spec)).isZero();
    assertThat(run("show", folder.path(), "--spec", spec)).isZero();
    assertThat(out.toString()).contains("2  | Zürich", "(2 rows)");
  }

  @Test
  void likeFilesShareOneAnswer() {
    folder.with("plain.csv", "item,qty\nbolts,5\n");
    for (int week = 10; week < 40; week++) {
      folder.with(
          "week-" + week + ".csv",
          "item,qty\nbolts,5\nnuts,%d\nTotal,%d\n".formatted(week, week + 5));
    }

    assertThat(run("inspect", folder.path())).isOne();

    assertThat(out.toString())
        .containsOnlyOnce("totalRows=drop")
        .contains("The answers are those for week-10.csv");
  }

  @Test
  void inspectWritesTheFaultsAsTextAndSparesItsInput(@TempDir Path elsewhere) {
    folder
        .with("a.csv", "id,qty\n1,5\n2,=1+1\n")
        .with("b.xlsx", XlsxFixture.of(new Object[] {"id"}));
    String faults = elsewhere.resolve("faults.xlsx").toString();

    assertThat(run("inspect", folder.path(), "--schema", "id INT, qty INT", "--faults", faults))
        .isOne();
    assertThat(
            LocalSpark.rows(
                LocalSpark.reader().load(faults).select("row_number", "column_name", "value")))
        .containsExactly(List.of("3", "qty", "=1+1"));

    assertThat(run("inspect", folder.path(), "--faults", folder.path() + "/b.xlsx")).isOne();
    assertThat(err.toString()).contains("b.xlsx is among the files that are read");
  }

  @Test
  void inspectJudgesAsATablesNextIngestWouldAndChangesNothing(@TempDir Path elsewhere) {
    String table = elsewhere.resolve("table").toString();
    String[] inspect = {"inspect", folder.path(), "--table", table, "-omergeSchema=true"};
    folder.with("a.csv", "id,sku\n1,100\n");
    assertThat(run(inspect)).isOne();
    assertThat(err.toString()).contains("No ingest has kept its state");
    assertThat(run("ingest", folder.path(), table, "-oinferSchema=true")).isZero();
    assertThat(run(inspect)).isZero();

    folder.with("b.csv", "id,sku,colour\n2,A-200,red\n").with("c.csv", "id,code\n3,300\n");
    out.getBuffer().setLength(0);
    assertThat(run(inspect)).isOne();
    assertThat(out.toString())
        .contains("'A-200'", "--reload", "has 'code'", "2 files: 2 error")
        .doesNotContain("a.csv");

    assertThat(run("schema", folder.path(), "-oschemaLocation=" + table + "/_rawfiles/schema"))
        .isZero();
    assertThat(out.toString()).endsWith("id BIGINT,\nsku BIGINT\n");
  }

  @Test
  void anOptionThatIsIgnoredGetsALine() {
    folder.with("a.csv", "id\n1\n");
    assertThat(run("show", folder.path(), "-o", "flavour=mild", "-o", "sep=,")).isZero();
    assertThat(err.toString().lines())
        .containsExactly("rawfiles: there is no option flavour, so it is ignored");
  }

  @Test
  void showAlignsTheFirstRows() {
    folder.with("a.csv", "city,net.total\n서울,NA\nLyon,2\nOslo,3\n");
    assertThat(run("show", folder.path(), "-o", "nullValue=NA", "--limit", "2")).isZero();
    assertThat(out.toString().lines())
        .containsExactly(
            "city | net.total",
            "----------------",
            "서울 | NULL",
            "Lyon | 2",
            "(the first 2 rows; --limit shows more)");
  }

  @Test
  void schemaPrintsDdlThatCanBePastedWithItsRemarks() {
    folder.with(
        "a.csv",
        "id;1e3;zip;net `sum`;day;city\n1;0.5;10001;2;13.01.2024;Lyon\n2;7;00501;n/a;;Oslo\n");
    assertThat(run("schema", folder.path(), "-o", "inferSchema=true")).isZero();
    String file = folder.path() + "/a.csv";
    assertThat(out.toString().lines())
        .containsExactly(
            "id BIGINT,",
            "`1e3` DECIMAL(18,1),",
            "zip STRING,",
            "`net ``sum``` STRING,",
            "day STRING,",
            "city STRING",
            "-- zip is a string because '00501' is written as a code, which a number would change ("
                + (file + ", line 3)."),
            "-- net `sum` is a string because 'n/a' is no number (" + file + ", line 3).",
            "-- day is a string because '13.01.2024' needs a format ("
                + (file + ", line 2). If it means 2024-01-13, set dateFormat=d.M.yyyy."));
    assertThat(LocalSpark.reader().schema(out.toString()).load(folder.path()).schema())
        .isEqualTo(LocalSpark.reader("inferSchema=true").load(folder.path()).schema());
  }

  @Test
  void anErrorIsOneLine() {
    folder.with("a.csv", "id\n1,2\n");
    assertThat(run("show", folder.path(), "-o", "sep=,")).isEqualTo(1);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString().lines())
        .singleElement()
        .asString()
        .startsWith("rawfiles: Cannot read " + folder.path() + "/a.csv, line 2: ");
  }

  @Test
  void textFromFilesCannotControlTheTerminal() {
    folder.with("a\u001B[2J.csv", "id\u009B1m,b\n\"\u001B]0;x\u0007\r\u202E\",1\n");
    assertThat(run("show", folder.path())).isZero();
    assertThat(run("inspect", folder.path())).isZero();
    assertThat(run("show", folder.path(), "--schema", "x INT")).isEqualTo(1);
    assertThat(out + "" + err)
        .contains("\\u001B]0;x\\u0007\\r\\u202E", "a\\u001B[2J.csv")
        .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
  }

  @Test
  void inspectExitsAsAReadWould() {
    assertThat(run("inspect", folder.path())).isEqualTo(1);
    assertThat(err.toString()).contains("no file to read");

    folder.with("a.csv", "id\n1\n").with("b.csv", "id;city\n2;Oslo\n");
    assertThat(run("inspect", folder.path())).isEqualTo(1);
    assertThat(out.toString())
        .contains(
            "not in the table: city", "mergeSchema", "2 files: 1 ok, 1 error. A read would fail.");

    assertThat(run("inspect", folder.path(), "-o", "mergeSchema=true")).isZero();
    assertThat(out.toString())
        .contains("Columns: id, city", "2 files: 2 ok. A read would return 2 rows.");
  }

  @Test
  void previewPrintsEachRowsRoleAndThenTheTable(@TempDir Path elsewhere) {
    folder.with("a.csv", "Stock of all depots in May\n\nitem,qty\nbolts,5\n\"nu\u001Bts\",8\n");

    assertThat(run("preview", folder.path())).isZero();
    assertThat(out.toString().lines().map(line -> line.replaceFirst(" +\\(.*", "")))
        .startsWith(
            "a.csv: ok",
            "           A           B",
            "1  title   Stock of all depots in May",
            "3  header  item        qty",
            "4  record  bolts       5",
            "5  record  nu\\u001Bts  8")
        .containsSequence("The table's first rows:", "item       | qty");

    Path page = elsewhere.resolve("page.html");
    assertThat(run("preview", folder.path(), "--html", page.toString())).isZero();
    assertThat(page).content(UTF_8).startsWith("<!DOCTYPE html>").contains("Stock of all depots");
    assertThat(run("preview", folder.path(), "--html", folder.path() + "/a.csv")).isOne();
  }

  @Test
  void inspectSuggestsReshapingOnceForLikeFiles() {
    String months = "shop,Jan,Feb,Mar,Apr\nKiel,4,9,2,7\nUlm,7,1,8,3\n";
    folder.with("a.csv", months).with("b.csv", months);

    assertThat(run("inspect", folder.path())).isZero();
    assertThat(out.toString())
        .containsOnlyOnce("add -o 'unpivot=")
        .contains("suggestion as for a.csv");
  }
}
