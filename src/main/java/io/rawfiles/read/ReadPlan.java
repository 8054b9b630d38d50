package io.rawfiles.read;

import io.rawfiles.model.ColumnType;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.ColumnIndex;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.value.RowBatch;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * What reading any file of a table needs, worked out once: which slot of a batch each column fills.
 *
 * <p>Slots 0, 1, … are the requested columns. Typed columns that the query does not use get slots
 * behind them: they are parsed all the same, so that every query sees the same rows and faults.
 */
public final class ReadPlan implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Stands for the rescued-data column among the requested columns. */
  public static final int RESCUED = -1;

  static final int NO_SLOT = -1;

  private final ReadOptions options;
  private final TableColumns table;
  private final ColumnIndex index;
  private final int[] slots;
  private final int rescuedSlot;
  private final int width;

  /** The requested columns are indexes into the table's, or {@link #RESCUED}. */
  public ReadPlan(ReadOptions options, TableColumns table, List<Integer> requested) {
    this.options = options;
    this.table = table;
    this.index = new ColumnIndex(table, options.headers().normalizeNames());
    this.rescuedSlot = requested.indexOf(RESCUED);
    this.slots = new int[table.columns().size()];
    Arrays.fill(slots, NO_SLOT);
    int next = 0;
    for (int column : requested) {
      if (column != RESCUED) {
        slots[column] = next;
      }
      next++;
    }
    for (int column = 0; column < slots.length; column++) {
      if (slots[column] == NO_SLOT && isTyped(column)) {
        slots[column] = next++;
      }
    }
    this.width = next;
  }

  /** A batch for one reader at a time, to be reused from file to file. */
  public RowBatch newBatch(long expectedBytes) {
    return RowBatch.forInput(width, expectedBytes);
  }

  /** Those of the whole read, before any rule. */
  public ReadOptions options() {
    return options;
  }

  public TableColumns table() {
    return table;
  }

  public ColumnIndex index() {
    return index;
  }

  boolean isTyped(int column) {
    return table.columns().get(column).type().kind() != ColumnType.Kind.STRING;
  }

  /** Whether nobody asked for the column's type. */
  boolean isInferred(int column) {
    return column >= table.stated()
        && options.values().hintFor(table.columns().get(column)) == null;
  }

  int slotOf(int column) {
    return slots[column];
  }

  int rescuedSlot() {
    return rescuedSlot;
  }
}
