package io.rawfiles.draft;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.draft.values.DateProfile;
import io.rawfiles.draft.values.Scanners;
import io.rawfiles.draft.values.Typing;
import io.rawfiles.model.CellKind;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.text.Json;
import io.rawfiles.value.written.CellText;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the day, month or year that each table is about, in its file's name, sheet or title. */
final class PeriodFinder {
  private static final String YEAR = "(?:19|20)\\d\\d";
  private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
  private static final String GAP = "[-_. ]";
  private static final Pattern MONTH_NAME =
      Pattern.compile(
          "(?i)(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
              + "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])");

  /** So many of the tables must have a period. The column is optional if any has none. */
  private static final double LEAST_SHARE = 0.8;

  private record Shape(String name, String regex) {}

  /** From the most exact. A text's period is that of the first shape that it has. */
  private static final List<Shape> SHAPES =
      List.of(
          new Shape("day", YEAR + "[-_./ ]\\d\\d?[-_./ ]\\d\\d?"),
          new Shape("day", "\\d\\d?[-_./ ]\\d\\d?[-_./ ]" + YEAR),
          new Shape("day", "\\d{8}"),
          new Shape("day", "\\d\\d?(?:st|nd|rd|th)?" + GAP + "?" + MONTH + GAP + "?" + YEAR),
          new Shape("day", MONTH + GAP + "\\d\\d?(?:st|nd|rd|th)?,?" + GAP + YEAR),
          new Shape("month", MONTH + GAP + "{0,3}" + YEAR),
          new Shape("month", YEAR + GAP + "{0,3}" + MONTH),
          new Shape("month", YEAR + "[-_./ ]?[01]\\d"),
          new Shape("month", "[01]\\d[-_./ ]" + YEAR),
          new Shape("month", MONTH + GAP + "?\\d\\d"),
          new Shape("year", YEAR));

  private static final List<Pattern> PATTERNS =
      SHAPES.stream().map(shape -> Pattern.compile(regexOf(List.of(shape)))).toList();

  /**
   * The entry for {@code columns}, or the reason why there is none.
   *
   * @param keys null if the period is in doubt
   */
  record Period(String name, @Nullable ObjectNode keys, String remark) {}

  private PeriodFinder() {}

  private static String regexOf(List<Shape> shapes) {
    String any = shapes.stream().map(Shape::regex).collect(Collectors.joining("|"));
    return (any.contains("jan") ? "(?i)" : "") + "(?<!\\d)(" + any + ")(?!\\d)";
  }

  /** Null if the tables have no sign of a period. */
  static @Nullable Period find(List<Probed.Table> tables) {
    Map<Origin, Function<Probed.Table, String>> sources = new LinkedHashMap<>();
    sources.put(Origin.FILE_NAME, Probed.Table::fileName);
    sources.put(Origin.SHEET_NAME, table -> Objects.requireNonNullElse(table.sheet(), ""));
    sources.put(Origin.TITLE, Probed.Table::title);
    // A year in the file's name gives way to a month in its sheets' names.
    return sources.entrySet().stream()
        .map(source -> in(source.getKey(), tables.stream().map(source.getValue()).toList()))
        .filter(Objects::nonNull)
        .min(
            Comparator.comparing((Period period) -> period.keys() == null)
                .thenComparing(period -> period.name().equals("year")))
        .orElse(null);
  }

  private static @Nullable Period in(Origin origin, List<String> texts) {
    Map<String, String> found = new LinkedHashMap<>();
    NavigableSet<Integer> used = new TreeSet<>();
    for (String text : new LinkedHashSet<>(texts)) {
      int shape = 0;
      while (shape < SHAPES.size() && matches(shape, text).isEmpty()) {
        shape++;
      }
      if (shape < SHAPES.size() && matches(shape, text).size() == 1 && !isRange(text)) {
        found.put(text, matches(shape, text).iterator().next());
        used.add(shape);
      }
    }
    if (texts.stream().filter(found::containsKey).count() < LEAST_SHARE * texts.size()
        || (Set.copyOf(found.values()).size() == 1 && texts.size() > 1)) {
      return null;
    }
    List<Shape> shapes = used.stream().map(SHAPES::get).toList();
    String name = shapes.get(shapes.size() - 1).name();
    String place = origin.toString().replace('_', ' ');
    String regex = regexOf(shapes);
    DateProfile dates = new DateProfile(true);
    Scanners scanners = new Scanners(TypeOptions.defaults(ZoneOffset.UTC));
    found.values().forEach(period -> dates.add(CellText.of(period, CellKind.TEXT), scanners));
    Typing typing = dates.typing(Set.of());
    Pattern pattern = Pattern.compile(regex);
    if (typing == null
        || typing.doubt() != null
        || shapes.stream().anyMatch(shape -> !shape.name().equals(name))
        || found.values().stream().allMatch(PeriodFinder::mayBeTwoYears)
        || !texts.stream()
            .allMatch(text -> Objects.equals(firstMatch(pattern, text), found.get(text)))) {
      String example = ReadException.quote(found.values().iterator().next());
      return new Period(
          name,
          null,
          "The period in the %s, such as %s, can be read in more than one way. Add a column for it with from: %s, a pattern and a format."
              .formatted(place, example, origin));
    }
    ObjectNode keys =
        Json.MAPPER
            .createObjectNode()
            .put("type", "DATE")
            .put("from", origin.toString())
            .put("pattern", regex);
    // The next file may have the month's other name, short or long.
    List<String> formats =
        typing.formats().stream()
            .flatMap(
                format -> Stream.of("MMMM", "MMM").map(month -> format.replaceAll("M{3,}", month)))
            .distinct()
            .toList();
    ColumnEntries.putTexts(keys, "format", formats);
    if (!found.keySet().containsAll(texts)) {
      keys.put("optional", "true");
    }
    return new Period(name, keys, "");
  }

  private static Set<String> matches(int shape, String text) {
    return PATTERNS
        .get(shape)
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  private static @Nullable String firstMatch(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? matcher.group() : null;
  }

  /** As in "April to June 2019". */
  private static boolean isRange(String text) {
    return MONTH_NAME
            .matcher(text)
            .results()
            .map(name -> Names.key(name.group().substring(0, 3)))
            .distinct()
            .count()
        > 1;
  }

  /** The financial year 2011-12 is not December 2011. */
  private static boolean mayBeTwoYears(String period) {
    String digits = StringUtils.getDigits(period);
    return period.matches(YEAR + "\\D?\\d\\d")
        && (Integer.parseInt(digits.substring(2, 4)) + 1) % 100
            == Integer.parseInt(digits.substring(4));
  }
}
