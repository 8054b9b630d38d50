package io.rawfiles.format.workbook.xml2003;

import static io.rawfiles.testing.Cursors.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.testing.WorkbookFile;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class Xml2003WorkbookTest {
  private static final String STYLES =
      """
      <Styles>
       <Style ss:ID="day"><NumberFormat ss:Format="Short Date"/></Style>
       <Style ss:ID="child" ss:Parent="day"><Font ss:Bold="1"/></Style>
       <Style ss:ID="plain" ss:Parent="day"><NumberFormat/></Style>
       <Style ss:ID="loop" ss:Parent="loop"/>
       <Style ss:ID="time"><NumberFormat ss:Format="Short Time"/></Style>
       <Style ss:ID="hours"><NumberFormat ss:Format="[h]:mm:ss"/></Style>
       <Style ss:ID="zip"><NumberFormat ss:Format="00000"/></Style>
      </Styles>
      """;

  private static String workbook(String content) {
    String namespace = "\"urn:schemas-microsoft-com:office:spreadsheet\"";
    return "<Workbook xmlns=%s xmlns:ss=%s>%s</Workbook>".formatted(namespace, namespace, content);
  }

  private static String sheet(String table) {
    return "<Worksheet ss:Name='S'><Table>" + table + "</Table></Worksheet>";
  }

  private static String cell(String attributes, String type, String data) {
    return "<Cell %s><Data ss:Type='%s'>%s</Data></Cell>".formatted(attributes, type, data);
  }

  private static WorkbookFile xml(String document) {
    return new WorkbookFile(document.getBytes(UTF_8), Xml2003Workbook::new);
  }

  static Stream<Arguments> cells() {
    String day = "2024-01-05T00:00:00.000";
    return Stream.of(
        argumentSet("text", cell("", "String", " a&#10;_x000D_ "), " a\n_x000D_ "),
        argumentSet("rich text", cell("", "String", "<B>a<I>b</I></B> c"), "ab c"),
        argumentSet("a number", cell("", "Number", "4.0999999999999996"), "4.1"),
        argumentSet("padded", cell("ss:StyleID='zip'", "Number", "501"), "00501"),
        argumentSet("a date", cell("ss:StyleID='day'", "DateTime", day), "2024-01-05"),
        argumentSet("inherited", cell("ss:StyleID='child'", "Number", "45296"), "2024-01-05"),
        argumentSet("overridden", cell("ss:StyleID='plain'", "Number", "45296"), "45296"),
        argumentSet("its own parent", cell("ss:StyleID='loop'", "Number", "1"), "1"),
        argumentSet(
            "a time", cell("ss:StyleID='time'", "DateTime", "1899-12-31T13:45:00.000"), "13:45:00"),
        argumentSet(
            "elapsed",
            cell("ss:StyleID='hours'", "DateTime", "1900-01-01T13:30:00.000"),
            "37:30:00"),
        argumentSet("a boolean", cell("", "Boolean", "1"), "TRUE"),
        argumentSet("an error", cell("ss:Formula='=NA()'", "Error", "#N/A"), "#N/A"),
        argumentSet(
            "a comment",
            "<Cell><Comment><ss:Data>note</ss:Data></Comment><Data"
                + " ss:Type='String'>a</Data></Cell>",
            "a"));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void readsACell(String cell, String expected) throws IOException {
    assertThat(xml(workbook(STYLES + sheet("<Row>" + cell + "</Row>"))).rows())
        .containsExactly(row(expected));
  }

  @Test
  void placesCellsByIndexSpanAndMerge() throws IOException {
    String cells =
        cell("ss:MergeAcross='1' ss:MergeDown='1'", "String", "a")
            + cell("", "Number", "7")
            + cell("ss:Index='5'", "Number", "8")
            + "<Cell ss:Formula='=1+1'/>";
    String table =
        "<Column ss:Index='2' ss:Span='1' ss:StyleID='zip'/><Row ss:Index='2' ss:Span='2'/><Row>";
    WorkbookFile file = xml(workbook(STYLES + sheet(table + cells + "</Row>")));

    assertThatThrownBy(file::rows).hasMessageContainingAll("F5", "missingFormulaResults");
    assertThat(file.withNullForMissingResults().rows())
        .containsExactly(row("a", null, "00007", null, "8"));
    assertThat(file.mergedRanges()).containsExactly("A5:B6");
    assertThat(file.listener().total(Count.FORMULAS_WITHOUT_RESULT)).isOne();
  }

  @Test
  void countsDaysFrom1904() throws IOException {
    String row = "<Row>" + cell("ss:StyleID='day'", "Number", "1") + "</Row>";

    assertThat(
            xml(workbook("<ExcelWorkbook><Date1904/></ExcelWorkbook>" + STYLES + sheet(row)))
                .rows())
        .containsExactly(row("1904-01-02"));
  }

  @Test
  void listsSheetsAndNamesAndReadsSheetsInAnyOrder() throws IOException {
    WorkbookFile file =
        xml(
            workbook(
                """
                <Names><NamedRange ss:Name="Block" ss:RefersTo="='My Sheet'!R3C2:R5C4"/></Names>
                <Worksheet ss:Name="My Sheet">
                 <Names><NamedRange ss:Name="Local" ss:RefersTo="=S!C1:C2"/></Names>
                 <WorksheetOptions><Visible>SheetVeryHidden</Visible></WorksheetOptions>
                </Worksheet>
                """
                    + sheet("<Row>" + cell("", "String", "a") + "</Row>")));

    assertThat(file.ask(Workbook::sheets))
        .containsExactly(new Sheet(0, "My Sheet", false), new Sheet(1, "S", true));
    assertThat(file.ask(Workbook::namedRanges))
        .containsExactly(
            new NamedRange("Block", null, "'My Sheet'!$B$3:$D$5", 0, 0),
            new NamedRange("Local", "My Sheet", "S!$A:$B", 0, 0));
    List<List<List<String>>> sheets =
        file.ask(
            open ->
                List.of(
                    WorkbookFile.rows(open, 1),
                    WorkbookFile.rows(open, 0),
                    WorkbookFile.rows(open, 1)));
    assertThat(sheets).containsExactly(List.of(row("a")), List.of(), List.of(row("a")));
  }

  static Stream<Arguments> faults() {
    String whole = workbook(sheet("<Row/>"));
    return Stream.of(
        argumentSet("cut off", whole.replace("</Workbook>", ""), "cut off"),
        argumentSet("a document type", "<!DOCTYPE a [<!ENTITY b 'c'>]>" + whole, "DOCTYPE"),
        argumentSet("rows going back", workbook(sheet("<Row/><Row ss:Index='1'/>")), "row 1"),
        argumentSet(
            "a bad index", workbook(sheet("<Row><Cell ss:Index='x'/></Row>")), "Index is 'x'"),
        argumentSet(
            "too wide",
            workbook(sheet("<Row>" + cell("ss:Index='99999'", "Number", "1") + "</Row>")),
            "maxColumns"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void refuses(String document, String message) {
    assertThatThrownBy(xml(document)::rows)
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(message);
  }
}
