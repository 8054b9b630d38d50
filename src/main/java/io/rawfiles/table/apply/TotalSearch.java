package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.sums.ColumnKinds;
import io.rawfiles.table.sums.Skim;
import io.rawfiles.table.sums.SumTree;
import io.rawfiles.table.sums.Totals;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Passes a table's rows on, and finds its totals as cheaply as the options allow.
 *
 * <p>If totals are to be left out, they must be known before the first row is returned. A short
 * table is then held in memory, and a long one is read twice. If a total only stops the read, rows
 * can go on at once: the first ones are summed as they pass, and the others are skimmed. The table
 * is read again only if that shows something like a total. Rows that are plainly single events, as
 * orders are, are not summed at all until another kind of row appears.
 */
public final class TotalSearch extends RowCursor.Step {
  /** What a held row takes besides its cells. */
  private static final int ROW_BYTES = 200;

  /**
   * Where the rows come from.
   *
   * @param again reads all the table's rows anew, whichever split this is
   * @param dropRules makes a test for the rows that {@code dropRows} leaves out, taken in order
   * @param recordsUpTo the last of the rows that are records whatever they hold
   * @param amongSheets whether other sheets are read too
   */
  public record Origin(
      TextRange range,
      IOSupplier<RowCursor> again,
      Supplier<Predicate<Row>> dropRules,
      long recordsUpTo,
      boolean amongSheets) {}

  private final Table table;
  private final Origin origin;
  private final ColumnKinds kinds;
  private final boolean neededFirst;
  private final boolean mayReadAgain;
  private final Deque<Row> held = new ArrayDeque<>();
  private @Nullable SumTree tree;
  private @Nullable Skim skim;
  private @Nullable Totals found;
  private boolean inFirstRows;
  private boolean holding;
  private long heldBytes;
  private int count;
  private boolean ended;

  public TotalSearch(RowCursor rows, Table table, ReadOptions options, Origin origin) {
    super(rows);
    LayoutOptions layout = options.headers();
    this.table = table;
    this.origin = origin;
    this.kinds = new ColumnKinds(table.firstRows(), options.formats().locale());
    boolean fails = layout.totalRows() == LayoutOptions.TotalRows.FAIL;
    boolean liftsHeadings = !layout.report().headingColumns().isEmpty();
    // A total ends its heading, which matters only if the read can go on past that total.
    boolean passesTotals = !fails || !layout.report().dropRows().isEmpty();
    this.neededFirst = layout.totalRows().leavesOut() || (liftsHeadings && passesTotals);
    this.mayReadAgain = neededFirst || fails;
    // The rows of a very short table have been copied already, and a report shows each row's role.
    // With headings, the question about a total must come before any fault in their levels.
    this.holding =
        neededFirst
            || liftsHeadings
            || table.firstRows().size() < Bounds.SAMPLE
            || options.observer().isPresent();
    this.inFirstRows = origin.range().contains(1);
    boolean onlyEvents = !neededFirst && table.firstRows().stream().allMatch(kinds::isPlainEvent);
    this.tree = inFirstRows && !onlyEvents ? newTree() : null;
  }

  private SumTree newTree() {
    return new SumTree(
        kinds,
        table.grid().usualGap(),
        origin.dropRules().get(),
        origin.recordsUpTo(),
        origin.amongSheets());
  }

  /** Null as long as nothing is known. */
  @Nullable Totals found() {
    return found;
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (!held.isEmpty() || ended) {
      return held.poll();
    }
    Row row = rows.next();
    if (inFirstRows && tree == null) {
      if (row == null || kinds.isPlainEvent(row)) {
        inFirstRows = ++count < SumTree.FIRST_ROWS;
        return row;
      }
      tree = treeOf(row.number());
    }
    if (tree != null) {
      return summed(row, tree);
    }
    if (found == null && mayReadAgain && isSuspect(row)) {
      found = solveWholeTable();
    }
    return row;
  }

  private boolean isSuspect(@Nullable Row row) {
    if (skim == null) {
      skim = new Skim(kinds, table.firstRows());
    }
    return row == null
        ? skim.isLastSuspect() && origin.range().endLine() == Long.MAX_VALUE
        : skim.isSuspect(row) && row.number() > origin.recordsUpTo();
  }

  private @Nullable Row summed(@Nullable Row first, SumTree sums) throws IOException {
    for (Row row = first; row != null; row = rows.next()) {
      // The question about a total must come before any fault in its values.
      holding |= sums.add(row) && heldBytes < Bounds.HELD_BYTES;
      heldBytes += holding ? row.weight() + ROW_BYTES : 0;
      holding &= heldBytes < Bounds.HELD_BYTES && row.spanLength() < Bounds.LONG_ROW_BYTES;
      if (neededFirst ? !holding : ++count >= SumTree.FIRST_ROWS) {
        holding = false;
        tree = null;
        inFirstRows = false;
        found = neededFirst || (mayReadAgain && sums.suggestsTotals()) ? solveWholeTable() : null;
      }
      if (!holding && held.isEmpty()) {
        return row;
      }
      // The cursor stands still until the last held row has been taken, so that one needs no copy.
      held.add(holding ? row.kept() : row);
      if (!holding) {
        return held.remove();
      }
    }
    ended = true;
    boolean isWhole = origin.range().endLine() == Long.MAX_VALUE;
    found = isWhole ? sums.finish() : sums.suggestsTotals() ? solveWholeTable() : null;
    return held.poll();
  }

  private Totals solveWholeTable() throws IOException {
    return treeOf(Long.MAX_VALUE).finish();
  }

  /** Reads the table again, down to the row above this one. */
  private SumTree treeOf(long end) throws IOException {
    SumTree sums = newTree();
    try (RowCursor all = origin.again().get()) {
      for (Row row = all.next(); row != null && row.number() < end; row = all.next()) {
        sums.add(row);
      }
    }
    return sums;
  }

  /** A row that has been passed on already, for a message. */
  Row rowAgain(long number) throws IOException {
    try (RowCursor all = origin.again().get()) {
      for (Row row = all.next(); row != null; row = all.next()) {
        if (row.number() == number) {
          return row.copy();
        }
      }
    }
    throw new IOException("row " + number + " is no longer there");
  }
}
