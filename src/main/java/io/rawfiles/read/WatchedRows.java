package io.rawfiles.read;

import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.table.judge.Head;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Notes a table's extent and the roles of its rows, for the reports about it. */
final class WatchedRows extends RowCursor.Step {
  private final Outcome outcome;
  private final boolean dropsTotals;
  private final long top;
  private long bottom;
  private int left = Integer.MAX_VALUE;
  private int right;

  WatchedRows(RowCursor rows, Head head, boolean dropsTotals, Outcome outcome) {
    super(rows);
    this.outcome = outcome;
    this.dropsTotals = dropsTotals;
    head.names().forEach(line -> cover(line.row()));
    this.top = head.names().isEmpty() ? 1 : head.names().get(0).number();
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row != null) {
      cover(row);
      outcome.tableRows += dropsTotals && row.role() == Role.TOTAL ? 0 : 1;
      if (row.role() == Role.RECORD) {
        outcome.saw(row, Role.RECORD);
      }
    } else if (bottom > 0) {
      outcome.extent = new CellRange(top, bottom, Math.min(left, right), right, false);
    }
    return row;
  }

  private void cover(Row row) {
    bottom = row.number();
    if (row.size() > 0) {
      left = Math.min(left, row.column(0));
      right = Math.max(right, row.column(row.size() - 1));
    }
  }
}
