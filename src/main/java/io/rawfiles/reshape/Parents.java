package io.rawfiles.reshape;

import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Repeats as a heading the label of a record that is a parent too. Only its total shows that it is,
 * as rows are also indented beneath lines like "Gross profit".
 *
 * <pre>
 * Vehicles       | 110
 *   Fuel         | 350
 * Total Vehicles | 460
 * </pre>
 */
record Parents(Lookahead rows) implements RowCursor {
  /** Looking ahead copies each row, which a table whose records are all in line is spared. */
  static RowCursor among(RowCursor rows, Columns columns) {
    long indents =
        columns.records().stream().map(line -> Depth.of(line.row()).indent()).distinct().count();
    return indents > 1 ? new Parents(new Lookahead(rows)) : rows;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row taken = rows.next();
    if (taken == null || taken.role() != Role.RECORD || WiderRow.firstValue(taken) < 0) {
      return taken;
    }
    Row record = taken.kept();
    if (record.fault() == null && isParent(record)) {
      Row heading = record.copy();
      heading.setRole(Role.HEADING);
      rows.putBack(List.of(heading));
    }
    return record;
  }

  private boolean isParent(Row record) throws IOException {
    Depth depth = Depth.of(record);
    boolean hasChild = false;
    for (int ahead = 0; ; ahead++) {
      Row row = rows.peek(ahead);
      if (row == null || WiderRow.firstValue(row) < 0) {
        return false;
      } else if (!Depth.of(row).isBelow(depth)) {
        return hasChild && Headings.isTotalOf(row, Line.text(record, WiderRow.firstValue(record)));
      } else if (!hasChild && row.role() == Role.TOTAL) {
        return false;
      }
      hasChild = true;
    }
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
