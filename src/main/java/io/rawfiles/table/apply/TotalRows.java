package io.rawfiles.table.apply;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Question;
import io.rawfiles.table.judge.Totals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives totals their role, and applies {@code totalRows}. It holds a table back until it has ended,
 * and so can be summed, or has proved too long for that.
 */
public final class TotalRows extends RowCursor.Step {
  private final Table table;
  private final Totals totals;
  private final LayoutOptions.TotalRows policy;
  private final ReadListener listener;
  private final long standsUpTo;

  /** Whether the step that lifts headings is to see each total, which it then drops itself. */
  private final boolean endsHeadings;

  private final List<Row> held = new ArrayList<>();

  /** Of the held rows, if they are the whole table. */
  private @Nullable BitSet summed;

  private boolean filled;
  private int taken;
  private boolean asked;

  /**
   * @param standsUpTo the last of the rows that are never asked about
   * @param fromStart false for a later part of a file, which is cut only if it is too long for sums
   */
  public TotalRows(
      RowCursor rows,
      Table table,
      ReadOptions options,
      long standsUpTo,
      boolean fromStart,
      ReadListener listener) {
    super(rows);
    this.table = table;
    this.totals = new Totals(table.grid(), table::columns, options.formats().locale());
    this.policy = options.headers().totalRows();
    this.listener = listener;
    this.endsHeadings = !options.headers().report().headingColumns().isEmpty();
    this.standsUpTo = policy == LayoutOptions.TotalRows.DROP ? 0 : standsUpTo;
    this.filled = !fromStart;
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (!filled) {
      fill();
    }
    while (true) {
      boolean wasHeld = taken < held.size();
      if (!wasHeld && taken > 0) {
        held.clear();
        taken = 0;
      }
      Row row = wasHeld ? held.get(taken++) : summed == null ? rows.next() : null;
      if (row == null
          || !(summed == null ? totals.isTotal(row) : summed.get(taken - 1))
          || row.number() <= standsUpTo
          || row.fault() != null) {
        return row;
      }
      Row total = row.kept();
      if (keeps(total)) {
        return total;
      }
    }
  }

  private void fill() throws IOException {
    filled = true;
    long bytes = 0;
    for (Row row = rows.next(); row != null; row = rows.next()) {
      bytes += row.weight();
      boolean tooLong =
          held.size() + listener.total(ReadListener.Count.ROWS_LEFT_OUT) >= Bounds.SUMMED_ROWS
              || bytes > Bounds.HELD_BYTES
              || row.spanLength() >= Bounds.LONG_ROW_BYTES;
      // The cursor stands still until the last one has been taken, so that needs no copy.
      held.add(tooLong ? row : row.kept());
      if (tooLong) {
        return;
      }
    }
    summed = totals.among(held);
  }

  private boolean keeps(Row total) {
    total.setRole(Role.TOTAL);
    if (policy == LayoutOptions.TotalRows.DROP) {
      listener.leftOut(total, Reason.TOTAL);
      return endsHeadings;
    }
    listener.saw(total, Role.TOTAL);
    if (policy == LayoutOptions.TotalRows.FAIL && !asked) {
      asked = true;
      new Question(
              table.lineOf(total),
              "is a row of totals, which would double every sum",
              Fix.set(Option.TOTAL_ROWS, "drop").when("To leave out totals and subtotals"),
              Fix.set(Option.TOTAL_ROWS, "keep").when("To read it as a record"))
          .put(listener);
    }
    return true;
  }
}
