package io.rawfiles.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.read.CoreRead;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/** Each grid is in doubt as bare cells, and is settled by what its workbook says besides. */
class SheetEvidenceTest {
  private static final String DESCRIBED = "name,maths,art/Ada,absent,ill/Bob,5,6/Cy,7,8/Di,9,1";

  private static CoreRead read(String grid, Consumer<XSSFSheet> formatting) throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook()) {
      XSSFSheet sheet = book.createSheet();
      String[] lines = grid.split("/");
      for (int line = 0; line < lines.length; line++) {
        XSSFRow row = sheet.createRow(line);
        String[] cells = lines[line].split(",");
        for (int cell = 0; cell < cells.length; cell++) {
          if (!cells[cell].isEmpty()) {
            row.createCell(cell).setCellValue(cells[cell]);
          }
        }
      }
      formatting.accept(sheet);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      book.write(bytes);
      return new CoreRead().file(bytes.toByteArray());
    }
  }

  private static CoreRead bare(String grid) throws IOException {
    return read(grid, sheet -> {});
  }

  private static Consumer<XSSFSheet> bold(int... rows) {
    return sheet -> {
      XSSFFont font = sheet.getWorkbook().createFont();
      font.setBold(true);
      XSSFCellStyle style = sheet.getWorkbook().createCellStyle();
      style.setFont(font);
      IntStream.of(rows)
          .forEach(row -> sheet.getRow(row).forEach(cell -> cell.setCellStyle(style)));
    };
  }

  @Test
  void boldOrFrozenRowsBelongToTheHeader() throws IOException {
    assertThatThrownBy(bare(DESCRIBED)::rows).hasMessageContaining("headerRows=2");
    for (Consumer<XSSFSheet> marks : List.of(bold(0, 1), sheet -> sheet.createFreezePane(0, 2))) {
      assertThat(read(DESCRIBED, marks).columns())
          .containsExactly("name Ada", "maths absent", "art ill");
    }
  }

  @Test
  void aStyleThatTheRecordsShareSaysNothing() throws IOException {
    assertThatThrownBy(read(DESCRIBED, bold(0, 1, 2, 3, 4))::rows)
        .hasMessageContaining("headerRows=2");
  }

  @Test
  void styleAloneLeavesNoRecordOut() throws IOException {
    String grid = "land,gdp,people/France,2780,68/Spain,1420,48/Peru,240,34/Chile";
    assertThat(read(grid, bold(0, 1, 4).andThen(sheet -> sheet.createFreezePane(0, 2))).rows())
        .hasSize(4);
  }

  @Test
  void aCellThatIsMergedOverSomeColumnsNamesTheirGroup() throws IOException {
    String grid = ",Imports/region,net,tax,staff/North,1,2,3/South,4,5,6";
    assertThat(bare(grid).columns()).containsExactly("region", "net", "tax", "staff");
    assertThat(
            read(grid, sheet -> sheet.addMergedRegion(CellRangeAddress.valueOf("B1:C1"))).columns())
        .containsExactly("region", "Imports net", "Imports tax", "staff");
  }

  @Test
  void aFilterShowsWhereASecondTableOfTextsBegins() throws IOException {
    String grid = "name,city/Ada,Leeds/Bob,York//room,floor/Oak,first/Elm,ground/Ash,top";
    assertThat(bare(grid).rows()).hasSize(6);
    assertThatThrownBy(
            read(grid, sheet -> sheet.setAutoFilter(CellRangeAddress.valueOf("A5:B8")))::rows)
        .hasMessageContainingAll("row 5", "tableIndex=1");
  }

  @Test
  void aBoldLabelThatDoesNotAddUpMayBeATotal() throws IOException {
    String grid = "shop,rate/Kiel,31/Ulm,14/Total North,22/Bonn,9/Graz,77";
    assertThat(bare(grid).rows()).hasSize(5);
    assertThatThrownBy(read(grid, bold(3))::rows)
        .hasMessageContainingAll("row 4", "may be", "totalRows=keep", "dropRows");
  }
}
