package io.rawfiles.spark.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFTable;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
  @TempDir Path root;
  private Path report;

  /** A title, the table Orders in B3:D6 with a note beside it, and a sheet that sums it. */
  private void template(Consumer<XSSFSheet> change) throws IOException {
    try (XSSFWorkbook book = new XSSFWorkbook()) {
      XSSFSheet data = book.createSheet("Data");
      XSSFCellStyle money = book.createCellStyle();
      money.setDataFormat(book.createDataFormat().getFormat("0.00 \"€\""));
      cell(data, "A1").setCellValue("Orders & more");
      cell(data, "B3").setCellValue("id");
      cell(data, "C3").setCellValue("price");
      cell(data, "D3").setCellValue("day");
      for (int row = 4; row <= 6; row++) {
        cell(data, "B" + row).setCellValue(900 + row);
        cell(data, "C" + row).setCellValue(1.25);
        cell(data, "C" + row).setCellStyle(money);
      }
      cell(data, "F5").setCellValue("beside");
      XSSFTable table = data.createTable(new AreaReference("B3:D6", SpreadsheetVersion.EXCEL2007));
      table.setName("Orders");
      table.setDisplayName("Orders");
      cell(book.createSheet("Summary"), "A1").setCellFormula("SUM(Data!C:C)");
      book.getCreationHelper().createFormulaEvaluator().evaluateAll();
      change.accept(data);
      report = root.resolve("report.xlsx");
      try (OutputStream out = Files.newOutputStream(report)) {
        book.write(out);
      }
    }
  }

  private static XSSFCell cell(XSSFSheet sheet, String address) {
    CellReference place = new CellReference(address);
    return (XSSFCell) CellUtil.getCell(CellUtil.getRow(place.getRow(), sheet), place.getCol());
  }

  private void write(int rows, String... options) {
    LocalSpark.newSession()
        .range(rows)
        .selectExpr("id + 0.5 price", "id", "date'2024-03-01' day")
        .write()
        .format("rawfiles")
        .option("template", report.toString())
        .options(Settings.of(options))
        .mode("overwrite")
        .save(report.toString());
  }

  private XSSFWorkbook result() throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(Files.readAllBytes(report)));
  }

  private List<List<String>> read(String address) {
    return LocalSpark.rows(LocalSpark.reader("dataAddress=" + address).load(report.toString()));
  }

  @ParameterizedTest
  @CsvSource({"0, B3:D4", "2, B3:D5", "5, B3:D8"})
  void aTableGrowsOrShrinksAndAllElseStays(int rows, String range) throws IOException {
    template(data -> {});
    write(rows, "dataAddress=orders");
    assertThat(read("Orders"))
        .isEqualTo(
            IntStream.range(0, rows)
                .mapToObj(id -> List.of("" + id, id + ".5", "2024-03-01"))
                .toList());
    try (XSSFWorkbook book = result()) {
      XSSFSheet data = book.getSheet("Data");
      assertThat(data.getTables().get(0).getArea().formatAsString()).isEqualTo(range);
      assertThat(cell(data, "A1").getStringCellValue()).isEqualTo("Orders & more");
      assertThat(cell(data, "F5").getStringCellValue()).isEqualTo("beside");
      assertThat(cell(data, "C" + (3 + rows)).getCellStyle().getDataFormatString())
          .isEqualTo(rows == 0 ? "General" : "0.00 \"€\"");
      XSSFCell sum = cell(book.getSheet("Summary"), "A1");
      assertThat(sum.getCTCell().isSetV()).isFalse();
      assertThat(book.getForceFormulaRecalculation()).isTrue();
      assertThat(book.getCreationHelper().createFormulaEvaluator().evaluate(sum).getNumberValue())
          .isEqualTo(rows * rows / 2.0);
    }
  }

  @ParameterizedTest
  @CsvSource({"1", "3", "4", "6"})
  void aTablesFormulasAndItsRowOfTotalsFollowTheRows(int rows) throws IOException {
    template(
        data -> {
          XSSFTable table = data.getTables().get(0);
          cell(data, "E3").setCellValue("twice");
          cell(data, "B7").setCellValue("Sum");
          table.setArea(new AreaReference("B3:E7", SpreadsheetVersion.EXCEL2007));
          table.getCTTable().setTotalsRowCount(1);
          table
              .getCTTable()
              .getTableColumns()
              .getTableColumnArray(3)
              .addNewCalculatedColumnFormula()
              .setStringValue("C4*2");
        });
    write(rows, "dataAddress=Data!B3");
    try (XSSFWorkbook book = result()) {
      XSSFSheet data = book.getSheet("Data");
      assertThat(data.getTables().get(0).getArea().formatAsString()).isEqualTo("B3:E" + (4 + rows));
      assertThat(cell(data, "E" + (3 + rows)).getCellFormula()).isEqualTo("C" + (3 + rows) + "*2");
      assertThat(cell(data, "B" + (4 + rows)).getStringCellValue()).isEqualTo("Sum");
      assertThat(cell(data, "B" + (5 + rows)).toString()).isEmpty();
    }
  }

  @Test
  void aCellTakesTheHeaderAndDatesCountAsTheWorkbookDoes() throws IOException {
    template(data -> data.getWorkbook().getCTWorkbook().getWorkbookPr().setDate1904(true));
    write(3, "dataAddress=Data!H2");
    write(1, "dataAddress=Data!H2");
    assertThat(read("Data!H2:J9")).containsExactly(List.of("0.5", "0", "2024-03-01"));
    assertThat(read("Orders")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "Orders, cell C9",
    "Data!C5, part of the Excel table",
    "Dta!A1, the sheets are",
    "Data!K1, merged cells"
  })
  void aRefusedWriteLeavesTheFileAsItWas(String address, String cause) throws IOException {
    template(
        data -> {
          cell(data, "C9").setCellValue("below");
          data.addMergedRegion(CellRangeAddress.valueOf("K3:L3"));
        });
    byte[] before = Files.readAllBytes(report);
    assertThatThrownBy(() -> write(6, "dataAddress=" + address))
        .hasMessageContainingAll("report.xlsx", cause);
    assertThat(report).hasBinaryContent(before);
    assertThat(root.toFile().list()).containsExactly("report.xlsx");
  }

  @Test
  void aNewSheetLeavesTheResultsOfFormulas() throws IOException {
    template(data -> {});
    write(1, "sheetName=More");
    assertThat(read("More")).hasSize(1);
    try (XSSFWorkbook book = result()) {
      assertThat(cell(book.getSheet("Summary"), "A1").getNumericCellValue()).isEqualTo(3.75);
    }
  }

  @Test
  void aPasswordEncryptsTheOutputAndOpensTheTemplate() throws IOException {
    template(data -> {});
    write(1, "dataAddress=Orders", "workbookPassword=sesame");
    write(2, "dataAddress=Orders", "workbookPassword=sesame");
    assertThatThrownBy(() -> read("Orders")).hasMessageContaining("workbookPassword");
    assertThatThrownBy(() -> write(2, "dataAddress=Orders"))
        .hasMessageContaining("workbookPassword");
    assertThat(
            LocalSpark.reader("dataAddress=Orders", "workbookPassword=sesame")
                .load(report.toString())
                .count())
        .isEqualTo(2);
  }
}
