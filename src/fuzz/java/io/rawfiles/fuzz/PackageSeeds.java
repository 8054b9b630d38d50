package io.rawfiles.fuzz;

import static io.rawfiles.testing.XlsbFixture.record;
import static io.rawfiles.testing.XlsbFixture.rowHeader;
import static io.rawfiles.testing.XlsxFixture.part;

import io.rawfiles.testing.BiffFixture;
import io.rawfiles.testing.XlsbFixture;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.util.List;

/** An xlsx and an xlsb package with every kind of cell, a merged range, a name and a table. */
final class PackageSeeds {
  private static final String SHEET =
      """
      <dimension ref="A1:C5"/><sheetData>
      <row r="1" spans="1:3"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c>\
      <c r="C1" t="inlineStr"><is><r><t>c&amp;&#x41;</t></r></is></c></row>
      <row r="2"><c r="A2" s="1"><v>45296</v></c><c r="B2" s="2"><v>45296.573</v></c>\
      <c r="C2" s="3"><v>-5.01E2</v></c></row>
      <row><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c>\
      <c t="d" s="2"><v>2024-01-05T13:45:00.123Z</v></c></row><!-- note -->
      <row r="5"><c r="A5" t="str"><f>A1</f><v><![CDATA[é]]>_x000D_</v></c><c r="B5"><f>1</f></c>\
      <c r="C5" s="4"><v>1234567890123456789</v></c></row>
      </sheetData><mergeCells><mergeCell ref="A2:B3"/></mergeCells>\
      """;

  private static final String STRINGS =
      """
      <si><t>a</t></si><si><r><rPr><b/></rPr><t xml:space='preserve'>b_x005F_ </t></r>\
      <r><t>한&lt;</t></r><rPh><t>p</t></rPh></si>\
      """;

  private static final String STYLES =
      """
      <numFmts><numFmt numFmtId="164" formatCode="[Red][&lt;0]#,##0.00_);0.0E+00;# ?/?;@"/>\
      <numFmt numFmtId="165" formatCode="[$-409][h]:mm:ss.00\\ &quot;x&quot;"/>\
      <numFmt numFmtId="166" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/>\
      <xf numFmtId="14"/><xf numFmtId="165"/><xf numFmtId="164"/><xf numFmtId="166"/></cellXfs>\
      """;

  private static final String WORKBOOK =
      """
      <workbookPr date1904="0"/><sheets><sheet name="S" state="visible" r:id="rId1"/></sheets>\
      <definedNames><definedName name="Block" localSheetId="0">'S'!$A$1:$C$3</definedName>\
      </definedNames>\
      """;

  private PackageSeeds() {}

  static ZipFixture xlsx() {
    return withTable(new XlsxFixture().sheet("S").zip(), ".xml")
        .with(
            "xl/worksheets/sheet1.xml",
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>" + part("worksheet", SHEET))
        .with("xl/sharedStrings.xml", part("sst", STRINGS))
        .with("xl/styles.xml", part("styleSheet", STYLES))
        .with("xl/workbook.xml", part("workbook", WORKBOOK))
        .with(
            "xl/tables/table1.xml",
            "<table displayName='Sales' ref='A1:C5' headerRowCount='1' totalsRowCount='1'/>");
  }

  /** MS-XLSB 2.3.2 has the numbers of the records. */
  static ZipFixture xlsb() {
    List<byte[]> cells =
        List.of(
            rowHeader(1),
            record(7, 0, 0, 0),
            record(7, 1, 0, 1),
            record(6, 2, 0, "c"),
            rowHeader(2),
            record(5, 0, 1, 45296.0),
            record(5, 1, 2, 45296.573),
            record(2, 2, 3, 501 << 2 | 2),
            rowHeader(3),
            record(4, 0, 0, (byte) 1),
            record(3, 1, 0, (byte) 0x2A),
            record(1, 2, 0),
            rowHeader(5),
            record(8, 0, 0, "é", new byte[10]),
            record(9, 1, 0, 4.1, new byte[10]),
            record(62, 2, 0, (byte) 0, "rich"));
    byte[] area = {0x3B, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0};
    XlsbFixture workbook =
        new XlsbFixture()
            .bookRecord(record(153, 0, 0, ""))
            .sheetRecords("S", true, XlsbFixture.part(145, cells), record(176, 1, 2, 0, 1))
            .bookRecord(record(357))
            .bookRecord(record(362, 1, 0, 0, 0))
            .bookRecord(record(39, 0, (byte) 0, -1, "Block", area.length, area, 0));
    List<byte[]> strings = List.of(record(19, (byte) 0, "a"), record(19, (byte) 1, "b한😀", 0));
    byte[] table = record(343, 0, 4, 0, 2, 0, 1, 1, 1, new byte[32], "Sales", "Sales");
    return withTable(workbook.zip(), ".bin")
        .with("xl/sharedStrings.bin", XlsbFixture.part(159, strings))
        .with("xl/tables/table1.bin", BiffFixture.bytes(table, record(344)));
  }

  private static ZipFixture withTable(ZipFixture zip, String extension) {
    return zip.with(
        "xl/worksheets/_rels/sheet1" + extension + ".rels",
        ZipFixture.relationships("table", "../tables/table1" + extension));
  }
}
