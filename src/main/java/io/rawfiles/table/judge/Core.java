package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Periods;
import java.util.List;
import java.util.function.Predicate;

/**
 * The first block of lines that is a table rather than a preamble. Its records are the sample
 * against which the lines above are judged.
 *
 * <pre>
 * Account: | 0042             keys and values: a preamble
 * day      | text | amount    the anchor
 * 1 May    | Tea  | 5.00      the columns
 * </pre>
 *
 * @param anchor the line that most likely holds their names
 * @param next the line that holds the next table's, or 0
 * @param known the line that names most of the known columns, or -1
 */
record Core(int anchor, int next, int known, Columns columns) {
  /**
   * @param from the first line that may be the anchor
   * @param chosen whether a table is known to begin there
   */
  static Core find(Grid grid, int from, boolean chosen, Predicate<Line> isKnown) {
    int anchor = from;
    int known = isKnown.test(grid.line(from)) ? from : -1;
    int widest = grid.line(from).size();
    int first = from + 1;
    boolean settled = false;
    for (int i = from + 1;
        grid.has(i) && i < (settled ? first + Bounds.SAMPLE : from + Bounds.HEAD_LINES);
        i++) {
      Line line = grid.line(i);
      Line above = grid.line(i - 1);
      known = known < 0 && !settled && isKnown.test(line) ? i : known;
      boolean again = line.size() > 1 && line.repeats(grid.line(anchor));
      // Records may fill a few more columns than their names do.
      boolean wider =
          line.size() > widest
              && (widest == 1
                  ? isBorneOut(grid, i)
                  : line.size() > 2 * widest || !isMeasured(line));
      boolean setOff =
          line.size() > 1
              && widest > 1
              && (line.apart() || (above.size() == 1 && line.size() >= widest) || above.hasKeys())
              && !line.hasKeys();
      if (line.isComment() || !(wider || known == i || (setOff && (again || mayBeNames(line))))) {
        continue;
      }
      if (!again && isEmptyTable(grid, anchor, i)) {
        return new Core(anchor, i, known < i ? known : -1, new Columns(List.of(), false));
      }
      settled =
          settled
              || Openings.areATable(grid.lines(anchor, i), line, chosen)
              || isTableAboveGap(grid, anchor, i, chosen);
      if (settled) {
        Columns columns = columns(grid, anchor, first, i, widest == 1);
        Head head = new Head(List.of(), grid.lines(anchor, anchor + 1), List.of(), null, 0);

        if (again
            || known == i
            || Openings.opens(line, grid.lines(anchor + 1, i), head, columns, grid, i + 1)) {
          return new Core(anchor, again ? 0 : i, known < i ? known : -1, columns);
        }
      } else if (!again && (known < 0 || known == i)) {
        first = widest > 1 && isMeasured(line) ? i : i + 1;
        anchor = i;
        widest = Math.max(widest, line.size());
      }
    }
    return new Core(
        anchor, 0, known, columns(grid, anchor, first, first + Bounds.SAMPLE, widest == 1));
  }

  /** What follows the gap may be the next table's titles, and so says nothing of this one. */
  private static boolean isTableAboveGap(Grid grid, int names, int next, boolean chosen) {
    int gap = names + 1;
    while (gap < next && !grid.line(gap).apart()) {
      gap++;
    }
    return gap < next && Openings.areATable(grid.lines(names, gap), grid.line(gap), chosen);
  }

  /** Names with no records, and then other names under a title like theirs. */
  private static boolean isEmptyTable(Grid grid, int names, int next) {
    return names > 0
        && next > names + 1
        && grid.line(names + 1).apart()
        && grid.line(names).size() > 1
        && !grid.line(names).hasKeys()
        && !grid.line(names).any(Cell::isTyped)
        && grid.lines(names + 1, next).stream().allMatch(line -> line.size() == 1)
        && grid.line(next - 1).beginsLike(grid.line(names - 1));
  }

  /** A line that is no wider than those above it needs more than a gap to displace their names. */
  private static boolean mayBeNames(Line line) {
    return !line.any(Cell::isMeasure) || (!isMeasured(line) && line.first().column() > 0);
  }

  private static boolean isMeasured(Line line) {
    return Bounds.isHalf(line.count(Cell::isMeasure), line.size())
        && !(line.first().column() > 0 && Periods.countColumns(line));
  }

  /** Whether wide lines follow, so that this is no stray entry in a list. */
  private static boolean isBorneOut(Grid grid, int index) {
    List<Line> below = grid.lines(index + 1, index + 1 + Bounds.SAMPLE);
    long wide = below.stream().filter(line -> line.size() > 1).count();
    int fields = grid.line(index).row().fieldCount();
    return below.isEmpty()
        ? index < Bounds.LIST
        : wide >= Bounds.SEVERAL
            || Bounds.isHalf(2 * wide, below.size())
            || (fields > grid.line(index - 1).row().fieldCount()
                && below.get(0).row().fieldCount() == fields);
  }

  /** A page break repeats the names, which must not pass for values that their columns hold. */
  private static Columns columns(Grid grid, int anchor, int from, int to, boolean single) {
    Line names = grid.line(anchor);
    List<Line> lines = grid.lines(from, to);
    return new Columns(
        names.any(Cell::isMeasure) || single
            ? lines
            : lines.stream().filter(line -> !line.repeats(names)).toList(),
        single);
  }
}
