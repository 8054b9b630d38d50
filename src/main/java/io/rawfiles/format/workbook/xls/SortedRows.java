package io.rawfiles.format.workbook.xls;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a sheet whose cells are stored in any order, through an index of eight bytes a cell.
 * Of a cell that is stored twice, the later value counts, as in Excel.
 */
final class SortedRows implements RowCursor {
  // An entry is the row, the column and the record's position, from its high bits to its low.
  private static final int COLUMN_SHIFT = 32;
  private static final int ROW_SHIFT = 47;
  private static final int LAST_ROW = 0xFFFF;
  private static final int LAST_COLUMN = (1 << (ROW_SHIFT - COLUMN_SHIFT)) - 1;

  /** A sheet has 65,536 rows of 256 columns. */
  private static final int MOST_CELLS = 1 << 24;

  private final XlsRecords records;
  private final SheetRecords sheet;
  private final CellRecords values;
  private final CellWriter cells;
  private long[] index = new long[1024];
  private int size;
  private int next;
  private int replaced;

  SortedRows(XlsRecords records, SheetRecords sheet, CellRecords values, CellWriter cells) {
    this.records = records;
    this.sheet = sheet;
    this.values = values;
    this.cells = cells;
    long lastRowReached = Long.MAX_VALUE;
    while (sheet.next()) {
      for (int i = values.count() - 1; i >= 0; i--) {
        add(values.row(), values.firstColumn() + i);
        if (values.row() == LAST_ROW) {
          lastRowReached = Math.min(lastRowReached, records.position());
        }
      }
    }
    Arrays.sort(index, 0, size);
    for (int entry = 0; entry < size; entry++) {
      if (isReplaced(entry)) {
        replaced++;
        if (position(entry) < lastRowReached && lastRowReached < position(entry + 1)) {
          throw ReadException.fault(
              "the sheet was given more than the 65,536 rows that xls has, and they overwrite its"
                  + " first",
              "Export the data as xlsx or CSV");
        }
      }
    }
  }

  /** How many stored values a later one replaces. */
  int replacedValues() {
    return replaced;
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (next == size) {
      return null;
    }
    long row = index[next] >>> ROW_SHIFT;
    cells.startRow(row + 1);
    sheet.describe((int) row, cells);
    for (; next < size && index[next] >>> ROW_SHIFT == row; next++) {
      if (!isReplaced(next)) {
        records.seek(position(next));
        records.next();
        values.write((int) (index[next] >>> COLUMN_SHIFT) & LAST_COLUMN);
      }
    }
    return cells.row();
  }

  private long position(int entry) {
    return index[entry] & 0xFFFFFFFFL;
  }

  private boolean isReplaced(int entry) {
    return entry + 1 < size && index[entry] >>> COLUMN_SHIFT == index[entry + 1] >>> COLUMN_SHIFT;
  }

  private void add(long row, int column) {
    if (column > LAST_COLUMN || size == MOST_CELLS || records.position() > 0xFFFFFFFFL) {
      throw ReadException.corrupt("the sheet is larger than an xls sheet can be")
          .atCell(row + 1, column);
    }
    if (size == index.length) {
      index = Arrays.copyOf(index, 2 * size);
    }
    index[size++] = row << ROW_SHIFT | (long) column << COLUMN_SHIFT | records.position();
  }

  @Override
  public void close() {}
}
