package io.rawfiles.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What xlsx and xlsb have in common: the package of a one-sheet workbook and its string table. */
final class WorkbookZip implements Closeable {
  static final String RELATIONSHIPS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  /** A part, with the last word of its relationship type. */
  enum Part {
    WORKBOOK("workbook", "officeDocument"),
    SHEET("worksheets/sheet1", "worksheet"),
    STYLES("styles", "styles"),
    STRINGS("sharedStrings", "sharedStrings");

    private final String path;
    private final String type;

    Part(String path, String type) {
      this.path = path;
      this.type = type;
    }
  }

  private static final String PACKAGE = "http://schemas.openxmlformats.org/package/2006";

  private final ZipOutputStream zip;
  private final OutputStream buffered;
  private final boolean binary;
  private final Map<String, Integer> strings = new LinkedHashMap<>();

  WorkbookZip(OutputStream file, boolean binary) {
    this.zip = new ZipOutputStream(file);
    this.buffered = new BufferedOutputStream(zip, 1 << 16);
    this.binary = binary;
  }

  void start(Part part) throws IOException {
    start("xl/" + path(part));
  }

  void write(String xml) throws IOException {
    buffered.write(xml.getBytes(UTF_8));
  }

  void write(byte[] bytes, int length) throws IOException {
    buffered.write(bytes, 0, length);
  }

  int indexOf(String text) {
    return strings.computeIfAbsent(text, added -> strings.size());
  }

  Set<String> strings() {
    return strings.keySet();
  }

  @Override
  public void close() throws IOException {
    try (buffered) {
      writeContentTypes();
      writeRelationships("_rels/.rels", "xl/", Part.WORKBOOK);
      writeRelationships(
          "xl/_rels/" + path(Part.WORKBOOK) + ".rels", "", Part.SHEET, Part.STYLES, Part.STRINGS);
    }
  }

  private void writeContentTypes() throws IOException {
    start("[Content_Types].xml");
    write("<Types xmlns=\"" + PACKAGE + "/content-types\"><Default Extension=\"rels\"");
    write(" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>");
    for (Part part : Part.values()) {
      write("<Override PartName=\"/xl/%s\" ContentType=\"%s\"/>".formatted(path(part), type(part)));
    }
    write("</Types>");
  }

  private void writeRelationships(String name, String folder, Part... parts) throws IOException {
    start(name);
    write("<Relationships xmlns=\"" + PACKAGE + "/relationships\">");
    for (Part part : parts) {
      write(
          "<Relationship Id=\"%s\" Type=\"%s/%s\" Target=\"%s\"/>"
              .formatted(part, RELATIONSHIPS, part.type, folder + path(part)));
    }
    write("</Relationships>");
  }

  private String type(Part part) {
    if (binary) {
      return "application/vnd.ms-excel."
          + (part == Part.WORKBOOK ? "sheet.binary.macroEnabled.main" : part.type);
    }
    return "application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml"
        .formatted(part == Part.WORKBOOK ? "sheet.main" : part.type);
  }

  private String path(Part part) {
    return part.path + (binary ? ".bin" : ".xml");
  }

  private void start(String name) throws IOException {
    buffered.flush();
    zip.putNextEntry(new ZipEntry(name));
    if (!name.endsWith(".bin")) {
      write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\r\n");
    }
  }
}
