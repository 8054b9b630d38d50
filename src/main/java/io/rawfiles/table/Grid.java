package io.rawfiles.table;

import io.rawfiles.model.Row;
import io.rawfiles.options.address.CellRange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The coming rows of a sheet that are not blank, as lines. They are fetched only as far as they are
 * asked for, so a plain table pays for a row or two. Taking a row from the cursor outdates the
 * grid.
 */
public final class Grid {
  /** What a workbook says about a sheet besides its cells. Ranges may cost a pass over it. */
  public record Hints(
      LongSupplier frozenRows,
      Supplier<List<CellRange>> merges,
      Supplier<List<CellRange>> declaredTables) {
    public static final Hints NONE = new Hints(() -> 0, List::of, List::of);

    /** Whether a filter, or one of Excel's own tables, has its names in this line. */
    public boolean declares(Line line) {
      return declaredTables.get().stream().anyMatch(range -> range.firstRow() == line.number());
    }
  }

  private final Lookahead rows;
  private final Hints hints;
  private final List<String> nullValues;
  private final List<Line> lines = new ArrayList<>();
  private long usualGap = -1;
  private int peeked;
  private long blanks;

  public Grid(Lookahead rows, Hints hints, List<String> nullValues) {
    this.rows = rows;
    this.hints = hints;
    this.nullValues = nullValues;
  }

  /** The grid from where the cursor stands now. */
  public Grid anew() {
    return over(rows);
  }

  /** A grid of other rows of the same sheet. */
  public Grid over(Lookahead others) {
    return new Grid(others, hints, nullValues);
  }

  public Lookahead rows() {
    return rows;
  }

  public Hints hints() {
    return hints;
  }

  /** The empty rows that stand between all rows, as in text with doubled line ends. */
  public long usualGap() {
    if (usualGap < 0) {
      long least = Long.MAX_VALUE;
      int ahead = 1;
      for (Row row; least > 0 && ahead < Bounds.SAMPLE && (row = peek(ahead)) != null; ahead++) {
        least = Math.min(least, row.emptyRowsAbove());
      }
      usualGap = ahead > Bounds.SEVERAL ? least : 0;
    }
    return usualGap;
  }

  /** Any row of the sheet as a line, given the blank rows directly above it. */
  public Line lineOf(Row row, long blanksAbove) {
    long gap = blanksAbove + row.emptyRowsAbove();
    return new Line(row, Line.cellsOf(row, nullValues), gap, gap > 0 && gap > usualGap());
  }

  public boolean has(int index) {
    for (Row row; lines.size() <= index && peeked < Bounds.HELD_ROWS; peeked++) {
      if ((row = peek(peeked)) == null) {
        break;
      }
      Line line = lineOf(row, blanks);
      blanks = line.size() == 0 ? line.gap() + 1 : 0;
      if (line.size() > 0) {
        lines.add(line);
      }
    }
    return index < lines.size();
  }

  /** The row at this distance ahead, blank or not. Its cells are not parsed. */
  public @Nullable Row peek(int ahead) {
    try {
      return rows.peek(ahead);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the lines so far are all that the sheet has. */
  public boolean isWhole() {
    return peeked < Bounds.HELD_ROWS && rows.hasEnded();
  }

  public Line line(int index) {
    has(index);
    return lines.get(index);
  }

  /** The lines from one index up to another, as far as there are any. */
  public List<Line> lines(int from, int to) {
    has(to - 1);
    return List.copyOf(lines.subList(Math.min(from, lines.size()), Math.min(to, lines.size())));
  }

  /** The end of the lines that lie within so many rows from one; an empty row counts as a row. */
  public int endOfRows(int from, long count) {
    int end = from;
    for (long taken = 0; taken < count && has(end); end++) {
      taken += 1 + line(end).gap();
      if (taken > count) {
        break;
      }
    }
    return end;
  }

  /** The rows that lines take up, with the empty ones above each. */
  public long rowsIn(int from, int to) {
    return lines(from, to).stream().mapToLong(line -> 1 + line.gap()).sum();
  }
}
