package io.rawfiles.format.workbook;

import io.rawfiles.model.file.Selection;

/**
 * The cells that are being read. A fault in any other, such as a formula without a result, does not
 * stop the read.
 */
public final class WantedCells {
  private Selection selection = Selection.whole(null);
  private boolean allValues;

  /**
   * With {@code withOtherValues}, cells outside the selection count too: a merge may bring one in.
   */
  public void confineTo(Selection cells, boolean withOtherValues) {
    selection = cells;
    allValues = withOtherValues;
  }

  public boolean selects(int column) {
    return column >= selection.firstColumn() && column <= selection.lastColumn();
  }

  public boolean includes(long row, int column) {
    return allValues
        || (row >= selection.firstRow() && row <= selection.lastRow() && selects(column));
  }
}
