package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.table.judge.Head;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;

/**
 * Reads a text table a second time, for the rare row that must be compared with all the others. It
 * begins at the file's start, so every split of the file gets the same answer.
 */
public record Rescan(Table table, IOSupplier<RowCursor> file) {
  /** Whether a row below the head passes the test. It reads no further than that row. */
  boolean anyRow(Predicate<Row> test) throws IOException {
    long head = table.head().end();
    try (RowCursor rows = file.get()) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        if (row.number() > head && test.test(row)) {
          return true;
        }
      }
    }
    return false;
  }

  RecordCount rowsAbove(long line) throws IOException {
    Head head = table.head();
    long end = head.end();
    UsualRow usual = new UsualRow(head, List.of(), 0);
    long count = 0;
    long earlier = 0;
    try (RowCursor rows = file.get()) {
      for (Row row = rows.next(); row != null && row.number() < line; row = rows.next()) {
        boolean header =
            row.number() <= end || (usual.mayBeName(row) && head.repeats(table.lineOf(row)));
        earlier += header ? count : 0;
        // The titles and page marks around a repeated header are single cells.
        count = header ? 0 : count + (row.size() > 1 || head.size() < 2 ? 1 : 0);
      }
    }
    return new RecordCount(count, earlier);
  }
}
