package io.rawfiles.table.head;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Figures;
import io.rawfiles.table.Finding;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sample;
import io.rawfiles.table.TableLayout;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The lines between the names and the first record. They are joined to the names if those need
 * them; units and descriptions are asked about.
 */
final class LowerTiers {
  private static final int MOST_LINES = 5;
  private static final int LEAST_ANSWERS = 8;

  private final Sample sample;
  private final int top;
  private final int start;
  private int end;

  /** The header so far is the lines from {@code top} up to {@code start}. */
  LowerTiers(Sample sample, int top, int start) {
    this.sample = sample;
    this.top = top;
    this.start = start;
    for (end = start; end < start + MOST_LINES && sample.has(end + 1) && isHeading(end); ) {
      end++;
    }
  }

  /** The first line that is not part of the head. */
  int end() {
    return end;
  }

  Finding join() {
    return finish(joinedEnd(end));
  }

  /** For names that are known to be whole. */
  Finding ask() {
    return finish(start);
  }

  TableLayout joinAllBut(int rows) {
    int joined = joinedEnd(end);
    while (joined > start && sample.rowsIn(joined, end) < rows) {
      joined--;
    }
    return new TableLayout(top, joined);
  }

  private int joinedEnd(int most) {
    int joined = start;
    while (joined < most && completes(sample.lines(top, joined), sample.line(joined))) {
      joined++;
    }
    return joined;
  }

  private Finding finish(int joined) {
    if (sample.lines(joined, end).stream().allMatch(LowerTiers::isRule)) {
      return new TableLayout(top, joined, end);
    }
    return new Question(
        sample.line(joined),
        "lies between the header and the records, so it may hold units or descriptions",
        Fix.set(Option.HEADER_ROWS, 1 + sample.rowsIn(top + 1, end))
            .when("To join it to the names"),
        Fix.set(Option.IGNORE_AFTER_HEADER, sample.rowsIn(joined, end)).when("To leave it out"),
        Fix.set(Option.HEADER_ROWS, 1 + sample.rowsIn(top + 1, joined)).when("If it is a record"));
  }

  /** Database consoles underline the names. */
  private static boolean isRule(Line line) {
    return line.first().text().startsWith("--")
        && line.any(cell -> cell.text().length() > 3)
        && !line.any(cell -> !StringUtils.containsOnly(cell.text(), "-+"));
  }

  private boolean isHeading(int index) {
    Line line = sample.line(index);
    List<Line> upper = sample.lines(top, index);
    boolean keyed =
        upper.stream().allMatch(above -> line.first().column() <= above.first().column());
    if (isRule(line)) {
      return true;
    }
    // Most tables end here, at the cost of a few lines.
    if (keyed
        && (line.any(cell -> cell.look().isTyped() && !cell.isPeriod())
            || sample.lines(index, index + 2 + MOST_LINES).stream().noneMatch(Line::hasTyped))) {
      return false;
    }
    Profile records = sample.beneath(index);
    if (records.records().isEmpty()) {
      return false;
    }
    boolean keyless =
        line.at(records.keyColumn()) == null && records.isAlwaysFilled(records.keyColumn());
    boolean needed =
        !Stacks.areDistinct(upper)
            || line.any(
                cell -> !Stacks.name(upper, cell.column()) && cell.column() != records.keyColumn());
    if (!Figures.of(line, records).isEmpty()) {
      return keyless && numbersTheColumns(line);
    }
    int contrasts =
        line.count(
            cell ->
                (records.contrasts(cell) || cell.look() == Look.NUMBER) && !records.holds(cell));
    if (contrasts == 0) {
      return keyless && namesTheAnswers(line, records, needed);
    }
    if (line.size() == 1) {
      int column = line.first().column();
      return keyless
          && column > records.keyColumn()
          && !line.hasTyped()
          && (Words.isUnit(line.first().text())
              || records.loners().stream()
                  .noneMatch(loner -> loner.first().column() == column && !loner.hasTyped()));
    }
    if (line.any(cell -> cell.look() == Look.NUMBER)) {
      return keyless || (needed && contrasts > 1);
    }
    boolean several = records.records().size() > 1;
    if (keyless || hasUnits(line, records)) {
      return keyless || several;
    }
    boolean varied =
        line.cells().stream().filter(records::contrasts).map(Cell::text).distinct().count() > 1;
    return several
        && ((needed && contrasts > 1)
            || ((needed || varied) && 2L * contrasts >= records.typedColumns()));
  }

  private static boolean hasUnits(Line line, Profile records) {
    return 2 * line.count(cell -> records.contrasts(cell) && Words.isUnit(cell.text()))
            > line.count(records::contrasts) - 1
        && line.any(records::contrasts);
  }

  /** Statistical tables number their columns: (1), (2), (3). */
  private static boolean numbersTheColumns(Line line) {
    return line.size() > 2
        && IntStream.range(0, line.size())
            .allMatch(i -> line.cells().get(i).text().replaceAll("[-()]", "").equals("" + (i + 1)));
  }

  /**
   * A survey's second row has no respondent, and names answers that the first leaves unnamed or
   * nobody gave.
   */
  private static boolean namesTheAnswers(Line line, Profile records, boolean needed) {
    int strangers =
        line.count(
            cell -> {
              List<Cell> answers = records.cells(cell.column());
              return answers.size() >= LEAST_ANSWERS
                  && 3 * answers.stream().map(Cell::text).distinct().count() <= answers.size()
                  && !records.holds(cell);
            });
    return line.size() > 1
        && records.records().size() > 1
        && !line.hasTyped()
        && (needed || (strangers > 1 && 2 * strangers >= line.size()));
  }

  private boolean completes(List<Line> upper, Line line) {
    Profile records = sample.beneath(end - 1);
    boolean unnamed = line.any(cell -> !Stacks.name(upper, cell.column()));
    Cell key = line.at(records.keyColumn());
    boolean keyed = key != null && !records.contrasts(key) && Stacks.areDistinct(upper);
    if (isRule(line) || ((keyed || hasUnits(line, records)) && !unnamed)) {
      return false;
    }
    Line above = upper.get(upper.size() - 1);
    boolean runsOn =
        above.any(cell -> Words.isUnfinished(cell.text()) && line.at(cell.column()) != null)
            || (!line.any(cell -> cell.words() > 2 || !Character.isLowerCase(cell.text().charAt(0)))
                && !above.any(cell -> !Character.isUpperCase(cell.text().charAt(0))));
    return unnamed
        || runsOn
        || !Stacks.areDistinct(upper)
        || (line.at(records.keyColumn()) == null
            && 2 * line.count(records::contrasts) < line.size());
  }
}
