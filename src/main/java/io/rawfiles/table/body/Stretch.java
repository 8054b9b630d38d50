package io.rawfiles.table.body;

import io.rawfiles.model.Row;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Look;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Profile;
import java.io.IOException;

/**
 * Rows that lie inside the table whatever they are, because a record follows and none of them can
 * be a header, or a total to drop. Judging a row costs as much as reading thirty, and in a sparse
 * table most need a look, so only a stretch's last rows are judged.
 */
final class Stretch {
  private static final int MOST_ROWS = 128;
  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_JUDGED = 16;

  private final BodyRules rules;
  private final Lookahead rows;

  Stretch(BodyRules rules, Lookahead rows) {
    this.rules = rules;
    this.rows = rows;
  }

  /**
   * How many of the coming rows above {@code endLine} make a stretch with this one; 0 if none do.
   */
  int lengthAfter(Row first, long endLine) throws IOException {
    int last = -1;
    long bytes = 0;
    boolean belowGap = false;
    for (Row row = first; row != null && last < MOST_ROWS; row = rows.peek(++last)) {
      Row own = row.unfilled();
      bytes += row.spanLength();
      belowGap |= row.emptyRowsAbove() > rules.cues().usualGap() || mayBeBlank(own);
      if (bytes > MOST_BYTES
          || row.number() >= endLine
          || rules.repeatedHeader().sharesNames(own)
          || rules.dropsAsTotal(row)
          || (belowGap && mayEndTable(own))) {
        break;
      }
    }
    for (int length = last; length > Math.max(0, last - MOST_JUDGED); length--) {
      Row row = rows.peek(length - 1);
      if (row != null && rules.judge(row, 0, false).continuesTable()) {
        return length;
      }
    }
    return 0;
  }

  private static boolean mayBeBlank(Row row) {
    return row.size() == 0
        || row.start(0) == row.end(0)
        || (row.bytes()[row.start(0)] <= ' ' && Cell.of(row, 0) == null);
  }

  /** A number other than a year, in a column of numbers, shows that a row heads no other table. */
  private boolean mayEndTable(Row row) {
    Boolean stop = rules.options().stopAtEmptyRow();
    if (stop != null) {
      return stop;
    }
    Profile profile = rules.profile();
    for (int cell = 0; cell < row.size(); cell++) {
      if (profile.look(row.column(cell)) == Look.NUMBER) {
        Cell value = Cell.of(row, cell);
        if (value != null && value.look() == Look.NUMBER && !value.isPeriod()) {
          return false;
        }
      }
    }
    return row.size() > 1;
  }
}
