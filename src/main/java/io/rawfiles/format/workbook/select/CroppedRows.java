package io.rawfiles.format.workbook.select;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that have a value inside a selection, cut to its columns. */
final class CroppedRows implements RowCursor {
  private final RowCursor rows;
  private final Selection selection;
  private final boolean allColumns;
  private long previous;
  private boolean valueInSheet;
  private boolean valueInSelection;
  private boolean ended;

  CroppedRows(RowCursor rows, Selection selection) {
    this.rows = rows;
    this.selection = selection;
    this.allColumns = selection.firstColumn() == 0 && selection.lastColumn() == Integer.MAX_VALUE;
    this.previous = Math.max(0, selection.firstRow() - 1);
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (!ended) {
      Row row = rows.next();
      if (row == null) {
        break;
      }
      valueInSheet |= row.size() > 0;
      long number = row.number();
      if (number > selection.lastRow()) {
        // Reads on only to tell an empty sheet from an address that missed.
        ended = valueInSheet;
        if (ended) {
          rows.skipRest();
        }
      } else if (number >= selection.firstRow() && crop(row)) {
        row.setEmptyRowsAbove(Math.max(0, number - previous - 1));
        previous = number;
        valueInSelection = true;
        return row;
      }
    }
    ended = true;
    if (valueInSheet && !valueInSelection) {
      throw ReadException.fault(
          "the cells that dataAddress selects are all empty, but the sheet has values elsewhere",
          "Correct dataAddress, or leave it out to read the whole sheet");
    }
    return null;
  }

  /** Returns whether a cell is left. */
  private boolean crop(Row row) {
    if (!allColumns) {
      int end = row.size();
      while (end > 0 && row.column(end - 1) > selection.lastColumn()) {
        end--;
      }
      row.remove(end, row.size());
      int start = 0;
      while (start < end && row.column(start) < selection.firstColumn()) {
        start++;
      }
      row.remove(0, start);
      if (row.unfilled() != row) {
        crop(row.unfilled());
      }
    }
    return row.size() > 0;
  }

  @Override
  public void skipRest() throws IOException {
    if (!ended) {
      ended = true;
      rows.skipRest();
    }
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
