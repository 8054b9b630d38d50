package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.facts.FormulaText;
import io.rawfiles.format.workbook.facts.Palette;
import io.rawfiles.testing.Folder;
import io.rawfiles.testing.LocalSpark;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.ClientAnchor;
import org.apache.poi.ss.usermodel.CreationHelper;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.RichTextString;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellFactsTest {
  @TempDir Path root;

  /**
   * The column v has a link, a comment, a style, an empty styled cell, a formula and a styled row.
   */
  private static byte[] workbook(Workbook book, boolean partlyStruck) throws IOException {
    Sheet sheet = book.createSheet("S");
    CreationHelper helper = book.getCreationHelper();
    for (int row = 0; row <= 6; row++) {
      sheet.createRow(row).createCell(0).setCellValue(row == 0 ? "part" : "K-" + row);
    }
    sheet.getRow(0).createCell(1).setCellValue("v");
    Hyperlink link = helper.createHyperlink(HyperlinkType.URL);
    link.setAddress("https://example.org/k1");
    sheet.getRow(1).createCell(1).setCellValue("Open");
    sheet.getRow(1).getCell(1).setHyperlink(link);
    Font struck = book.createFont();
    struck.setStrikeout(true);
    struck.setBold(true);
    struck.setColor(IndexedColors.RED.getIndex());
    RichTextString corrected = helper.createRichTextString("4539");
    if (partlyStruck) {
      corrected.applyFont(0, 2, struck);
      corrected.applyFont(2, 4, book.getFontAt(0));
    }
    sheet.getRow(2).createCell(1).setCellValue(corrected);
    ClientAnchor anchor = helper.createClientAnchor();
    anchor.setRow1(2);
    anchor.setCol1(1);
    anchor.setRow2(4);
    anchor.setCol2(3);
    sheet
        .getRow(2)
        .getCell(1)
        .setCellComment(sheet.createDrawingPatriarch().createCellComment(anchor));
    sheet.getRow(2).getCell(1).getCellComment().setString(helper.createRichTextString("Ask für"));
    CellStyle style = book.createCellStyle();
    style.setFont(struck);
    style.setIndention((short) 2);
    style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
    style.setFillForegroundColor(IndexedColors.YELLOW.getIndex());
    style.setDataFormat(book.createDataFormat().getFormat("0.0%"));
    sheet.getRow(3).createCell(1).setCellValue(0.25);
    sheet.getRow(3).getCell(1).setCellStyle(style);
    sheet.getRow(4).createCell(1).setCellStyle(style);
    sheet.getRow(5).createCell(1).setCellFormula("HYPERLINK(\"x.pdf\",A6)");
    sheet.getRow(6).setRowStyle(style);
    helper.createFormulaEvaluator().evaluateAll();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    book.write(bytes);
    return bytes.toByteArray();
  }

  private List<String> folders(boolean partlyStruck) throws IOException {
    return List.of(
        new Folder(root.resolve("new"))
            .with("a.xlsx", workbook(new XSSFWorkbook(), partlyStruck))
            .path(),
        new Folder(root.resolve("old"))
            .with("a.xls", workbook(new HSSFWorkbook(), partlyStruck))
            .path());
  }

  private static String read(String path, String from, String... options) {
    String columns = "{\"part\":{},\"v\":{},\"x\":{\"from\":\"%s\",\"of\":\"v\"}}".formatted(from);
    return LocalSpark.rows(LocalSpark.reader(options).option("columns", columns).load(path))
        .stream()
        .map(row -> Objects.toString(row.get(2), "-"))
        .collect(Collectors.joining("|"));
  }

  @ParameterizedTest
  @CsvSource({
    "link, https://example.org/k1|-|-|-|x.pdf|-",
    "comment, -|Ask für|-|-|-|-",
    "fill, -|-|#FFFF00|#FFFF00|-|#FFFF00",
    "font_color, -|-|#FF0000|#FF0000|-|#FF0000",
    "bold, false|false|true|true|false|true",
    "struck, false|false|true|true|false|true",
    "indent, 0|0|2|2|0|2",
    "number_format, General|General|0.0%|0.0%|General|0.0%",
    "displayed, Open|4539|25.0%|-|K-5|-"
  })
  void bothFormatsSupplyEachFact(String from, String expected) throws IOException {
    for (String folder : folders(false)) {
      assertThat(read(folder, from)).as(folder).isEqualTo(expected);
    }
  }

  @Test
  void aFactThatAReaderDoesNotSupplyIsAnError() throws IOException {
    List<String> folders = folders(false);
    assertThat(read(folders.get(0), "formula")).isEqualTo("-|-|-|-|=HYPERLINK(\"x.pdf\",A6)|-");
    assertThatThrownBy(() -> read(folders.get(1), "formula"))
        .hasMessageContaining("does not supply");
    String text = new Folder(root.resolve("text")).with("a.csv", "part,v\nx,1\n").path();
    assertThatThrownBy(() -> read(text, "fill")).hasMessageContainingAll("a.csv", "from: fill");
  }

  @Test
  void partlyStruckTextIsAFaultUntilTheUserSaysWhatItMeans() throws IOException {
    for (String folder : folders(true)) {
      assertThatThrownBy(() -> read(folder, "bold"))
          .hasMessageContainingAll("B3", "'45'", "struckText");
      assertThat(read(folder, "displayed", "struckText=keep")).startsWith("Open|4539|25.0%");
      assertThat(
              LocalSpark.rows(LocalSpark.reader("struckText=drop").load(folder).select("v"))
                  .subList(1, 3))
          .containsExactly(List.of("39"), Arrays.asList((String) null));
    }
  }

  @Test
  void inspectNamesTheKeyThatReadsWhatAColumnShows() throws IOException {
    for (String folder : folders(false)) {
      assertThat(
              LocalSpark.rows(LocalSpark.reader("operation=inspect").load(folder).select("message"))
                  .toString())
          .contains("{from: link, of: 'v'}", "from: comment", "from: struck");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "FFC000, 0, #FFC000",
    "FFFFFF, -0.5, #808080",
    "4472C4, 0.8, #DAE3F3",
    "000000, 0.25, #404040"
  })
  void aTintLightensOrDarkensAThemesColour(String rgb, double tint, String expected) {
    assertThat(Palette.text(Integer.parseInt(rgb, 16), tint)).isEqualTo(expected);
  }

  @Test
  void aSharedFormulaMovesItsRelativeReferences() {
    assertThat(FormulaText.moved("SUM(A1:$B$2,C$3,$D4,A:A)&\"A1\"+LOG10('Q1'!Z9)+T[A1]", 2, 1))
        .isEqualTo("SUM(B3:$B$2,D$3,$D6,B:B)&\"A1\"+LOG10('Q1'!AA11)+T[A1]");
  }
}
