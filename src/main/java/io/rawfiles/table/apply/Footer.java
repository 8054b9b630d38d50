package io.rawfiles.table.apply;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.Observer;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.Tail;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the last {@code skipFooter} rows of a sheet, by staying that many behind its cursor.
 */
public final class Footer extends RowCursor.Step {
  private final ReadOptions options;
  private final Supplier<Body> body;
  private final Deque<Row> held = new ArrayDeque<>();
  private boolean ended;

  /** {@code body} is that of the table which is being read. */
  public Footer(RowCursor rows, ReadOptions options, Supplier<Body> body) {
    super(rows);
    this.options = options;
    this.body = body;
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (!ended && held.size() <= Objects.requireNonNull(options.headers().skipFooter())) {
      Row row = rows.next();
      ended = row == null;
      if (row != null) {
        held.add(row.kept());
      } else if (!keepsFooter(body.get().table(), body.get().listener())) {
        held.forEach(footer -> body.get().listener().leftOut(footer, Reason.FOOTER));
        held.clear();
      }
    }
    return held.poll();
  }

  /**
   * One file of a folder may lack the footer, and would then lose a record. The mode decides what
   * happens to that row.
   */
  private boolean keepsFooter(Table table, ReadListener listener) {
    Line record =
        table.linesOf(List.copyOf(held)).stream()
            .takeWhile(line -> !line.apart() && !Words.mentionsTotal(line.first().text()))
            .takeWhile(
                line ->
                    Tail.of(List.of(line), table.columns(), table.head(), false).isAllRecords(1))
            .filter(line -> isLikeARecord(line, table.columns()))
            .findFirst()
            .orElse(null);
    ReadOptions.Mode mode = options.values().mode();
    if (record != null
        && (mode == ReadOptions.Mode.FAILFAST
            || options.observer().wants(Observer.Wish.VALUE_FAULTS))) {
      new Question(
              record,
              "would be left out by skipFooter, but looks just like the records above it",
              Fix.set(Option.SKIP_FOOTER, 0).when("If this file has no footer"),
              Fix.set(Option.MODE, "DROPMALFORMED").when("To leave it out all the same"))
          .put(listener);
    }
    return record != null && mode == ReadOptions.Mode.PERMISSIVE;
  }

  private static boolean isLikeARecord(Line line, Columns columns) {
    return !line.any(columns::contrasts)
        && columns.records().stream()
            .anyMatch(
                record ->
                    record.number() < line.number()
                        && record.size() == line.size()
                        && !line.any(cell -> record.at(cell.column()) == null));
  }
}
