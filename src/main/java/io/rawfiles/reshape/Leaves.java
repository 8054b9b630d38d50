package io.rawfiles.reshape;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Columns;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A tree that is indented by unnamed columns has its leaves in several, which become the first.
 *
 * <pre>
 *        |      |      | cost
 * Travel |      |      |             _c0  | cost
 *        | Air  |      |        to   Lyon | 310
 *        |      | Lyon | 310         Taxi | 88
 *        | Taxi |      | 88
 * </pre>
 */
record Leaves(RowCursor rows, int first, int firstNamed) implements RowCursor {
  /** Not if a record uses two of those columns, which then hold different things. */
  static boolean areSpread(Columns columns, Header header) {
    int named = header.firstNamed();
    return !header.rows().isEmpty()
        && columns.singleCellLines().stream().anyMatch(line -> line.first().column() < named - 1)
        && columns.records().stream().anyMatch(line -> line.at(named - 1) != null)
        && columns.records().stream().allMatch(line -> line.count(c -> c.column() < named) < 2);
  }

  static Shaped gather(Shaped table) {
    Header header = table.header();
    header.joinUnnamed();
    return new Shaped(header, new Leaves(table.rows(), header.firstColumn(), header.firstNamed()));
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    int leaf = row == null || row.fault() != null ? -1 : WiderRow.firstValue(row);
    if (row != null && leaf >= 0 && row.column(leaf) < firstNamed) {
      row.remove(0, leaf);
      row.columns()[0] = first;
    }
    return row;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
