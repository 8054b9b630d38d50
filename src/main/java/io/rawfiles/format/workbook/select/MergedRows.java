package io.rawfiles.format.workbook.select;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * Repeats the top left value of each merged range in its empty cells, as far as a selection goes.
 *
 * <p>One sweep down the sheet: a range starts to count when its first cell turns up with a value,
 * so the work follows the cells that are filled and not the size of the ranges.
 */
final class MergedRows extends RowCursor.Step {
  /** A value and the cells that get it. */
  private static final class Fill {
    private final int firstColumn;
    private final int lastColumn;
    private final long lastRow;
    private final byte[] text;
    private final CellKind kind;
    private final @Nullable String exactText;

    Fill(CellRangeAddress range, Selection selection, Row row, int cell) {
      firstColumn = Math.max(range.getFirstColumn(), selection.firstColumn());
      lastColumn = Math.min(range.getLastColumn(), selection.lastColumn());
      lastRow = Math.min(range.getLastRow() + 1L, selection.lastRow());
      text = Arrays.copyOfRange(row.bytes(), row.start(cell), row.end(cell));
      kind = row.kind(cell);
      exactText = row.exactText(cell);
    }
  }

  private final Selection selection;
  private final List<CellRangeAddress> ranges;
  private final List<Fill> fills = new ArrayList<>();
  private final Row filled;
  private final Row nothing;
  private int nextRange;
  private long lastFilledRow;
  private long previous;

  /** Read from the file but not yet returned, because rows that the file lacks come first. */
  private @Nullable Row waiting;

  private boolean ended;

  MergedRows(RowCursor rows, List<CellRangeAddress> merged, Selection selection, Limits limits) {
    super(rows);
    this.selection = selection;
    this.filled = new Row(limits);
    this.nothing = new Row(limits);
    this.ranges =
        merged.stream()
            .filter(range -> overlaps(range, selection))
            .sorted(
                Comparator.comparingInt(CellRangeAddress::getFirstRow)
                    .thenComparingInt(CellRangeAddress::getFirstColumn))
            .toList();
  }

  /** POI counts rows from 0. */
  private static boolean overlaps(CellRangeAddress range, Selection selection) {
    return range.getLastRow() + 1L >= selection.firstRow()
        && range.getFirstRow() < selection.lastRow()
        && range.getLastColumn() >= selection.firstColumn()
        && range.getFirstColumn() <= selection.lastColumn();
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (waiting == null && !ended) {
      waiting = rows.next();
      ended = waiting == null;
    }
    Row stored = waiting;
    long following = Math.max(previous + 1, selection.firstRow());
    if (following <= lastFilledRow && (stored == null || stored.number() > following)) {
      previous = following;
      return fill(nothing);
    }
    if (stored == null) {
      return null;
    }
    waiting = null;
    previous = stored.number();
    startRanges(stored);
    return previous >= selection.firstRow() && previous <= lastFilledRow ? fill(stored) : stored;
  }

  private void startRanges(Row row) {
    int cell = 0;
    for (; nextRange < ranges.size(); nextRange++) {
      CellRangeAddress range = ranges.get(nextRange);
      long firstRow = range.getFirstRow() + 1L;
      if (firstRow > row.number()) {
        return;
      }
      if (firstRow == row.number()) {
        while (cell < row.size() && row.column(cell) < range.getFirstColumn()) {
          cell++;
        }
        if (cell < row.size() && row.column(cell) == range.getFirstColumn()) {
          Fill fill = new Fill(range, selection, row, cell);
          fills.add(fill);
          lastFilledRow = Math.max(lastFilledRow, fill.lastRow);
        }
      }
    }
  }

  /** A cell that holds a value of its own under a merged range keeps it. */
  private Row fill(Row stored) {
    fills.removeIf(fill -> fill.lastRow < previous);
    fills.sort(Comparator.comparingInt(fill -> fill.firstColumn));
    filled.reset(previous);

    filled.setUnfilled(stored);
    filled.setFirstStyle(stored.firstStyle());
    filled.setOutlineLevel(stored.outlineLevel());
    for (int sum = 0; sum < stored.sums(); sum++) {
      filled.countSum(stored.sumsSheets());
    }
    int cell = 0;
    for (Fill fill : fills) {
      int first = Math.max(fill.firstColumn, filled.width());
      for (int column = first; column <= fill.lastColumn; column++) {
        cell = copyUpTo(stored, cell, column);
        if (filled.width() <= column) {
          filled.add(column, fill.kind, fill.text, 0, fill.text.length);
          if (fill.exactText != null) {
            filled.setExactText(column, fill.exactText);
          }
        }
      }
    }
    copyUpTo(stored, cell, Integer.MAX_VALUE);
    return filled;
  }

  /** Copies the stored cells as far as a column, and returns the first cell that is left. */
  private int copyUpTo(Row stored, int from, int lastColumn) {
    int cell = from;
    for (; cell < stored.size() && stored.column(cell) <= lastColumn; cell++) {
      filled.addFrom(stored, cell, stored.column(cell));
    }
    return cell;
  }
}
