package io.rawfiles.format.workbook.ods;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one sheet. A repeated row or cell with a value is spelt out, and what that adds
 * counts towards {@code maxInflatedBytes} before it is made.
 */
final class OdsRows implements RowCursor {
  /** The last row of LibreOffice's very large sheets. */
  private static final int LAST_ROW = 1 << 24;

  /** What a repeated cell counts for: less than the markup that it would take if written out. */
  private static final int CELL_BYTES = 64;

  private final OdsGrid grid;
  private final OdsCell cell;
  private final CellWriter cells;
  private final Limits limits;
  private long spent;
  private @Nullable Row repeated;
  private int repeatsMade;

  OdsRows(OdsGrid grid, OdsCell cell, CellWriter cells, Limits limits) {
    this.grid = grid;
    this.cell = cell;
    this.cells = cells;
    this.limits = limits;
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (repeated != null && ++repeatsMade < grid.rowCount()) {
      return repeat(repeated);
    }
    repeated = null;
    while (grid.nextRow()) {
      Row row = readRow();
      if (row.size() > 0) {
        if (grid.rowCount() == 0 || grid.row() + grid.rowCount() - 1 > LAST_ROW) {
          throw ReadException.corrupt("a row with values lies outside any sheet").atRow(grid.row());
        }
        spend(grid.rowCount() * (long) row.spanEnd());
        spend((grid.rowCount() - 1L) * row.size() * CELL_BYTES);
        repeated = grid.rowCount() > 1 ? row.copy() : null;
        repeatsMade = 0;
        return row;
      }
    }
    return null;
  }

  private Row readRow() throws IOException {
    startRow(grid.row());
    try {
      while (grid.nextCell()) {
        String style = grid.cellStyle();
        if (cell.read()) {
          writeRepeats(style);
        }
      }
    } catch (ReadException e) {
      throw e.atCell(grid.row(), grid.column());
    }
    return cells.row();
  }

  private void writeRepeats(@Nullable String style) {
    int end = grid.column() + grid.columnCount();
    if (grid.columnCount() == 0) {
      throw ReadException.corrupt("a cell with a value is repeated 0 times");
    }
    if (end > limits.maxColumns()) {
      throw limits.tooManyColumns();
    }
    spend((grid.columnCount() - 1L) * CELL_BYTES);
    for (int column = grid.column(); column < end; column++) {
      cell.write(column, style == null ? grid.columnStyle(column) : style);
    }
  }

  /**
   * Makes the row again from a copy, since the caller may have changed the one that it was given.
   */
  private Row repeat(Row first) {
    Row row = startRow(first.number() + repeatsMade);
    row.setFirstStyle(first.firstStyle());
    for (int at = 0; at < first.size(); at++) {
      row.addFrom(first, at, first.column(at));
    }
    return row;
  }

  private Row startRow(long number) {
    cells.startRow(number);
    cells.describeRow(grid.isHidden(), grid.outlineLevel());
    return cells.row();
  }

  private void spend(long bytes) {
    spent += bytes;
    if (spent > limits.maxInflatedBytes()) {
      throw limits.partTooLarge("with its repeats written out, the sheet").atRow(grid.row());
    }
  }

  /** The scanner belongs to the workbook. */
  @Override
  public void close() {}
}
