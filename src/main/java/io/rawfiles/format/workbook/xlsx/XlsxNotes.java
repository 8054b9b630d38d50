package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.facts.SheetNotes;
import io.rawfiles.format.workbook.ooxml.Relationships;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.options.address.CellRange;
import java.io.IOException;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.poi.ss.util.CellRangeAddress;

/** Reads what an XML sheet stores apart from its cells. */
record XlsxNotes(ZipParts parts, String sheetPart, SheetNotes notes) {
  void readColumnStyles(IntFunction<CellFacts> styles) throws IOException {
    try (XmlScanner xml = parts.xml(sheetPart)) {
      XlsxSheet.enter(xml);
      while (xml.nextChild(1) && !xml.is("sheetData")) {
        for (boolean columns = xml.is("cols"); columns && xml.nextChild(2, "col"); ) {
          notes.styleColumns(
              xml.count("min") - 1, xml.count("max") - 1, styles.apply(xml.count("style")));
        }
      }
    }
  }

  /** They stand behind the rows, and their addresses in the sheet's relationships. */
  void readLinks() throws IOException {
    Map<String, String> addresses = Relationships.links(parts, sheetPart);
    XlsxParts.behindTheRows(
        parts.xml(sheetPart),
        "hyperlink",
        xml -> {
          String place = xml.attribute("location", "");
          String address = addresses.getOrDefault(xml.attribute("id", ""), "");
          notes.add(Origin.LINK, cells(xml), address + (place.isEmpty() ? "" : "#" + place));
        });
  }

  /** A threaded comment also has a note, which only says that it is one. */
  void readComments() throws IOException {
    Relationships related = new Relationships(parts, sheetPart);
    for (String part : related.partsOfKind("comments")) {
      try (XmlScanner xml = parts.xml(part)) {
        while (xml.nextDescendant(0)) {
          if (xml.is("comment")) {
            CellRange cell = cells(xml);
            TextBuffer text = xml.newText();
            if (xml.nextChild(xml.depth(), "text")) {
              XlsxText.appendRuns(xml, text, false);
            }
            notes.add(Origin.COMMENT, cell, text.toString());
          }
        }
      }
    }
    for (String part : related.partsOfKind("threadedComment")) {
      try (XmlScanner xml = parts.xml(part)) {
        xml.nextChild(0);
        for (String thread = ""; xml.nextChild(1, "threadedComment"); ) {
          CellRange cell = cells(xml);
          boolean reply = xml.attribute("parentId") != null;
          thread = (reply ? thread + "\n" : "") + (xml.nextChild(2, "text") ? xml.text() : "");
          notes.add(Origin.COMMENT, cell, thread);
        }
      }
    }
  }

  private static CellRange cells(XmlScanner xml) {
    CellRangeAddress range = XlsxParts.range(xml.attribute("ref", ""));
    return new CellRange(
        range.getFirstRow() + 1L,
        range.getLastRow() + 1L,
        range.getFirstColumn(),
        range.getLastColumn(),
        false);
  }
}
