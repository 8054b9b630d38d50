package io.rawfiles.format.workbook.xlsb;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.ooxml.CellAddress;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.ooxml.SheetCursor;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.function.IntConsumer;
import org.apache.poi.hssf.util.RKUtil;
import org.apache.poi.ss.usermodel.FormulaError;

/** Walks the row and cell records of a binary worksheet (MS-XLSB 2.1.7.62). */
final class XlsbSheet implements SheetCursor.Reader {
  // Record types, MS-XLSB 2.3.2.
  static final int END_SHEET = 130;
  private static final int ROW_HEADER = 0;
  private static final int BLANK = 1;
  private static final int RK = 2;
  private static final int ERROR = 3;
  private static final int BOOLEAN = 4;
  private static final int REAL = 5;
  private static final int STRING = 6;
  private static final int SHARED_STRING = 7;
  private static final int FORMULA_STRING = 8;
  private static final int FORMULA_NUMBER = 9;
  private static final int FORMULA_BOOLEAN = 10;
  private static final int FORMULA_ERROR = 11;
  private static final int VALUE_METADATA = 50;
  private static final int RICH_STRING = 62;
  private static final int VIEW = 137;
  private static final int PANE = 151;

  // Excel also reads short forms of BLANK to SHARED_STRING and of RICH_STRING, without a column.
  private static final int SHORT_BLANK = 12;
  private static final int SHORT_SHARED_STRING = 18;
  private static final int SHORT_RICH_STRING = 61;

  /** The rest of a Cell structure's second field is flags. */
  private static final int STYLE_BITS = 0xFFFFFF;

  // A BrtRowHdr has iOutLevel and fDyZero in the last of the eight bytes after its number.
  private static final int ROW_FIELDS = 8;
  private static final int ZERO_HEIGHT = 0x10;
  private static final int OUTLINE_LEVEL = 0x07;

  // A BrtPane ends in fFrozen and fFrozenNoSplit.
  private static final int PANE_BYTES = 29;
  private static final int FROZEN = 0x03;

  private final XlsbRecords records;
  private final CellWriter cells;
  private final Styles styles;
  private final SharedStrings strings;
  private final IntConsumer frozenRows;
  private int topRow;
  private int nextColumn;
  private int rowFlags;

  /** Whether the next cell stands for a picture, linked data or a newer error. */
  private boolean rich;

  XlsbSheet(XlsbRecords records, CellContext context, IntConsumer frozenRows) {
    this.frozenRows = frozenRows;
    this.records = records;
    cells = context.cells();
    styles = context.styles();
    strings = context.strings();
  }

  /** Refuses an index that no sheet has. */
  static int rowOrColumn(int index) {
    if (index < 0 || index > CellAddress.LARGEST) {
      throw ReadException.corrupt("a record points outside the sheet");
    }
    return index;
  }

  @Override
  public long readRow(long number) throws IOException {
    cells.describeRow((rowFlags & ZERO_HEIGHT) != 0, rowFlags & OUTLINE_LEVEL);
    while (records.next()) {
      int type = records.type();
      if (type == ROW_HEADER) {
        nextColumn = 0;
        long row = rowOrColumn(records.readInt()) + 1L;
        if (row != number) {
          rowFlags = readRowFlags();
          return row;
        }
      } else if (type < SHORT_BLANK || type == RICH_STRING) {
        readCell(type, number, rowOrColumn(records.readInt()));
      } else if (type <= SHORT_SHARED_STRING) {
        readCell(type - SHORT_BLANK + BLANK, number, nextColumn);
      } else if (type == SHORT_RICH_STRING) {
        readCell(RICH_STRING, number, nextColumn);
      } else if (type == VALUE_METADATA) {
        rich = true;
      } else if ((type == VIEW || type == PANE) && records.remaining() >= PANE_BYTES) {
        readView(type);
      }
    }
    return END;
  }

  @Override
  public void drain() throws IOException {
    records.drain();
  }

  @Override
  public void close() throws IOException {
    records.close();
  }

  /** The frozen rows count from the first that the view shows. */
  private void readView(int type) throws IOException {
    if (type == VIEW) {
      records.skip(Short.BYTES + Integer.BYTES); // Flags and xlView
      topRow = records.readInt();
      return;
    }
    records.skip(Double.BYTES); // xnumXSplit
    int rows = (int) records.readDouble();
    records.skip(3 * Integer.BYTES);
    if ((records.readByte() & FROZEN) != 0 && rows > 0) {
      frozenRows.accept(Math.max(0, topRow + rows));
    }
  }

  private int readRowFlags() throws IOException {
    if (records.remaining() < ROW_FIELDS) {
      return 0;
    }
    records.skip(ROW_FIELDS - 1);
    return records.readByte();
  }

  private void readCell(int type, long row, int column) throws IOException {
    if (row == 0) {
      throw ReadException.corrupt("a cell is stored before the first row");
    }
    nextColumn = CellAddress.after(column);
    int style = records.readInt() & STYLE_BITS;
    switch (type) {
      case RK -> cells.number(column, RKUtil.decodeNumber(records.readInt()), styles.format(style));
      case REAL, FORMULA_NUMBER -> cells.number(column, records.readDouble(), styles.format(style));
      case SHARED_STRING -> strings.writeCell(records.readInt(), column, cells);
      case STRING, FORMULA_STRING -> writeText(column, records.readText());
      case RICH_STRING -> writeText(column, XlsbStrings.readRichText(records));
      case BOOLEAN, FORMULA_BOOLEAN -> cells.bool(column, records.readByte() != 0);
      case ERROR, FORMULA_ERROR -> writeError(column, records.readByte());
      default -> {} // A blank cell has only a style.
    }
    cells.style(column, styles.look(style));
    rich = false;
  }

  private void writeError(int column, int code) {
    if (rich && code == FormulaError.VALUE.getCode()) {
      cells.richValueWithoutText(column);
    } else {
      cells.errorCode(column, code);
    }
  }

  private void writeText(int column, TextBuffer text) {
    cells.text(column, text.bytes(), 0, text.length());
  }
}
