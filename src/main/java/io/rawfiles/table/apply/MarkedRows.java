package io.rawfiles.table.apply;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Returns every row of a table whose extent is known, so that {@code keepEmptyRows} also keeps the
 * empty ones before its first value and after its last.
 */
public final class MarkedRows extends RowCursor.Step {
  private final long last;
  private final Row empty = new Row(Limits.DEFAULT);
  private long returned;
  private @Nullable Row waiting;
  private boolean ended;

  public MarkedRows(RowCursor rows, long headerRows, long last) {
    super(rows);
    this.returned = headerRows;
    this.last = last;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = waiting != null || ended ? waiting : rows.next();
    ended = row == null;
    waiting = null;
    if (returned < last && (row == null || row.number() > returned + 1)) {
      waiting = row;
      empty.reset(++returned);
      return empty;
    }
    if (row != null) {
      row.setEmptyRowsAbove(Math.min(row.emptyRowsAbove(), row.number() - returned - 1));
      returned = row.number();
    }
    return row;
  }
}
