package io.rawfiles.format.workbook.select;

import static io.rawfiles.model.CellStyle.PLAIN;
import static io.rawfiles.testing.XlsbFixture.part;
import static io.rawfiles.testing.XlsbFixture.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.format.Document;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.excel.CompoundFormat;
import io.rawfiles.format.workbook.excel.OoxmlFormat;
import io.rawfiles.format.workbook.html.HtmlFormat;
import io.rawfiles.format.workbook.ods.OdsFormat;
import io.rawfiles.format.workbook.xml2003.Xml2003Format;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.OdsFixture;
import io.rawfiles.testing.RecordingListener;
import io.rawfiles.testing.XlsbFixture;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.PaneType;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a workbook says of its layout, as the document above it sees it. */
class LayoutEvidenceTest {
  private static final CellStyle BOLD = new CellStyle(true, false, 0);
  private static final CellStyle FILLED = new CellStyle(false, true, 0);
  private static final CellStyle INDENTED = new CellStyle(false, false, 2);

  private record Look(CellStyle first, int level) {}

  private record Seen(List<Look> rows, long frozenRows, List<CellRange> tables) {}

  @ParameterizedTest
  @CsvSource({"true, 4", "false, 4", "false, 3000"})
  void readsWhatPoiWrites(boolean xlsx, int rows) throws IOException {
    byte[] file = report(xlsx, rows);
    WorkbookFormat format = xlsx ? new OoxmlFormat() : new CompoundFormat();
    Seen seen = see(file, format, 0, false);

    assertThat(seen.rows())
        .startsWith(
            new Look(BOLD, 0), new Look(INDENTED, 1), new Look(PLAIN, 2), new Look(PLAIN, 0));
    assertThat(see(file, format, 2, false).rows()).startsWith(new Look(FILLED, 0));
    assertThat(seen.frozenRows()).isOne();
    assertThat(seen.tables()).containsExactly(CellRange.parse("A1:C4"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void stylesAreThoseOfTheSelectedColumns(boolean fillMerged) throws IOException {
    assertThat(see(report(true, 4), new OoxmlFormat(), 1, fillMerged).rows())
        .startsWith(new Look(INDENTED, 0), new Look(BOLD, 1));
  }

  @Test
  void theStyleIsThatOfTheLeftmostValueInAnyStoredOrder() throws IOException {
    String cells = "<c r='A1' s='2'/><c r='C1' s='2'><v>1</v></c><c r='B1' s='1'><v>2</v></c>";
    String styles = "<xf/><xf><alignment indent='2'/></xf><xf><alignment indent='5'/></xf>";
    ZipFixture zip =
        new XlsxFixture()
            .sheetXml("S", "visible", "<sheetData><row>" + cells + "</row></sheetData>")
            .zip()
            .with("xl/styles.xml", "<styleSheet><cellXfs>" + styles + "</cellXfs></styleSheet>");

    assertThat(see(zip.bytes(), new OoxmlFormat(), 0, false).rows())
        .containsExactly(new Look(INDENTED, 0));
  }

  @Test
  void knowsTheTablesOfItsOwnSheet() throws IOException {
    XSSFWorkbook book = new XSSFWorkbook();
    for (String cells : List.of("B2:C5", "A1:B9")) {
      var sheet = book.createSheet();
      sheet.createRow(20).createCell(0).setCellValue("x");
      sheet.createTable(new AreaReference(cells, SpreadsheetVersion.EXCEL2007));
      sheet.createSplitPane(0, 2000, 0, 3, PaneType.LOWER_LEFT);
    }
    Seen seen = see(bytes(book), new OoxmlFormat(), 0, false);

    assertThat(seen.tables()).containsExactly(CellRange.parse("B2:C5"));
    assertThat(seen.frozenRows()).isZero();
  }

  @Test
  void damagedEvidenceStopsNoRead() throws IOException {
    ZipFixture zip =
        new XlsxFixture()
            .sheetXml(
                "S",
                "visible",
                "<sheetViews><sheetView topLeftCell='?'><pane state='frozen' ySplit='x'/>"
                    + "</sheetView></sheetViews>"
                    + "<sheetData><row outlineLevel='-'><c><v>1</v></c></row></sheetData>")
            .zip()
            .with("xl/styles.xml", "<styleSheet><cellXfs><xf fontId='-1'/></cellXfs></styleSheet>")
            .with("xl/worksheets/_rels/sheet1.xml.rels", ZipFixture.relationships("table", "no"));

    assertThat(see(zip.bytes(), new OoxmlFormat(), 0, false))
        .isEqualTo(new Seen(List.of(new Look(PLAIN, 0)), 0, List.of()));
  }

  @Test
  void readsBinaryRecords() throws IOException {
    List<byte[]> styles =
        List.of(
            record(43, 0, (short) 400),
            record(43, 0, (short) 700),
            record(45, 1, (byte) 5, new byte[3], -1),
            record(45, 1, (byte) 7, (byte) 4, new byte[6]),
            part(
                617,
                List.of(
                    record(47, 0, (short) 1, (short) 0, new byte[8]),
                    record(47, 0, (short) 0, (short) 1, new byte[3], (byte) 2, 0))));
    byte[] file =
        new XlsbFixture()
            .sheetRecords(
                "S",
                true,
                record(137, new byte[6], 2, new byte[20]),
                record(151, 0.0, 1.0, new byte[12], (byte) 3),
                record(0, 0, new byte[7], (byte) 3, new byte[5]),
                record(5, 0, 0, 1.0),
                record(5, 1, 1, 2.0))
            .zip()
            .with("xl/styles.bin", part(278, styles))
            .bytes();

    assertThat(see(file, new OoxmlFormat(), 0, false))
        .isEqualTo(new Seen(List.of(new Look(BOLD, 3)), 3, List.of()));
    assertThat(see(file, new OoxmlFormat(), 1, false).rows())
        .containsExactly(new Look(new CellStyle(false, true, 2), 3));
  }

  @Test
  void readsOpenDocumentStyles() throws IOException {
    String styles =
        """
        <style:style style:name='b' style:family='table-cell'>
         <style:text-properties fo:font-weight='bold'/></style:style>
        <style:style style:name='i' style:family='table-cell' style:parent-style-name='b'>
         <style:table-cell-properties fo:background-color='#ffff00'/>
         <style:paragraph-properties fo:margin-left='0.706cm'/></style:style>
        """;
    String value = "<text:p>x</text:p>";
    String sheets =
        OdsFixture.sheet(
                "S",
                "<table:table-column table:default-cell-style-name='b'/>",
                "<table:table-row-group><table:table-row table:number-rows-repeated='2'>",
                OdsFixture.cell("", value) + OdsFixture.cell("table:style-name='i'", value),
                "</table:table-row></table:table-row-group><table:table-header-rows>",
                OdsFixture.rowOf(OdsFixture.cell("", ""), OdsFixture.cell("", value)),
                "</table:table-header-rows>")
            + "<table:database-ranges><table:database-range table:name='__Anonymous_Sheet_DB__0'"
            + " table:target-range-address='S.A1:S.B3' table:display-filter-buttons='true'/>"
            + "</table:database-ranges>";
    byte[] file = OdsFixture.zip(styles, sheets).bytes();
    Look grouped = new Look(BOLD, 1);

    assertThat(see(file, new OdsFormat(), 1, false).rows())
        .startsWith(new Look(new CellStyle(true, true, 2), 1));
    assertThat(see(file, new OdsFormat(), 0, false))
        .isEqualTo(
            new Seen(
                List.of(grouped, grouped, new Look(PLAIN, 0)),
                0,
                List.of(CellRange.parse("A1:B3"))));
  }

  @Test
  void readsXmlSpreadsheetStyles() throws IOException {
    String file =
        """
        <Workbook><Styles>
         <Style ss:ID='b'><Font ss:Bold='1'/><Interior ss:Color='#FFFFFF'/></Style>
         <Style ss:ID='i'><Alignment ss:Indent='2'/></Style></Styles>
        <Worksheet ss:Name='S'>
         <Names><NamedRange ss:Name='_FilterDatabase' ss:RefersTo='=S!R1C1:R3C2'/></Names>
         <Table><Row ss:StyleID='b'><Cell><Data>a</Data></Cell>
          <Cell ss:StyleID='i'><Data>b</Data></Cell></Row></Table></Worksheet></Workbook>
        """;

    assertThat(see(file.getBytes(UTF_8), new Xml2003Format(), 0, false))
        .isEqualTo(new Seen(List.of(new Look(BOLD, 0)), 0, List.of(CellRange.parse("A1:B3"))));
    assertThat(see(file.getBytes(UTF_8), new Xml2003Format(), 1, false).rows())
        .containsExactly(new Look(INDENTED, 0));
  }

  @Test
  void readsBoldMarkup() throws IOException {
    String page = "<table><tr><th>a<td>b <b>c</b><tr><td>d<td> <font><b>e</b></font></table>";

    assertThat(see(page.getBytes(UTF_8), new HtmlFormat(), 0, false).rows())
        .containsExactly(new Look(BOLD, 0), new Look(PLAIN, 0));
    assertThat(see(page.getBytes(UTF_8), new HtmlFormat(), 1, false).rows())
        .containsExactly(new Look(PLAIN, 0), new Look(BOLD, 0));
  }

  /** Each row has three values and then a bold cell without one. */
  private static byte[] report(boolean xlsx, int rows) throws IOException {
    Workbook book = xlsx ? new XSSFWorkbook() : new HSSFWorkbook();
    var font = book.createFont();
    font.setBold(true);
    var bold = book.createCellStyle();
    bold.setFont(font);
    var indented = book.createCellStyle();
    indented.setIndention((short) 2);
    var filled = book.createCellStyle();
    filled.setFillPattern(FillPatternType.SOLID_FOREGROUND);
    var white = book.createCellStyle();
    white.setFillPattern(FillPatternType.SOLID_FOREGROUND);
    filled.setFillForegroundColor(IndexedColors.YELLOW.index);
    white.setFillForegroundColor(IndexedColors.WHITE.index);
    var sheet = book.createSheet("It's");
    for (int number = 0; number < rows; number++) {
      var row = sheet.createRow(number);
      for (int column = 0; column < 3; column++) {
        row.createCell(column).setCellValue(number);
      }
      row.createCell(3).setCellStyle(bold);
    }
    sheet.getRow(0).getCell(0).setCellStyle(bold);
    sheet.getRow(0).getCell(1).setCellStyle(indented);
    sheet.getRow(0).getCell(2).setCellStyle(filled);
    sheet.getRow(1).getCell(0).setCellStyle(indented);
    sheet.getRow(1).getCell(1).setCellStyle(bold);
    sheet.getRow(2).getCell(0).setCellStyle(white);
    sheet.groupRow(1, 2);
    sheet.groupRow(2, 2);
    sheet.addMergedRegion(CellRangeAddress.valueOf("C2:D2"));
    sheet.createFreezePane(0, 1);
    sheet.setAutoFilter(CellRangeAddress.valueOf("A1:C4"));
    return bytes(book);
  }

  private static byte[] bytes(Workbook book) throws IOException {
    try (book) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      book.write(file);
      return file.toByteArray();
    }
  }

  /** Asks about the sheet while its cursor is open. */
  private static Seen see(byte[] file, WorkbookFormat format, int firstColumn, boolean fillMerged)
      throws IOException {
    WorkbookOptions usual = WorkbookOptions.DEFAULT;
    var cells = new WorkbookOptions.Cells(false, Locale.US, false, fillMerged, false);
    var options =
        new WorkbookOptions(
            usual.sheets(), cells, WorkbookOptions.DEFAULT.facts(), null, usual.limits());
    try (BytesSource source = new BytesSource(file)) {
      WorkbookInput input = new WorkbookInput(source, options, new RecordingListener());
      try (Document document = new WorkbookDocument(format.workbook(input, null), input)) {
        Selection selection =
            new Selection(document.sheets().get(0), 0, Long.MAX_VALUE, firstColumn, 99);
        try (RowCursor rows = document.rows(selection)) {
          Row row = rows.next();
          Seen seen =
              new Seen(
                  new ArrayList<>(),
                  document.frozenRows(selection),
                  document.declaredTables(selection));
          for (; row != null; row = rows.next()) {
            seen.rows().add(new Look(row.firstStyle(), row.outlineLevel()));
          }
          return seen;
        }
      }
    }
  }
}
