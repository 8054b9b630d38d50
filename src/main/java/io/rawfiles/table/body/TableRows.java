package io.rawfiles.table.body;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Question;
import io.rawfiles.table.body.Notes.Verdict;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The records below a header. A row that {@link Cues} picks out starts a run, which is held back
 * until a plain record shows it to lie inside the table, or the table ends.
 *
 * <p>Of a file that is cut, each part takes the rows from the first plain record at its start to
 * the first at its end. No run is then split, so the parts give the rows of the whole.
 */
public final class TableRows implements RowCursor {
  /** A longer run is taken for sparse records. */
  private static final int MOST_HELD_ROWS = 2000;

  private static final int MOST_HELD_BYTES = 4 << 20;

  private final Lookahead rows;
  private final BodyRules rules;
  private final Cues cues;
  private final Stretch stretch;
  private final LayoutOptions options;
  private final boolean asItStands;
  private final ReadListener listener;
  private final Deque<Row> ready = new ArrayDeque<>();

  private long endLine = Long.MAX_VALUE;
  private boolean seeking;
  private boolean hasRecords;
  private boolean ended;
  private long lastMarkedRow;

  /** Of a grid that is taken {@code asItStands}, only what an option names is left out. */
  public TableRows(Lookahead below, BodyRules rules, boolean asItStands, ReadListener listener) {
    this.rules = rules;
    this.cues = rules.cues();
    this.options = rules.options();
    this.asItStands = asItStands;
    this.listener = listener;
    Integer footer = options.skipFooter();
    this.rows =
        footer == null || footer == 0
            ? below
            : new Lookahead(new Footer(below, footer, rules::keepsFooter, listener));
    this.stretch = new Stretch(rules, rows);
  }

  /** Takes the rows up to this one as they stand, and applies the rules only below it. */
  public void markUpTo(long row) {
    lastMarkedRow = row;
  }

  /** The cursor beneath must stand at the range's start, and run on past it if there are rules. */
  public void restrict(TextRange range) {
    hasRecords = !range.contains(1);
    seeking = hasRecords && !asItStands;
    endLine = asItStands ? Long.MAX_VALUE : range.endLine();
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (ready.isEmpty() && !ended) {
      Row row = rows.next();
      if (row == null) {
        return null;
      }
      boolean stands = asItStands || row.number() <= lastMarkedRow;
      if (stands
          ? keepsAsItStands(row)
          : !seeking && row.number() < endLine && !cues.needsALook(row)) {
        hasRecords = true;
        return row;
      }
      if (!stands) {
        examine(row);
      }
    }
    return ready.poll();
  }

  private boolean keepsAsItStands(Row row) throws IOException {
    if (Boolean.TRUE.equals(options.stopAtEmptyRow())
        && hasRecords
        && row.emptyRowsAbove() > cues.usualGap()) {
      leaveOutRest(row);
      return false;
    }
    if (options.totalRows() == LayoutOptions.TotalRows.DROP
        && cues.needsALook(row)
        && rules.judge(row, 0, false).total()) {
      listener.leftOut(row, Reason.TOTAL);
      return false;
    }
    return true;
  }

  private void examine(Row row) throws IOException {
    if (seeking) {
      ended = row.number() >= endLine;
      seeking = !rules.judge(row, 0, false).continuesTable();
      if (!seeking) {
        keep(row);
      }
    } else if (cues.needsALook(row)) {
      lookAhead(row);
    } else if (rules.judge(row, 0, false).continuesTable()) {
      ended = true;
    } else {
      keep(row);
    }
  }

  private void lookAhead(Row row) throws IOException {
    boolean held = hasRecords && !BodyRules.isLong(row);
    Row first = held ? row.copy() : row;
    int inside = held ? stretch.lengthAfter(first, endLine) : 0;
    if (inside == 0) {
      followRun(first);
      return;
    }
    ready.add(first);
    for (int i = 0; i < inside; i++) {
      ready.add(Objects.requireNonNull(rows.next()));
    }
  }

