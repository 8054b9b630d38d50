package io.rawfiles.table;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The values that one column has in a sample of records. No cell is compared with itself. */
public record Values(List<Cell> cells, Look look, boolean coded) {
  private static final double FLOAT_ERROR = 1e-9;
  private static final int SHORT_CODE_LENGTH = 10;

  static final Values NONE = new Values(List.of(), Look.TEXT, false);

  static Values of(List<Cell> cells) {
    int[] counts = new int[Look.values().length];
    cells.forEach(cell -> counts[cell.look().ordinal()]++);
    int real = cells.size() - counts[Look.FILLER.ordinal()];
    int typed = real - counts[Look.TEXT.ordinal()];
    if (typed == 0 || !Bounds.isMost(typed, real)) {
      long codes = cells.stream().filter(Cell::isCode).count();
      return new Values(cells, Look.TEXT, codes > 1 && Bounds.isMost(codes, real));
    }
    Look commonest =
        Stream.of(Look.NUMBER, Look.DATE, Look.BOOLEAN)
            .max(Comparator.comparingInt(look -> counts[look.ordinal()]))
            .orElseThrow();
    return new Values(cells, commonest, false);
  }

  public boolean isTyped() {
    return look.isTyped();
  }

  /** Whether it has any value but marks for missing ones. */
  public boolean isSaid() {
    return cells.stream().anyMatch(cell -> !cell.is(Look.FILLER));
  }

  /** Whether it holds texts, and nothing that looks like a number. */
  public boolean isWords() {
    return isSaid() && cells.stream().noneMatch(Cell::isTyped);
  }

  /** Whether another value passes the test. */
  public boolean anyBut(Cell cell, Predicate<Cell> test) {
    for (Cell other : cells) {
      if (!other.isInRowOf(cell) && test.test(other)) {
        return true;
      }
    }
    return false;
  }

  public boolean holds(Cell cell) {
    return anyBut(cell, other -> other.text().equals(cell.text()));
  }

  /** Whether the cell is the sum of the numbers above it. */
  public boolean addUpTo(Cell cell) {
    double[] others =
        cells.stream()
            .filter(other -> other.isAbove(cell) && other.is(Look.NUMBER))
            .mapToDouble(Cell::value)
            .filter(value -> value != 0)
            .toArray();
    return others.length > 1
        && Math.abs(Arrays.stream(others).sum() - cell.value())
            < FLOAT_ERROR * Math.abs(cell.value());
  }

  /** Whether the cell is a number, date or boolean like the column's other values. */
  public boolean agrees(Cell cell) {
    return isTyped() && cell.is(look);
  }

  /** Whether the cell is a word among numbers, dates or codes, as a name or a note would be. */
  public boolean contrasts(Cell cell) {
    return cell.is(Look.TEXT) && (isTyped() || (coded && !cell.isCode())) && !holds(cell);
  }

  /** Whether the cell is a number or date where no other value has a digit. */
  public boolean isStrayFigure(Cell cell) {
    return cell.isTyped()
        && anyBut(cell, other -> other.is(Look.TEXT))
        && !anyBut(cell, other -> other.isTyped() || other.isCode());
  }

  /** Whether it is an ID among IDs: a number, date or code as the others are. */
  public boolean identifies(Cell cell) {
    return (isTyped() && cell.isTyped())
        || hasCodeLike(cell)
        || ((isTyped() || coded)
            && cell.isCode()
            && (cell.text().length() <= SHORT_CODE_LENGTH
                || anyBut(
                    cell, other -> Bounds.isHalf(other.text().length(), cell.text().length()))));
  }

  /** Whether the cell is a code such as K-17 in a column of such codes. */
  public boolean hasCodeLike(Cell cell) {
    return coded && cell.isCode() && anyBut(cell, other -> other.stem().equals(cell.stem()));
  }

  /** Whether its values come from a short list that lacks this one. */
  public boolean neverSays(Cell cell) {
    long kinds = cells.stream().map(Cell::text).distinct().count();
    return cells.size() >= Bounds.LIST && Bounds.SEVERAL * kinds <= cells.size() && !holds(cell);
  }

  /** Whether the cell is a phrase far longer than any other value. */
  public boolean dwarfs(Cell cell) {
    return (cell.words() >= Bounds.PHRASE_WORDS || cell.text().length() >= Bounds.PHRASE_LENGTH)
        && cell.is(Look.TEXT)
        && isOutgrownBy(cell);
  }

  public boolean isOutgrownBy(Cell cell) {
    return !anyBut(cell, other -> Bounds.isMost(other.text().length(), cell.text().length()));
  }
}
