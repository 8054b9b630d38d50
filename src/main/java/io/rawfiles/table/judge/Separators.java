package io.rawfiles.table.judge;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Sign;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Chooses the separator under which a file's first lines read best as a table. */
public final class Separators {
  /** Finer differences than this are no evidence. */
  private static final double TIE = 0.1;

  private static final Pattern COMMA_NUMBER = Pattern.compile(".*\\d,\\d.*");
  private static final Pattern BARE_RIVAL =
      Pattern.compile(".*\\S([;|\t]|,(?!\\d))\\S.*|[,;|]\\S.*");
  private static final Pattern QUOTE_AT_RIVAL = Pattern.compile("(?s).*[,;|\t]\"[^\"]*");

  /**
   * @param onlyNameRow the line that may name a single column instead; 0 if there is none
   * @param named whether its header has words above numbers
   * @param splitsAll whether it splits its header and every line below, and none into more fields
   */
  private record Trial(
      String separator,
      double score,
      boolean splitsFirstLine,
      long onlyNameRow,
      long headerRow,
      boolean named,
      boolean splitsAll) {
    /** Whether the rival would take this one's header for a title, and a record for the header. */
    boolean losesRowsTo(Trial rival) {
      return splitsAll && headerRow < rival.headerRow && !rival.named;
    }
  }

  private Separators() {}

  /**
   * Returns a candidate, with a space behind it if the header has one there; empty for one column.
   *
   * @param rows the first rows as a candidate splits them
   */
  public static String choose(
      List<String> candidates, Function<String, RowCursor> rows, ReadOptions options) {
    List<Trial> trials = new ArrayList<>();
    for (String candidate : candidates) {
      Grid grid = new Grid(new Lookahead(rows.apply(candidate)), Grid.Hints.NONE, List.of());
      if (!grid.has(0)) {
        return candidate;
      }
      trials.add(weigh(candidate, grid, options.headers()));
    }
    trials.sort(Comparator.comparingDouble(Trial::score).reversed());
    if (trials.isEmpty()
        || (trials.get(0).score() <= 0 && trials.stream().noneMatch(Trial::splitsFirstLine))) {
      return "";
    }
    Trial top = trials.get(0);
    List<String> best =
        Stream.concat(
                trials.stream().filter(trial -> trial.losesRowsTo(top)),
                trials.stream().filter(trial -> top.score() - trial.score() < TIE))
            .map(Trial::separator)
            .distinct()
            .toList();
    if (top.onlyNameRow() > 0) {
      throw oneColumnOr(top, candidates);
    }
    if (best.size() > 1) {
      throw tie(best.stream().map(separator -> separator.substring(0, 1)).toList());
    }
    return best.get(0);
  }

  /**
   * Whether the header may be the first value of a single column, as "X|Y|Z" is below "path".
   * Either the line above looks like a column's name, or the header looks like the lines below.
   */
  private static boolean mayBeOneColumn(Grid grid, int header, LayoutOptions options) {
    Line line = grid.line(header);
    if (options.rows() == 0
        || options.skipRows() != null
        || line.apart()
        || line.size() < 2
        || grid.line(header - 1).isComment()) {
      return false;
    }
    List<Line> below =
        grid.lines(header + 1, header + Bounds.SAMPLE).stream()
            .filter(other -> !other.repeats(line))
            .toList();
    Columns columns = new Columns(below, false);
    if (grid.has(header + 2) && new Fit(line, columns).namesTheColumns()) {
      return false;
    }
    Set<String> values =
        below.stream()
            .flatMap(other -> other.cells().stream())
            .map(Cell::text)
            .collect(Collectors.toSet());
    int likeValues =
        line.count(
            cell ->
                cell.is(Look.TEXT)
                    && (values.contains(cell.text()) || columns.of(cell).hasCodeLike(cell)));
    return HeadSuspicions.isColumnName(grid.line(header - 1))
        || Bounds.isMost(likeValues, line.size());
  }

  private static ReadException oneColumnOr(Trial table, List<String> candidates) {
    String absent =
        Stream.of(",", ";", "|")
            .filter(other -> !candidates.contains(other))
            .findFirst()
            .orElse("~");
    long name = table.onlyNameRow();
    Fix oneColumn = Fix.set(Option.SEP, absent);
    return ReadException.fault(
        "%s may name its only column, or be a title above several"
            .formatted(name == 1 ? "its first line" : "line " + name),
        (name == 1 ? oneColumn : oneColumn.and(Option.SKIP_ROWS, name - 1))
            .when("If it has one column"),
        Fix.set(Option.SEP, table.separator().replace("\t", "\\t"))
            .and(Option.SKIP_ROWS, name)
            .when("If it is a title"));
  }

