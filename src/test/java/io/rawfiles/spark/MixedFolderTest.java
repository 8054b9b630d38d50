package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folders whose files differ, through Spark. */
class MixedFolderTest extends FolderTest {
  private static final String RULES =
      "fileOptions={\"kr_*\":{\"encoding\":\"CP949\"},\"a_bare.csv\":{\"header\":false},\"*.xlsx\":{\"sheetName\":\"B\"}}";

  private void fillWithSuppliers() throws IOException {
    byte[] workbook =
        new XlsxFixture()
            .sheet("A", cells("land", "rate"), cells("FR", 20))
            .sheet("B", cells("Quantity", "id"), cells(9, 3))
            .bytes();
    folder
        .with("a_bare.csv", "0,4\n")
        .with("kr_1.csv", "id,수량\n1,5\n".getBytes("MS949"))
        .with(
            "march.zip",
            new ZipFixture()
                .with("x/a b.csv", "Stock\n\nid;qty\n2;7\n")
                .with("y.xlsx", workbook)
                .bytes());
  }

  @Test
  void rulesAliasesAndArchivesMakeOneTable() throws IOException {
    fillWithSuppliers();
    String aliases = "columnAliases={\"qty\":[\"quantity\",\"수량\"]}";
    for (String partitioning : List.of("file", "size")) {
      Dataset<Row> table = load(RULES, aliases, "partitioning=" + partitioning);
      assertThat(lines(table.selectExpr("id", "qty", "_metadata.file_name")))
          .containsExactly("0|4|a_bare.csv", "1|5|kr_1.csv", "2|7|a b.csv", "3|9|y.xlsx");
      assertThat(
              lines(
                  table.where("_metadata.file_name = 'a b.csv'").selectExpr("_metadata.file_path")))
          .singleElement()
          .asString()
          .endsWith("/march.zip!/x/a%20b.csv");
    }
    assertThat(
            lines(
                load(RULES, aliases, "operation=inspect")
                    .select("file_name", "status", "row_count")))
        .containsExactly("a_bare.csv|ok|1", "kr_1.csv|ok|1", "a b.csv|ok|1", "y.xlsx|ok|1");
    assertThat(
            lines(
                load(RULES, "operation=listSheets")
                    .selectExpr("substring_index(file_path, '!', -1)", "sheet_name")))
        .containsExactly("/y.xlsx|A", "/y.xlsx|B");
  }

  @Test
  void cellsAboveTheTableBecomeColumnsWhereverARuleSaysTheyAre() {
    folder
        .with("a.csv", "Account:,0042\n\nid,qty\n1,5\n")
        .with(
            "b.xlsx",
            XlsxFixture.of(
                cells("Statement"),
                cells("Account:", "0077"),
                cells(),
                cells("id", "qty"),
                cells(2, 7)));
    Dataset<Row> table =
        load(
            "cellColumns={\"account\":\"B1\"}",
            "fileOptions={\"b*\":{\"cellColumns\":{\"account\":\"B2\"},\"dataAddress\":\"A4\"}}");
    assertThat(table.columns()).containsExactly("id", "qty", "account");
    assertThat(lines(table)).containsExactly("1|5|0042", "2|7|0077");
  }

  @Test
  void aFilterOnNamesFindsTheMembersOfACompressedArchive() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(new ZipFixture().with("b.csv", "id\n1\n").bytes());
    }
    folder.with("a.zip.gz", packed.toByteArray());
    assertThat(lines(load())).containsExactly("1");
    assertThat(load().where("_metadata.file_name = 'b.csv'").count()).isOne();
  }

  @Test
  void oneFileMayBeReadLeniently() {
    folder.with("a.csv", "id,qty\n1,5\n").with("b.csv", "id,qty\n2,7,x\n");
    assertThat(lines(load("fileOptions={\"b.csv\":{\"mode\":\"PERMISSIVE\"}}")))
        .containsExactly("1|5|null", "2|7|{\"_c2\":\"x\"}");
  }

  @Test
  void keptColumnsRememberWhatTheFilesCallThem(@TempDir java.nio.file.Path kept) {
    String[] options = {"normalizeNames=true", "mergeSchema=true", "schemaLocation=" + kept};
    folder.with("b.csv", "id,Margin\n1,10\n");
    assertThat(load(options).columns()).containsExactly("id", "margin");
    folder.with("a.csv", "id,Margin %,Margin\n2,50,7\n");
    assertThat(lines(load(options))).containsExactly("2|7|50", "1|10|null");
  }

  @Test
  void aBooleanCellAgreesWithItsFolder() {
    folder.with("paid=true/a.xlsx", XlsxFixture.of(cells("id", "paid"), cells(1, true)));
    assertThat(lines(load())).containsExactly("1|true");
  }

  @Test
  void inspectAccountsForEveryRow() {
    folder.with("a.csv", "Stock in May\n\nid,qty\n1,5\n2,7\n\nSource: the stores\n");
    assertThat(
            lines(
                load("operation=inspect").selectExpr("first_row", "last_row", "string(left_out)")))
        .containsExactly(
            "4|5|[{1, above the header, Stock in May}, {7, a note below the table, Source: the"
                + " stores}]");
  }

  @Test
  void aPasswordInARuleIsInNoPlan() {
    folder.with("a.csv", "id\n1\n");
    String rules = "{\"*.xlsx\":{\"workbookPassword\":\"hunter2\"}}";
    Dataset<Row> table = load("fileOptions=" + rules);
    Dataset<Row> view =
        table
            .sparkSession()
            .sql(
                "CREATE OR REPLACE TEMP VIEW ruled USING rawfiles OPTIONS (path '%s', fileOptions '%s')"
                    .formatted(folder.path(), rules));
    assertThat(
            table.queryExecution()
                + " "
                + view.queryExecution()
                + table.sparkSession().table("ruled").queryExecution())
        .contains("rawfiles")
        .doesNotContain("hunter2");
  }
}
