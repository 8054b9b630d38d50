package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.regex.Pattern;

/**
 * A title whose commas give it as many fields as the table has columns, so that it passes for the
 * header.
 *
 * <pre>
 * Sales, net
 * region,amount
 * North,10
 * </pre>
 */
final class CutTitle {
  /** The rest of a sentence begins in lower case, has a number or ends with a full stop. */
  private static final Pattern GOES_ON = Pattern.compile("\\p{Ll}.*|.*\\b\\d+\\b.*|.*\\.");

  private CutTitle() {}

  /** Whether the line may be such a title, and the one directly below it the header. */
  static boolean mayBe(Grid grid, int index) {
    Line line = grid.line(index);
    if (!beginsASentence(line) || !grid.has(index + 2)) {
      return false;
    }
    Line next = grid.line(index + 1);
    Columns columns = new Columns(grid.lines(index + 2, index + Bounds.SAMPLE), false);
    return !next.apart()
        && !next.isCutSentence()
        && next.last().column() == line.last().column()
        && !next.any(cell -> isValue(cell, columns.of(cell)))
        && (goesOn(line) || new Fit(next, columns).namesTheColumns());
  }

  /**
   * Whether the words speak for a title. Shape alone cannot: "Berlin, Germany" above "Shop,Amount"
   * has that of "Pupil, Mark" above the record "Ada,absent".
   */
  static boolean isLikely(Line line, Line next, Fit nextAsNames) {
    return nextAsNames.signs().has(Sign.UNLIKE)
        || Words.namesTheKeys(next.first().text())
        || (goesOn(line)
            && nextAsNames.namesTheColumns()
            && !Words.namesTheKeys(line.first().text()));
  }

  private static boolean goesOn(Line line) {
    return line.any(cell -> !cell.equals(line.first()) && GOES_ON.matcher(cell.text()).matches());
  }

  private static boolean beginsASentence(Line line) {
    return line.isCutSentence()
        && !line.hasKeys()
        && !line.isComment()
        && !Character.isLowerCase(line.first().text().charAt(0));
  }

  /** A year can name a column, unless the column holds years. */
  private static boolean isValue(Cell cell, Values column) {
    return cell.is(Look.TEXT)
        ? column.holds(cell) || column.hasCodeLike(cell)
        : !cell.isYear() || column.anyBut(cell, Cell::isYear);
  }
}
