package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import org.apache.poi.hssf.record.DBCellRecord;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet whose cells are stored in reading order, as Excel stores them. */
final class StoredOrderRows implements RowCursor {
  /** After this many of Excel's blocks of 32 rows, all in order, the rest is trusted to be too. */
  private static final int CONVINCING_BLOCKS = 32;

  private final SheetRecords sheet;
  private final CellRecords values;
  private final CellWriter cells;
  private int count;
  private long firstFreePlace;

  StoredOrderRows(SheetRecords sheet, CellRecords values, CellWriter cells) {
    this.sheet = sheet;
    this.values = values;
    this.cells = cells;
    advance();
  }

  /** Whether each cell follows the one before it. Passes over the sheet without decoding it. */
  static boolean fits(XlsRecords records, SheetRecords sheet, CellRecords values) {
    long free = 0;
    int blocks = 0;
    while (blocks < CONVINCING_BLOCKS && sheet.next()) {
      blocks += records.type() == DBCellRecord.sid ? 1 : 0;
      int count = values.count();
      if (count > 0) {
        if (place(values) < free) {
          return false;
        }
        free = place(values) + count;
      }
    }
    return true;
  }

  private static long place(CellRecords values) {
    return (long) values.row() << 32 | values.firstColumn();
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (count == 0) {
      return null;
    }
    int row = values.row();
    cells.startRow(row + 1L);
    sheet.describe(row, cells);
    do {
      int first = values.firstColumn();
      if (place(values) < firstFreePlace) {
        throw ReadException.corrupt("the cell is stored out of its turn").atCell(row + 1L, first);
      }
      firstFreePlace = place(values) + count;
      for (int column = first; column < first + count; column++) {
        values.write(column);
      }
      advance();
    } while (count > 0 && values.row() == row);
    return cells.row();
  }

  private void advance() {
    count = 0;
    while (count == 0 && sheet.next()) {
      count = values.count();
    }
  }

  @Override
  public void close() {}
}
