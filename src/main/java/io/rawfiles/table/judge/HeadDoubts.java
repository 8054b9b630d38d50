package io.rawfiles.table.judge;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Raises a question when the best reading of a table's header does not beat the next by a safe
 * margin.
 */
record HeadDoubts(Grid grid, LayoutOptions options, HeadSearch.Place place, Core core) {
  @Nullable Question find(
      HeadSearch.Reading best, List<HeadSearch.Reading> readings, HeadSigns signs) {
    HeadSearch.Reading rival =
        readings.stream()
            .filter(other -> isClose(best, other))
            .max(Comparator.comparingDouble(HeadSearch.Reading::score))
            .orElse(null);
    if (rival != null) {
      return rival.hasNames() ? between(best, rival) : withoutHeader(best, rival.start());
    }
    for (int index = 0; index < best.top() && place.opening() == 0; index++) {
      if (signs.couldBeRecord(index)) {
        Fix first = skipTo(0).and(Option.HEADER_ROWS, 1).when("If it is the first row");
        return new Question(
            grid.line(index),
            "is as full as the rows below the header, so it may be data",
            answer(best, true),
            first);
      }
    }
    return readings.stream()
        .filter(
            other ->
                other.hasNames()
                    && other.start() < best.start()
                    && !options.rowsGiven()
                    && options.ignoreAfterHeader() == null
                    && place.opening() == 0)
        .filter(
            other ->
                other.end() == other.top() + 1
                    && other.top() <= best.top()
                    && (core.known() < 0 || core.known() == other.top())
                    && signs.couldHeadRecords(other.top(), best.start()))
        .findFirst()
        .map(other -> between(best, other))
        .orElse(null);
  }

  /** Readings that give the same records differ only in their names, which is not asked about. */
  private boolean isClose(HeadSearch.Reading best, HeadSearch.Reading other) {
    double lead = best.score() - other.score();
    boolean settled =
        options.ignoreAfterHeader() != null && other.top() == best.top() && other.hasNames();
    return (other.start() == best.start() || settled)
        ? lead < 0
        : lead
            < (other.start() < best.start() ? Bounds.MARGIN_TO_LEAVE_OUT : Bounds.MARGIN_TO_KEEP);
  }

  private Question between(HeadSearch.Reading best, HeadSearch.Reading rival) {
    HeadSearch.Reading shorter = best.start() < rival.start() ? best : rival;
    HeadSearch.Reading longer = best.start() < rival.start() ? rival : best;
    Line line = grid.line(shorter.start());
    if (shorter.top() != longer.top()) {
      return new Question(
          line,
          "may be a record, or stand at the top of the table",
          answer(longer, true),
          answer(shorter, true));
    }
    Fix ignore = Fix.set(Option.IGNORE_AFTER_HEADER, grid.rowsIn(shorter.end(), longer.start()));
    List<Fix> answers = new ArrayList<>();
    List<Line> belowTop = grid.lines(shorter.top() + 1, longer.start());
    if (belowTop.size() > 1 && belowTop.stream().allMatch(lone -> lone.size() == 1)) {
      HeadSearch.Reading top =
          new HeadSearch.Reading(shorter.top(), shorter.top() + 1, shorter.top() + 1, 0);
      answers.add(answer(top, false).when("If it and the row above it are headings of records"));
    }
    answers.add(answer(longer, false).when("To join it to the names"));
    answers.add(later(ignore, shorter).when("To leave it out"));
    answers.add(answer(shorter, false).when("If it is a record"));
    if (line.apart() && place.opening() == 0) {
      answers.add(skipTo(shorter.start()).when("If it is the whole header"));
    }
    return new Question(
        line, "may be a record, or belong to the header as units and descriptions do", answers);
  }

  private Question withoutHeader(HeadSearch.Reading named, int record) {
    Line line = grid.line(record);
    Fix none = Fix.set(Option.HEADER, false);
    Fix header = Fix.set(Option.HEADER, true);
    List<Fix> answers = new ArrayList<>();
    answers.add(
        (record == 0 ? none : skipTo(record).and(Option.HEADER, false))
            .when("If there is no header and this is the first record"));
    answers.add(
        (record == 0 ? header : skipTo(record).and(Option.HEADER, true))
            .when("If it names the columns"));
    if (grid.has(record + 1)
        && new Columns(grid.lines(record + 1, record + Bounds.SAMPLE), false).standsOut(line)) {
      Collections.reverse(answers);
    }
    if (named.start() <= record) {
      answers.add(answer(named, true));
    }
    int below =
        core.next() > 0
            ? core.next()
            : IntStream.range(record + 1, record + Bounds.LIST)
                .filter(
                    index ->
                        grid.has(index + 1)
                            && grid.line(index).size() > 1
                            && !grid.line(index).any(Cell::isTyped))
                .findFirst()
                .orElse(0);
    if (below > 0) {
      Line next = grid.line(below);
      answers.add(skipTo(below).when("If the header is " + next.place() + ", " + next.quoted()));
    }
    return new Question(
        line, "holds values like those beneath it, so it may be no header", answers);
  }

  private Fix answer(HeadSearch.Reading reading, boolean placing) {
    Line top = grid.line(reading.top());
    long rows = 1 + grid.rowsIn(reading.top() + 1, reading.end());
    Fix fix =
        placing
            ? skipTo(reading.top()).and(Option.HEADER_ROWS, rows)
            : Fix.set(Option.HEADER_ROWS, rows);
    return later(fix, reading)
        .when(
            "If the header "
                + (rows > 1 ? "begins at " : "is ")
                + top.place()
                + ", "
                + top.quoted());
  }

  /** An answer about a later table must not change those above it, so it skips them. */
  private Fix later(Fix fix, HeadSearch.Reading reading) {
    long above = grid.line(reading.top()).number() - 1 - place.rowsAbove();
    return place.opening() == 0 ? fix : fix.and(Option.SKIP_ROWS, above).and(Option.TABLE_INDEX, 0);
  }

  private Fix skipTo(int index) {
    return Fix.set(Option.SKIP_ROWS, grid.line(index).number() - 1 - place.rowsAbove());
  }
}
