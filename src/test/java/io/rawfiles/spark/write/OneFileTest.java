package io.rawfiles.spark.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.LongStream;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneFileTest extends WriteFixture {
  private static final String BOOK = "report.xlsx";

  @Test
  void keepsTheOrderOfASortedDataFrame() throws IOException {
    spark.conf().set("spark.sql.adaptive.enabled", "false");
    write("SELECT id FROM range(0, 500, 1, 7) ORDER BY id DESC").save(path(BOOK));

    assertThat(tree()).containsExactly(BOOK);
    assertThat(read(BOOK))
        .isEqualTo(LongStream.range(0, 500).mapToObj(i -> Long.toString(499 - i)).toList());
  }

  @Test
  void eachSheetStatesItsSize() throws IOException {
    write("SELECT id, id % 2 AS odd, 'x' AS c FROM range(20001)", "sheetColumn=odd")
        .save(path(BOOK));

    try (XSSFWorkbook workbook = open(BOOK)) {
      assertThat(workbook)
          .extracting(sheet -> ((XSSFSheet) sheet).getCTWorksheet().getDimension().getRef())
          .containsExactly("A1:C10002", "A1:C10001");
    }
  }

  @Test
  void takesEachZoneThatASessionMayHave() {
    spark.conf().set("spark.sql.session.timeZone", "GMT+8:00");
    write("SELECT timestamp_seconds(0) AS at").save(path(BOOK));

    assertThat(read(BOOK)).containsExactly("1970-01-01 08:00:00");
  }

  @ParameterizedTest
  @CsvSource({"x.csv", "x.XLS", "x.ods", "x.csv.gz", "x.parquet/"})
  void refusesANameOfAnotherFormat(String name) throws IOException {
    assertThatThrownBy(() -> write("SELECT 1 AS a").save(folder + "/" + name))
        .hasMessageContaining("writes only xlsx");
    assertThat(tree()).isEmpty();
    write("SELECT 1 AS a").save(path(name.replace("/", "") + ".2024"));
  }

  @Test
  void aTableWithoutRowsKeepsItsColumns() {
    write("SELECT id, NULL AS note FROM range(3) WHERE false").save(path(BOOK));

    assertThat(load(BOOK).columns()).containsExactly("id", "note");
    assertThat(read(BOOK)).isEmpty();
  }

  @Test
  void onlyOverwriteReplacesAFile() throws IOException {
    write("SELECT 'first' AS x").mode("ignore").save(path(BOOK));
    Files.setPosixFilePermissions(
        folder.resolve(BOOK), PosixFilePermissions.fromString("rw-------"));

    write("SELECT 'second' AS x").mode("ignore").save(path(BOOK));
    assertThatThrownBy(() -> write("SELECT 'third' AS x").save(path(BOOK)))
        .hasMessageContainingAll(BOOK, "already exists", "overwrite");
    load(BOOK)
        .selectExpr("upper(x) AS x")
        .write()
        .format("rawfiles")
        .mode("overwrite")
        .save(path(BOOK));

    assertThat(read(BOOK)).containsExactly("FIRST");
    assertThat(Files.getPosixFilePermissions(folder.resolve(BOOK))).hasSize(2);
    assertThat(tree()).containsExactly(BOOK);
  }

  @Test
  void aFailedWriteLeavesWhatWasThere() throws IOException {
    String essay = "SELECT repeat('x', 32767 + int(id)) AS essay FROM range(2)";
    write(essay + " LIMIT 1").save(path(BOOK));
    byte[] before = Files.readAllBytes(folder.resolve(BOOK));

    assertThatThrownBy(() -> write(essay).mode("overwrite").save(path(BOOK)))
        .hasStackTraceContaining("column 'essay' has 32768 characters in row 3 of sheet 'Sheet1'");
    assertThatThrownBy(
            () -> write("SELECT raise_error('broken') FROM range(2)").save(path("new/deep/a.xlsx")))
        .hasStackTraceContaining("broken");

    assertThat(folder.resolve(BOOK)).hasBinaryContent(before);
    assertThat(tree()).containsExactly(BOOK);
  }

  @Test
  void appendAddsSheetsAndKeepsTheLookOfTheOthers() throws IOException {
    write("SELECT '=x' AS a, DATE '2024-01-05' AS b", "sheetName=Bob's <&> 표")
        .mode("append")
        .save(path(BOOK));
    write(
            "SELECT 0.25 AS a, DATE '2025-02-06' AS b",
            "sheetName=Two",
            "columnFormats={\"a\":\"0%\"}")
        .mode("append")
        .save(path(BOOK));
    write("SELECT 'x' AS a, 5L AS b", "sheetColumn=a").mode("append").save(path(BOOK));

    assertThat(read(BOOK, "sheetName=*", "cellValues=displayed"))
        .containsExactly("=x|2024-01-05", "25%|2025-02-06", "x|5");
    try (XSSFWorkbook workbook = open(BOOK)) {
      assertThat(workbook.getNames("rawfiles_table"))
          .extracting(name -> name.getSheetIndex() + " " + name.getRefersToFormula())
          .containsExactly("0 'Bob''s <&> 표'!$A$1:$B$2", "1 'Two'!$A$1:$B$2", "2 'x'!$A$1:$B$2");
      assertThat(workbook.getAllNames()).allMatch(name -> name.isHidden());
      assertThat(workbook)
          .allMatch(
              sheet -> ((XSSFSheet) sheet).getRow(0).getCell(0).getCellStyle().getFont().getBold());
    }
    assertThatThrownBy(() -> write("SELECT 1", "sheetName=TWO").mode("append").save(path(BOOK)))
        .hasMessageContainingAll("already has a sheet 'TWO'", "sheetName");
    assertThatThrownBy(
            () -> write("SELECT 'x' AS a", "sheetColumn=a").mode("append").save(path(BOOK)))
        .hasStackTraceContaining("already has a sheet 'x'");
  }

  @Test
  void appendAddsToAnyonesWorkbookAndRefusesWhatIsNone() throws IOException {
    write("SELECT 1 AS x").save(path(BOOK));
    try (XSSFWorkbook workbook = open(BOOK);
        OutputStream out = Files.newOutputStream(folder.resolve("edited.xlsx"))) {
      workbook.getSheetAt(0).getRow(1).getCell(0).setCellValue(2);
      workbook.write(out);
    }
    write("SELECT 1", "sheetName=New").mode("append").save(path("edited.xlsx"));
    try (XSSFWorkbook workbook = open("edited.xlsx")) {
      assertThat(workbook.getSheetAt(0).getRow(1).getCell(0).getNumericCellValue()).isEqualTo(2);
      assertThat(workbook.getSheetName(1)).isEqualTo("New");
    }

    Path text = Files.writeString(folder.resolve("text.xlsx"), "a,b");
    assertThatThrownBy(() -> write("SELECT 1").mode("append").save(text.toString()))
        .hasMessageContaining("no ordinary xlsx");
    assertThat(text).hasContent("a,b");
  }

  @Test
  void anUnderscoreIsEscapedOnlyWhereItWouldStartAnEscape() throws IOException {
    write("SELECT 'img_x1080.png' a, '_x1080_' b").save(path(BOOK));
    try (XSSFWorkbook workbook = open(BOOK)) {
      assertThat(workbook.getSheetAt(0).getRow(1).getCTRow().xmlText())
          .contains("img_x1080.png", "_x005F_x1080_");
    }
  }

  @Test
  void eachValueOfTheSheetColumnGetsALegalNameOfItsOwn() throws IOException {
    String values =
        "NULL, 'a/b', 'a:b', 'A/B', '\\'q\\'', 'history', '_x0041_', repeat('😀', 16), repeat('😀',"
            + " 17)";
    write(
            "SELECT id, explode(array(" + values + ")) AS key FROM range(0, 2, 1, 2)",
            "sheetColumn=KEY")
        .save(path(BOOK));

    try (XSSFWorkbook workbook = open(BOOK)) {
      assertThat(workbook)
          .extracting(sheet -> sheet.getSheetName())
          .containsExactly(
              "(blank)",
              "_q_",
              "A_B",
              "-x0041_",
              "a_b (2)",
              "a_b (3)",
              "history_",
              "😀".repeat(15),
              "😀".repeat(13) + " (2)");
    }
    assertThat(read(BOOK, "sheetName=a_b (3)")).containsExactly("0|a:b", "1|a:b");
    assertThat(read(BOOK, "sheetName=*")).hasSize(18);
  }

  @Test
  void timeZoneSetsTheClockThatCellsShow() {
    write("SELECT TIMESTAMP '2024-01-05 00:00:00Z' AS at", "timeZone=Asia/Seoul").save(path(BOOK));

    assertThat(read(BOOK)).containsExactly("2024-01-05 09:00:00");
  }

  @Test
  void anErrorAboutTheStoreHidesThePassword() {
    assertThatThrownBy(() -> write("SELECT 1").save("nostore://me:sesame@bucket/a.xlsx"))
        .hasMessageStartingWith("Cannot write nostore://bucket/a.xlsx: the file system failed")
        .hasMessageNotContaining("sesame");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          array(1) AS list           | header=true                 | column 'list' has the type array<int>
          X'00' AS blob              | header=true                 | column 'blob' has the type binary
          string(X'C328') AS broken  | header=true                 | column 'broken' holds bytes that are not UTF-8
          1 AS a, 2 AS A             | header=true                 | two columns are named 'A'
          1 AS a                     | header=yes                  | Set it to true or false
          1 AS a                     | compression=gzip            | a write has no option compression
          1 AS a                     | sheetName=Q1/Q2             | such as 'Q1_Q2'
          1 AS a                     | sheetName=上期：［東］／＼？＊  | such as '上期__東_____'
          1 AS a                     | sheetColumn=b               | sheetColumn names 'b', which is no column
          1 AS a                     | timeZone=Mars               | option timeZone cannot be 'Mars'
          1 AS a                     | columnFormats={"b":"0"}     | columnFormats names 'b', which is no column
          1 AS a                     | columnFormats={"a":"[Red0"} | Excel number formats
          1 AS a                     | columnFormats=0.00          | Excel number formats
          """)
  void refusesWhatItCannotWrite(String columns, String option, String message) throws IOException {
    assertThatThrownBy(() -> write("SELECT " + columns, option).save(path(BOOK)))
        .hasStackTraceContaining("Cannot write " + path(BOOK))
        .hasStackTraceContaining(message);
    assertThat(tree()).isEmpty();
  }
}
