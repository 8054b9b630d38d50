package io.rawfiles.model;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One row of any format: its cells, and what the file and the layout rules say about it. A cursor
 * refills one instance, so reading makes no object per row or cell.
 */
public final class Row extends Cells {
  private static final int FIRST_CAPACITY = 16;

  private long emptyRowsAbove;
  private int lineEnds;
  private int sums;
  private boolean sumsSheets;
  private boolean hidden;
  private int outlineLevel;
  private CellStyle firstStyle = CellStyle.PLAIN;

  /** By column of the sheet; null unless a read asks for facts. Copies of a row share it. */
  private @Nullable CellFacts @Nullable [] facts;

  private @Nullable CellFacts factsOfRest;
  private @Nullable ReadException fault;
  private @Nullable Row unfilled;
  private Role role = Role.RECORD;
  private boolean isCopy;
  private IntUnaryOperator origins = IntUnaryOperator.identity();

  public Row(Limits limits) {
    super(limits, FIRST_CAPACITY, 0);
  }

  private Row(Row source) {
    super(source.limits, Math.max(1, source.size()), source.spanLength());
  }

  /** Empties the row and gives it its number: the row that Excel shows, or the first line. */
  public void reset(long rowNumber) {
    clear(rowNumber);
    sums = 0;
    sumsSheets = false;
    hidden = false;
    outlineLevel = 0;
    fault = null;
    facts = null;
    factsOfRest = null;
  }

  /** Becomes a row with another's place, role and first cells, and at least so many fields. */
  public void startAs(Row source, int cells, int fields) {
    reset(source.number());
    copyCells(source, cells, source.fieldCount() == 0 ? 0 : Math.max(1, fields));
    describeAs(source);
  }

  private void describeAs(Row source) {
    emptyRowsAbove = source.emptyRowsAbove;
    fault = source.fault;
    role = source.role;
    outlineLevel = source.outlineLevel;
    firstStyle = source.firstStyle;
    facts = source.unfilled().facts;
    factsOfRest = source.unfilled().factsOfRest;
  }

  public Row copy() {
    Row copy = new Row(this);
    copy.copyCells(this, size(), fieldCount());
    copy.describeAs(this);
    copy.isCopy = true;
    copy.lineEnds = lineEnds;
    copy.sums = sums;
    copy.sumsSheets = sumsSheets;
    copy.hidden = hidden;
    copy.origins = origins;
    copy.unfilled = unfilled == null ? null : unfilled.copy();
    return copy;
  }

  public void setFacts(int column, CellFacts own) {
    if (column < limits.maxColumns()) {
      if (facts == null || column >= facts.length) {
        facts =
            facts == null
                ? new CellFacts[column + FIRST_CAPACITY]
                : Arrays.copyOf(facts, 2 * column);
      }
      facts[column] = own;
    }
  }

  public void setFactsOfRest(CellFacts all) {
    factsOfRest = all;
  }

  /** Null if neither a stored cell nor the row gives that column a style. */
  public @Nullable CellFacts factsOf(int column) {
    @Nullable CellFacts[] all = unfilled().facts;
    return all == null || column >= all.length || all[column] == null
        ? unfilled().factsOfRest
        : all[column];
  }

  /** The file's column for one of this row's; negative for a column that was added. */
  public int originOf(int column) {
    return origins.applyAsInt(column);
  }

  /** Marks the last cell as the rest of a line that could not be split into fields. */
  public void setFault(ReadException problem) {
    fault = problem;
  }

  public void setEmptyRowsAbove(long count) {
    emptyRowsAbove = count;
  }

  /** Notes that a cell's formula is a SUM or SUBTOTAL of cells above it, or of other sheets. */
  public void countSum(boolean ofSheets) {
    sums++;
    sumsSheets |= ofSheets;
  }

  public boolean sumsSheets() {
    return sumsSheets;
  }

  public int sums() {
    return sums;
  }

  /** Notes that the workbook hides the row, or filters it out. */
  public void hide() {
    hidden = true;
  }

  public boolean hidden() {
    return hidden;
  }

  /** How deep the row lies in the sheet's grouping; 0 outside any group. */
  public int outlineLevel() {
    return outlineLevel;
  }

  public void setOutlineLevel(int level) {
    outlineLevel = level;
  }

  /** The style of the first cell that has a value. */
  public CellStyle firstStyle() {
    return firstStyle;
  }

  public void setFirstStyle(CellStyle style) {
    firstStyle = style;
  }

  /** Says which row this one repeats with its merged cells filled. */
  public void setUnfilled(Row stored) {
    unfilled = stored;
  }

  /** The row as the file stores it. */
  public Row unfilled() {
    return unfilled == null ? this : unfilled;
  }

  /**
   * Only a row that is {@linkplain #kept kept} may be given another, as a cursor does not reset it.
   */
  public void setRole(Role found) {
    role = found;
  }

  public Role role() {
    return role;
  }

  /** Says which column of the file each column of a reshaped row comes from. */
  public void setOrigins(IntUnaryOperator columnInFile) {
    origins = columnInFile;
  }

  /** The cell's column in the file, for a message. */
  public int origin(int cell) {
    return originOf(column(cell));
  }

  /** The rows with no value between the previous row of the cursor and this one. */
  public long emptyRowsAbove() {
    return emptyRowsAbove;
  }

  /** How a delimited record and the line above it end, in the tokenizer's own code. */
  public int lineEnds() {
    return lineEnds;
  }

  public void setLineEnds(int code) {
    lineEnds = code;
  }

  public @Nullable ReadException fault() {
    return fault;
  }

  /** This row if it stays valid when the cursor moves on, else a copy that does. */
  public Row kept() {
    return isCopy ? this : copy();
  }
}
