package io.rawfiles.format.workbook.html;

import static io.rawfiles.testing.Cursors.row;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.testing.WorkbookFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HtmlWorkbookTest {
  private static WorkbookFile html(byte[] content, Charset encoding) {
    return new WorkbookFile(content, input -> new HtmlWorkbook(input, encoding));
  }

  private static WorkbookFile html(String content) {
    return html(content.getBytes(UTF_8), null);
  }

  static Stream<Arguments> cells() {
    return Stream.of(
        argumentSet("white space", "<td> a \n\t<b>b</b>c </td>", "a bc"),
        argumentSet("entities", "<td>&nbsp;1&nbsp;&nbsp;2 &amp; &#xC11C;&nbsp;", "1  2 & 서"),
        argumentSet("line breaks", "<td>a <br> b<br><br>c<br>", "a\nb\n\nc"),
        argumentSet("a phonetic guide", "<td><ruby>東<rp>(</rp><rt>ひがし</rt></ruby>京", "東京"),
        argumentSet("a column too narrow", "<td x:num='1234.5'>####", "1234.5"),
        argumentSet("blocks", "<td><p>a</p><div>b</div>c", "a\nb\nc"),
        argumentSet("preformatted", "<td><pre>a  b\nc</pre>", "a  b\nc"),
        argumentSet("scripts and comments", "<td>a<script>'<td>'</script><!-- b -->", "a"),
        argumentSet("a drawing", "<td>a<svg><tbody>b</tbody></svg>", "ab"),
        argumentSet("a text box", "<td><input value='a b'><input type=hidden value=c>", "a b"),
        argumentSet("a footnote", "<td>12.5<sup><a>1</a></sup> m<sup>2</sup>", "12.5¹ m2"),
        argumentSet("LibreOffice's number", "<td sdval=0.256>26%", "0.256"),
        argumentSet("digits stay text", "<td>00501", "00501"),
        argumentSet("a rounded number", "<td x:num=400123456789>4.00123E+11", "400123456789"),
        argumentSet("a percentage", "<td x:num=0.256>26%", "0.256"),
        argumentSet("an amount", "<td x:num=-1234.567>($1,234.57)", "-1234.567"),
        argumentSet("a padded number", "<td x:num=501>00501", "00501"),
        argumentSet("a date", "<td x:num=45296>1/5/2024", "1/5/2024"),
        argumentSet("a date like a number", "<td x:num=45296>5.01", "5.01"),
        argumentSet("a table", "<td>a<table><tr><td>b<td>c<tr><td>d</table>e", "a\nb c\nd\ne"));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void readsACellAsShown(String cell, String expected) throws IOException {
    assertThat(html("<table><tr>" + cell + "</table>").rows()).containsExactly(row(expected));
  }

  @Test
  void spansKeepColumnsInPlace() throws IOException {
    WorkbookFile file =
        html(
            "<table><thead><tr><th rowspan=9>a<th colspan=2>b<th>c<tr><th>d<th>&nbsp;<th>e"
                + "<tbody><tr><td rowspan=0>f<td colspan=x>g<tr><td>h</table>");

    assertThat(file.rows())
        .containsExactly(
            row("a", "b", null, "c"), row(null, "d", null, "e"), row("f", "g"), row(null, "h"));
    assertThat(file.mergedRanges()).containsExactly("A1:A2", "B1:C1", "A3:A4");
  }

  @Test
  void aFooterComesLast() throws IOException {
    assertThat(html("<table><thead><tr><th>a<tfoot><tr><td>c<tbody><tr><td>b</table>").rows())
        .containsExactly(row("a"), row("b"), row("c"));
  }

  @Test
  void tablesWithTextOfTheirOwnAreSheetsAndCanBeReadInAnyOrder() throws IOException {
    WorkbookFile file =
        html(
            "<table><tr><td><table><tr><td>a</table><td><table><tr><td>b</table></table>"
                + "<table></table><table><tr><td>c<table><tr><td>d</table></table>");
    List<String> texts = new ArrayList<>();

    List<Sheet> sheets =
        file.ask(
            workbook -> {
              for (int sheet : new int[] {0, 1, 2, 3, 1, 1, 0, 3}) {
                WorkbookFile.rows(workbook, sheet).forEach(texts::addAll);
              }
              return workbook.sheets();
            });

    assertThat(sheets)
        .extracting(Sheet::name)
        .containsExactly("Table1", "Table2", "Table3", "Table4");
    assertThat(texts).containsExactly("a", "b", "c\nd", "d", "b", "b", "a", "d");
  }

  @Test
  void anEmptyTableIsAnEmptySheet() throws IOException {
    assertThat(html("<html><table></table></html>").rows()).isEmpty();
  }

  @Test
  void theEndOfThePageExcusesAnUnclosedTable() throws IOException {
    assertThat(html("<table><tr><td>a</body></html>\r\n").rows()).containsExactly(row("a"));
  }

  static Stream<Arguments> charsets() {
    return Stream.of(
        argumentSet("undeclared", "", "UTF-8", null, "서울"),
        argumentSet("a mark", "\uFEFF<meta charset=latin1>", "UTF-16LE", null, "서울"),
        argumentSet("a mark before the option", "\uFEFF", "UTF-8", ISO_8859_1, "서울"),
        argumentSet("Korean", "<meta charset=ks_c_5601-1987>", "MS949", null, "똠"),
        argumentSet("Latin", "<meta charset=iso-8859-1>", "windows-1252", null, "€"),
        argumentSet("a false claim", "<meta charset=utf-16>", "UTF-8", null, "é"),
        argumentSet("the option", "<meta charset=utf-8>", "ISO-8859-1", ISO_8859_1, "é"));
  }

  @ParameterizedTest
  @MethodSource("charsets")
  void decodes(String start, String charset, Charset option, String text) throws IOException {
    byte[] page = (start + "<table><tr><td>" + text + "</table>").getBytes(charset);

    assertThat(html(page, option).rows()).containsExactly(row(text));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        argumentSet("cut in a cell", "<table><tr><td>12", "cut off"),
        argumentSet("cut after a row", "<table><tr><td>1</td></tr>", "cut off"),
        argumentSet("cut in a tag", "<table><tr><td>1</td></tr><tr cla", "cut off"),
        argumentSet("cut in a comment", "<table><tr><td>1</table><!-- <table>", "cut off"),
        argumentSet("no table", "<html><p>Please log in</p></html>", "without a table"),
        argumentSet("frames", "<html><frameset><frame src=a.htm></frameset></html>", "frames"),
        argumentSet("not UTF-8", "<table><tr><td>é</table>", "encoding"),
        argumentSet(
            "wide", "<table><tr>" + "<td colspan=1000>".repeat(99) + "</table>", "maxColumns"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void refuses(String page, String message) {
    assertThatThrownBy(html(page.getBytes(ISO_8859_1), null)::rows)
        .isInstanceOf(ReadException.class)
        .hasMessageContaining(message);
  }

  @Test
  void oneStretchOfMarkupGetsAQuarterOfARow() {
    Limits limits = new Limits(4 << 20, 10, 1 << 30);
    WorkbookFile page = html("<table><tr><td title='" + "x".repeat(3 << 20) + "'>a</table>");

    assertThatThrownBy(page.withLimits(limits)::rows).hasMessageContaining("maxRowBytes");
  }

  @Test
  void onlyOneRowIsHeldAtATimeEvenInALayoutTable() throws IOException {
    Limits small = new Limits(1000, 10, 1 << 30);
    String rows = "<tr><td>a<td><b>b</b></tr>\n".repeat(20_000);
    WorkbookFile tall = html("<table><tr><td><table>" + rows + "</table></table>");
    WorkbookFile crowded = html("<table><tr><td>" + "<i></i>".repeat(20_000) + "</table>");

    assertThat(tall.withLimits(small).rows()).hasSize(20_000).containsOnly(row("a", "b"));
    assertThatThrownBy(crowded.withLimits(small)::rows).hasMessageContaining("maxRowBytes");
  }
}
