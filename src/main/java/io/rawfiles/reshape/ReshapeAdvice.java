package io.rawfiles.reshape;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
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
  private final Set<Headings.Depth> depths = new HashSet<>();
  private @Nullable Header header;
  private @Nullable Table table;

  public void sawHeading(Row row) {
    if (headings.size() < MOST_HEADINGS) {
      headings.add(row.number());
      depths.add(Headings.Depth.of(row));
    }
  }

  public void sawTable(Table found, Header names) {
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
    Set<Option> offered =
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

  private Fix forHeadings() {
    List<String> names =
        depths.size() == 1
            ? List.of("heading")
            : IntStream.rangeClosed(1, depths.size()).mapToObj(level -> "level_" + level).toList();
    return Fix.set(Option.HEADING_COLUMNS, Json.MAPPER.valueToTree(names))
        .when("To give each record the headings that it stands under");
  }

  /** The columns before the first period stay. */
  private @Nullable Fix forPeriods(int least) {
    if (header == null || table == null || table.head().names().isEmpty()) {
      return null;
    }
    List<Line> tiers = table.head().names();
    int tier = tiers.size() - 1;
    while (tier > 0 && !tiers.get(tier).any(ReshapeAdvice::isPeriod)) {
      tier--;
    }
    List<Cell> periods = tiers.get(tier).where(ReshapeAdvice::isPeriod);
    int first = periods.isEmpty() ? 0 : periods.get(0).column();
    if (periods.size() < least
        || !Bounds.isMost(
            periods.size() + 1, tiers.get(tier).count(cell -> cell.column() >= first))) {
      return null;
    }
    Header names = header;
    Map<String, Object> unpivot = new LinkedHashMap<>();
    unpivot.put(
        "keep",
        IntStream.range(names.firstColumn(), first)
            .filter(
                column -> names.isNamed(column) || names.present().anyMatch(own -> own == column))
            .mapToObj(names::nameOf)
            .toList());
    unpivot.put(
        "names",
        tiers.size() == 1
            ? List.of("period")
            : tier == 0 ? List.of("period", "measure") : List.of("group", "period"));
    unpivot.put("value", "value");
    return Fix.set(Option.UNPIVOT, Json.MAPPER.valueToTree(unpivot))
        .when("To make rows of the columns that are periods");
  }

  private static boolean isPeriod(Cell cell) {
    return cell.isYear()
        || (cell.is(Look.DATE) && cell.text().length() > "10-14".length())
        || Words.isPeriod(cell.text());
  }
}
