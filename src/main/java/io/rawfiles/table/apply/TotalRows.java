package io.rawfiles.table.apply;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.sums.Totals;
import java.io.IOException;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Gives totals their role, and applies {@code totalRows}. */
public final class TotalRows extends RowCursor.Step {
  private final TotalSearch search;
  private final Table table;
  private final LayoutOptions.TotalRows policy;
  private final ReadListener listener;
  private final TotalQuestions questions;

  /** Whether the step that lifts headings is to see each total, which ends its heading. */
  private final boolean endsHeadings;

  private @Nullable Totals totals;
  private TotalQuestions.@Nullable Pending pending;

  /** {@code columnNames} gives the name of a column of the file. */
  public TotalRows(
      TotalSearch search,
      Table table,
      LayoutOptions layout,
      IntFunction<String> columnNames,
      ReadListener listener) {
    super(search);
    this.search = search;
    this.table = table;
    this.policy = layout.totalRows();
    this.listener = listener;
    this.questions = new TotalQuestions(table, columnNames);
    this.endsHeadings = !layout.report().headingColumns().isEmpty();
  }

  /** The last of the rows that a total stands above and names; 0 for any other row. */
  public long lastRowUnder(long row) {
    return totals == null ? 0 : totals.lastRowUnder(row);
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      Row row = search.next();
      Totals known = totals == null ? search.found() : totals;
      if (known == null) {
        return row;
      }
      if (totals == null) {
        totals = known;
        pending = questions.about(known, policy);
      }
      boolean isTotal = row != null && known.contains(row.number());
      if (row != null && isTotal) {
        row = row.kept();
        row.setRole(Role.TOTAL);
      }
      askIfDue(row);
      if (row == null || !isTotal || goesOn(row)) {
        return row;
      }
    }
  }

  /** A question is raised when its row is reached, or at once if the row has already passed. */
  private void askIfDue(@Nullable Row row) throws IOException {
    TotalQuestions.Pending due = pending;
    if (due != null && (row == null || row.number() >= due.row())) {
      pending = null;
      Row subject = row != null && row.number() == due.row() ? row : subjectOf(due);
      listener.ask(subject, due.question().apply(table.lineOf(subject)));
    }
  }

  private Row subjectOf(TotalQuestions.Pending due) throws IOException {
    return due.row() == Long.MAX_VALUE ? table.firstRows().get(0) : search.rowAgain(due.row());
  }

  /** A total that is left out may still give its label to the rows beneath it. */
  private boolean goesOn(Row total) {
    if (!policy.leavesOut()) {
      listener.saw(total, Role.TOTAL);
      return true;
    }
    listener.leftOut(total, Reason.TOTAL);
    return endsHeadings || lastRowUnder(total.number()) > 0;
  }
}
