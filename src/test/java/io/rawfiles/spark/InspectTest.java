package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.XlsxFixture;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

class InspectTest extends FolderTest {
  private static final String INSPECT = "operation=inspect";

  private static List<String> statuses(Dataset<Row> report) {
    return lines(report.select("status"));
  }

  @Test
  void reportsEachFileAndSheet() {
    folder
        .with("a.csv", "Sales\n\n;id;city\n0;1;Lyon\n")
        .with("b.csv", "")
        .with(
            "c.xlsx",
            new XlsxFixture()
                .sheet("Q1", cells("id", "colour"), cells(2, "red"))
                .sheet("Q2", cells("id"), cells(3), cells(4))
                .hiddenSheet("Notes", cells("x"))
                .bytes())
        .with("d.xlsx", CUT_OFF_WORKBOOK);
    Dataset<Row> report = load(INSPECT, "sheetName=*");
    assertThat(
            lines(
                report.selectExpr(
                    "file_name",
                    "status",
                    "format",
                    "sheet_name",
                    "separator",
                    "header_row",
                    "string(columns)",
                    "string(missing_columns)",
                    "string(extra_columns)",
                    "row_count")))
        .containsExactly(
            "a.csv|ok|csv|null|;|3|[_c0, id, city]|[]|[]|1",
            "b.csv|empty|csv|null|null|null|null|null|null|0",
            "c.xlsx|error|xlsx|Q1|null|1|[id, colour]|[_c0, city]|[colour]|null",
            "c.xlsx|ok|xlsx|Q2|null|1|[id]|[_c0, city]|[]|2",
            "d.xlsx|error|null|null|null|null|null|null|null|null");
    String message = lines(report.select("message")).get(2);
    assertThatThrownBy(load("sheetName=*", "pathGlobFilter=[abc].*")::count)
        .hasMessageContaining(message);
  }

  @Test
  void followsTheOptionsAndSchemaOfTheRead() {
    folder
        .with("a.xlsx", CUT_OFF_WORKBOOK)
        .with("b.csv", "id\nx\n")
        .with("c.csv", "id,city\n1,Lyon\n");
    assertThat(statuses(load(INSPECT))).containsExactly("error", "ok", "error");
    assertThat(statuses(load(INSPECT, "mergeSchema=true", "ignoreCorruptFiles=true")))
        .containsExactly("skipped", "ok", "ok");
    assertThat(statuses(loadAs("id INT", INSPECT))).containsExactly("error", "error", "ok");
    assertThat(lines(load(INSPECT, "mode=PERMISSIVE").select("message")).get(2))
        .isEqualTo("rows rescued: 1");
  }

  @Test
  void aFaultAmongTheRowsThatGiveTheColumnsIsReportedAsTheReadReportsIt() {
    folder.with("a.csv", "id,qty,\n1,5,\n2,7,\nTotal,12,\n");
    String message = lines(load(INSPECT).select("message")).get(0);

    assertThat(message).contains("totalRows");
    assertThatThrownBy(() -> load().count()).hasMessageContaining(message);
  }

  @Test
  void aFirstFileThatStopsTheReadIsAnErrorEvenIfItsRowsFitTheLaterColumns() {
    folder.with("a.csv", "name,origin\nx,\n").with("b.csv", "name\ny\n");
    assertThat(statuses(load(INSPECT, "sourceColumn=origin"))).containsExactly("error", "ok");
  }

  @Test
  void listsSheets() {
    folder
        .with("a.csv", "id\n")
        .with("b.xlsx", new XlsxFixture().hiddenSheet("Notes").sheet("Q1").bytes());
    assertThat(lines(load("operation=listSheets").drop("file_path")))
        .containsExactly("0|Notes|false", "1|Q1|true");
  }
}
