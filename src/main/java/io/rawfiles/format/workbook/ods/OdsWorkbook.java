package io.rawfiles.format.workbook.ods;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.SheetSeeker;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.xml.RowSkipper;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * All sheets lie in one part, with their names among them. Opening therefore passes over the whole
 * part, which also proves its checksum.
 */
final class OdsWorkbook implements Workbook {
  private static final String CONTENT = "content.xml";
  static final String STYLES = "styles.xml";
  private static final String UNNAMED = "__Anonymous";
  private static final Token ROW = new Token("table:table-row");

  /** As in {@code $'My Sheet'.$B$3:.$F$35} (9.2.1). */
  private static final Pattern RANGE =
      Pattern.compile(
          "\\$?('(?:[^']++|'')*+'|[^.']++)\\.([$\\w]++)(?::(?:\\$?\\1)?\\.([$\\w]++))?");

  private final ZipParts parts;
  private final WorkbookInput input;
  private final OdsStyles styles;
  private final List<Sheet> sheets = new ArrayList<>();
  private final DefinedNames names = new DefinedNames(List.of());
  private final HeapBudget budget = new HeapBudget("sheets");
  private final CellWriter cells;
  private final SheetSeeker forRows = newSeeker();
  private final SheetSeeker forMerges = newSeeker();
  private String officePrefix = "";
  private boolean date1904;

  /** Takes over the parts if it succeeds. */
  OdsWorkbook(ZipParts parts, WorkbookInput input, boolean listsStyles) throws IOException {
    styles = new OdsStyles(listsStyles && !parts.has(STYLES));
    this.parts = parts;
    this.input = input;
    if (parts.has(STYLES)) {
      try (XmlScanner xml = parts.xml(STYLES)) {
        xml.nextChild(0);
        // The automatic styles here are those of page headers, and reuse the content's names.
        while (xml.nextChild(1, "styles")) {
          styles.read(xml);
        }
        xml.finish();
      }
    }
    try (XmlScanner xml = parts.xml(CONTENT)) {
      xml.nextChild(0);
      officePrefix = xml.prefix();
      while (xml.nextChild(1)) {
        if (xml.is("automatic-styles")) {
          styles.read(xml);
        } else if (xml.is("body") && xml.nextChild(2, "spreadsheet")) {
          readSpreadsheet(xml);
        }
      }
      xml.finish();
    }
    if (sheets.isEmpty()) {
      throw ReadException.corrupt("the spreadsheet has no sheet");
    }
    cells = new CellWriter(input, date1904);
  }

  @Override
  public String format() {
    return "ods";
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public RowCursor rows(Sheet sheet) throws IOException {
    XmlScanner scanner = forRows.moveTo(sheet);
    OdsCell cell = new OdsCell(scanner, officePrefix, styles, cells);
    return new OdsRows(new OdsGrid(scanner), cell, cells, input.options().limits());
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException {
    MergedRanges ranges = new MergedRanges();
    OdsGrid grid = new OdsGrid(forMerges.moveTo(sheet));
    while (grid.nextRow()) {
      while (grid.nextCell()) {
        grid.addMergedRanges(ranges);
      }
    }
    return ranges.list();
  }

  @Override
  public List<NamedRange> namedRanges() {
    return names.list();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(forRows, forMerges, parts);
  }

  private SheetSeeker newSeeker() {
    return new SheetSeeker(
        () -> parts.xml(CONTENT), xml -> skipSheet(xml, () -> {}), "body", "spreadsheet", "table");
  }

  private void readSpreadsheet(XmlScanner xml) throws IOException {
    for (int parent = xml.depth(); xml.nextChild(parent); ) {
      switch (xml.localName()) {
        case "table" -> readSheet(xml);
        case "named-expressions", "database-ranges" -> readNames(xml, null);
        case "calculation-settings" ->
            date1904 =
                xml.nextChild(xml.depth(), "null-date")
                    && xml.attribute("date-value", "").startsWith("1904");
        default -> {}
      }
    }
  }

  private void readSheet(XmlScanner xml) throws IOException {
    String name = xml.attribute("name", "Sheet" + (sheets.size() + 1));
    budget.spend(name);
    sheets.add(new Sheet(sheets.size(), name, !styles.hidesSheet(xml.attribute("style-name", ""))));
    String printed = xml.attribute("print-ranges");
    if (printed != null) {
      names.add(new NamedRange("Print_Area", name, inA1Style(printed), 0, 0));
    }
    skipSheet(xml, () -> readNames(xml, name));
  }

  /** Moves from a sheet's start tag past its end, and hands over where its own names stand. */
  private static void skipSheet(XmlScanner xml, IORunnable onNames) throws IOException {
    for (int sheet = xml.depth(); xml.nextChild(sheet); ) {
      if (xml.is("named-expressions")) {
        onNames.run();
      } else {
        RowSkipper.skip(xml, ROW);
      }
    }
  }

  private void readNames(XmlScanner xml, @Nullable String scope) throws IOException {
    for (int parent = xml.depth(); xml.nextChild(parent); ) {
      String name = xml.attribute("name", "");
      if (!xml.is("database-range")) {
        String cells = xml.attribute("cell-range-address", "");
        names.add(new NamedRange(name, scope, inA1Style(cells), 0, 0));
      } else if (xml.flag("display-filter-buttons") || !name.startsWith(UNNAMED)) {
        String shown = name.startsWith(UNNAMED) ? DefinedNames.FILTER : name;
        int headerRows = xml.attribute("contains-header", "true").equals("true") ? 1 : 0;
        String cells = xml.attribute("target-range-address", "");
        names.add(new NamedRange(shown, null, inA1Style(cells), headerRows, 0));
      }
    }
  }

  private static String inA1Style(String address) {
    Matcher range = RANGE.matcher(address);
    if (!range.matches()) {
      return DefinedNames.NOT_A_BLOCK;
    }
    String sheet = range.group(1);
    return (sheet.startsWith("'") ? sheet + "!" : DefinedNames.sheetPrefix(sheet))
        + range.group(2)
        + ":"
        + range.group(range.group(3) == null ? 2 : 3);
  }
}
