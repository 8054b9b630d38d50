package io.rawfiles.table;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A cursor whose coming rows can be looked at. It keeps only the rows that were asked for. */
public final class Lookahead implements RowCursor {
  private static final RowCursor NOTHING =
      new RowCursor() {
        @Override
        public @Nullable Row next() {
          return null;
        }

        @Override
        public void close() {}
      };

  private final RowCursor source;
  private RowCursor rows;
  private final List<Row> kept = new ArrayList<>();

  /** The rows before this one in {@link #kept} have been taken. */
  private int first;

  private long keptBytes;
  private boolean ended;

  public Lookahead(RowCursor rows) {
    this.source = rows;
    this.rows = rows;
  }

  /** A cursor over rows that are in memory. */
  public static Lookahead of(List<Row> rows) {
    Lookahead all = new Lookahead(NOTHING);
    all.putBack(rows);
    return all;
  }

  /** From now on all rows, also those looked at already, pass through a step first. */
  public void interpose(UnaryOperator<RowCursor> step) {
    Lookahead before = new Lookahead(ended ? NOTHING : rows);
    before.putBack(kept.subList(first, kept.size()));
    forget(row -> true);
    rows = step.apply(before);
    ended = false;
  }

  /** The row that many ahead of the next; null past the end, or if it is too far to keep. */
  public @Nullable Row peek(int ahead) throws IOException {
    while (kept.size() - first <= ahead && keptBytes < Bounds.HELD_BYTES) {
      Row row = read();
      if (row == null) {
        return null;
      }
      // A row that fills the whole buffer is the last one read, so it needs no copy.
      kept.add(row.weight() < Bounds.HELD_BYTES ? row.kept() : row);
      keptBytes += row.weight();
    }
    return first + ahead < kept.size() ? kept.get(first + ahead) : null;
  }

  /** Whether the last row has been looked at. */
  public boolean hasEnded() {
    return ended;
  }

  /** Makes rows that were taken, and kept, the next ones again. */
  public void putBack(List<Row> taken) {
    kept.addAll(first, taken);
    taken.forEach(row -> keptBytes += row.weight());
  }

  /** Lets the rows that were looked at be changed, and forgets those that pass the test. */
  public void forget(Predicate<Row> test) {
    kept.subList(0, first).clear();
    first = 0;
    long[] gap = {0};
    kept.removeIf(
        row -> {
          boolean goes = test.test(row);
          row.setEmptyRowsAbove(row.emptyRowsAbove() + gap[0]);
          gap[0] = goes && row.size() == 0 ? row.emptyRowsAbove() + 1 : 0;
          return goes;
        });
    keptBytes = kept.stream().mapToLong(Row::weight).sum();
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (first == kept.size()) {
      return read();
    }
    Row row = kept.get(first++);
    keptBytes -= row.weight();
    if (2 * first >= kept.size()) {
      kept.subList(0, first).clear();
      first = 0;
    }
    return row;
  }

  private @Nullable Row read() throws IOException {
    Row row = ended ? null : rows.next();
    ended = row == null;
    return row;
  }

  @Override
  public void skipRest() throws IOException {
    if (!ended) {
      source.skipRest();
    }
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