  private static Trial weigh(String separator, Grid grid, LayoutOptions options) {
    int comments = 0;
    while (grid.has(comments + 1) && grid.line(comments).isComment()) {
      comments++;
    }
    Core core = Core.find(grid, comments, false, line -> false);
    Line names = grid.line(core.anchor());
    List<Line> lines =
        grid.lines(comments, core.anchor() + Bounds.SAMPLE).stream()
            .filter(line -> !line.isComment() || line.equals(names))
            .toList();
    List<Line> split = lines.stream().filter(line -> line.row().fieldCount() > 1).toList();
    int fields = names.row().fieldCount();
    boolean splits = fields > 1;
    boolean first = grid.line(comments).row().fieldCount() > 1;
    boolean spaced = names.isCutSentence();
    boolean bare = splits && !spaced && (names.size() > 1 || first);
    Fit fit = new Fit(names, core.columns());
    List<Cell> cells = split.stream().flatMap(line -> line.cells().stream()).toList();
    boolean numbers =
        separator.equals(",")
            && (!first || BARE_RIVAL.matcher(names.joined()).matches())
            && !names.apart()
            && options.rows() > 0
            && split.stream()
                .allMatch(
                    line ->
                        line.size() == 2
                            && COMMA_NUMBER
                                .matcher(line.first().text() + "," + line.last().text())
                                .matches());
    boolean named = splits && fit.namesTheColumns() && !fit.hasFigures();
    List<Line> fromHeader = lines.stream().dropWhile(line -> !line.equals(names)).toList();
    // A header above numbers is evidence for this separator, however much prose surrounds it.
    List<Line> table =
        named
            ? fromHeader.stream().takeWhile(line -> line.equals(names) || !line.apart()).toList()
            : lines;
    long halves =
        table.stream()
            .mapToInt(line -> line.row().fieldCount())
            .map(own -> own == fields ? 2 : own > 1 && own < fields ? 1 : 0)
            .sum();
    double score =
        new Evidence()
            .add(Sign.SPLITS, split.size(), lines.size())
            .add(Sign.STEADY, splits ? halves : 0, 2L * table.size())
            .add(Sign.TYPED_CELLS, cells.stream().filter(Cell::isTyped).count(), cells.size())
            .add(
                Sign.BARE,
                bare
                    && (first
                        || options.rows() == 0
                        || !names.any(cell -> cell.isTyped() || cell.text().contains("="))))
            .add(Sign.IN_FIRST_LINE, first)
            .add(Sign.NAMES_BENEATH, named)
            .add(Sign.GAP_ABOVE, splits && names.apart() && (split.size() > 1 || names.size() > 2))
            .add(Sign.PUNCTUATION, !bare && !first)
            .add(Sign.IN_NUMBERS, numbers)
            .add(
                Sign.RIVAL_IN_VALUES,
                table.stream().filter(Separators::hasRival).count(),
                table.size())
            .add(Sign.BROKEN_QUOTES, lines.stream().anyMatch(Separators::hasBrokenQuotes))
            .weigh(Claim.SEPARATOR);
    int firstSplit = split.isEmpty() ? 0 : grid.lines(0, core.anchor() + 1).indexOf(split.get(0));
    return new Trial(
        spaced && options.rows() > 0 && !CutTitle.mayBe(grid, core.anchor())
            ? separator + " "
            : separator,
        score,
        first,
        firstSplit > 0 && mayBeOneColumn(grid, firstSplit, options)
            ? grid.line(firstSplit - 1).number()
            : 0,
        names.row().number(),
        named,
        options.rows() > 0
            && fromHeader.stream()
                .mapToInt(line -> line.row().fieldCount())
                .allMatch(own -> own > 1 && own <= fields));
  }

  private static boolean hasBrokenQuotes(Line line) {
    String first = line.first().text();
    String last = line.last().text();
    return (last.indexOf('"') > 0 && QUOTE_AT_RIVAL.matcher(last).matches())
        || (first.contains("\"")
            && (line.row().fault() != null || QUOTE_AT_RIVAL.matcher(first).matches()));
  }

  /** A line's own cells have lost their tabs. */
  private static boolean hasRival(Line line) {
    Row row = line.row();
    return IntStream.range(0, Math.min(row.size(), Bounds.SAMPLE))
        .anyMatch(
            cell ->
                BARE_RIVAL
                    .matcher(StringUtils.left(row.text(cell), Bounds.WRAPPED_LENGTH).strip())
                    .matches());
  }

  private static ReadException tie(List<String> separators) {
    UnaryOperator<String> name =
        separator -> separator.equals("\t") ? "tab" : "'" + separator + "'";
    return ReadException.fault(
        "its first rows fit the separators %s equally well"
            .formatted(separators.stream().map(name).collect(Collectors.joining(" and "))),
        separators.stream()
            .map(
                tied ->
                    Fix.set(Option.SEP, tied.replace("\t", "\\t"))
                        .when("If " + name.apply(tied) + " stands between its fields"))
            .toArray(Fix[]::new));
  }
}
