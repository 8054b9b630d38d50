package io.rawfiles.format.workbook.xlsx;

import io.rawfiles.format.workbook.ooxml.CellAddress;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.ooxml.SheetCursor;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.CellRange;
import java.io.IOException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Walks the rows and cells of an XML worksheet. A reference says where a row or cell is; one
 * without follows the one before.
 */
final class XlsxSheet implements SheetCursor.Reader {
  // The depths of worksheet, sheetData and row.
  private static final int SHEET = 1;
  private static final int DATA = 2;
  private static final int ROW = 3;

  private final XmlScanner xml;
  private final CellContext context;
  private final Formulas formulas;
  private final XlsxCell cell;
  private final IntConsumer frozenRows;
  private final CellAddress address = new CellAddress();
  private @Nullable PlainCells plainCells;
  private int column;

  // The row whose start tag was read last, and what that tag says.
  private long describedRow = -1;
  private boolean hidden;
  private int outlineLevel;
  private int rowStyle;

  /** Whether the scanner is on the start tag of a cell that turned out to begin another row. */
  private boolean atCell;

  XlsxSheet(
      XmlScanner xml,
      CellContext context,
      Formulas formulas,
      RichValues richValues,
      IntConsumer frozenRows) {
    this.frozenRows = frozenRows;
    this.xml = xml;
    this.context = context;
    this.formulas = formulas;
    this.cell = new XlsxCell(xml, context, formulas, richValues);
  }

  /** Moves to the root element of a sheet part. */
  static void enter(XmlScanner xml) throws IOException {
    if (!xml.nextChild(0) || !xml.is("worksheet")) {
      throw ReadException.corrupt("the sheet's part is not a worksheet");
    }
  }

  @Override
  public long readRow(long number) throws IOException {
    if (number == describedRow) {
      context.cells().describeRow(hidden, outlineLevel);
      if (rowStyle > 0) {
        context.cells().looks().describeRest(rowStyle);
      }
    }
    if (number == 0) {
      enter(xml);
    } else if (atCell) {
      readCell(number);
    }
    while (true) {
      if (plainCells != null && xml.isBetweenChildren(ROW)) {
        column = plainCells.read(number, column);
        // Only the scanner reads the style of a row.
        int next = context.cells().looks().wantsStyles() ? 0 : plainCells.nextRow();
        if (next != 0) {
          column = 0;
          if (next != number) {
            describedRow = next;
            hidden = plainCells.hidden();
            outlineLevel = plainCells.outlineLevel();
            return next;
          }
          continue;
        }
      }
      if (!xml.nextDescendant(SHEET)) {
        xml.finish();
        return END;
      }
      long row = visit(number);
      if (row != number) {
        return row;
      }
    }
  }

  @Override
  public void drain() throws IOException {
    xml.window().drain();
  }

  @Override
  public void close() throws IOException {
    xml.close();
  }

  /** Deals with the element at hand if it belongs to the current row, and returns its row. */
  private long visit(long current) throws IOException {
    if (xml.depth() == ROW && xml.is("row")) {
      if (plainCells == null) {
        plainCells = new PlainCells(xml.window(), xml.prefix(), context, formulas);
      }
      column = 0;
      long row = readAddress() ? address.rowOr(current + 1) : current + 1;
      describedRow = row;
      hidden = xml.flag("hidden");
      rowStyle = xml.flag("customFormat") ? xml.count("s") : 0;
      outlineLevel = xml.count("outlineLevel");
      return row;
    }
    if (xml.depth() > DATA && xml.is("c")) {
      return visitCell(current);
    }
    if (xml.depth() == DATA && xml.is("sheetViews")) {
      readView();
    } else if (xml.depth() != DATA || !xml.is("sheetData")) {
      xml.skipElement();
    }
    return current;
  }

  /** The frozen rows count from the first that the view shows. */
  private void readView() throws IOException {
    if (xml.nextChild(DATA, "sheetView")) {
      TextBuffer topLeft = xml.attributeBytes("topLeftCell");
      CellRange corner = topLeft == null ? null : CellRange.parse(topLeft.toString());
      if (xml.nextChild(DATA + 1, "pane")
          && String.valueOf(xml.attributeBytes("state")).startsWith("frozen")
          && xml.count("ySplit") > 0) {
        frozenRows.accept(xml.count("ySplit") + (corner == null ? 0 : (int) corner.firstRow() - 1));
      }
    }
    while (xml.depth() >= DATA) {
      xml.skipElement();
    }
  }

  private long visitCell(long current) throws IOException {
    long row = Math.max(current, 1);
    if (readAddress()) {
      column = address.columnOr(column);
      row = address.rowOr(row);
    }
    if (row == current) {
      readCell(row);
    } else {
      atCell = true;
    }
    return row;
  }

  private boolean readAddress() {
    TextBuffer reference = xml.attributeBytes("r");
    if (reference != null) {
      address.parse(reference);
    }
    return reference != null;
  }

  private void readCell(long row) throws IOException {
    atCell = false;
    try {
      cell.read(column);
    } catch (ReadException e) {
      throw e.atCell(row, column);
    }
    column = CellAddress.after(column);
  }
}
