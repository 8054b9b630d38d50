package io.rawfiles.format.workbook;

import static io.rawfiles.testing.Cursors.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.format.workbook.excel.CompoundFormat;
import io.rawfiles.format.workbook.excel.OoxmlFormat;
import io.rawfiles.format.workbook.html.HtmlFormat;
import io.rawfiles.format.workbook.select.WorkbookFormat;
import io.rawfiles.format.workbook.xml2003.Xml2003Format;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.testing.WorkbookFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What finding a table relies on, in every format. Each file has three sheets of 200 rows. */
class WorkbookTest {
  private static final int SHEETS = 3;
  private static final int ROWS = 200;

  static Stream<Named<WorkbookFile>> files() throws IOException {
    StringBuilder html = new StringBuilder("<html>");
    StringBuilder xml = new StringBuilder("<Workbook>");
    for (int sheet = 0; sheet < SHEETS; sheet++) {
      html.append("<table>");
      xml.append("<Worksheet><Table>");
      for (int row = 0; row < ROWS; row++) {
        html.append(row == 1 ? "<tr style='height:0; DISPLAY: none'>" : "<tr>")
            .append(row == 0 ? "<td colspan=2>" : "<td>")
            .append(text(sheet, row));
        xml.append(row == 1 ? "<Row ss:Hidden='1'>" : "<Row>")
            .append(row == 0 ? "<Cell ss:MergeAcross='1'>" : "<Cell>")
            .append("<Data>" + text(sheet, row) + "</Data></Cell></Row>");
      }
      html.append("</table>");
      xml.append("</Table></Worksheet>");
    }
    return Stream.of(
        file("xlsx", filled(new XSSFWorkbook()), new OoxmlFormat()),
        file("xls", filled(new HSSFWorkbook()), new CompoundFormat()),
        file("html", (html + "</html>").getBytes(UTF_8), new HtmlFormat()),
        file("xml", (xml + "</Workbook>").getBytes(UTF_8), new Xml2003Format()));
  }

  @ParameterizedTest
  @MethodSource("files")
  void knowsHiddenRows(WorkbookFile file) throws IOException {
    assertThat(file.rowNumbers(Row::hidden)).containsExactly(2L);
  }

  @ParameterizedTest
  @MethodSource("files")
  void cursorsMayBeAbandonedAndOutlastAQuestionAboutMerges(WorkbookFile file) throws IOException {
    file.ask(
        workbook -> {
          for (int index : new int[] {0, 0, 2, 1, 2, 0}) {
            Sheet sheet = workbook.sheets().get(index);
            try (RowCursor rows = workbook.rows(sheet)) {
              Row first = rows.next();
              assertThat(workbook.mergedRanges(sheet))
                  .containsExactly(CellRangeAddress.valueOf("A1:B1"));
              assertThat(first.text(0)).isEqualTo(text(index, 0));
              assertThat(rows.next().text(0)).isEqualTo(text(index, 1));
            }
          }
          assertThat(WorkbookFile.rows(workbook, 1)).hasSize(ROWS);
          return workbook;
        });
  }

  private static String text(int sheet, int row) {
    return "s" + sheet + "r" + row;
  }

  private static Named<WorkbookFile> file(String name, byte[] content, WorkbookFormat format) {
    return Named.of(name, new WorkbookFile(content, input -> format.workbook(input, null)));
  }

  private static byte[] filled(org.apache.poi.ss.usermodel.Workbook empty) throws IOException {
    try (empty) {
      for (int index = 0; index < SHEETS; index++) {
        var sheet = empty.createSheet();
        for (int row = 0; row < ROWS; row++) {
          sheet.createRow(row).createCell(0).setCellValue(text(index, row));
        }
        sheet.getRow(1).setZeroHeight(true);
        sheet.addMergedRegion(CellRangeAddress.valueOf("A1:B1"));
      }
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      empty.write(file);
      return file.toByteArray();
    }
  }
}
