package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.WantedCells;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Row;

/** Gives a row the styles of its first and last values among the selected columns. */
final class RowStyles {
  private final Row row;
  private final WantedCells wanted;
  private int firstSelected;
  private int lastSelected;
  private int values;
  private int leftmost;
  private int rightmost;

  RowStyles(Row row, WantedCells wanted) {
    this.row = row;
    this.wanted = wanted;
  }

  void startRow() {
    firstSelected = wanted.selection().firstColumn();
    lastSelected = wanted.selection().lastColumn();
    values = 0;
    leftmost = Integer.MAX_VALUE;
    rightmost = -1;
    set(CellStyle.PLAIN, CellStyle.PLAIN);
  }

  boolean selects(int column) {
    return column >= firstSelected && column <= lastSelected;
  }

  /** A cell has a value if it has made the row grow. Cells may come in any order. */
  void add(int column, CellStyle style) {
    if (row.size() > values && selects(column)) {
      set(
          column < leftmost ? style : row.firstStyle(),
          column > rightmost ? style : row.lastStyle());
      leftmost = Math.min(leftmost, column);
      rightmost = Math.max(rightmost, column);
    }
    values = row.size();
  }

  /** A reference store costs a write barrier, and most cells look like the one before. */
  @SuppressWarnings("ReferenceEquality")
  private void set(CellStyle first, CellStyle last) {
    if (first != row.firstStyle() || last != row.lastStyle()) {
      row.setStyles(first, last);
    }
  }
}
