package io.rawfiles.format.workbook.xlsb;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.ooxml.PartFormat;
import io.rawfiles.format.workbook.ooxml.SheetCursor;
import io.rawfiles.format.workbook.ooxml.ZipParts;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.NamedRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.apache.poi.ss.util.CellRangeAddress;

/** The binary parts of xlsb. */
public final class XlsbParts implements PartFormat {
  // Record types, MS-XLSB 2.3.2.
  private static final int END_BOOK = 132;
  private static final int BOOK_PROPERTIES = 153;
  private static final int SHEET = 156;
  private static final int MERGED_RANGE = 176;
  private static final int END_STYLE_SHEET = 279;
  private static final int BEGIN_TABLE = 343;
  private static final int END_TABLE = 344;

  private final ZipParts parts;

  public XlsbParts(ZipParts parts) {
    this.parts = parts;
  }

  @Override
  public String name() {
    return "xlsb";
  }

  @Override
  public String partExtension() {
    return ".bin";
  }

  @Override
  public Contents contents(String workbookPart) throws IOException {
    List<Tab> tabs = new ArrayList<>();
    HeapBudget budget = new HeapBudget("sheets");
    boolean date1904 = false;
    boolean hasNames = false;
    try (XlsbRecords records = records(workbookPart, END_BOOK)) {
      while (records.next()) {
        hasNames |= records.type() == XlsbNames.NAME;
        if (records.type() == BOOK_PROPERTIES) {
          date1904 = (records.readByte() & 1) != 0; // f1904
        } else if (records.type() == SHEET) {
          Tab tab = readTab(records);
          budget.spend(tab.name(), tab.relationshipId());
          tabs.add(tab);
        }
      }
    }
    return new Contents(tabs, date1904, hasNames, Map.of());
  }

  @Override
  public void definedNames(String workbookPart, DefinedNames names) throws IOException {
    try (XlsbRecords records = records(workbookPart, END_BOOK)) {
      XlsbNames.read(records, names);
    }
  }

  @Override
  public NamedRange table(String tablePart, String sheetName) throws IOException {
    NamedRange table = null;
    try (XlsbRecords records = records(tablePart, END_TABLE)) {
      while (records.next()) {
        if (records.type() == BEGIN_TABLE) {
          table = readTable(records, sheetName);
        }
      }
    }
    if (table == null) {
      throw ReadException.corrupt("the part " + ReadException.quote(tablePart) + " has no table");
    }
    return table;
  }

  @Override
  public void readStyles(String stylesPart, Styles styles) throws IOException {
    try (XlsbRecords records = records(stylesPart, END_STYLE_SHEET)) {
      new XlsbStyles(records).readInto(styles);
    }
  }

  @Override
  public SharedStrings.Loader strings(String stringsPart) throws IOException {
    return new XlsbStrings(records(stringsPart, XlsbStrings.END_TABLE));
  }

  @Override
  public void mergedRanges(String sheetPart, MergedRanges ranges) throws IOException {
    try (XlsbRecords records = records(sheetPart, XlsbSheet.END_SHEET)) {
      while (records.next()) {
        if (records.type() == MERGED_RANGE) {
          ranges.add(readRange(records));
        }
      }
    }
  }

  @Override
  public SheetCursor.Reader rows(String sheetPart, CellContext context, IntConsumer frozenRows)
      throws IOException {
    return new XlsbSheet(records(sheetPart, XlsbSheet.END_SHEET), context, frozenRows);
  }

  private XlsbRecords records(String part, int closingRecord) throws IOException {
    return new XlsbRecords(parts.window(part), closingRecord, parts.limits());
  }

  /** A BrtBundleSh. */
  private static Tab readTab(XlsbRecords records) throws IOException {
    boolean visible = records.readInt() == 0;
    int tabId = records.readInt();
    int count = records.readInt();
    // The betas of Excel 2007 put a zero before iTabID, so a count follows where text should.
    if (tabId == 0 && count > 0 && records.peekInt() >>> Character.SIZE == 0) {
      count = records.readInt();
    }
    String relationshipId = records.readText(count).toString();
    return new Tab(records.readText().toString(), relationshipId, visible);
  }

  /** A BrtBeginList. */
  private static NamedRange readTable(XlsbRecords records, String sheetName) throws IOException {
    String reference = DefinedNames.sheetPrefix(sheetName) + readRange(records).formatAsString();
    records.skip(2 * Integer.BYTES); // lt and idList
    int headerRows = records.readInt();
    int totalsRows = records.readInt();
    records.skip(8 * Integer.BYTES); // Flags, six formats and dwConnID
    String name = records.readText().toString();
    String displayName = records.readText().toString();
    return new NamedRange(
        displayName.isEmpty() ? name : displayName, null, reference, headerRows, totalsRows);
  }

  /** An UncheckedRfX. */
  private static CellRangeAddress readRange(XlsbRecords records) throws IOException {
    int firstRow = XlsbSheet.rowOrColumn(records.readInt());
    int lastRow = XlsbSheet.rowOrColumn(records.readInt());
    int firstColumn = XlsbSheet.rowOrColumn(records.readInt());
    int lastColumn = XlsbSheet.rowOrColumn(records.readInt());
    if (lastRow < firstRow || lastColumn < firstColumn) {
      throw ReadException.corrupt("a range ends before it starts");
    }
    return new CellRangeAddress(firstRow, lastRow, firstColumn, lastColumn);
  }
}
