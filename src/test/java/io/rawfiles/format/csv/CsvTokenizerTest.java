package io.rawfiles.format.csv;

import static io.rawfiles.testing.Cursors.drain;
import static io.rawfiles.testing.Cursors.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.rawfiles.model.Row;
import io.rawfiles.read.CoreRead;
import io.rawfiles.text.Utf8Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTokenizerTest {
  static final Dialect COMMA = dialect(",");

  static Dialect dialect(String separator, String... options) {
    return Dialect.of(separator, new CoreRead(options).options.csv());
  }

  static CsvTokenizer tokenizer(byte[] text, Dialect dialect, int capacity) {
    return new CsvTokenizer(new Utf8Text(new ByteArrayInputStream(text), UTF_8), dialect, capacity);
  }

  static CsvTokenizer tokenizer(String text, Dialect dialect, int capacity) {
    return tokenizer(text.getBytes(UTF_8), dialect, capacity);
  }

  static Stream<Arguments> records() {
    return Stream.of(
        arguments("null and empty", COMMA, "a,,\"\",b", List.of(row("a", null, "", "b"))),
        arguments(
            "line ends", COMMA, "a\rb\r\nc\nd\r", List.of(row("a"), row("b"), row("c"), row("d"))),
        arguments("doubled quotes", COMMA, "\"\"\"a\"\"\",\"\"\"\"", List.of(row("\"a\"", "\""))),
        arguments("breaks in quotes", COMMA, "\"a\r\nb\",c", List.of(row("a\r\nb", "c"))),
        arguments("CR in quotes", COMMA, "\"a\r\"\nb", List.of(row("a\r"), row("b"))),
        arguments("quote in text", COMMA, "5\" disk, \"x\"", List.of(row("5\" disk", " \"x\""))),
        arguments("backslash", COMMA, "\"C:\\\",\\n", List.of(row("C:\\", "\\n"))),
        arguments("spaces after a quote", COMMA, "\"a\"  ,\"b\" ", List.of(row("a", "b"))),
        arguments("blank lines", COMMA, "\n  \n,,\n , \n", List.of(row(" ", " "))),
        arguments("control characters", COMMA, "a\0b\t,\u000B", List.of(row("a\0b\t", "\u000B"))),
        arguments(
            "long separator",
            dialect("||"),
            "a|b||\"c||\"||||d|",
            List.of(row("a|b", "c||", null, "d|"))),
        arguments(
            "separator outside ASCII", dialect("§"), "©B§\"§\"§서", List.of(row("©B", "§", "서"))),
        arguments("space as separator", dialect(" "), "\"a b\"  c", List.of(row("a b", null, "c"))),
        arguments(
            "one space belongs to the separator",
            COMMA.withSpaceAfterSeparator(),
            " a, \"b,\",  c,d",
            List.of(row(" a", "b,", " c", "d"))),
        arguments(
            "escape",
            dialect(",", "escape=\\"),
            "\"a\\\"b\\\\\",\"\\d\"\"\",e\\",
            List.of(row("a\"b\\", "\\d\"", "e\\"))),
        arguments("no quote", dialect(",", "quote="), "\"a,b", List.of(row("\"a", "b"))),
        arguments("final Ctrl-Z", COMMA, "a\032\nb\032\032", List.of(row("a\032"), row("b"))),
        arguments("Ctrl-Z after a quote", COMMA, "\"a\"\032", List.of(row("a"))),
        arguments(
            "text forced for Excel",
            COMMA,
            "=\"007\",\"=\"\"0,8\"\"\",=\"1,5\",=\"5\"\" disk\",=\"\"",
            List.of(row("007", "0,8", "1,5", "5\" disk", ""))),
        arguments(
            "other formulas",
            COMMA,
            "=\"a\"&\"b\",=A1,=\"a\"\",=\"a\"b,=\"",
            List.of(row("=\"a\"&\"b\"", "=A1", "=\"a\"\"", "=\"a\"b", "=\""))),
        arguments(
            "joined exports", COMMA, "a\n\uFEFF\"a,b\",c", List.of(row("a"), row("a,b", "c"))),
        arguments("one column", dialect(""), "a,b\n\"c\nd\"", List.of(row("a,b"), row("c\nd"))),
        arguments(
            "runs of spaces",
            dialect("\\s+"),
            "  a   \"b c\"  d\n1 2 3",
            List.of(row("a", "b c", "d"), row("1", "2", "3"))),
        arguments(
            "white space before a quote",
            dialect(",", "ignoreLeadingWhiteSpace=true"),
            " \"a,\", \t\"b,\"",
            List.of(row("a,", "b,"))),
        arguments(
            "only CRLF ends a line",
            dialect(",", "lineSep=\\r\\n"),
            "a\nb,\"c\r\n\"\r\nd\r,e\r",
            List.of(row("a\nb", "c\r\n"), row("d\r", "e\r"))),
        arguments(
            "line end outside ASCII",
            dialect(",", "lineSep=¶~"),
            "a¶,\"b¶~\"¶~c\n¶~",
            List.of(row("a¶", "b¶~"), row("c\n"))),
        arguments(
            "database dump",
            dialect(",", "quote=", "escape=\\"),
            "a\\,b,c\\\r\nd,\\\\,\\N\n\"e\\\n",
            List.of(row("a,b", "c\r\nd", "\\", "\\N"), row("\"e\n"))),
        arguments(
            "escape at the end", dialect(",", "quote=", "escape=\\"), "a\\", List.of(row("a\\"))),
        arguments(
            "quotes that are not doubled",
            dialect(",", "unescapedQuoteHandling=stop_at_closing_quote"),
            "\"5\" disk, boxed\",\"a \"\"b\"\", c\"\n\"disk 5\"\"\n\"the \"big\"\"",
            List.of(row("5\" disk, boxed", "a \"b\", c"), row("disk 5\""), row("the \"big\""))),
        arguments(
            "comments",
            dialect(",", "comment=#"),
            "#\"x\na,#b\n\"\n#c\"\n#",
            List.of(row("a", "#b"), row("\n#c"))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void records(String name, Dialect dialect, String text, List<List<String>> expected)
      throws IOException {
    for (int capacity = 1; capacity <= text.length() + 8; capacity++) {
      assertThat(drain(tokenizer(text, dialect, capacity)))
          .as("window %d", capacity)
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7, 100})
  void aBadQuoteSpoilsOnlyItsLine(int capacity) throws IOException {
    List<String> seen = new ArrayList<>();
    CsvTokenizer rows = tokenizer("\"a\nb\",\"c,d\n\n\"e\",f\ng,\"h\ni", COMMA, capacity);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      String fault = row.fault() == null ? "" : row.fault().detail().replaceAll("\\..*", "");
      seen.add(
          row.number() + "+" + row.emptyRowsAbove() + " " + row.text(row.size() - 1) + " " + fault);
    }
    assertThat(seen)
        .containsExactly(
            "1+0 \"c,d line 2: the quote that opens here is closed in the middle of a field",
            "4+1 f ",
            "5+0 \"h line 5: the quote that opens here never closes",
            "6+0 i ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"80", "c0af", "e08080", "eda080", "f08f8080", "f4908080", "ff", "ec84"})
  void bytesThatAreNotUtf8NameTheirLine(String hex) {
    byte[] text = HexFormat.of().parseHex("610a" + "22620d0a" + hex);
    for (int capacity : new int[] {2, 64}) {
      assertThatThrownBy(() -> drain(tokenizer(text, COMMA, capacity)))
          .hasMessageContainingAll("line 3", "UTF-8", "encoding");
    }
  }

  @Test
  void transcodedTextIsReadUpToTheBytesThatDoNotDecode() throws IOException {
    Charset korean = Charset.forName("MS949");
    byte[] whole = "서,울\n부산,1\n가".getBytes(korean);
    for (int capacity = 1; capacity < 30; capacity++) {
      InputStream cut = new ByteArrayInputStream(whole, 0, whole.length - 1);
      CsvTokenizer rows = new CsvTokenizer(Utf8Text.of(cut, "MS949"), COMMA, capacity);
      assertThat(rows.next().text(1)).isEqualTo("울");
      assertThat(rows.next().text(0)).isEqualTo("부산");
      assertThatThrownBy(rows::next).hasMessageContainingAll("line 3", "encoding");
    }
  }

  @Test
  void limitsAreExactAndNameTheirOption() throws IOException {
    Dialect limits = dialect(",", "maxRowBytes=10", "maxColumns=3");
    for (int capacity : new int[] {1, 100}) {
      assertThat(drain(tokenizer("a,b,cdefgh\r\n", limits, capacity))).hasSize(1);
      assertRefused("a\na,b,cdefghi\n", limits, capacity, "line 2", "maxRowBytes");
      assertRefused("a\na,b,c,d\n", limits, capacity, "line 2", "maxColumns");
    }
    assertRefused("a\n\"b\n" + "c\n".repeat(50), limits, 4, "line 2", "quote", "maxRowBytes");
    assertRefused("a\nb" + "\0".repeat(50), limits, 4, "line 2", "NUL");
  }

  private static void assertRefused(String text, Dialect limits, int capacity, String... words) {
    assertThatThrownBy(() -> drain(tokenizer(text, limits, capacity)))
        .hasMessageContainingAll(words);
  }
}