  private void followRun(Row first) throws IOException {
    List<Judged> run = new ArrayList<>();
    long bytes = 0;
    for (Row row = first; row != null; row = rows.next()) {
      Judged last = run.isEmpty() ? null : run.get(run.size() - 1);
      boolean blankAbove = last != null && last.verdict() == Verdict.BLANK;
      Judged line =
          rules.judge(row, blankAbove ? 1 : 0, last != null && last.apart() && !last.header());
      boolean started = hasRecords || run.stream().anyMatch(above -> above.line().size() > 0);
      if (Boolean.TRUE.equals(options.stopAtEmptyRow()) && line.line().gap() > 0 && started) {
        finish(run);
        leaveOutRest(row);
        return;
      }
      if (options.stopAtEmptyRow() == null && line.line().size() > 1 && !line.header()) {
        Question other = rules.findOtherTable(line, started, rows);
        if (other != null) {
          throw offerFooter(other.toError(), run);
        }
      }
      bytes += row.spanLength();
      if (line.continuesTable() || run.size() >= MOST_HELD_ROWS || bytes >= MOST_HELD_BYTES) {
        resume(run, line);
        return;
      }
      run.add(line);
    }
    finish(run);
    ended = true;
  }

  /** {@code stopAtEmptyRow} would cut a table that has empty rows of its own; a count does not. */
  private ReadException offerFooter(ReadException error, List<Judged> run) throws IOException {
    int count = 1;
    while (count <= run.size() && run.get(run.size() - count).verdict() != Verdict.RECORD) {
      count++;
    }
    while (count < MOST_HELD_ROWS && rows.next() != null) {
      count++;
    }
    int footer = count + Objects.requireNonNullElse(options.skipFooter(), 0);
    return count < MOST_HELD_ROWS
        ? error.offer(
            Fix.set(Option.SKIP_FOOTER, footer).when("To leave out the rows from there on"))
        : error;
  }

  /** The table goes on below the run. */
  private void resume(List<Judged> run, Judged next) {
    keepAll(afterHeaders(run));
    if (next.continuesTable() && next.line().number() >= endLine) {
      ended = true;
    } else {
      keepAll(List.of(next));
    }
  }

  private void finish(List<Judged> run) {
    endTable(afterHeaders(run), options.skipFooter() == null);
  }

  /** Each repeated header ends the table above it. Returns the lines below the last. */
  private List<Judged> afterHeaders(List<Judged> run) {
    int start = 0;
    for (int i = 0; i < run.size(); i++) {
      if (run.get(i).header()) {
        int top = i;
        while (top > start && rules.stoodAround(run.get(top - 1).line())) {
          top--;
        }
        endTable(run.subList(start, top), options.skipFooter() == null);
        for (start = i + 1; start < run.size() && rules.stoodAround(run.get(start).line()); ) {
          start++;
        }
        leaveOut(run.subList(top, start), Reason.REPEATED_HEADER);
        i = start - 1;
      }
    }
    return run.subList(start, run.size());
  }

  private void endTable(List<Judged> last, boolean findsNotes) {
    int end = findsNotes ? Notes.startOfNotes(last) : last.size();
    int record = end - 1;
    while (record >= 0 && last.get(record).verdict() != Verdict.RECORD) {
      record--;
    }
    if (record >= 0
        && last.get(record).total()
        && (hasRecords || record > 0)
        && options.totalRows() == LayoutOptions.TotalRows.FAIL) {
      throw Totals.ask(last.get(record).line()).toError();
    }
    keepAll(last.subList(0, end));
    leaveOut(last.subList(end, last.size()), Reason.NOTE);
  }

  private void keepAll(List<Judged> lines) {
    for (Judged line : lines) {
      if (line.total() && options.totalRows() == LayoutOptions.TotalRows.DROP) {
        leaveOut(List.of(line), Reason.TOTAL);
      } else if (line.verdict() == Verdict.BLANK && !hasRecords) {
        leaveOut(List.of(line), Reason.BELOW_HEADER);
      } else {
        keep(line.line().row());
      }
    }
  }

  private void keep(Row row) {
    if (!ended) {
      hasRecords = true;
      ready.add(row);
    }
  }

  private void leaveOut(List<Judged> lines, Reason reason) {
    lines.forEach(line -> listener.leftOut(line.line().row(), reason));
  }

  private void leaveOutRest(Row first) throws IOException {
    for (Row row = first; row != null; row = rows.next()) {
      listener.leftOut(row, Reason.BELOW_EMPTY_ROW);
    }
    ended = true;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
