package io.rawfiles.read;

import io.rawfiles.model.Reason;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Counts the rows that a workbook hides, and leaves them out under {@code skipHiddenRows}. */
final class VisibleRows extends RowCursor.Step {
  private final boolean skip;
  private final Outcome outcome;

  VisibleRows(RowCursor rows, boolean skip, Outcome outcome) {
    super(rows);
    this.skip = skip;
    this.outcome = outcome;
  }

  @Override
  public @Nullable Row next() throws IOException {
    long emptyRows = 0;
    for (Row row = rows.next(); row != null; row = rows.next()) {
      emptyRows += row.emptyRowsAbove();
      boolean hidden = row.unfilled().hidden();
      if (hidden) {
        outcome.hiddenRows++;
      }
      if (!hidden || !skip) {
        row.setEmptyRowsAbove(emptyRows);
        return row;
      }
      outcome.leftOut(row, Reason.HIDDEN);
    }
    return null;
  }
}
