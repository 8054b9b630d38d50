package io.rawfiles.table.body;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;

/**
 * Knows a row of totals: a label with only numbers beside it, or formulas that sum the rows above.
 */
final class Totals {
  private final Profile profile;
  private final boolean recordsHaveSums;

  Totals(Profile profile) {
    this.profile = profile;
    this.recordsHaveSums =
        2 * profile.records().stream().filter(line -> line.row().unfilled().sums() > 0).count()
            > profile.records().size();
  }

  /** Rules most rows out by their first cell, which spares making a line of them. */
  boolean isTotal(Row row) {
    Row own = row.unfilled();
    Cell first = own.size() == 0 ? null : Cell.of(own, 0);
    return (first == null || own.sums() > 0 || Words.mentionsTotal(first.text()))
        && isTotal(Line.of(row, 0));
  }

  boolean isTotal(Line line) {
    int numbers = line.count(cell -> cell.look() == Look.NUMBER);
    int labels = line.count(cell -> cell.look() != Look.NUMBER && cell.look() != Look.FILLER);
    if (numbers == 0 || labels > 1) {
      return false;
    }
    if (line.row().unfilled().sums() >= numbers && !recordsHaveSums) {
      return true;
    }
    String label = line.first().text();
    return labels == 1 && (Words.isTotal(label) || (Words.mayBeTotal(label) && standsOut(line)));
  }

  /** It lacks a text that every record has, or its numbers top those of the records. */
  private boolean standsOut(Line line) {
    boolean lacksText =
        profile.usedColumns().stream()
            .anyMatch(
                column ->
                    profile.look(column) != Look.NUMBER
                        && profile.isAlwaysFilled(column)
                        && line.at(column) == null);
    int greatest =
        line.count(
            cell ->
                cell.look() == Look.NUMBER
                    && profile.cells(cell.column()).stream()
                        .allMatch(
                            other ->
                                other.look() != Look.NUMBER
                                    || other.magnitude() <= cell.magnitude()));
    return lacksText || line.any(profile::contrasts) || 2 * greatest > line.size() - 1;
  }

  static Question ask(Line line) {
    return new Question(
        line,
        "is a row of totals, which would double every sum",
        Fix.set(Option.TOTAL_ROWS, "drop").when("To leave out totals and subtotals"),
        Fix.set(Option.TOTAL_ROWS, "keep").when("To read it as a record"));
  }
}
