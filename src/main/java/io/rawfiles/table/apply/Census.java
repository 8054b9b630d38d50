package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.table.judge.Head;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows of a table in text, for the rare row that must be compared with all the others.
 * It reads the file again from its start, so each part of a cut file gets the same counts.
 */
public final class Census {
  private static final int MOST_ROWS = 100_000;

  /** The rows of two fields or more, by how many they have beside the header's. */
  static final class Counts {
    final long[] filled;
    long rows;
    long even;
    long fewer;
    long loners;
    long lastRow;

    Counts(int fields) {
      filled = new long[fields];
    }

    private void add(Row row) {
      int fields = row.fieldCount();
      lastRow = row.number();
      loners += fields == 1 ? 1 : 0;
      if (fields > 1) {
        rows++;
        even += fields == filled.length ? 1 : 0;
        fewer += fields < filled.length ? 1 : 0;
        for (int cell = 0; cell < row.size() && row.column(cell) < filled.length; cell++) {
          filled[row.column(cell)] += row.isBlank(cell) ? 0 : 1;
        }
      }
    }
  }

  private final Table table;
  private final IOSupplier<RowCursor> file;
  private @Nullable Counts all;

  public Census(Table table, IOSupplier<RowCursor> file) {
    this.table = table;
    this.file = file;
  }

  Counts ofFirstRows(int fields) {
    Counts counts = new Counts(fields);
    table.firstRows().forEach(counts::add);
    return counts;
  }

  Counts ofAll(int fields) throws IOException {
    if (all == null) {
      Counts counts = table.isAllInView() ? ofFirstRows(fields) : new Counts(fields);
      long head = table.head().end();
      if (!table.isAllInView()) {
        try (RowCursor rows = file.get()) {
          for (Row row = rows.next(); row != null && counts.rows < MOST_ROWS; row = rows.next()) {
            if (row.number() > head) {
              counts.add(row);
            }
          }
        }
      }
      all = counts;
    }
    return all;
  }

  /** The rows between a line and the last header above it. */
  long rowsAbove(long line) throws IOException {
    Head head = table.head();
    long end = head.end();
    UsualRow usual = new UsualRow(head, List.of(), 0);
    long count = 0;
    try (RowCursor rows = file.get()) {
      for (Row row = rows.next(); row != null && row.number() < line; row = rows.next()) {
        boolean header =
            row.number() <= end || (usual.mayBeName(row) && head.repeats(table.lineOf(row)));
        count = header ? 0 : count + 1;
      }
    }
    return count;
  }
}
