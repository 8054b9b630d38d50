package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.judge.Head;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One table of a sheet: its head, and its first rows, by which all its other rows are judged. */
public final class Table {
  private final Grid grid;
  private final Head head;
  private final int firstColumn;
  private final List<Row> firstRows = new ArrayList<>();

  private @Nullable Columns columns;

  /** Takes the head's rows from the grid's cursor. */
  Table(Grid above, Head head, int firstColumn) throws IOException {
    Lookahead rows = above.rows();
    long end = head.end();
    for (Row row = rows.peek(0); row != null && row.number() <= end; row = rows.peek(0)) {
      rows.next();
    }
    this.grid = above.anew();
    this.head = head;
    this.firstColumn = firstColumn;
    long bytes = 0;
    Row row = rows.peek(0);
    for (; row != null && firstRows.size() < Bounds.SAMPLE; row = rows.peek(firstRows.size())) {
      bytes += row.spanLength();
      if (bytes > Bounds.LONG_ROW_BYTES || row.number() == head.nextTable()) {
        break;
      }
      firstRows.add(row);
    }

    // Worked out now, as it looks at the coming rows.
    grid.usualGap();
  }

  public Head head() {
    return head;
  }

  /** Greater than 0 for a table that stands to the right of another. */
  public int firstColumn() {
    return firstColumn;
  }

  Grid grid() {
    return grid;
  }

  public List<Row> firstRows() {
    return firstRows;
  }

  /** Worked out on demand, which must be before the first rows are changed. */
  public Columns columns() {
    if (columns == null) {
      columns = columnsOf(firstRows);
    }
    return columns;
  }

  /** The first rows may reach into the next table, which must not pass for this one's records. */
  Columns columnsAbove(Line names) {
    if (firstRows.isEmpty() || firstRows.get(firstRows.size() - 1).number() < names.number()) {
      return columns();
    }
    List<Row> above = firstRows.stream().filter(row -> row.number() < names.number()).toList();
    return above.size() < 2 ? columns() : columnsOf(above);
  }

  private Columns columnsOf(List<Row> rows) {
    return new Columns(
        linesOf(rows).stream().filter(line -> !head.repeats(line)).toList(),
        head.size() <= 1 && isOneColumn());
  }

  private boolean isOneColumn() {
    return 2 * firstRows.stream().filter(row -> row.size() > 1).count() < firstRows.size();
  }

  public Line lineOf(Row row) {
    return grid.lineOf(row, 0);
  }

  /** The lines of those rows that are not blank. */
  List<Line> linesOf(List<Row> rows) {
    List<Line> lines = new ArrayList<>();
    long blanks = 0;
    for (Row row : rows) {
      Line line = grid.lineOf(row, blanks);
      blanks = line.size() == 0 ? line.gap() + 1 : 0;
      if (line.size() > 0) {
        lines.add(line);
      }
    }
    return lines;
  }
}
