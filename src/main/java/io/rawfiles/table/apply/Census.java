package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the rows of a table in text, for the rare row that must be compared with all the others.
 * It reads the file again from its start, so each part of a cut file gets the same counts.
 */
public final class Census {
  private static final int MOST_ROWS = 100_000;

  /** Hands each row of the file to a visitor, until that returns false. */
  public interface Rereading {
    void visit(Predicate<Row> visitor) throws IOException;
  }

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

    private boolean add(Row row) {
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
      return rows < MOST_ROWS;
    }
  }

  private final Table table;
  private final Rereading file;
  private @Nullable Counts all;

  public Census(Table table, Rereading file) {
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
        file.visit(row -> row.number() <= head || counts.add(row));
      }
      all = counts;
    }
    return all;
  }

  /** The rows between a line and the last header above it. */
  long rowsAbove(long line) throws IOException {
    long[] rows = {0};
    long head = table.head().end();
    UsualRow usual = new UsualRow(table.head(), List.of(), 0);
    file.visit(
        row -> {
          boolean header =
              row.number() <= head
                  || (usual.mayBeName(row) && table.head().repeats(table.lineOf(row)));
          rows[0] = row.number() >= line ? rows[0] : header ? 0 : rows[0] + 1;
          return row.number() < line;
        });
    return rows[0];
  }
}
