package io.rawfiles.format.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.html.HtmlFormat;
import io.rawfiles.format.workbook.select.WorkbookFormat;
import io.rawfiles.format.workbook.xml2003.Xml2003Format;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.Source;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.testing.BytesSource;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A look at the first rows of a long sheet never reaches the place where these files are cut. */
class PreviewTest {
  private static final String HTML_ROWS = "<tr><td>a<td>".repeat(WorkbookInput.LONG_SHEET + 9);
  private static final String XML_ROWS =
      "<Row><Cell><Data>a</Data></Cell><Cell/></Row>".repeat(WorkbookInput.LONG_SHEET + 9);

  @ParameterizedTest
  @CsvSource({
    "<table>, , 1",
    "<table>, *, 1",
    "<table><tr><td>b</table><table>, Table2, 2",
    "<Workbook><Worksheet><Table>, , 1",
    "<Workbook><Worksheet/><Worksheet Name='S'><Table>, S, 2"
  })
  void endsInTheSheetThatItIsAfter(String start, String sheetName, int sheets) throws IOException {
    assertThat(sheets(start, sheetName, true)).isEqualTo(sheets);
    assertThatThrownBy(() -> sheets(start, sheetName, false)).hasMessageContaining("cut off");
  }

  @ParameterizedTest
  @CsvSource({
    "<table>, Table2",
    "<table><tr><td><table>,",
    "<table><tr><td>b</table><table>,",
    "<Workbook><Worksheet><Table>, Other",
    "<Workbook><ExcelWorkbook><ActiveSheet>1</ActiveSheet></ExcelWorkbook><Worksheet><Table>,"
  })
  void readsOnWhileAnotherSheetMayBeTheOne(String start, String sheetName) {
    assertThatThrownBy(() -> sheets(start, sheetName, true)).hasMessageContaining("cut off");
  }

  private static int sheets(String start, String sheetName, boolean preview) throws IOException {
    boolean html = start.startsWith("<table");
    WorkbookOptions options =
        new WorkbookOptions(
            new WorkbookOptions.Sheets(sheetName, null, false),
            WorkbookOptions.DEFAULT.cells(),
            WorkbookOptions.DEFAULT.facts(),
            null,
            Limits.DEFAULT);
    ReadListener listener =
        new ReadListener() {
          @Override
          public void notice(String message) {}

          @Override
          public void count(ReadListener.Count what) {}

          @Override
          public boolean previews() {
            return preview;
          }
        };
    WorkbookFormat format = html ? new HtmlFormat() : new Xml2003Format();
    try (Source source = new BytesSource((start + (html ? HTML_ROWS : XML_ROWS)).getBytes(UTF_8));
        Workbook workbook = format.workbook(new WorkbookInput(source, options, listener), null)) {
      List<Sheet> sheets = workbook.sheets();
      assertThat(workbook.rows(sheets.get(sheets.size() - 1)).next().text(0)).isEqualTo("a");
      return sheets.size();
    }
  }
}
