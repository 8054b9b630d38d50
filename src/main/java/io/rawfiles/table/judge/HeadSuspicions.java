package io.rawfiles.table.judge;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Periods;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sign;
import io.rawfiles.text.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Asks about a header that won its search, but that something around it speaks against. */
record HeadSuspicions(Grid grid, LayoutOptions options, HeadSearch.Place place, Columns columns) {
  @Nullable Question find(HeadSearch.Reading best) {
    if (place.opening() > 0 || options.headerGiven() || !best.hasNames()) {
      return null;
    }
    return ObjectUtils.getFirstNonNull(
        () -> aboutAForm(best),
        () -> aboutAWordAbove(best),
        () -> aboutColumnNumbers(best),
        () -> aboutNamesBelow(best));
  }

  /** Printed forms number their columns: 1, 2, 3, even above a column of words. */
  private @Nullable Question aboutColumnNumbers(HeadSearch.Reading best) {
    if (options.ignoreAfterHeader() != null || !grid.has(best.start() + 1)) {
      return null;
    }
    Line line = grid.line(best.start());
    if (line.size() < Bounds.SEVERAL
        || line.any(cell -> !cell.is(Look.NUMBER))
        || !Periods.countColumns(line)) {
      return null;
    }
    Columns below = below(best.start());
    return line.any(cell -> below.of(cell).isWords())
        ? new Question(
            line,
            "may be a record, or only number the columns",
            Fix.set(Option.IGNORE_AFTER_HEADER, grid.rowsIn(best.end(), best.start() + 1))
                .when("To leave it out"),
            header(best.top(), best.end()).when("If it is a record"))
        : null;
  }

  private Columns below(int index) {
    return new Columns(grid.lines(index + 1, index + 1 + Bounds.SAMPLE), false);
  }

  /** In a form, "Paid: | 238.15" stands where a table has its names, and so do the lines below. */
  private @Nullable Question aboutAForm(HeadSearch.Reading best) {
    Line names = grid.line(best.end() - 1);
    List<Line> lines = grid.lines(0, best.start() + Bounds.LIST);
    if (!names.hasKeys()
        || !names.any(Cell::isMeasure)
        || !Bounds.isMost(lines.stream().filter(Line::hasKeys).count(), lines.size())) {
      return null;
    }
    Map<String, Map<String, String>> cells = new LinkedHashMap<>();
    lines.stream()
        .flatMap(line -> line.where(cell -> cell.text().endsWith(":")).stream())
        .map(cell -> StringUtils.chop(cell.text()).strip())
        .forEach(label -> cells.put(label, Map.of("label", label)));
    return new Question(
        names,
        "holds labels and their values, as a form does, and no names of columns",
        Fix.set(Option.LAYOUT, "form")
            .and(Option.CELL_COLUMNS, Json.MAPPER.valueToTree(cells))
            .when("To read the form as one row"),
        header(best.top(), best.end()).when("If it names the columns"));
  }

  /** A title begins with a capital. A word in lower case may be a column's name. */
  private @Nullable Question aboutAWordAbove(HeadSearch.Reading best) {
    Line names = grid.line(best.top());
    Line above = best.top() == 1 ? grid.line(0) : null;
    if (above == null
        || place.placed()
        || !isColumnName(above)
        || names.apart()
        || (new Fit(names, columns).namesTheColumns() && columns.records().size() > 1)
        || above.first().column() == 0) {
      return null;
    }
    return new Question(
        above,
        "may be a title, or the only name in the header",
        header(0, 1).when("If it is the header"),
        header(best.top(), best.end()).when("If it is a title"));
  }

  /** Asks about a {@link CutTitle}, whether the search took it for the header or left it out. */
  @Nullable Question aboutACutTitle(HeadSearch.Reading best) {
    if (place.opening() > 0 || place.placed() || !best.hasNames()) {
      return null;
    }
    boolean leftOut = best.top() > 0 && CutTitle.mayBe(grid, best.top() - 1);
    int index = leftOut ? best.top() - 1 : best.top();
    if (!leftOut && !CutTitle.mayBe(grid, index)) {
      return null;
    }
    boolean joined = !leftOut && best.end() > index + 1;
    Fit next = new Fit(grid.line(index + 1), below(index + 1));
    boolean headerBelow =
        !next.signs().has(Sign.UNITS)
            && (joined || CutTitle.isLikely(grid.line(index), grid.line(index + 1), next));
    if (leftOut ? headerBelow : joined && options.rowsGiven()) {
      return null;
    }
    Fix title = header(index + 1, Math.max(index + 2, best.end())).when("If it is a title");
    Fix names = header(index, leftOut ? index + 1 : best.end()).when("If it names the columns");
    return new Question(
        grid.line(index),
        "may name the columns, or be a title that holds the separator",
        headerBelow ? List.of(title, names) : List.of(names, title));
  }

  static boolean isColumnName(Line line) {
    return line.size() == 1 && line.first().text().matches("\\p{Ll}[\\p{L}\\d_]*");
  }

  /** The names of the first columns may stand a row or two below those of the others. */
  private @Nullable Question aboutNamesBelow(HeadSearch.Reading best) {
    List<Line> header = grid.lines(best.top(), best.end());
    List<Integer> unnamed =
        columns.filled().stream()
            .filter(column -> header.stream().allMatch(line -> line.at(column) == null))
            .toList();
    for (int i = best.start() + 1; i <= best.start() + 2 && grid.has(i + 1); i++) {
      Line line = grid.line(i);
      if (unnamed.isEmpty() || !below(i).isKeyless(grid.line(i - 1))) {
        break;
      }
      Columns below = below(i);
      if (line.size() > 1
          && !line.any(cell -> !cell.is(Look.TEXT) || below.of(cell).holds(cell))
          && !columns.typed().isEmpty()
          && columns.typed().stream().allMatch(column -> line.at(column) == null)
          && unnamed.stream().allMatch(column -> line.at(column) != null)) {
        return new Question(
            line,
            "may be a record, or name the columns that have no name above it",
            header(best.top(), i + 1).when("If the header ends there"),
            header(best.top(), best.end()).when("If it is a record"));
      }
    }
    return null;
  }

  private Fix header(int top, int end) {
    return Fix.set(Option.SKIP_ROWS, grid.line(top).number() - 1 - place.rowsAbove())
        .and(Option.HEADER_ROWS, 1 + grid.rowsIn(top + 1, end));
  }
}
