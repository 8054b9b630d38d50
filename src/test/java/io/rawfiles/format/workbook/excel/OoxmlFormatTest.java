package io.rawfiles.format.workbook.excel;

import static io.rawfiles.format.workbook.excel.OpenedPackage.ask;
import static io.rawfiles.format.workbook.excel.OpenedPackage.firstSheet;
import static io.rawfiles.testing.Cursors.row;
import static io.rawfiles.testing.XlsxFixture.part;
import static io.rawfiles.testing.ZipFixture.relationships;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.testing.RecordingListener;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OoxmlFormatTest {
  private static final String SHEET = "xl/worksheets/sheet1.xml";
  private static final String STRINGS = "xl/sharedStrings.xml";
  private static final String BOOK = "xl/workbook.xml";
  private static final String BOOK_RELATIONSHIPS = "xl/_rels/workbook.xml.rels";

  // Offsets in a central directory header, APPNOTE 4.3.12.
  private static final int CHECKSUM = 16;
  private static final int SIZE = 24;
  private static final int NAME = 46;

  static Stream<Arguments> readsAnOddPackage() {
    ZipFixture crowded = simple();
    for (int picture = 0; picture < 1500; picture++) {
      crowded.with("xl/media/" + picture + ".png", "");
    }
    String strict =
        relationships("worksheet", "worksheets/sheet1.xml")
            .replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/x");
    return Stream.of(
        arguments("another case", simple().renamed(SHEET, "XL/Worksheets/Sheet1.XML")),
        arguments("backslashes", simple().renamed(SHEET, "xl\\worksheets\\sheet1.xml")),
        arguments("an absolute target", sheetAt("/data/s.xml", "data/s.xml")),
        arguments("an absolute target without its slash", sheetAt(SHEET, SHEET)),
        arguments("a target with dots", sheetAt(".././s.xml", "s.xml")),
        arguments("an escaped target", sheetAt("a%20b+c.xml", "xl/a b+c.xml")),
        arguments("a plain percent sign", sheetAt("100%.xml", "xl/100%.xml")),
        arguments("a target with backslashes", sheetAt("worksheets\\sheet1.xml", SHEET)),
        arguments("Strict relationships", simple().with(BOOK_RELATIONSHIPS, strict)),
        arguments("a stray part", simple().with(".DS_Store", "?")),
        arguments("no styles", simple().without("xl/styles.xml")),
        arguments("no root relationships", simple().without("_rels/.rels")),
        arguments("unused parts that are not XML", simple().with("[Content_Types].xml", "<")),
        arguments("many parts", crowded),
        arguments("a high compression ratio", padded(SHEET)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void readsAnOddPackage(String name, ZipFixture zip) throws IOException {
    assertThat(firstSheet(zip.bytes())).containsExactly(row("a", "1"));
  }

  static Stream<Arguments> refusesAsCorrupt() {
    byte[] whole = simple().bytes();
    byte[] embedding = Arrays.copyOf(whole, 100 + whole.length);
    System.arraycopy(whole, 0, embedding, 100, whole.length);
    String external =
        relationships("worksheet", SHEET).replace("Target=", "TargetMode='External' Target=");
    return Stream.of(
        arguments("Word", office("word/document.xml", "<w:document/>")),
        arguments("PowerPoint", office("ppt/presentation.xml", "<p:presentation/>")),
        arguments("OpenDocument", only("mimetype", "application/vnd.oasis.opendocument.text")),
        arguments("Numbers", only("Index/Document.iwa", "")),
        arguments("a zip archive", only("a.csv", "a,b")),
        arguments("cut off", Arrays.copyOf(whole, whole.length - 30)),
        arguments("cut off or damaged", embedding),
        arguments("workbook.xml' is missing", simple().without(BOOK).bytes()),
        arguments("sheet1.xml' is missing", simple().without(SHEET).bytes()),
        arguments("stored twice", simple().with("xl/worksheets/SHEET1.xml", "<a/>").bytes()),
        arguments("which part", simple().with(BOOK_RELATIONSHIPS, external).bytes()),
        arguments("not a worksheet", simple().with(SHEET, "<html/>").bytes()),
        arguments("cell A1", simple().without(STRINGS).bytes()),
        arguments("XML is cut off", simple().with(STRINGS, "<sst><si><t>a</t></si>").bytes()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void refusesAsCorrupt(String message, byte[] file) {
    assertThatThrownBy(() -> firstSheet(file))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            ReadException.class, e -> assertThat(e.kind()).isEqualTo(ReadException.Kind.CORRUPT));
  }

  @ParameterizedTest
  @ValueSource(strings = {SHEET, STRINGS, BOOK, BOOK_RELATIONSHIPS, "xl/styles.xml"})
  void aPartThatFailsItsChecksumIsAnError(String part) {
    byte[] file = withHeaderField(padded(part), part, CHECKSUM, 1);
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContainingAll(part, "checksum");
  }

  @ParameterizedTest
  @ValueSource(strings = {SHEET, STRINGS})
  void aRangeThatEndsEarlyIsCheckedToo(String part) {
    ZipFixture zip = new XlsxFixture().sheet("S", new Object[][] {{"a"}, {"b"}, {"c"}}).zip();
    byte[] file = withHeaderField(padded(zip, part), part, CHECKSUM, 1);
    assertThatThrownBy(() -> OpenedPackage.firstRow(file)).hasMessageContaining("checksum");
  }

  @Test
  void aSheetThatIsLeftEarlyIsCheckedToo() {
    ZipFixture zip = new XlsxFixture().sheet("S", new Object[][] {{"a"}, {"b"}, {"c"}}).zip();
    byte[] file = withHeaderField(padded(zip, SHEET), SHEET, CHECKSUM, 1);
    assertThatThrownBy(() -> OpenedPackage.leaveAfterFirstRow(file))
        .hasMessageContaining("checksum");
  }

  @ParameterizedTest(name = "declared as {0} bytes")
  @ValueSource(ints = {10, 1 << 30})
  void aPartIsHeldToMaxInflatedBytes(int declared) {
    byte[] file = withHeaderField(padded(SHEET), SHEET, SIZE, declared);
    Limits limits = new Limits(1000, 1000, 100_000);
    assertThatThrownBy(() -> ask(file, limits, new RecordingListener(), OpenedPackage::firstSheet))
        .hasMessageContaining("maxInflatedBytes");
  }

  @Test
  void anEndlessListIsRefusedBeforeItFillsTheHeap() {
    String sheets = ("<sheet name='" + "x".repeat(10_000) + "'/>").repeat(3500);
    byte[] file = simple().with(BOOK, part("workbook", "<sheets>" + sheets + "</sheets>")).bytes();
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContaining("more sheets");
  }

  @Test
  void aListOfRelationshipsIsBounded() {
    byte[] file =
        simple().with(BOOK_RELATIONSHIPS, "<Relationships>" + " ".repeat(24 << 20)).bytes();
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContaining("more relationships");
  }

  @Test
  void theFirstRowNeedsOnlyTheFirstStrings() throws IOException {
    String cutOff = "<sst>" + "<si><t>a</t></si>".repeat(50_000);
    String first =
        ask(
            simple().with(STRINGS, cutOff).bytes(),
            workbook -> {
              try (RowCursor rows = workbook.rows(workbook.sheets().get(0))) {
                return rows.next().text(0);
              }
            });
    assertThat(first).isEqualTo("a");
  }

  @Test
  void listsOnlyWorksheets() throws IOException {
    String tabs =
        """
        <sheets><sheet name="Chart" r:id="rId1"/><sheet name="A_x0020_" state="hidden" r:id="rId2"/>
        <sheet name="Macro" r:id="rId3"/><sheet name="Module" state="veryHidden" r:id=""/>
        <sheet name="Dialog" r:id="rId4"/><sheet name="B" r:id="rId2"/></sheets>
        """;
    String targets =
        relationships("chartsheet", "c", "worksheet", "w", "xlMacrosheet", "m", "dialogsheet", "d");
    ZipFixture zip = simple().with(BOOK, part("workbook", tabs)).with(BOOK_RELATIONSHIPS, targets);
    assertThat(ask(zip.bytes(), Workbook::sheets))
        .containsExactly(new Sheet(0, "A ", false), new Sheet(1, "B", true));
  }

  @Test
  void listsTablesAndDefinedNames() throws IOException {
    String book =
        """
        <sheets><sheet name="It's" r:id="rId1"/></sheets><definedNames>
        <definedName name="All">X!$A$1:$B$2</definedName>
        <definedName name="Local" localSheetId="0">X!$A$1</definedName></definedNames>
        """;
    ZipFixture zip =
        simple()
            .with(BOOK, part("workbook", book))
            .with("xl/worksheets/_rels/sheet1.xml.rels", relationships("table", "../t.xml"))
            .with(
                "xl/t.xml", "<table name='T' displayName='Sales' ref='B2:C9' totalsRowCount='1'/>");
    assertThat(ask(zip.bytes(), Workbook::namedRanges))
        .containsExactly(
            new NamedRange("Sales", null, "'It''s'!B2:C9", 1, 1),
            new NamedRange("All", null, "X!$A$1:$B$2", 0, 0),
            new NamedRange("Local", "It's", "X!$A$1", 0, 0));
  }

  private static ZipFixture simple() {
    return new XlsxFixture().sheet("Sheet1", new Object[] {"a", 1}).zip();
  }

  private static ZipFixture sheetAt(String target, String entry) {
    return simple()
        .with(BOOK_RELATIONSHIPS, relationships("worksheet", target))
        .renamed(SHEET, entry);
  }

  /** The part goes on for many buffers after its last element. */
  private static ZipFixture padded(String part) {
    return padded(simple(), part);
  }

  private static ZipFixture padded(ZipFixture zip, String part) {
    return zip.with(part, new String(zip.entry(part), UTF_8) + " ".repeat(1 << 20));
  }

  private static byte[] only(String entry, String content) {
    return new ZipFixture().with(entry, content).bytes();
  }

  private static byte[] office(String main, String content) {
    return new ZipFixture()
        .with("_rels/.rels", relationships("officeDocument", main))
        .with(main, content)
        .bytes();
  }

  private static byte[] withHeaderField(ZipFixture zip, String entry, int field, int value) {
    byte[] file = zip.bytes();
    int header = new String(file, ISO_8859_1).lastIndexOf(entry) - NAME;
    ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(header + field, value);
    return file;
  }
}
