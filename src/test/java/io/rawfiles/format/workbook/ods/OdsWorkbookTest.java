package io.rawfiles.format.workbook.ods;

import static io.rawfiles.testing.Cursors.row;
import static io.rawfiles.testing.OdsFixture.cell;
import static io.rawfiles.testing.OdsFixture.rowOf;
import static io.rawfiles.testing.OdsFixture.sheet;
import static io.rawfiles.testing.OdsFixture.text;
import static io.rawfiles.testing.OdsFixture.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.testing.OdsFixture;
import io.rawfiles.testing.WorkbookFile;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OdsWorkbookTest {
  private static final String STYLES =
      """
      <number:number-style style:name='N1'><number:number number:decimal-places='0' \
      number:min-integer-digits='5'/></number:number-style>
      <number:date-style style:name='N2'><number:day/><number:text> um </number:text>\
      <number:hours/><number:text>:</number:text><number:minutes/></number:date-style>
      <number:time-style style:name='N3'><number:hours/><number:minutes/></number:time-style>
      <number:time-style style:name='N4' number:truncate-on-overflow='false'><number:hours/>\
      </number:time-style>
      <style:style style:name='code' style:family='table-cell' style:data-style-name='N1'/>
      <style:style style:name='heir' style:family='table-cell' style:parent-style-name='code'/>
      <style:style style:name='loop' style:family='table-cell' style:parent-style-name='loop'/>
      <style:style style:name='stamp' style:family='table-cell' style:data-style-name='N2'/>
      <style:style style:name='clock' style:family='table-cell' style:data-style-name='N3'/>
      <style:style style:name='span' style:family='table-cell' style:data-style-name='N4'/>
      <style:style style:name='off' style:family='table'>\
      <style:table-properties table:display='false'/></style:style>
      """;

  private static WorkbookFile file(ZipFixture zip) {
    return new WorkbookFile(zip.bytes(), input -> new OdsFormat().workbook(input, null));
  }

  private static WorkbookFile sheetOf(String... rows) {
    return file(zip(STYLES, sheet("S", rows)));
  }

  @Test
  void onlyIndentedParagraphsAreCollapsed() throws IOException {
    String row =
        rowOf(
            text("\n  <text:span>a</text:span>\n  <text:span>b  c</text:span>\n "),
            text("\n  a\n  <text:s/><text:line-break/>\n "),
            text("\n  a\n "),
            text(" a  b\n c "),
            text("\n a"));

    assertThat(sheetOf(row).rows())
        .containsExactly(List.of("a b c", "a  \n", "a", " a  b\n c ", "\n a"));
  }

  @Test
  void aListedPartOfStylesMayBeMissingOnlyIfNoNumberNeedsIt() throws IOException {
    String number = "office:value-type='float' office:value='5' table:style-name='%s'";
    String manifest = "<manifest><file-entry m:full-path='styles.xml'/></manifest>";
    Function<String, WorkbookFile> styled =
        style ->
            file(
                zip(STYLES, sheet("S", rowOf(cell(number.formatted(style), ""))))
                    .with("META-INF/manifest.xml", manifest));

    assertThat(styled.apply("Default").rows()).containsExactly(List.of("5"));
    assertThat(styled.apply("heir").rows()).containsExactly(List.of("00005"));
    assertThatThrownBy(styled.apply("common")::rows)
        .hasMessageContaining("'styles.xml' is missing");
  }

  private static String repeated(long rows, long columns, String content) {
    return "<table:table-row table:number-rows-repeated='%d'>%s</table:table-row>"
        .formatted(rows, cell("table:number-columns-repeated='" + columns + "'", content));
  }

  @ParameterizedTest
  @CsvSource({
    "float,      value,         4.0999999999999996,  ,      4.1",
    "percentage, value,         0.256,               loop,  0.256",
    "currency,   value,         501,                 heir,  00501",
    "date,       date-value,    2024-01-05,          ,      2024-01-05",
    "date,       date-value,    2024-01-05,          stamp, 2024-01-05 00:00:00",
    "date,       date-value,    1850-01-05T13:45:00, ,      1850-01-05 13:45:00",
    "time,       time-value,    PT13H45M00.5S,       clock, 13:45:00.500",
    "time,       time-value,    PT37H30M00S,         span,  37:30:00",
    "time,       time-value,    PT37H30M00S,         ,      37:30:00",
    "boolean,    boolean-value, false,               ,      FALSE",
    "string,     string-value,  stored,              ,      stored",
    "string,     unknown,       x,                   ,      shown"
  })
  void theStoredValueCounts(String type, String name, String value, String style, String expected)
      throws IOException {
    String attributes =
        "office:value-type='%s' office:%s='%s' table:style-name='%s'"
            .formatted(type, name, value, style);
    assertThat(sheetOf(rowOf(cell(attributes, "<text:p>shown</text:p>"))).rows())
        .containsExactly(row(expected));
  }

  @Test
  void textKeepsItsSpacesAndLinesButNotItsComment() throws IOException {
    String content =
        """
        <office:annotation><text:p>no</text:p></office:annotation>
        <text:p> a<text:s text:c='2'/><text:span>b<text:tab/></text:span>&amp;</text:p>
        <text:p/><text:p><text:a>c</text:a><text:line-break/>d</text:p>
        """;
    assertThat(sheetOf(rowOf(cell("", content))).rows()).containsExactly(row(" a  b\t&\n\nc\nd"));
  }

  @Test
  void anErrorIsNeverTheZeroThatIsStoredForIt() throws IOException {
    String formula = "table:formula='of:=1/0' office:value-type='float' office:value='0'";
    String cells =
        cell(formula, "<text:p>#DIV/0!</text:p>")
            + cell(formula + " calcext:value-type='error'", "<text:p>#WERT!</text:p>")
            + cell(formula, "<text:p>0.00</text:p>");
    assertThat(sheetOf(rowOf(cells)).rows()).containsExactly(row("#DIV/0!", "#WERT!", "0"));
  }

  @Test
  void booleansThatLibreOfficeStoresAsNumbers() throws IOException {
    String one = "office:value-type='float' office:value='1' table:formula=";
    String cells =
        cell(one + "'of:=TRUE()'", "<text:p>1</text:p>")
            + cell(one + "'of:=2=2'", "<text:p>TRUE</text:p>")
            + cell(one + "'of:=2-1'", "<text:p>1</text:p>");
    assertThat(sheetOf(rowOf(cells)).rows()).containsExactly(row("TRUE", "TRUE", "1"));
  }

  @Test
  void aRepeatedCellTakesTheStyleOfEachColumn() throws IOException {
    String columns =
        "<table:table-column/><table:table-column table:default-cell-style-name='code'/>";
    String cell = "office:value-type='float' office:value='7' table:number-columns-repeated='3'";
    assertThat(sheetOf(columns, rowOf(cell(cell, ""))).rows())
        .containsExactly(row("7", "00007", "7"));
  }

  @Test
  void rowsKeepTheirNumbersAndVisibilityThroughRepeatsAndGroups() throws IOException {
    WorkbookFile file =
        sheetOf(
            "<table:shapes>" + sheet("drawn", rowOf(text("no"))) + "</table:shapes>",
            repeated(1_000_000, 2_000_000_000, ""),
            "<table:table-row-group>" + repeated(2, 2, "<text:p>x</text:p>"),
            "<table:table-row table:visibility='filter'>" + text("y") + "</table:table-row>",
            "</table:table-row-group>" + repeated(2_000_000_000, 1024, ""));
    List<String> seen =
        file.ask(
            workbook -> {
              List<String> rows = new ArrayList<>();
              RowCursor cursor = workbook.rows(workbook.sheets().get(0));
              for (Row row = cursor.next(); row != null; row = cursor.next()) {
                rows.add(row.number() + " " + row.size() + row.text(0) + " " + row.hidden());
                row.remove(0, 1);
              }
              return rows;
            });
    assertThat(seen).containsExactly("1000001 2x false", "1000002 2x false", "1000003 1y true");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 2000000000, maxColumns",
    "1000000, 16000, maxInflatedBytes",
    "2000000000, 1, outside any sheet",
    "-1, 1, a count is '-1'"
  })
  void repeatsOfAValueAreBounded(long rows, long columns, String words) {
    assertThatThrownBy(sheetOf(repeated(rows, columns, "<text:p>x</text:p>"))::rows)
        .hasMessageContaining(words);
  }

  @Test
  void sheetsAreFoundBehindAnythingThatResemblesTheirEnd() throws IOException {
    String plain = rowOf(text("a")).repeat(2000);
    String nested = rowOf(cell("", sheet("inner", plain)));
    String comment = rowOf("<!-- </table:table-row></table:table> -->");
    String hidden = sheet("B' table:style-name='off", rowOf(text("b")));
    WorkbookFile file =
        file(
            zip(STYLES, sheet("A", plain, nested, comment, "<table:table-row />", plain) + hidden));
    file.ask(
        workbook -> {
          assertThat(workbook.sheets())
              .containsExactly(new Sheet(0, "A", true), new Sheet(1, "B", false));
          assertThat(WorkbookFile.rows(workbook, 1)).containsExactly(row("b"));
          return assertThat(WorkbookFile.rows(workbook, 0)).hasSize(4000);
        });
  }

  @Test
  void mergedRangesAndTheCellsThatTheyCover() throws IOException {
    String spans = "table:number-columns-spanned='2' table:number-rows-spanned='3'";
    WorkbookFile file =
        sheetOf(
            rowOf(
                text("a"),
                cell(spans, "<text:p>b</text:p>"),
                "<table:covered-table-cell/>",
                text("c")));
    assertThat(file.mergedRanges()).containsExactly("B1:C3");
    assertThat(file.rows()).containsExactly(row("a", "b", null, "c"));
  }

  @Test
  void namesAndDatabaseRanges() throws IOException {
    String names =
        """
        <table:named-expressions><table:named-range table:name='%s' \
        table:cell-range-address="%s"/></table:named-expressions>\
        """;
    String content =
        sheet("S", rowOf(text("a")), names.formatted("Own", "$S.$A$1"))
            + names.formatted("Quoted", "$'a.''b'.$B$3:.$F$9")
            + names.formatted("Deep", "$S.A1:$T.B2")
            + "<table:database-ranges><table:database-range table:name='Sales'"
            + " table:target-range-address='S.A1:S.C4'/></table:database-ranges>";
    assertThat(file(zip("", content)).ask(Workbook::namedRanges))
        .containsExactly(
            new NamedRange("Own", "S", "'S'!$A$1:$A$1", 0, 0),
            new NamedRange("Quoted", null, "'a.''b'!$B$3:$F$9", 0, 0),
            new NamedRange("Deep", null, "a formula", 0, 0),
            new NamedRange("Sales", null, "'S'!A1:C4", 1, 0));
  }

  @Test
  void anEncryptedOrCutOffFileIsRefused() {
    String manifest = "<m:manifest><m:file-entry><m:encryption-data/></m:file-entry></m:manifest>";
    assertThatThrownBy(file(zip("", "").with("META-INF/manifest.xml", manifest))::rows)
        .hasMessageContainingAll("encrypted", "without a password");
    String cut = OdsFixture.start("") + "<table:table>" + rowOf(text("a")).repeat(3);
    assertThatThrownBy(file(zip("", "").with(OdsFixture.CONTENT, cut))::rows)
        .hasMessageContaining("cut off");
  }
}
