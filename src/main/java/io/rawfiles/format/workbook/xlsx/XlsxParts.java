package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.cell.CellLooks;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.facts.SheetNotes;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.ooxml.PartFormat;
import io.rawfiles.format.workbook.ooxml.SheetCursor;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.RowSkipper;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TableMark;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.address.DataAddress;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** The XML parts of xlsx and xlsm, Transitional or Strict (ECMA-376 part 1, clause 18). */
public final class XlsxParts implements PartFormat {
  private final ZipParts parts;

  private final RichValues richValues;
  private boolean calculatesOnLoad;

  public XlsxParts(ZipParts parts, String workbookPart) {
    this.parts = parts;

    this.richValues = new RichValues(parts, workbookPart);
  }

  @Override
  public String name() {
    return "xlsx";
  }

  @Override
  public String partExtension() {
    return ".xml";
  }

  @Override
  public Contents contents(String workbookPart) throws IOException {
    List<Tab> tabs = new ArrayList<>();
    HeapBudget budget = new HeapBudget("sheets");
    Map<Tab, TableMark> marks = new HashMap<>();
    boolean date1904 = false;
    boolean hasNames = false;
    try (XmlScanner xml = parts.xml(workbookPart)) {
      if (!xml.nextChild(0) || !xml.is("workbook")) {
        throw ReadException.notATable(PartFormat.describeRoot(xml.localName()));
      }
      while (xml.nextChild(1)) {
        if (xml.is("workbookPr")) {
          date1904 |= xml.flag("date1904");
        } else if (xml.is("calcPr")) {
          calculatesOnLoad = xml.flag("fullCalcOnLoad");
        } else if (xml.is("sheets")) {
          while (xml.nextChild(2, "sheet")) {
            String state = text(xml, "state").strip();
            boolean hidden =
                state.equalsIgnoreCase("hidden") || state.equalsIgnoreCase("veryHidden");
            Tab tab = new Tab(text(xml, "name"), text(xml, "id"), !hidden);
            budget.spend(tab.name(), tab.relationshipId());
            tabs.add(tab);
          }
        } else if (xml.is("definedNames")) {
          while (xml.nextChild(2, "definedName")) {
            hasNames = true;
            addMark(xml, tabs, marks);
          }
        }
      }
      xml.finish();
    }
    return new Contents(tabs, date1904, hasNames, marks);
  }

  /**
   * Reads the name by which rawfiles marks a table that it wrote. One that no longer starts at A1,
   * since rows or columns were inserted before it, is ignored.
   */
  private static void addMark(XmlScanner xml, List<Tab> tabs, Map<Tab, TableMark> marks)
      throws IOException {
    String name = text(xml, "name");
    boolean header = name.equals(TableMark.name(true));
    if (header || name.equals(TableMark.name(false))) {
      int tab = number(xml, "localSheetId", -1);
      CellRange cells = DataAddress.parse(xml.text()).range();
      if (tab >= 0
          && tab < tabs.size()
          && cells != null
          && cells.firstRow() == 1
          && cells.firstColumn() == 0
          && cells.lastRow() <= SpreadsheetVersion.EXCEL2007.getMaxRows()) {
        marks.put(tabs.get(tab), new TableMark(header, cells.lastRow(), cells.lastColumn() + 1));
      }
    }
  }

  @Override
  public void definedNames(String workbookPart, DefinedNames names) throws IOException {
    try (XmlScanner xml = parts.xml(workbookPart)) {
      xml.nextChild(0);
      while (xml.nextChild(1, "definedNames")) {
        while (xml.nextChild(2, "definedName")) {
          String name = text(xml, "name");
          int tab = number(xml, "localSheetId", -1);
          names.add(name, tab, XlsxText.unescape(xml.text(), xml).strip());
        }
      }
    }
  }

  @Override
  public NamedRange table(String tablePart, String sheetName) throws IOException {
    try (XmlScanner xml = parts.xml(tablePart)) {
      xml.nextChild(0);
      String displayName = text(xml, "displayName");
      NamedRange table =
          new NamedRange(
              displayName.isEmpty() ? text(xml, "name") : displayName,
              null,
              DefinedNames.sheetPrefix(sheetName) + text(xml, "ref"),
              number(xml, "headerRowCount", 1),
              number(xml, "totalsRowCount", 0));
      xml.finish();
      return table;
    }
  }

