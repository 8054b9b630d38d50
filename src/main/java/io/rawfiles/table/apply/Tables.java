package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Grid;
import io.rawfiles.table.KnownNames;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.judge.Head;
import io.rawfiles.table.judge.HeadSearch;
import io.rawfiles.table.judge.SideBySide;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The tables of one sheet, from top to bottom and then from left to right. */
public final class Tables {
  /** A table whose head has been found, and whose rows are yet to be taken. */
  private record Found(Grid grid, Head head, int firstColumn) {
    long row() {
      return head.names().get(0).number();
    }
  }

  private final LayoutOptions options;
  private final KnownNames known;
  private final long rowsAbove;
  private final List<Found> found = new ArrayList<>();
  private boolean split;

  private Tables(LayoutOptions options, KnownNames known, long rowsAbove) {
    this.options = options;
    this.known = known;
    this.rowsAbove = rowsAbove;
  }

  /** The grid must have a line. */
  public static Tables in(
      Grid grid, LayoutOptions options, KnownNames known, HeadSearch.Place place) {
    Tables tables = new Tables(options, known, place.rowsAbove());
    tables.search(grid, place, 0);
    return tables;
  }

  /** Those that may follow one which was taken as it stands. */
  public static Tables below(LayoutOptions options, KnownNames known) {
    return new Tables(options, known, 0);
  }

  /** The one table of a grid in which nothing is looked for. */
  public static Table asItStands(Grid grid, LayoutOptions options) throws IOException {
    return new Table(grid, HeadSearch.asItStands(grid, options), 0);
  }

  /** Whether tables were found beside one another. */
  public boolean isSplit() {
    return split;
  }

  /** Looks for the table at whose names a body has ended, if it did. */
  public void goOnBelow(Body body) {
    if (body.opening() > 0) {
      HeadSearch.Place place = new HeadSearch.Place(false, rowsAbove, body.opening());
      search(body.table().grid().anew(), place, body.table().firstColumn());
    }
  }

  public @Nullable Table next() throws IOException {
    if (found.isEmpty()) {
      return null;
    }
    found.sort(Comparator.comparingLong(Found::row).thenComparingInt(Found::firstColumn));
    Found first = found.remove(0);
    return new Table(first.grid(), first.head(), first.firstColumn());
  }

  /**
   * Of tables side by side the longest stays in the grid, as it may go on past the rows in view.
   */
  private void search(Grid grid, HeadSearch.Place place, int firstColumn) {
    Head head = HeadSearch.find(grid, options, known, place);
    List<SideBySide.Block> blocks = SideBySide.find(grid, head);
    if (blocks.size() < 2) {
      found.add(new Found(grid, head, firstColumn));
      return;
    }
    split = true;
    SideBySide.Block longest =
        Collections.max(blocks, Comparator.comparingLong(SideBySide.Block::lastRow));
    Map<SideBySide.Block, Lookahead> rows = new LinkedHashMap<>();
    blocks.forEach(
        block -> rows.put(block, block.equals(longest) ? grid.rows() : lift(grid.rows(), block)));
    rows.forEach(
        (block, own) -> {
          Grid part = grid.over(own);
          Head its =
              block.listHead() > 0
                  ? headAt(part, block.listHead())
                  : HeadSearch.find(
                      part, options, known, new HeadSearch.Place(place.placed(), rowsAbove, 0));
          found.add(new Found(part, its, Math.max(firstColumn, block.firstColumn())));
        });
  }

  private static Head headAt(Grid grid, long row) {
    int at = 0;
    while (grid.line(at).number() < row) {
      at++;
    }
    return new Head(grid.lines(0, at), grid.lines(at, at + 1), List.of(), null, 0);
  }

  /** Moves a block's cells out of the rows in view, into a cursor of their own. */
  private static Lookahead lift(Lookahead rows, SideBySide.Block block) {
    List<Row> lifted = new ArrayList<>();
    IntPredicate inside = column -> column >= block.firstColumn() && column <= block.lastColumn();
    rows.forget(
        row -> {
          if (row.number() > block.lastRow()) {
            return false;
          }
          lifted.add(row.copy());
          return !keepColumns(row, inside.negate());
        });
    Lookahead own = Lookahead.of(lifted);
    own.forget(row -> !keepColumns(row, inside));
    return own;
  }

  /** Drops the cells of all other columns, and says whether any is left. */
  private static boolean keepColumns(Row row, IntPredicate wanted) {
    for (Row form : List.of(row, row.unfilled())) {
      for (int cell = form.size() - 1; cell >= 0; cell--) {
        if (!wanted.test(form.column(cell))) {
          form.remove(cell, cell + 1);
        }
      }
    }
    return row.size() > 0;
  }
}
