package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.TailSigns;
import io.rawfiles.text.WhiteSpace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds evidence, within one uneven row, that its values have moved to other columns. In some files
 * every row is uneven, so a byte or two of a row decide whether it gets a closer look.
 */
final class Shifts {
  private static final String SEPARATORS = ",;|\t";

  private final Table table;
  private final Columns columns;
  private final int width;

  /** The columns of numbers or dates. */
  private final int[] typed;

  /** The columns of words directly to their left. */
  private final int[] beforeTyped;

  Shifts(Table table, int width) {
    this.table = table;
    this.columns = table.columns();
    this.width = width;
    this.typed = IntStream.range(0, width).filter(column -> columns.at(column).isTyped()).toArray();
    this.beforeTyped =
        IntStream.of(typed).map(column -> column - 1).filter(this::isMostlyWords).toArray();
  }

  /** One figure may be that of the row in question. */
  private boolean isMostlyWords(int column) {
    List<Cell> cells = columns.at(column).cells();
    long figures = cells.stream().filter(cell -> cell.isTyped() || cell.isCode()).count();
    return figures < Math.min(2, cells.size());
  }

  /** Whether the row is damaged, however its writer ends the others. */
  boolean showIn(Row row) {
    if (row.fieldCount() > width) {
      return hasMovedRight(row);
    }
    return row.fieldCount() == 1 ? isUnsplit(row) : hasMovedLeft(row);
  }

  /** {@code 3,EdRyde,2.00} under {@code id,name,city,amount}. */
  private boolean hasMovedLeft(Row row) {
    for (int column : beforeTyped) {
      int first = firstByte(row, column);
      if (Character.isDigit(first) || first == '-' || first == '$') {
        Line line = table.lineOf(row);
        Cell figure = line.at(column);
        if (figure != null
            && columns.at(column).isStrayFigure(figure)
            && columns.at(column + 1).agrees(figure)
            && !line.any(cell -> cell.column() > column && !fits(cell, cell.column() + 1))) {
          return isRecord(line);
        }
      }
    }
    return false;
  }

  /** {@code 3,Smith, Jo,9.25,} under {@code id,name,amount,note}. */
  private boolean hasMovedRight(Row row) {
    for (int column : typed) {
      if (Character.isLetter(firstByte(row, column))
          && Character.isDigit(firstByte(row, column + 1))) {
        Line line = table.lineOf(row);
        List<Cell> rest = line.where(cell -> cell.column() > column);
        if (line.any(cell -> cell.column() == column && !fits(cell, column))
            && rest.stream().allMatch(cell -> fits(cell, cell.column() - 1))
            && rest.stream().anyMatch(cell -> !fits(cell, cell.column()))) {
          return isRecord(line);
        }
      }
    }
    return false;
  }

  /** {@code 3;Ed;Ryde;2.00} among rows with commas. */
  private boolean isUnsplit(Row row) {
    if (row.size() == 0 || width < Bounds.SEVERAL) {
      return false;
    }
    int breaks = 0;
    for (int at = row.start(0); at < row.end(0); at++) {
      breaks += row.bytes()[at] == ' ' || SEPARATORS.indexOf(row.bytes()[at]) >= 0 ? 1 : 0;
    }
    if (breaks < width - 1) {
      return false;
    }
    Line line = table.lineOf(row);
    return isRecord(line)
        && (TailSigns.hasOtherSeparator(row.text(0).stripLeading(), width)
            || TailSigns.isUnsplit(line, columns));
  }

  /** Of the column's value; 0 if it has none. */
  private static int firstByte(Row row, int column) {
    int cell = row.cellAt(column);
    int start = cell < 0 ? 0 : WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell));
    return cell < 0 || start == row.end(cell) ? 0 : Byte.toUnsignedInt(row.bytes()[start]);
  }

  /** A word among numbers, a number among dates, or a figure among more than a few words. */
  boolean hasMisfit(Line line) {
    return line.any(
        cell ->
            !fits(cell, cell.column())
                && (columns.of(cell).isTyped() || columns.of(cell).cells().size() > Bounds.LIST));
  }

  private boolean fits(Cell cell, int column) {
    Values values = columns.at(column);
    return values.isTyped()
        ? !values.contrasts(cell) && (!cell.isTyped() || values.agrees(cell))
        : !values.isStrayFigure(cell);
  }

  /** Notes and totals are often written without their empty fields. */
  static boolean isRecord(Line line) {
    return line.size() > 0
        && !line.isComment()
        && !line.isRule()
        && !line.hasKeys()
        && !Words.labelsANote(line.first().text())
        && line.cells().stream()
            .limit(2)
            .noneMatch(
                cell -> cell.words() <= Bounds.PHRASE_WORDS && Words.mentionsTotal(cell.text()));
  }
}
