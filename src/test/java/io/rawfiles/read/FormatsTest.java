package io.rawfiles.read;

import static io.rawfiles.testing.BiffFixture.BIFF8;
import static io.rawfiles.testing.BiffFixture.EOF;
import static io.rawfiles.testing.BiffFixture.bytes;
import static io.rawfiles.testing.BiffFixture.compoundFile;
import static io.rawfiles.testing.BiffFixture.record;
import static io.rawfiles.testing.BiffFixture.stream;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import io.rawfiles.format.Document;
import io.rawfiles.format.Input;
import io.rawfiles.model.ReadException;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.RecordingListener;
import java.io.IOException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  private static final String TABLE = "<table><tr><td>a, b</td></tr></table>";
  private static final String MIME = "MIME-Version: 1.0\nContent-Type: text/html\n\n";
  private static final String SPREADSHEET =
      "<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet'><Worksheet/></Workbook>";

  private static String format(byte[] content, String... options) throws IOException {
    try (BytesSource source = new BytesSource(content)) {
      Input input = Input.of(source, new CoreRead(options).options, new RecordingListener());
      try (Document document = Formats.of(input).open(input)) {
        return document.format();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "BM,GIF\n1,2",
        "PK,FK\n1,2",
        "MZ,ID3\n1,2",
        "GIF89a,b\n1,2",
        "ID3,b\n1,2",
        "PAR1,ORC\n1,2",
        "BZh1,b\n1,2",
        "%PDF,b\n1,2",
        "\tb\n1\t2",
        "<5,>5\n1,2",
        "<id>,<name>\n1,2",
        "<html>,b\n1,2",
        "<b>bold</b>,2\n<table><tr><td>a</td></tr></table>,3",
        "<table><tr><td>a</td></tr></table>;2\nb;3",
        "<p>one</p>\n<p>two</p>",
        "<!-- a -->,b\n1,2",
        "{id},{name}\n1,2",
        "[id],[name]\n1,2",
        "[1]\n[2]",
        "{\"a\":1};2\n{\"a\":3};4",
        "id,name\n1,a stray zero \0 in text that goes on for long enough\n"
      })
  void textThatOnlyLooksLikeSomethingElseIsDelimited(String text) throws IOException {
    assertThat(format(text.getBytes(UTF_8))).isEqualTo("csv");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\uFEFF \r\n",
        "<!DOCTYPE html>",
        "<HTML><BODY>",
        "<!-- a, b -->\n<meta charset=utf-8>",
        "<?xml version='1.0'?><!DOCTYPE html><html>",
        "<style>td { a: b; c: d }</style>",
        "<h1>Sales, by month</h1>&nbsp;<br>\n",
        "<div>\t<div>"
      })
  void aTableAfterAnyStartOfAPageIsHtml(String start) throws IOException {
    assertThat(format((start + TABLE).getBytes(UTF_8))).isEqualTo("html");
  }

  static Stream<Arguments> formats() throws IOException {
    byte[] records = stream(BIFF8, bytes());
    return Stream.of(
        argumentSet("UTF-16 text", "\uFEFFa,b".getBytes(UTF_16LE), "csv"),
        argumentSet("UTF-16 page", ("\uFEFF" + TABLE).getBytes(UTF_16LE), "html"),
        argumentSet("long comment", bytes("<!--", "a, ".repeat(3000), "-->", TABLE), "html"),
        argumentSet("page in MIME", bytes(MIME, TABLE), "mhtml"),
        argumentSet("bare XML", bytes(SPREADSHEET), "xml"),
        argumentSet("XML after a blank line", bytes("\n<?xml version='1.0'?>", SPREADSHEET), "xml"),
        argumentSet("UTF-16 XML", ("\uFEFF" + SPREADSHEET).getBytes(UTF_16LE), "xml"),
        argumentSet("compound file", compoundFile("Workbook", records), "xls"),
        argumentSet("Excel 2", bytes(record(0x0009, 2, 0x10), EOF), "xls"),
        argumentSet("bare records", records, "xls"));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void tellsTheFormat(byte[] content, String expected) throws IOException {
    assertThat(format(content)).isEqualTo(expected);
  }

  static Stream<Arguments> strangers() throws IOException {
    byte[] noise = new byte[2000];
    new Random(1).nextBytes(noise);
    return Stream.of(
        stranger("PDF", bytes("%PDF-1.7\n")),
        stranger("PNG", bytes("\u0089PNG\r\n\u001A\n")),
        stranger("JPEG", bytes("\u00FF\u00D8\u00FF\u00E0")),
        stranger("GIF", bytes("GIF89a", 16, 16)),
        stranger("BMP", bytes("BM", 70L, 0L, 54L)),
        stranger("Parquet", bytes("PAR1\u0015\4")),
        stranger("Avro", bytes("Obj\1")),
        stranger("SQLite", bytes("SQLite format 3\0")),
        stranger("RTF", bytes("{\\rtf1\\ansi")),
        stranger("e-mail", bytes("To: a@example.com\n", MIME, TABLE)),
        stranger("XML document", bytes("<?xml version='1.0'?><orders/>")),
        stranger("XML document", bytes("<orders>\n<order id='1'/>\n</orders>\n")),
        stranger("JSON", bytes("[\n {\"id\": 1},\n {\"id\": 2}\n]")),
        stranger("JSON", bytes("{\"text\": \"", "a".repeat(5000), "\"}")),
        stranger("Word", compoundFile("WordDocument", noise)),
        stranger("binary data", noise));
  }

  private static Arguments stranger(String description, byte[] content) {
    return argumentSet(description, content, description);
  }

  @ParameterizedTest
  @MethodSource("strangers")
  void saysWhatElseAFileIs(byte[] content, String description) {
    assertThatThrownBy(() -> format(content))
        .isInstanceOf(ReadException.class)
        .hasMessageContainingAll(description, "pathGlobFilter");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void utf16WithoutAMarkNeedsTheEncoding(String name) throws IOException {
    byte[] text = "id,도시\n1,서울\n".getBytes(name);

    assertThatThrownBy(() -> format(text)).hasMessageContaining("encoding=" + name);
    assertThat(format(text, "encoding=" + name)).isEqualTo("csv");
  }
}
