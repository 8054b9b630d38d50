package io.rawfiles.format.workbook;

import io.rawfiles.model.Selection;

/**
 * The cells that are being read. One that cannot be read stops the read only if it is among them.
 */
public final class WantedCells {
  private Selection selection = Selection.whole(null);
  private boolean allValues;

  /** Takes whether the values outside the selection are needed too. */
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
