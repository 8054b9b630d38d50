package io.rawfiles.table.sums;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import java.util.List;

/**
 * Watches the later rows of a long table whose first rows had no total, without parsing a number.
 *
 * <p>A report with totals above its rows begins with one, and a report with totals below its rows
 * ends with one. So it is enough to look at the last row, and at rows that are labelled plainly.
 */
public final class Skim {
  private final ColumnKinds kinds;

  /** The one column in which a full row can have a total's label and no text of its own; or -1. */
  private final int labelColumn;

  private final int usualSize;

  /** False if the first records have a total's word too, as "Total" beside "Female" and "Male". */
  private final boolean trustsWords;

  private final boolean trustsFormulas;
  private final boolean trustsBold;
  private boolean lastIsMarked;

  public Skim(ColumnKinds kinds, List<Row> firstRows) {
    this.kinds = kinds;
    long individual = kinds.individual();
    this.labelColumn =
        Long.bitCount(individual) > 1
            ? -1
            : Long.numberOfTrailingZeros(individual == 0 ? kinds.usual() | 1 : individual);
    this.usualSize = firstRows.stream().mapToInt(Row::size).max().orElse(0);
    this.trustsWords = firstRows.stream().noneMatch(row -> labelOf(row).hasTotalWord());
    this.trustsFormulas = firstRows.stream().allMatch(row -> row.unfilled().sums() == 0);
    this.trustsBold = firstRows.stream().noneMatch(row -> row.unfilled().firstStyle().bold());
  }

  /** Whether the row is so like a total that the table's sums must be solved. */
  public boolean isSuspect(Row filled) {
    Row row = filled.unfilled();
    boolean setOff =
        (row.size() < usualSize && lacksLabel(row)) || (trustsBold && row.firstStyle().bold());
    int cell = setOff || labelColumn < 0 ? -1 : row.cellAt(labelColumn);
    Label label = setOff ? labelOf(row) : cell < 0 ? Label.PLAIN : Label.of(row, cell);
    lastIsMarked = setOff || label.hasTotalWord();
    return (trustsFormulas && row.sums() > 0 && !row.sumsSheets())
        || label.word() == Label.Word.SURE_WHOLE
        || (trustsWords && (setOff ? label.hasTotalWord() : label.isOnlyTheWord()));
  }

  /** Whether the row that came last has any support as a total. */
  public boolean isLastSuspect() {
    return lastIsMarked;
  }

  private boolean lacksLabel(Row row) {
    long filled = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      filled |= ColumnKinds.bit(row.column(cell));
    }
    return (kinds.always() & ~filled) != 0;
  }

  private static Label labelOf(Row row) {
    Label label = Label.PLAIN;
    for (int cell = 0; cell < Math.min(row.size(), Bounds.LIST) && !label.hasTotalWord(); cell++) {
      label = Label.of(row, cell);
    }
    return label;
  }
}
