package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Periods;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** How the cells of a line fit the columns of some records: as their values, or as their names. */
final class Fit {
  private final Line line;
  private final Columns columns;
  private final Set<String> words = new HashSet<>();
  private int names;
  private int periods;
  private int figures;
  private int strays;
  private boolean identified;

  Fit(Line line, Columns columns) {
    this.line = line;
    this.columns = columns;
    boolean years = Periods.areYears(line, columns);
    boolean counts = columns.isKeyless(line) && Periods.countColumns(line);
    // Such numbers may be names, but a record can have them too.
    boolean neutral = !years && !counts && (isOneNumber() || Periods.areSteps(line, columns));
    for (Cell cell : line.cells()) {
      if (cell.is(Look.NUMBER) && (years || counts)) {
        periods++;
      } else if (cell.isTyped() && !(neutral && cell.is(Look.NUMBER))) {
        addFigure(cell);
      } else if (cell.equals(line.first()) && columns.of(cell).hasCodeLike(cell)) {
        figures++;
        identified = true;
      } else if (isName(cell)) {
        names++;
        words.add(cell.text());
      }
    }
  }

  /** As in a row of units: "Unit | (1,000) | (1,000)". */
  private boolean isOneNumber() {
    Predicate<Cell> number = cell -> cell.is(Look.NUMBER);
    int numbers = line.count(number);
    return line.count(number.and(Fit::isUnit)) == numbers
        || (!line.first().isTyped() && Bounds.SEVERAL * line.distinct(number) <= numbers);
  }

  private void addFigure(Cell cell) {
    Values values = columns.of(cell);
    boolean dates = line.count(other -> other.is(Look.DATE)) > 1 && !line.any(Cell::isMeasure);
    boolean unchecked = columns.records().isEmpty() && !dates && !Periods.follow(line);
    if (values.agrees(cell) || unchecked || cell.is(Look.BOOLEAN)) {
      figures++;
      identified |=
          cell.is(Look.DATE) || (cell.equals(line.first()) && cell.column() <= columns.key());
    } else if (cell.is(Look.DATE)
        && (values.isTyped()
            || Bounds.isHalf(line.count(other -> other.is(Look.DATE)), line.size()))) {
      periods++;
    } else if (values.isTyped() || !values.anyBut(cell, Cell::isTyped)) {
      strays++;
    }
  }

  /** A survey's second row has no respondent, and names answers that nobody gave. */
  private boolean isName(Cell cell) {
    return columns.contrasts(cell)
        || (cell.is(Look.TEXT)
            && columns.isKeyless(line)
            && !columns.of(cell).isTyped()
            && columns.of(cell).neverSays(cell));
  }

  private static boolean isUnit(Cell cell) {
    return Words.isUnit(cell.text())
        && !cell.is(Look.FILLER)
        && (!cell.isTyped() || Words.isBracketed(cell.text()));
  }

  /** Whether its numbers and dates are mostly values, or its texts come again beneath it. */
  boolean isRecord() {
    return identified
        || figures > words.size() + periods
        || (columns.typed().isEmpty() && line.distinct(this::isHeld) > 1);
  }

  boolean hasFigures() {
    return figures > 0;
  }

  boolean hasNames() {
    return names + periods > 0;
  }

  /** Whether it has a name of its own for most of the columns of numbers and dates. */
  boolean namesTheColumns() {
    int typed = columns.typed().size();
    return typed > 0
        && Bounds.isHalf(names + periods, typed)
        && (words.size() >= Math.min(2, typed) || words.size() + periods > 1)
        && Bounds.isHalf(line.size(), columns.filled().size());
  }

  /** A column may well be called x or n. */
  private boolean hasHeld() {
    return line.any(cell -> isHeld(cell) || (cell.is(Look.FILLER) && cell.text().length() > 1));
  }

  private boolean isHeld(Cell cell) {
    return !cell.isTyped() && columns.of(cell).holds(cell);
  }

  Evidence signs() {
    boolean keyless = columns.isKeyless(line);
    // A record may well have two years in it.
    boolean periodic = periods >= (keyless ? 2 : Bounds.SEVERAL);
    int units = line.count(cell -> columns.of(cell).isTyped() && isUnit(cell));
    int brackets = line.count(cell -> columns.contrasts(cell) && Words.isBracketed(cell.text()));
    boolean stub = Words.namesTheKeys(line.first().text());
    boolean named = !keyless && !stub && !columns.contrasts(line.first()) && !isUnit(line.first());
    boolean several =
        periodic
            || (keyless
                && words.size() + names > Bounds.SEVERAL
                && Bounds.isHalf(names + 1, columns.typed().size() + 1)
                && !hasHeld())
            || (words.size() > 1 && namesTheColumns());
    return new Evidence()
        .add(Sign.KEYLESS, keyless)
        .add(Sign.FIGURES, figures, figures + words.size() + periods)
        .add(Sign.IDENTIFIED, identified)
        .add(Sign.STRAY_FIGURE, strays > 0)
        .add(Sign.DETAILS, strays > 0 && strays + figures + periods > 1 && names > 0)
        .add(Sign.A_NAME, hasNames())
        .add(Sign.SEVERAL_NAMES, several)
        .add(Sign.PERIODS, periodic)
        .add(
            Sign.UNITS,
            units > (named ? 1 : 0) && 2 * units > names && (names > 0 || keyless || stub))
        .add(Sign.BRACKETS, brackets > 0)
        .add(
            Sign.STUB,
            stub
                && figures == 0
                && (names + periods > 1 || (line.size() == 1 && !columns.typed().isEmpty())))
        .add(
            Sign.UNLIKE,
            line.first().column() == columns.key()
                && columns.of(line.first()).isTyped()
                && columns.contrasts(line.first())
                && !Character.isDigit(line.first().text().charAt(0))
                && words.size() + periods >= Math.min(Bounds.SEVERAL, Math.max(2, names)))
        .add(Sign.HELD, hasHeld())
        .add(Sign.KEYS, line.hasKeys())
        .add(Sign.STANDS_OUT, columns.standsOut(line));
  }
}
