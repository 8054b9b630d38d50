package io.rawfiles.format.workbook.facts;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.model.CellFacts;
import io.rawfiles.model.Origin;
import io.rawfiles.model.Row;
import io.rawfiles.options.address.CellRange;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The facts that a sheet stores apart from its cells, and so are read before its rows: links,
 * comments, and the styles of whole rows and columns. They are held in memory, within a budget.
 */
public final class SheetNotes implements SheetFacts {
  private static final int COLUMN_BITS = 20;

  private final HeapBudget budget = new HeapBudget("links, comments and styled empty cells");
  private final Map<Origin, Map<Long, String>> notes = new EnumMap<>(Origin.class);
  private final Map<Long, CellFacts> emptyCells = new HashMap<>();
  private final Map<Long, CellFacts> rows = new HashMap<>();
  private final NavigableMap<Integer, CellFacts> columns = new TreeMap<>();
  private final CellFacts usual;

  /** From the facts of the style that a cell has if nothing gives it another. */
  public SheetNotes(CellFacts usual) {
    this.usual = usual;
  }

  /** Multiplied by an odd number, since the hashes of plain rows and columns would collide. */
  private static long key(long row, int column) {
    return (row << COLUMN_BITS | column) * 0x9E3779B97F4A7C15L;
  }

  /** Rows count from 1 and columns from 0. */
  public void add(Origin fact, CellRange cells, String text) {
    Map<Long, String> own = notes.computeIfAbsent(fact, any -> new HashMap<>());
    budget.spend(text);
    for (long row = cells.firstRow(); row <= cells.lastRow(); row++) {
      for (int column = cells.firstColumn(); column <= cells.lastColumn(); column++) {
        budget.spend("");
        own.put(key(row, column), text);
      }
    }
  }

  public void styleEmptyCell(long row, int column, CellFacts style) {
    if (!style.equals(restingStyle(row, column))) {
      budget.spend("");
      emptyCells.put(key(row, column), style);
    }
  }

  public void styleRow(long row, CellFacts style) {
    budget.spend("");
    rows.put(row, style);
  }

  public void styleColumns(int first, int last, CellFacts style) {
    budget.spend("", "");
    columns.put(first, style);
    columns.putIfAbsent(last + 1, usual);
  }

  private CellFacts restingStyle(long row, int column) {
    Map.Entry<Integer, CellFacts> own = columns.floorEntry(column);
    return rows.getOrDefault(row, own == null ? usual : own.getValue());
  }

  @Override
  public @Nullable String of(Row row, int column, Origin fact) {
    Map<Long, String> own = notes.get(fact);
    String note = own == null ? null : own.get(key(row.number(), column));
    if (note != null) {
      return note;
    }
    CellFacts stored = row.factsOf(column);
    if (stored == null && (fact == Origin.LINK || fact == Origin.COMMENT)) {
      return null;
    }
    return (stored != null
            ? stored
            : emptyCells.getOrDefault(
                key(row.number(), column), restingStyle(row.number(), column)))
        .get(fact);
  }
}
