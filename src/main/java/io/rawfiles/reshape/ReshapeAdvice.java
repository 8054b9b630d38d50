package io.rawfiles.reshape;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Words;
import io.rawfiles.table.apply.Table;
import io.rawfiles.text.Json;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices that a table is a report, and says which option would make it tidy. */
public final class ReshapeAdvice {
  private static final int MOST_HEADINGS = 100;

  private final Set<Long> headings = new HashSet<>();
  private final Set<Depth> depths = new HashSet<>();
  private @Nullable Header header;
  private @Nullable Table table;
  private @Nullable ReportOptions given;

  public void sawHeading(Row row) {
    if (headings.size() < MOST_HEADINGS) {
      headings.add(row.number());
      depths.add(Depth.of(row));
    }
  }

  public void sawTable(Table found, Header names, ReportOptions options) {
    given = options;
    table = found;
    header = names;
  }

  /** For a table that reads as it is. */
  public List<Fix> suggestions() {
    return Stream.of(headings.size() > 1 ? forHeadings() : null, forPeriods(Bounds.SEVERAL))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The fix for an error that a heading, or the names of periods, have caused; else null. */
  public @Nullable Fix fixFor(ReadException error) {
    Set<Option<?>> offered =
        error.fixes().stream()
            .flatMap(fix -> fix.settings().keySet().stream())
            .collect(Collectors.toSet());
    if (headings.contains(error.row())
        && error.fixes().stream()
            .anyMatch(fix -> "DROPMALFORMED".equals(fix.settings().get(Option.MODE)))) {
      return forHeadings();
    }
    return offered.contains(Option.MERGE_SCHEMA)
            || offered.contains(Option.COLUMN_ALIASES)
            || offered.contains(Option.COLUMN_MATCH)
        ? forPeriods(1)
        : null;
  }

  private @Nullable Fix forHeadings() {
    if (header == null || given == null || !given.headingColumns().isEmpty()) {
      return null;
    }
    int key = table == null ? 0 : table.columns().first();
    if (table != null && isWrittenOnce(table.columns(), key)) {
      return Fix.set(Option.FILL_DOWN, Json.MAPPER.valueToTree(List.of(header.nameOf(key))))
          .when("To give each record the name of its group");
    }
    Stream<String> names =
        depths.size() == 1
            ? Stream.of("heading")
            : IntStream.rangeClosed(1, depths.size()).mapToObj(level -> "level_" + level);
    return Fix.set(
            Option.HEADING_COLUMNS, Json.MAPPER.valueToTree(names.map(header::freeName).toList()))
        .when("To give each record the headings that it stands under");
  }

  /**
   * Whether a column names a group in the group's first record, so that a lone name heads nothing.
   */
  private static boolean isWrittenOnce(Columns columns, int column) {
    return !columns.at(column).cells().isEmpty()
        && columns.at(column).isWords()
        && Stream.concat(columns.records().stream(), columns.singleCellLines().stream())
                .filter(line -> line.first().column() > column)
                .count()
            >= columns.at(column).cells().size();
  }

  /** Offers to turn the columns whose names are periods, if there are at least so many. */
  private @Nullable Fix forPeriods(int least) {
    Header names = header;
    if (names == null || table == null || given == null || given.unpivot() != null) {
      return null;
    }
    List<Line> tiers = table.head().names();
    int tier = tiers.size() - 1;
    while (tier >= 0 && !tiers.get(tier).any(ReshapeAdvice::isPeriod)) {
      tier--;
    }
    if (tier < 0) {
      return null;
    }
    Line line = tiers.get(tier);
    List<Cell> periods = line.where(ReshapeAdvice::isPeriod);
    int first = periods.get(0).column();
    if (periods.size() < least
        || !Bounds.isMost(periods.size() + 1, line.count(cell -> cell.column() >= first))) {
      return null;
    }
    // A "Total" or a quarter among the months stays a column, or it would double every sum.
    boolean months = periods.stream().anyMatch(cell -> !isLongPeriod(cell));
    Set<Integer> others =
        line.where(cell -> !isPeriod(cell) || (months && isLongPeriod(cell))).stream()
            .map(Cell::column)
            .collect(Collectors.toSet());
    Map<String, Object> unpivot = new LinkedHashMap<>();
    unpivot.put(
        "keep",
        names
            .present()
            .filter(column -> column < first || others.contains(column))
            .mapToObj(names::nameOf)
            .toList());
    unpivot.put("names", tierNames(tier, tiers.size()).map(names::freeName).toList());
    unpivot.put("value", names.freeName("value"));
    return Fix.set(Option.UNPIVOT, Json.MAPPER.valueToTree(unpivot))
        .when("To make rows of the columns that are periods");
  }

  private static Stream<String> tierNames(int periods, int tiers) {
    Stream<String> above =
        IntStream.range(0, periods).mapToObj(tier -> tier == 0 ? "group" : "group_" + (tier + 1));
    return Stream.concat(
        above, periods + 1 < tiers ? Stream.of("period", "measure") : Stream.of("period"));
  }

  private static boolean isLongPeriod(Cell period) {
    return period.isYear() || period.text().matches("(?i)(q[1-4]|h[12]|fy).*|.*\\d[- ]?[qh]\\d");
  }

  private static boolean isPeriod(Cell cell) {
    return cell.isYear()
        || (cell.is(Look.DATE) && cell.text().length() > "10-14".length())
        || Words.isPeriod(cell.text());
  }
}
