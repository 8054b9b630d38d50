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
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.Sign;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
   * @param named whether its header has words above numbers
   * @param splitsAll whether it splits its header and every line below, and none into more fields
   */
  private record Trial(
      String separator,
      double score,
      boolean splitsFirstLine,
      boolean mayBeOneColumn,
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
    if (top.mayBeOneColumn()) {
      throw oneColumnOr(top.separator(), candidates);
    }
    if (best.size() > 1) {
      throw tie(best.stream().map(separator -> separator.substring(0, 1)).toList());
    }
    return best.get(0);
  }

  /** As "path" above "X|Y|Z": a name, and values that hold the separator. */
  private static boolean mayBeOneColumn(Grid grid, LayoutOptions options) {
    return options.rows() > 0
        && options.skipRows() == null
        && grid.has(1)
        && grid.line(0).row().fieldCount() == 1
        && HeadSuspicions.isColumnName(grid.line(0))
        && !grid.line(1).apart()
        && grid.line(1).size() > 1
        && (!grid.has(3)
            || !new Fit(grid.line(1), new Columns(grid.lines(2, Bounds.SAMPLE), false))
                .namesTheColumns());
  }

  private static ReadException oneColumnOr(String separator, List<String> candidates) {
    String absent =
        Stream.of(",", ";", "|")
            .filter(other -> !candidates.contains(other))
            .findFirst()
            .orElse("~");
    return ReadException.fault(
        "its first line may name its only column, or be a title above several",
        Fix.set(Option.SEP, absent).when("If it has one column"),
        Fix.set(Option.SEP, separator.replace("\t", "\\t"))
            .and(Option.SKIP_ROWS, 1)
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
            .add(
                Sign.BROKEN_QUOTES,
                lines.stream()
                    .anyMatch(
                        line ->
                            (line.last().text().indexOf('"') > 0
                                    && QUOTE_AT_RIVAL.matcher(line.last().text()).matches())
                                || (line.first().text().contains("\"")
                                    && (line.row().fault() != null
                                        || QUOTE_AT_RIVAL.matcher(line.first().text()).matches()))))
            .weigh(Claim.SEPARATOR);
    return new Trial(
        spaced && options.rows() > 0 ? separator + " " : separator,
        score,
        first,
        !first && mayBeOneColumn(grid, options),
        names.row().number(),
        named,
        options.rows() > 0
            && fromHeader.stream()
                .mapToInt(line -> line.row().fieldCount())
                .allMatch(own -> own > 1 && own <= fields));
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
