package io.rawfiles.reshape;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives an empty cell of some columns the last value above it. */
final class FillDown extends RowCursor.Step {
  private final int[] columns;

  /** For each of those columns, a row of just its last value, or of none. */
  private final Row[] above;

  private final Row filled = new Row(Limits.NONE);

  private FillDown(Shaped table, int[] columns) {
    super(table.rows());
    filled.setOrigins(table.header()::inFile);
    this.columns = columns;
    this.above = new Row[columns.length];
    Arrays.setAll(above, any -> new Row(Limits.NONE));
  }

  static Shaped fill(Shaped table, List<String> names) {
    int[] columns =
        names.stream()
            .mapToInt(name -> table.header().columnOf(name, Option.FILL_DOWN))
            .distinct()
            .toArray();
    return new Shaped(table.header(), new FillDown(table, columns));
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row == null || WiderRow.firstValue(row) < 0) {
      return row;
    }
    boolean malformed = row.fault() != null;
    for (int i = 0; i < columns.length; i++) {
      int cell = row.cellAt(columns[i]);
      boolean hasValue = cell >= 0 && !row.isBlank(cell);
      if (malformed && (!hasValue || cell == row.size() - 1)) {
        // The rest of the line may hold a new value, which the rows below would have to take.
        above[i].reset(row.number());
      } else if (hasValue) {
        above[i].reset(row.number());
        above[i].addFrom(row, cell, columns[i]);
      } else if (above[i].size() > 0) {
        row = changeable(row);
        if (cell >= 0) {
          row.remove(cell, cell + 1);
        }
        row.addFrom(above[i], 0, columns[i]);
      }
    }
    return row;
  }

  /** A row of text borrows its reader's bytes, to which none can be added. */
  private Row changeable(Row row) {
    if (!filled.equals(row)) {
      filled.startAs(row, row.size(), row.fieldCount());
    }
    return filled;
  }
}