  @Override
  public void readStyles(String stylesPart, Styles styles) throws IOException {
    XlsxLooks looks = new XlsxLooks();
    try (XmlScanner xml = parts.xml(stylesPart)) {
      xml.nextChild(0);
      while (xml.nextChild(1)) {
        if (xml.is("numFmts")) {
          while (xml.nextChild(2, "numFmt")) {
            styles.addPattern(number(xml, "numFmtId", -1), text(xml, "formatCode"));
          }
        } else if (xml.is("fonts")) {
          looks.readFonts(xml);
        } else if (xml.is("fills")) {
          looks.readFills(xml);
        } else if (xml.is("cellXfs")) {
          while (xml.nextChild(2, "xf")) {
            styles.addStyle(number(xml, "numFmtId", 0), looks.read(xml));
          }
        }
      }
      xml.finish();
    }
  }

  @Override
  public SharedStrings.Loader strings(String stringsPart) throws IOException {
    return new XlsxStrings(parts.xml(stringsPart));
  }

  @Override
  public void mergedRanges(String sheetPart, MergedRanges ranges) throws IOException {
    behindTheRows(parts.xml(sheetPart), "mergeCell", xml -> ranges.add(range(text(xml, "ref"))));
  }

  /** Visits the items of one of the lists that follow a sheet's rows, and closes the scanner. */
  static void behindTheRows(XmlScanner sheet, String item, Consumer<XmlScanner> action)
      throws IOException {
    try (XmlScanner xml = sheet) {
      XlsxSheet.enter(xml);
      Token row = new PlainMarkup(xml.prefix()).token("%row");
      while (xml.nextChild(1)) {
        boolean wanted = xml.is(item + "s");
        while (xml.nextChild(2)) {
          if (wanted && xml.is(item)) {
            action.accept(xml);
          } else {
            RowSkipper.skip(xml, row);
          }
        }
      }
      xml.finish();
    }
  }

  @Override
  public IntFunction<CellFacts> styleFacts(
      Styles styles, @Nullable String stylesPart, @Nullable String themePart) throws IOException {
    XlsxFacts facts = new XlsxFacts();
    if (themePart != null) {
      try (XmlScanner xml = parts.xml(themePart)) {
        facts.readTheme(xml);
      }
    }
    if (stylesPart != null) {
      try (XmlScanner xml = parts.xml(stylesPart)) {
        facts.readStyles(xml);
      }
    }
    return styles.facts(facts::colours);
  }

  @Override
  public void readNotes(
      String sheetPart, CellLooks wanted, IntFunction<CellFacts> styles, SheetNotes notes)
      throws IOException {
    XlsxNotes reader = new XlsxNotes(parts, sheetPart, notes);
    reader.readColumnStyles(styles);
    if (wanted.wants(Origin.LINK)) {
      reader.readLinks();
    }
    if (wanted.wants(Origin.COMMENT)) {
      reader.readComments();
    }
  }

  @Override
  public SheetCursor.Reader rows(String sheetPart, CellContext context, IntConsumer frozenRows)
      throws IOException {
    Formulas formulas =
        new Formulas(
            calculatesOnLoad ? () -> anyRealResult(sheetPart) : null, context.cells().looks());
    return new XlsxSheet(parts.xml(sheetPart), context, formulas, richValues, frozenRows);
  }

  private boolean anyRealResult(String sheetPart) throws IOException {
    try (XmlScanner xml = parts.xml(sheetPart)) {
      return Formulas.anyRealResult(xml);
    }
  }

  static CellRangeAddress range(String reference) {
    try {
      AreaReference area = new AreaReference(reference.strip(), SpreadsheetVersion.EXCEL2007);
      CellReference first = area.getFirstCell();
      CellReference last = area.getLastCell();
      if (first.getRow() < 0 || first.getCol() < 0) {
        throw new IllegalArgumentException("A corner is not a cell");
      }
      return new CellRangeAddress(first.getRow(), last.getRow(), first.getCol(), last.getCol());
    } catch (RuntimeException e) {
      throw ReadException.corrupt(ReadException.quote(reference) + " is not a range of cells", e);
    }
  }

  /** An attribute of the type ST_Xstring; empty if it is absent. */
  private static String text(XmlScanner xml, String attribute) {
    return XlsxText.unescape(xml.attribute(attribute, ""), xml);
  }

  private static int number(XmlScanner xml, String attribute, int absent) {
    String value = text(xml, attribute).strip();
    try {
      return value.isEmpty() ? absent : Integer.parseInt(value);
    } catch (NumberFormatException e) {
      throw ReadException.corrupt(
          "the workbook's " + attribute + " " + ReadException.quote(value) + " is not a number", e);
    }
  }
}
