package io.rawfiles.heap;

import static io.rawfiles.heap.Content.of;
import static io.rawfiles.heap.Formats.SHEET;
import static io.rawfiles.heap.Formats.STRINGS;
import static io.rawfiles.heap.Formats.STYLES;
import static io.rawfiles.heap.Formats.WORKBOOK;
import static io.rawfiles.heap.Formats.XML_ROOT;
import static io.rawfiles.heap.Formats.csv;
import static io.rawfiles.heap.Formats.html;
import static io.rawfiles.heap.Formats.xls;
import static io.rawfiles.heap.Formats.xlsb;
import static io.rawfiles.heap.Formats.xlsbWith;
import static io.rawfiles.heap.Formats.xlsx;
import static io.rawfiles.heap.Formats.xlsxWith;
import static io.rawfiles.heap.Formats.xml;
import static io.rawfiles.testing.XlsbFixture.record;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import io.rawfiles.testing.BiffFixture;
import io.rawfiles.testing.LocalSpark;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A file past a limit is refused by name, before it can fill the heap. */
class SmallHeapRefusals extends SmallHeap {
  /** More than two tasks could hold. */
  private static final long HUGE = 320L * MIB;

  private static final List<String> PARTS = List.of(SHEET, STRINGS, STYLES, WORKBOOK);
  private static final List<String> XML_PARTS =
      Stream.concat(
              PARTS.stream().map(part -> part + ".xml"),
              Stream.of("_rels/.rels", "xl/_rels/workbook.xml.rels"))
          .toList();

  static Stream<Named<Content.File>> longRows() {
    String cell = "x".repeat(8_000);
    return Stream.of(
        named("csv, one endless line", of().fill("x", HUGE).plain()),
        named("csv, an endless line of separators", csv(of().fill(",", HUGE))),
        named("csv, a quote that never closes", csv(of("\"").fill("some text\n", HUGE))),
        named("xlsx, one value", xlsx(of("<row><c t='inlineStr'><is><t>").fill("x", HUGE))),
        named("xlsx, one number", xlsx(of("<row><c><v>").fill("1", HUGE))),
        named("xlsx, one attribute", xlsx(of("<row><c r='").fill("x", HUGE))),
        named(
            "xlsx, many values",
            xlsx(of("<row>").fill("<c t='str'><v>" + cell + "</v></c>", HUGE))),
        named(
            "xlsx, one shared string",
            xlsxWith(
                Map.of(
                    STRINGS + ".xml", of("<sst><si>").fill("<r><t>" + cell + "</t></r>", HUGE)))),
        named("xlsb, one value", xlsb(longRecord(6, new byte[8]))),
        named("xlsb, many values", xlsb(of().each(10_000, column -> record(6, column, 0, cell)))),
        named(
            "xlsb, one shared string",
            xlsbWith(Map.of(STRINGS + ".bin", of(record(159), longRecord(19, new byte[1]))))),
        named(
            "xls, one string many times",
            xls(8_000, of().each(10_000, column -> BiffFixture.record(0x00FD, 1, column, 0, 0L)))),
        named("html, one value", html(of("<tr><td>").fill("x", HUGE))),
        named("html, one value outside Latin-1", html(of("<tr><td>한").fill("x", HUGE))),
        named("html, one attribute", html(of("<tr><td title='").fill("x", HUGE))),
        named("html, one comment", html(of("<!--").fill("x", HUGE))),
        named("html, many comments", html(of().fill("<!---->", HUGE))),
        named("html, elements that never end", html(of("<tr><td>").fill("<div>", HUGE))),
        named("html, many elements", html(of("<tr><td>").fill("<i a b c>x</i>", HUGE))),
        named(
            "xml, one value",
            xml(of("<Row><Cell><Data>").fill("x", HUGE).then("</Data></Cell></Row>"))),
        named(
            "xml, many values",
            xml(of("<Row>").fill("<Cell><Data>" + cell + "</Data></Cell>", HUGE).then("</Row>"))));
  }

  @ParameterizedTest
  @MethodSource("longRows")
  void rowPastMaxRowBytes(Content.File file) throws IOException {
    assertRefused(file, "maxRowBytes");
  }

  static Stream<Named<Content.File>> wideRows() {
    return Stream.of(
        named("csv", csv(of().fill("x,", HUGE))),
        named("xlsx", xlsx(of("<row>").fill("<c><v>1</v></c>", HUGE))),
        named("xlsb", xlsb(of().each(30_000, column -> record(5, column, 0, 1.0)))),
        named("xls", xls(1, of().each(30_000, column -> BiffFixture.number(1, column, 1)))),
        named("html", html(of("<tr>").fill("<td>1</td>", MIB))),
        named("xml", xml(of("<Row>").fill("<Cell><Data>1</Data></Cell>", MIB).then("</Row>"))));
  }

  @ParameterizedTest
  @MethodSource("wideRows")
  void rowPastMaxColumns(Content.File file) throws IOException {
    assertRefused(file, "maxColumns", "sep=,");
  }

  static Stream<Named<Content.File>> zipBombs() {
    Content bomb = of("<a>").fill(" ", 17L << 30);
    return Stream.concat(
        inEachXmlPart(part -> bomb),
        PARTS.stream().map(part -> named(part + ".bin", xlsbWith(Map.of(part + ".bin", bomb)))));
  }

