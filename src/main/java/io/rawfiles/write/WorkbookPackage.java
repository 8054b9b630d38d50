package io.rawfiles.write;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import io.rawfiles.model.TableMark;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.poi.ss.util.CellReference;

/** The zip of a workbook: its sheets, the parts that list them (ECMA-376), and the {@link Seal}. */
final class WorkbookPackage {
  static final String WORKBOOK = "xl/workbook.xml";
  static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
  static final String NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

  private static final String PACKAGE = "http://schemas.openxmlformats.org/package/2006/";
  private static final String LINKS =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

  private static final String TYPES =
      """
      <Types xmlns="%scontent-types"><Default Extension="rels" \
      ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
      <Default Extension="xml" ContentType="application/xml"/>%s</Types>\
      """;
  private static final String TYPE =
      """
      <Override PartName="/%s" \
      ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml"/>\
      """;
  private static final String BOOK =
      """
      <workbook xmlns="%s" xmlns:r="%s"><bookViews><workbookView/></bookViews>\
      <sheets>%s</sheets>%s</workbook>\
      """;
  private static final String SHEET = "<sheet name=\"%s\" sheetId=\"%s\" r:id=\"rId%2$s\"/>";

  private static final String NAME =
      "<definedName name=\"%s\" localSheetId=\"%s\" hidden=\"1\">%s</definedName>";

  record WrittenSheet(String name, TableMark mark, StoredPart part) {}

  private final Draft draft;

  /** Programs that know a file by its start look for the list of types first. */
  private final List<StoredPart> parts = new ArrayList<>();

  WorkbookPackage(
      Draft draft, EarlierWorkbook earlier, List<WrittenSheet> added, OutputStyles styles)
      throws IOException {
    this.draft = draft;
    List<String> names = new ArrayList<>(earlier.sheets());
    StringBuilder defined = new StringBuilder(earlier.definedNames());
    for (WrittenSheet sheet : added) {
      defined.append(definedNames(sheet.name(), sheet.mark(), names.size()));
      names.add(sheet.name());
    }
    StringBuilder types = new StringBuilder(TYPE.formatted(WORKBOOK, "sheet.main"));
    types.append(TYPE.formatted(Seal.PART, "styles"));
    StringBuilder links = new StringBuilder(link(names.size() + 1, "styles", "styles.xml"));
    StringBuilder sheets = new StringBuilder();
    for (int number = 1; number <= names.size(); number++) {
      types.append(TYPE.formatted(sheetPart(number), "worksheet"));
      links.append(link(number, "worksheet", sheetPart(number).replace("xl/", "")));
      sheets.append(SHEET.formatted(escapeXml10(names.get(number - 1)), number));
    }
    String definedNames = defined.isEmpty() ? "" : "<definedNames>" + defined + "</definedNames>";

    add("[Content_Types].xml", TYPES.formatted(PACKAGE, types));
    add("_rels/.rels", relationships(link(1, "officeDocument", WORKBOOK)));
    add(WORKBOOK, BOOK.formatted(NAMESPACE, LINKS, sheets, definedNames));
    add("xl/_rels/workbook.xml.rels", relationships(links));
    StoredPart sealed = add(Seal.PART, styles.xml());
    parts.addAll(earlier.sheetParts());
    added.forEach(sheet -> parts.add(sheet.part()));
    sealed
        .entry()
        .setComment(Seal.of(parts.stream().map(StoredPart::entry).toList(), styles.inOrderOfUse()));
  }

  static String sheetPart(int number) {
    return "xl/worksheets/sheet" + number + ".xml";
  }

  /** Closes the stream. */
  void writeTo(OutputStream file) throws IOException {
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      for (StoredPart part : parts) {
        zip.addRawArchiveEntry(part.entry(), part.stored());
      }
    }
  }

  private StoredPart add(String name, String xml) throws IOException {
    draft.append(xml);
    StoredPart part = draft.endPart(name, DECLARATION);
    parts.add(part);
    return part;
  }

  /** The XML elements for the filter's range and for the mark. */
  private static String definedNames(String sheet, TableMark mark, int index) {
    if (mark.rows() == 0) {
      return "";
    }
    String lastColumn = CellReference.convertNumToColString(mark.columns() - 1);
    String range =
        escapeXml10(
            "'%s'!$A$1:$%s$%s".formatted(sheet.replace("'", "''"), lastColumn, mark.rows()));
    String filter = mark.header() ? NAME.formatted("_xlnm._FilterDatabase", index, range) : "";
    return filter + NAME.formatted(TableMark.name(mark.header()), index, range);
  }

  private static String relationships(CharSequence links) {
    return "<Relationships xmlns=\"" + PACKAGE + "relationships\">" + links + "</Relationships>";
  }

  private static String link(int id, String type, String target) {
    return "<Relationship Id=\"rId%s\" Type=\"%s/%s\" Target=\"%s\"/>"
        .formatted(id, LINKS, type, target);
  }
}
