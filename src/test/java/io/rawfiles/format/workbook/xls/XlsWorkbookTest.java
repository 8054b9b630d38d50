package io.rawfiles.format.workbook.xls;

import static io.rawfiles.testing.BiffFixture.BIFF8;
import static io.rawfiles.testing.BiffFixture.bytes;
import static io.rawfiles.testing.BiffFixture.compoundFile;
import static io.rawfiles.testing.BiffFixture.number;
import static io.rawfiles.testing.BiffFixture.stream;
import static io.rawfiles.testing.Cursors.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.excel.CompoundFormat;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.testing.WorkbookFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFName;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks as POI writes them, and what holds them. */
class XlsWorkbookTest {
  private static WorkbookFile xls(byte[] content) {
    return new WorkbookFile(content, input -> new CompoundFormat().workbook(input, null));
  }

  private static byte[] saved(HSSFWorkbook workbook) throws IOException {
    try (workbook) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      workbook.write(out);
      return out.toByteArray();
    }
  }

  private static HSSFWorkbook everyKindOfCell() {
    HSSFWorkbook workbook = new HSSFWorkbook();
    HSSFRow row = workbook.createSheet("Data").createRow(2);
    row.createCell(0).setCellValue("서울 😀");
    row.createCell(1).setCellValue(400123456789.0);
    row.createCell(2).setCellValue(true);
    row.createCell(3).setCellErrorValue(FormulaError.NA);
    row.createCell(5).setCellValue(45296);
    HSSFCellStyle date = workbook.createCellStyle();
    date.setDataFormat(workbook.createDataFormat().getFormat("dd\\.mm\\.yyyy"));
    row.getCell(5).setCellStyle(date);
    List<String> formulas =
        List.of("1+1.5", "\"a\"&\"é\"", "1<2", "1/0", "\"\"", "REPT(\"가\",9000)");
    for (int i = 0; i < formulas.size(); i++) {
      row.createCell(6 + i).setCellFormula(formulas.get(i));
    }
    workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
    return workbook;
  }

  @Test
  void readsEveryKindOfCell() throws IOException {
    assertThat(xls(saved(everyKindOfCell())).rows())
        .containsExactly(
            row(
                "서울 😀",
                "400123456789",
                "TRUE",
                "#N/A",
                null,
                "2024-01-05",
                "2.5",
                "aé",
                "TRUE",
                "#DIV/0!",
                null,
                "가".repeat(9000)));
  }

  @Test
  void readsSharedStringsAcrossRecordsAndSheetsInAnyOrder() throws IOException {
    HSSFWorkbook workbook = new HSSFWorkbook();
    Random random = new Random(7);
    List<List<String>> expected = new ArrayList<>();
    workbook.createSheet("First").createRow(0).createCell(0).setCellValue("first");
    HSSFSheet sheet = workbook.createSheet("Second");
    for (int i = 0; i < 600; i++) {
      String text = i + List.of("a", "é?", "한", "😀").get(i % 4).repeat(random.nextInt(700));
      sheet.createRow(i).createCell(1).setCellValue(text);
      expected.add(row(null, text));
    }

    List<List<List<String>>> sheets =
        xls(saved(workbook))
            .ask(open -> List.of(WorkbookFile.rows(open, 1), WorkbookFile.rows(open, 0)));

    assertThat(sheets).containsExactly(expected, List.of(row("first")));
  }

  @Test
  void listsSheetsMergedRangesAndNames() throws IOException {
    HSSFWorkbook workbook = new HSSFWorkbook();
    workbook.createSheet("Hidden").addMergedRegion(CellRangeAddress.valueOf("B2:C4"));
    workbook.createSheet("It's");
    workbook.setSheetHidden(0, true);
    for (String definition :
        List.of(
            "Block='It''s'!$B$3:$D$5", "Columns=Hidden!$A:$C", "Sum=1+2", "Local=Hidden!$B$2")) {
      HSSFName name = workbook.createName();
      name.setSheetIndex(definition.startsWith("Local") ? 1 : -1);
      name.setNameName(definition.split("=")[0]);
      name.setRefersToFormula(definition.split("=")[1]);
    }
    WorkbookFile file = xls(saved(workbook));

    assertThat(file.ask(Workbook::sheets))
        .containsExactly(new Sheet(0, "Hidden", false), new Sheet(1, "It's", true));
    assertThat(file.mergedRanges()).containsExactly("B2:C4");
    assertThat(file.ask(Workbook::namedRanges))
        .containsExactly(
            new NamedRange("Block", null, "'It''s'!$B$3:$D$5", 0, 0),
            new NamedRange("Columns", null, "'Hidden'!$A:$C", 0, 0),
            new NamedRange("Sum", null, "a formula", 0, 0),
            new NamedRange("Local", "It's", "'Hidden'!$B$2:$B$2", 0, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Workbook", "WORKBOOK", "Book", "book"})
  void findsTheStreamInAnyCase(String name) throws IOException {
    byte[] file = compoundFile(name, stream(BIFF8, bytes(), number(0, 0, 1)));

    assertThat(xls(file).rows()).containsExactly(row("1"));
  }

  @Test
  void aFileCutAnywhereGivesAllRowsOrAnError() throws IOException {
    WorkbookFile whole = xls(saved(everyKindOfCell()));
    List<List<String>> rows = whole.rows();
    for (int length = 8; length < whole.content().length; length += 97) {
      try {
        assertThat(xls(Arrays.copyOf(whole.content(), length)).rows()).isEqualTo(rows);
      } catch (ReadException e) {
        assertThat(e.kind()).isEqualTo(ReadException.Kind.CORRUPT);
      }
    }
  }

  @Test
  void holdsTheLimits() throws IOException {
    WorkbookFile file = xls(saved(everyKindOfCell()));

    assertThatThrownBy(file.withLimits(new Limits(1000, 100, 1 << 20))::rows)
        .hasMessageContaining("maxRowBytes");
    assertThatThrownBy(file.withLimits(new Limits(1 << 20, 3, 1 << 20))::rows)
        .hasMessageContainingAll("D3", "maxColumns");
    assertThatThrownBy(file.withLimits(new Limits(1 << 20, 100, 1000))::rows)
        .hasMessageContaining("maxInflatedBytes");
  }
}