  @ParameterizedTest
  @MethodSource("zipBombs")
  void partPastMaxInflatedBytes(Content.File file) throws IOException {
    assertRefused(file, "maxInflatedBytes");
  }

  static Stream<Named<Content.File>> uncompressedWorkbooks() {
    return Stream.of(
        named("xls", xls(1, of().each(65_000, row -> BiffFixture.number(row + 1, 0, 1)))),
        named("html", html(of().fill("<tr><td>1</td></tr>", 2L * MIB))),
        named("xml", xml(of().fill("<Row/>", 2L * MIB))));
  }

  @ParameterizedTest
  @MethodSource("uncompressedWorkbooks")
  void filePastMaxInflatedBytes(Content.File file) throws IOException {
    assertRefused(file, "maxInflatedBytes", "maxInflatedBytes=1m");
  }

  static Stream<Named<Content.File>> documentTypes() {
    String type = "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]>";
    return Stream.concat(
        inEachXmlPart(part -> of(type, "<a>&b;</a>")),
        Stream.of(named("xml", of(type, XML_ROOT, "&b;</Workbook>").plain())));
  }

  @ParameterizedTest
  @MethodSource("documentTypes")
  void xmlWithADocumentType(Content.File file) throws IOException {
    assertRefused(file, "DOCTYPE");
  }

  static Stream<Named<Content.File>> deepNesting() {
    return Stream.concat(
        inEachXmlPart(
            part -> of(part.startsWith(SHEET) ? "<worksheet>" : "<workbook>").fill("<a>", MIB)),
        Stream.of(named("xml", xml(of().fill("<a>", MIB)))));
  }

  @ParameterizedTest
  @MethodSource("deepNesting")
  void xmlNestedDeeperThan100(Content.File file) throws IOException {
    assertRefused(file, "than 100");
  }

  static Stream<Named<Content.File>> longLists() {
    Content.File parts =
        path -> {
          try (ZipOutputStream zip =
              new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (int part = 0; part < 200_000; part++) {
              zip.putNextEntry(new ZipEntry("part" + part));
            }
          }
        };
    long size = 100L * MIB;

    Content styles = of().each(2_000_000, id -> "<Style ID='" + id + "' Parent='a'/>");
    return Stream.of(
        named("zip entries", parts),
        named("relationships", relationships("<Relationship/>", 23)),
        named("relationships, comments", relationships("<?a?> <!---->\n", 25)),
        named(
            "xlsx sheets",
            xlsxWith(
                Map.of(
                    WORKBOOK + ".xml",
                    of("<workbook xmlns:r='r'><sheets>")
                        .fill("<sheet name='S' r:id='rId1'/>", HUGE)))),
        named(
            "xlsx styles",
            xlsxWith(Map.of(STYLES + ".xml", of("<styleSheet><cellXfs>").fill("<xf/>", HUGE)))),
        named(
            "xlsx merged ranges",
            xlsxWith(
                Map.of(
                    SHEET + ".xml",
                    of("<worksheet><mergeCells>").fill("<mergeCell ref='A1:B1'/>", HUGE)))),
        named(
            "xls merged ranges",
            xls(1, of().fill(BiffFixture.record(0x00E5, 1_000, new byte[8_000]), size))),
        named(
            "html merged ranges", html(of().fill("<tr>" + "<td colspan=2>".repeat(100), size / 3))),
        named("xml merged ranges", xml(of().fill("<Row><Cell MergeAcross='1'/></Row>", size))),
        named("xml sheets", of(XML_ROOT).fill("<Worksheet/>", size).plain()),
        named("xml styles", of(XML_ROOT, "<Styles>", styles).plain()));
  }

  @ParameterizedTest
  @MethodSource("longLists")
  void listThatNoRealWorkbookHas(Content.File file) throws IOException {
    assertRefused(file, "supported", "fillMergedCells=true");
  }

  private static Content.File relationships(String item, long mebibytes) {
    Content list = of("<Relationships>").fill(item, mebibytes * MIB).then("</Relationships>");
    return xlsxWith(Map.of("_rels/.rels", list, "xl/_rels/workbook.xml.rels", list));
  }

  private static Stream<Named<Content.File>> inEachXmlPart(Function<String, Content> content) {
    return XML_PARTS.stream().map(part -> named(part, xlsxWith(Map.of(part, content.apply(part)))));
  }

  /** An xlsb record of the largest size that there is, nearly all of it one text. */
  private static Content longRecord(int type, byte[] fields) {
    int size = (1 << 28) - 1;
    long characters = (size - fields.length - Integer.BYTES) / 2;
    byte[] header = {(byte) type, -1, -1, -1, 0x7F};
    return of(BiffFixture.bytes(header, fields, characters)).fill("x\0", size);
  }

  /** The schema keeps the driver from reading, so that both tasks meet the limit. */
  private void assertRefused(Content.File file, String named, String... options)
      throws IOException {
    String folder = twice(file);
    assertThatThrownBy(() -> readWhole(LocalSpark.reader(options).schema("a string").load(folder)))
        .hasMessageContaining("Cannot read")
        .hasMessageContaining(named);
  }
}
