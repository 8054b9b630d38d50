package io.rawfiles.format.workbook.xlsx;

import static io.rawfiles.format.workbook.excel.OpenedPackage.firstSheet;
import static io.rawfiles.testing.Cursors.row;
import static io.rawfiles.testing.XlsxFixture.part;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.excel.OpenedPackage;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XlsxPartsTest {
  private static final String STRINGS =
      "<si><t>zero</t></si><si/><si><r><rPr><b/></rPr><t>a </t></r><r><t>b</t></r>"
          + "<rPh><t>reading</t></rPh></si><si><t>_x0041_</t></si><si><t>x_y</t></si>";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c><v>4.0999999999999996</v></c>                       | 4.1
          <c t="n" s="3"><v>501</v></c>                          | 00501
          <c s="1"><v>45296</v></c>                              | 2024-01-05
          <c s=" 1 "><v> 4529&#54; </v></c>                      | 2024-01-05
          <c s="99"><v>45296</v></c>                             | 45296
          <c r="" s="" t=""><v>1</v></c>                         | 1
          <c x:t="s" cm="1"><v>1</v><extLst><v>2</v></extLst></c>| 1
          <c t="d" s="1"><v>2024-01-05T00:00:00Z</v></c>         | 2024-01-05
          <c t="b"><v>1</v></c>                                  | TRUE
          <c t="b"><v>false</v></c>                              | FALSE
          <c t="e"><f>1/0</f><v>#DIV/0!</v></c>                  | #DIV/0!
          <c t="s"><v>0</v></c>                                  | zero
          <c t="s"><v>2</v></c>                                  | a b
          <c t="s"><v>3</v></c>                                  | A
          <c t="s"><v>0000000004</v></c>                         | x_y
          <c t="str"><f t="shared" si="0"/><v>007</v></c>        | 007
          <c t="str"><f x="a>b">1&lt;2</f><v>a_x0042_</v></c>    | aB
          <c t="inlineStr"><v>text</v></c>                       | text
          <c><is><t>text</t></is></c>                            | text
          <c t="inlineStr"><is><t>_xD83D__xde00_</t></is></c>    | 😀
          <c t="inlineStr"><is><t>_xD83D_!</t></is></c>          | _xD83D_!
          <c t="inlineStr"><is><t>_x005F_x000D_</t></is></c>     | _x000D_
          <c t="inlineStr"><is><t>_x00G1__x41_</t></is></c>      | _x00G1__x41_
          <c s="1"/>                                             |
          <c s="1" />                                            |
          <c></c>                                                |
          <c t="s"><v></v></c>                                   |
          <c t="s"><v>1</v></c>                                  |
          <c t="b"><v/></c>                                      |
          """)
  void readsACell(String cell, String expected) throws IOException {
    assertThat(firstSheet(sheet("<row>" + cell + "<c><v>9</v></c></row>").bytes()))
        .containsExactly(row(expected, "9"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <row r="2"><c r="B2" t="s"><v>5</v></c></row>             | cell B2: the cell refers to
          <row r="2"><c r="B2" t="s"><v>-1</v></c></row>            | cell B2: '-1' is not
          <row r="2"><c r="B2" t="s"><v>4294967296</v></c></row>    | cell B2: '4294967296' is not
          <row r="2"><c r="B2" t="q"><v>1</v></c></row>             | cell B2: the cell has the unk
          <row r="2"><c r="B2" t="b"><v>no</v></c></row>            | is not a boolean
          <row r="2"><c r="2B"><v>1</v></c></row>                   | row 2: '2B' is not
          <row r="0"/>                                              | '0' is not
          <row><c r="ZZZZ1"><v>1</v></c></row>                      | maxColumns
          <row><c r="A1"><v>1</v></c><c r="A1"><v>2</v></c></row>   | stored twice
          <row r="2"><c><v>1</v></c><c r="A1"><v>2</v></c></row>    | stored after row 2
          """)
  void refusesWithThePlace(String rows, String message) {
    assertThatThrownBy(() -> firstSheet(sheet(rows).bytes()))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(message);
  }

  @Test
  void referencesDecideWhereCellsStand() throws IOException {
    String rows =
        """
        <row r="1"><c r="b1"><v>2</v></c><c><v>3</v></c></row><row r="1"><c r="A1"><v>1</v></c></row>
        <row/><row><c r="B7"><v>4</v></c><c r="A8"><v>5</v></c></row><row><c><v>6</v></c></row>
        """;
    assertThat(firstSheet(sheet(rows).bytes()))
        .containsExactly(row("1", "2", "3"), row(null, "4"), row("5"), row("6"));
  }

  @Test
  void countsOneBranchOfAlternativeStyles() throws IOException {
    String styles =
        """
        <cellXfs count="9"><mc:AlternateContent><mc:Choice Requires="hs"><xf/></mc:Choice>
        <mc:Fallback><xf/></mc:Fallback></mc:AlternateContent><xf numFmtId="14"/></cellXfs>
        """;
    ZipFixture zip = sheet("<row><c s=\"1\"><v>45296</v></c></row>");
    assertThat(firstSheet(zip.with("xl/styles.xml", part("styleSheet", styles)).bytes()))
        .containsExactly(row("2024-01-05"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "true"})
  void readsThe1904Flag(String flag) throws IOException {
    String book = "<workbookPr date1904='" + flag + "'/><sheets><sheet r:id='rId1'/></sheets>";
    ZipFixture zip = sheet("<row><c s=\"1\"><v>1</v></c></row>");
    assertThat(firstSheet(zip.with("xl/workbook.xml", part("workbook", book)).bytes()))
        .containsExactly(row("1904-01-02"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          hidden="1"                 | true
          ht="9" hidden="true" s="1" | true
          hidden = '1'               | true
          hidden="0"                 | false
          hidden="false"             | false
          a=" hidden" hiddenx="1"    | false
          """)
  void knowsHiddenRows(String attributes, boolean hidden) throws IOException {
    String rows = "<row r=\"1\" @>#<row r=\"2\">#<row r=\"3\" @>#<row r=\"4\" @/><row r=\"5\">#";
    ZipFixture zip = sheet(rows.replace("@", attributes).replace("#", "<c><v>1</v></c></row>"));
    assertThat(OpenedPackage.file(zip).rowNumbers(Row::hidden))
        .isEqualTo(hidden ? List.of(1L, 3L) : List.of());
  }

  @Test
  void readsMergedRanges() throws IOException {
    String content =
        "<sheetData/><mergeCells><mergeCell ref='A1:B2'/><mergeCell ref='D4'/></mergeCells>";
    byte[] file = new XlsxFixture().sheetXml("S", "visible", content).bytes();
    assertThat(OpenedPackage.mergedRanges(file))
        .containsExactly(new CellRangeAddress(0, 1, 0, 1), new CellRangeAddress(3, 3, 3, 3));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<row/>",
        "<row r='9' />",
        "<row><!-- </row></sheetData> --></row>",
        "<row><?note </row> ?></row>",
        "<row><c><v><![CDATA[</row>]]></v></c></row>",
        "<row><extLst><row></row></extLst></row >"
      })
  void findsMergedRangesBehindRowsOfAnySpelling(String odd) throws IOException {
    String rows = "<row><c><v>1</v></c></row>".repeat(12_000);
    String content =
        "<sheetData>%s</sheetData><mergeCells><mergeCell ref='A1:B2'/></mergeCells><extLst><row></row></extLst>"
            .formatted(rows + odd + rows + odd);
    byte[] file = new XlsxFixture().sheetXml("S", "visible", content).bytes();
    assertThat(OpenedPackage.mergedRanges(file)).containsExactly(new CellRangeAddress(0, 1, 0, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "</row>", "</row></sheetData>"})
  void noticesASheetThatIsCutOff(String ending) {
    String cut = "<worksheet><sheetData><row><c><v>1</v></c>" + ending;
    byte[] file = sheet("").with("xl/worksheets/sheet1.xml", cut).bytes();
    assertThatThrownBy(() -> firstSheet(file)).hasMessageContainingAll("row 1", "cut off");
  }

  private static ZipFixture sheet(String rows) {
    return new XlsxFixture()
        .sheetXml("S", "visible", "<dimension ref=\"Z9\"/><sheetData>" + rows + "</sheetData>")
        .zip()
        .with("xl/sharedStrings.xml", part("sst", STRINGS));
  }
}
