package io.rawfiles.format.workbook.xml2003;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.SheetSeeker;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * An XML Spreadsheet 2003. Whether a sheet is hidden is stated after its rows, so opening passes
 * over the whole file, unless {@link WorkbookInput#needsNoSheetAfter} lets it stop. That also shows
 * that the file is not cut off.
 */
public final class Xml2003Workbook implements Workbook {
  private static final Pattern R1C1 = Pattern.compile("(?:R([1-9]\\d{0,7}))?(?:C([1-9]\\d{0,4}))?");

  private final WorkbookInput input;

  private final Xml2003Styles styles = new Xml2003Styles();
  private final List<Sheet> sheets = new ArrayList<>();
  private final DefinedNames names = new DefinedNames(List.of());
  private final HeapBudget budget = new HeapBudget("sheets");
  private final SheetSeeker forRows = newSeeker();
  private final SheetSeeker forMerges = newSeeker();
  private boolean date1904;

  /** The sheet that is shown on opening, which therefore is not hidden. */
  private int activeSheet;

  public Xml2003Workbook(WorkbookInput input) throws IOException {
    this.input = input;

    try (XmlScanner xml = scan()) {
      xml.nextChild(0);
      boolean more = true;
      while (more && xml.nextChild(1)) {
        switch (xml.localName()) {
          case "ExcelWorkbook" -> readSettings(xml);
          case "Styles" -> styles.read(xml);
          case "Names" -> readNames(xml, null);
          case "Worksheet" -> more = readSheet(xml);
          default -> {}
        }
      }
      if (more) {
        xml.finish();
      }
    }
  }

  @Override
  public String format() {
    return "xml";
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public RowCursor rows(Sheet sheet) throws IOException {
    return table(forRows.moveTo(sheet), null);
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException {
    MergedRanges ranges = new MergedRanges();
    RowCursor rows = table(forMerges.moveTo(sheet), ranges);
    while (rows.next() != null) {
      // Laying out the rows collects the ranges.
    }
    return ranges.list();
  }

  @Override
  public List<NamedRange> namedRanges() {
    return names.list();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(forRows, forMerges);
  }

  private XmlScanner scan() throws IOException {
    return new XmlScanner(input.stream(), input.options().limits());
  }

  private SheetSeeker newSeeker() {
    return new SheetSeeker(this::scan, XmlScanner::skipElement, "Worksheet");
  }

  private Xml2003Rows table(XmlScanner xml, @Nullable MergedRanges merged) {
    return new Xml2003Rows(
        xml, styles, new CellWriter(input, date1904), input.options().limits(), merged);
  }

  private void readSettings(XmlScanner xml) throws IOException {
    for (int settings = xml.depth(); xml.nextChild(settings); ) {
      if (xml.is("ActiveSheet")) {
        activeSheet = NumberUtils.toInt(xml.text().strip());
      } else {
        date1904 |= xml.is("Date1904");
      }
    }
  }

  /** Returns whether the rest of the file is needed. */
  private boolean readSheet(XmlScanner xml) throws IOException {
    String name = xml.attribute("Name", "Sheet" + (sheets.size() + 1));
    boolean visible = true;
    boolean last = input.needsNoSheetAfter(name, sheets.isEmpty() && activeSheet == 0);
    int rows = 0;
    for (int worksheet = xml.depth();
        rows < WorkbookInput.LONG_SHEET && xml.nextChild(worksheet); ) {
      if (last && xml.is("Table")) {
        while (rows < WorkbookInput.LONG_SHEET && xml.nextChild(worksheet + 1, "Row")) {
          int row = xml.depth();
          boolean hasCell = xml.nextChild(row, "Cell");
          rows += hasCell && xml.nextChild(row, "Cell") ? 1 : 0;
        }
      } else if (xml.is("Names")) {
        readNames(xml, name);
      } else if (xml.is("WorksheetOptions") && xml.nextChild(xml.depth(), "Visible")) {
        visible = !xml.text().contains("Hidden");
      }
    }
    budget.spend(name);
    sheets.add(new Sheet(sheets.size(), name, visible));
    return rows < WorkbookInput.LONG_SHEET;
  }

  private void readNames(XmlScanner xml, @Nullable String scope) throws IOException {
    for (int parent = xml.depth(); xml.nextChild(parent, "NamedRange"); ) {
      String name = xml.attribute("Name");
      String formula = xml.attribute("RefersTo");
      if (name != null && formula != null) {
        names.add(new NamedRange(name, scope, inA1Style(formula), 0, 0));
      }
    }
  }

  /** Turns {@code =Data!R3C2:R5C4} into {@code Data!$B$3:$D$5}; leaves other formulas alone. */
  private static String inA1Style(String formula) {
    int cellsStart = formula.lastIndexOf('!') + 1;
    String[] corners = formula.substring(cellsStart).split(":", 2);
    Matcher first = R1C1.matcher(corners[0]);
    Matcher last = R1C1.matcher(corners[corners.length - 1]);
    if (!formula.startsWith("=") || cellsStart == 0 || !first.matches() || !last.matches()) {
      return formula;
    }
    return formula.substring(1, cellsStart) + inA1Style(first) + ":" + inA1Style(last);
  }

  private static String inA1Style(Matcher corner) {
    int row = NumberUtils.toInt(corner.group(1));
    return DefinedNames.corner(row - 1, NumberUtils.toInt(corner.group(2)) - 1);
  }
}
