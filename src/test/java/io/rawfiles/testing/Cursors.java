package io.rawfiles.testing;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cursors read into lists, for comparing. */
public final class Cursors {
  private Cursors() {}

  /** A list of values that may hold nulls. */
  public static List<String> row(String... values) {
    return Arrays.asList(values);
  }

  /** The rows that have a value, each from column A to its last value. Closes the cursor. */
  public static List<List<String>> drain(RowCursor cursor) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try (cursor) {
      for (Row row = cursor.next(); row != null; row = cursor.next()) {
        if (row.size() > 0) {
          String[] values = new String[row.column(row.size() - 1) + 1];
          for (int cell = 0; cell < row.size(); cell++) {
            values[row.column(cell)] = row.text(cell);
          }
          rows.add(row(values));
        }
      }
    }
    return rows;
  }
}
