package io.rawfiles.spark.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFTable;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** LibreOffice opens a workbook and saves the same values. It needs soffice: .ci/run office */
class LibreOfficeCheck extends WriteFixture {
  @Test
  @Timeout(300)
  void seesTheValuesThatPoiSees() throws Exception {
    new RandomTable(3).of(RandomTable.TYPES, 300).write().format("rawfiles").save(path("a.xlsx"));
    write("SELECT id, current_date() AS day FROM range(9)", "sheetName=Bob's")
        .mode("append")
        .save(path("a.xlsx"));

    saveInLibreOffice();
    try (XSSFWorkbook ours = open("a.xlsx");
        XSSFWorkbook theirs = open("saved/a.xlsx")) {
      assertThat(ours).hasSize(2);
      for (Sheet sheet : ours) {
        for (Row row : sheet) {
          for (Cell cell : row) {
            // In saving, LibreOffice lets this text run into an escape that follows it.
            if (cell.getCellType() != CellType.BLANK && !cell.toString().contains("_x0041")) {
              Row saved = theirs.getSheet(sheet.getSheetName()).getRow(row.getRowNum());
              assertSame(cell, saved.getCell(cell.getColumnIndex()));
            }
          }
        }
      }
    }
  }

  @Test
  @Timeout(300)
  void aTemplatesFormulasShowTheNewFigures() throws Exception {
    try (XSSFWorkbook template = new XSSFWorkbook();
        OutputStream out = Files.newOutputStream(folder.resolve("a.xlsx"))) {
      template.createSheet("Summary").createRow(0).createCell(0);
      XSSFSheet data = template.createSheet("Data");
      data.createRow(0).createCell(0).setCellValue("qty");
      data.createRow(1).createCell(0).setCellValue(7);
      XSSFTable table = data.createTable(new AreaReference("A1:A2", SpreadsheetVersion.EXCEL2007));
      table.setName("Orders");
      table.setDisplayName("Orders");
      template.getSheetAt(0).getRow(0).getCell(0).setCellFormula("SUM(Orders[qty])");
      template.getCreationHelper().createFormulaEvaluator().evaluateAll();
      template.write(out);
    }
    write("SELECT id AS qty FROM range(101)", "dataAddress=Orders")
        .mode("append")
        .save(path("a.xlsx"));
    saveInLibreOffice();
    try (XSSFWorkbook saved = open("saved/a.xlsx")) {
      assertThat(saved.getSheetAt(0).getRow(0).getCell(0).getNumericCellValue()).isEqualTo(5050);
    }
  }

  private void saveInLibreOffice() throws IOException, InterruptedException {
    Path log = folder.resolve("log");
    Process office =
        new ProcessBuilder(
                "soffice",
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "xlsx",
                "--outdir",
                path("saved"),
                path("a.xlsx"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    assertThat(office.waitFor()).as(Files.readString(log)).isZero();
  }

  private static void assertSame(Cell ours, Cell theirs) {
    String place = ours.getAddress().toString();
    switch (ours.getCellType()) {
      case BOOLEAN ->
          assertThat(theirs.getBooleanCellValue()).as(place).isEqualTo(ours.getBooleanCellValue());
      // LibreOffice saves 15 digits.
      case NUMERIC ->
          assertThat(theirs.getNumericCellValue())
              .as(place)
              .isCloseTo(ours.getNumericCellValue(), withinPercentage(1e-12));
      default -> assertThat(lines(theirs)).as(place).isEqualTo(lines(ours));
    }
  }

  /** LibreOffice holds a cell's lines, and not what ended each. */
  private static List<String> lines(Cell cell) {
    return List.of(cell.getStringCellValue().split("\r\n|\n\r|\r|\n", -1));
  }
}
