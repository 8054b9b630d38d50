package io.rawfiles.format.workbook.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.excel.OpenedPackage;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.ooxml.SheetCursor;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.RecordingListener;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The sheet scanner against two references. A cell is compared as "row column text". */
class XlsxSheetTest {
  @Property(tries = 600, seed = "20240105")
  void agreesWithTheJdkParser(@ForAll long seed, @ForAll @IntRange(min = 1, max = 600) int buffer)
      throws Exception {
    RandomSheet random = new RandomSheet(seed);
    String strings = random.strings();
    String sheet = random.sheet();
    assertThat(scanned(sheet, strings, buffer)).isEqualTo(parsed(sheet, strings));
  }

  @Property(tries = 10, seed = "20240105")
  void agreesWithPoi(@ForAll long seed) throws IOException {
    byte[] file = writtenByPoi(new Random(seed));
    List<String> expected = new ArrayList<>();
    try (XSSFWorkbook poi = new XSSFWorkbook(new ByteArrayInputStream(file))) {
      poi.getSheetAt(0).forEach(row -> row.forEach(cell -> expected.add(describe(cell))));
    }
    List<String> actual = OpenedPackage.ask(file, book -> cells(book.rows(book.sheets().get(0))));
    assertThat(actual).isNotEmpty().isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"'', ''", "x:, ''", "ns0:, ''", "'', '\r\n  '", "x:, '\t'"})
  void theUsualCellsNeverReachTheGeneralScanner(String prefix, String indent) throws IOException {
    String cells =
        """
        <c r="A12"><v>-1.5E-3</v></c><c r="B12" s="1" t="s"><v>0</v></c><c r="C12" s="3"/>\
        <c s="3" /><c t="n" r="AB12"><f>A1&amp;"x"</f><v>2</v></c><c t="b"><v>1</v></c>\
        <c t="str"><f t="shared" si="0"/><v>a_b</v></c><c t="inlineStr"><is><t>한</t></is></c>\
        <c t="inlineStr"><is><t xml:space="preserve"> a</t></is></c><c></c>\
        <c t="str"><f>""</f><v></v></c>\
        """
            .replaceAll("<(?!/[vtf]>)", indent + "<")
            .replaceAll("</?", "$0" + prefix);
    try (ByteWindow window = new ByteWindow(stream(cells), 1000, Limits.DEFAULT)) {
      window.fill();
      new PlainCells(
              window,
              prefix,
              context("<sst><si/></sst>", 100),
              new Formulas(null, context("<sst/>", 100).cells().looks()))
          .read(12, 0);
      assertThat(window.position()).isPositive().isEqualTo(window.limit());
    }
  }

  private static byte[] writtenByPoi(Random random) throws IOException {
    String[] pieces = {
      "a", " ", "<&>", "\r\n", "\t", "한", "😀", "_x000D_", "_x005F_", "]]>", "'\""
    };
    try (XSSFWorkbook poi = new XSSFWorkbook()) {
      Sheet sheet = poi.createSheet();
      for (int row = 0; row < 100; row += 1 + random.nextInt(3)) {
        sheet.createRow(row);
        for (int column = random.nextInt(9); column < 40; column += 1 + random.nextInt(9)) {
          Cell cell = sheet.getRow(row).createCell(column);
          switch (random.nextInt(3)) {
            case 0 -> cell.setCellValue(random.nextBoolean());
            case 1 -> cell.setCellValue(random.nextInt());
            default ->
                cell.setCellValue(
                    String.join(
                        "", random.ints(5, 0, pieces.length).mapToObj(at -> pieces[at]).toList()));
          }
        }
      }
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      poi.write(file);
      return file.toByteArray();
    }
  }

  private static String describe(Cell cell) {
    String text =
        switch (cell.getCellType()) {
          case NUMERIC -> Long.toString((long) cell.getNumericCellValue());
          case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
          default -> cell.getStringCellValue();
        };
    return (cell.getRowIndex() + 1) + " " + cell.getColumnIndex() + " " + text;
  }

  private static List<String> scanned(String sheet, String strings, int buffer) throws IOException {
    CellContext context = context(strings, buffer);
    XmlScanner xml = new XmlScanner(stream(sheet), Limits.DEFAULT, buffer);
    return cells(
        new SheetCursor(
            new XlsxSheet(
                xml, context, new Formulas(null, context.cells().looks()), null, rows -> {}),
            context));
  }

  private static CellContext context(String strings, int buffer) throws IOException {
    BytesSource source = new BytesSource(new byte[0]);
    WorkbookInput input =
        new WorkbookInput(source, WorkbookOptions.DEFAULT, new RecordingListener());
    XmlScanner xml = new XmlScanner(stream(strings), Limits.DEFAULT, buffer);
    SharedStrings table = new SharedStrings(source, () -> new XlsxStrings(xml));
    return new CellContext(new CellWriter(input, false), new Styles(), table);
  }

  private static List<String> cells(RowCursor cursor) throws IOException {
    List<String> cells = new ArrayList<>();
    try (cursor) {
      for (Row row = cursor.next(); row != null; row = cursor.next()) {
        for (int cell = 0; cell < row.size(); cell++) {
          cells.add(row.number() + " " + row.column(cell) + " " + row.text(cell));
        }
      }
    }
    return cells;
  }

  private static List<String> parsed(String sheet, String strings) throws Exception {
    List<Element> items = within(parse(strings), "si");
    List<String> cells = new ArrayList<>();
    int number = 0;
    for (Element row : within(parse(sheet), "row")) {
      number = row.hasAttribute("r") ? Integer.parseInt(row.getAttribute("r")) : number + 1;
      int column = -1;
      for (Element cell : within(row, "c")) {
        column =
            cell.hasAttribute("r")
                ? new CellReference(cell.getAttribute("r")).getCol()
                : column + 1;
        String text = text(cell, "v") + text(cell, "t");
        if (cell.getAttribute("t").equals("s")) {
          text = text(items.get(Integer.parseInt(text)), "t");
        }
        if (!text.isEmpty()) {
          cells.add(number + " " + column + " " + text);
        }
      }
    }
    return cells;
  }

  private static String text(Element parent, String name) {
    StringBuilder text = new StringBuilder();
    for (Element element : within(parent, name)) {
      if (!element.getParentNode().getLocalName().equals("rPh")) {
        text.append(element.getTextContent());
      }
    }
    return text.toString();
  }

  private static List<Element> within(Element parent, String name) {
    NodeList nodes = parent.getElementsByTagNameNS("*", name);
    return IntStream.range(0, nodes.getLength()).mapToObj(at -> (Element) nodes.item(at)).toList();
  }

  private static Element parse(String xml) throws Exception {
    return DocumentBuilderFactory.newDefaultNSInstance()
        .newDocumentBuilder()
        .parse(stream(xml))
        .getDocumentElement();
  }

  private static InputStream stream(String xml) {
    return new ByteArrayInputStream(xml.getBytes(UTF_8));
  }
}
