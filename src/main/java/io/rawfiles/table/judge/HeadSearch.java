package io.rawfiles.table.judge;

import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.KnownNames;
import io.rawfiles.table.Line;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compares the ways to read the top of a table, {@code title* upper* names lower* record*}, by the
 * sum of what each line weighs in its role. Options and known names narrow the same search.
 *
 * <pre>
 * Sales by city                  title
 *        | Shop |     | Web      upper
 * city   | net  | tax | net      names
 *        | EUR  | EUR | EUR      lower
 * Oslo   | 40   | 8   | 12       record
 * </pre>
 */
public final class HeadSearch {
  /**
   * Where a table is looked for.
   *
   * @param placed whether an option has put the header at the first line
   * @param rowsAbove those above the range, from which {@code skipRows} counts
   * @param opening the row known to hold names of this table, if it follows another; else 0
   */
  public record Place(boolean placed, long rowsAbove, long opening) {
    public static final Place OPEN = new Place(false, 0, 0);
  }

  /** Names run from {@code top} up to {@code end}, and the records begin at {@code start}. */
  record Reading(int top, int end, int start, double score) {
    boolean hasNames() {
      return end > top;
    }
  }

  private final Grid grid;
  private final LayoutOptions options;
  private final KnownNames known;
  private final Place place;
  private final Core core;
  private final HeadSigns signs;
  private final int from;
  private final List<Evidence> evidence = new ArrayList<>();
  private final Map<Claim, double[]> sums = new EnumMap<>(Claim.class);
  private final Map<List<Integer>, Double> headers = new HashMap<>();
  private final List<Reading> readings = new ArrayList<>();

  private HeadSearch(
      Grid grid, LayoutOptions options, KnownNames known, Place place, Predicate<Line> isKnown) {
    this.grid = grid;
    this.options = options;
    this.known = known;
    this.place = place;
    int first = 0;
    while (!place.placed()
        && grid.has(first + 1)
        && (place.opening() > 0
            ? grid.line(first).number() < place.opening()
            : grid.line(first).isComment())) {
      first++;
    }
    this.from = place.opening() == 0 && grid.line(first).isComment() ? 0 : first;
    this.core = Core.find(grid, from, place.placed() || place.opening() > 0, isKnown);
    this.signs = new HeadSigns(grid, core, options.headerGiven());
  }

  /** The grid must have a line. */
  public static Head find(Grid grid, LayoutOptions options, KnownNames known, Place place) {
    if (options.rows() == 1
        && options.ignoreAfterHeader() == null
        && place.opening() == 0
        && isUsualFile(grid, known)) {
      return new Head(List.of(), grid.lines(0, 1), List.of(), null, 0);
    }
    // A file that is read correctly alone must give the same result in a folder of similar files.
    Head alone = new HeadSearch(grid, options, known, place, line -> false).search();
    boolean fits =
        known.size() == 0
            || (alone.doubt() == null && 2 * named(known, alone.names(), grid) > known.size());
    return fits
        ? alone
        : new HeadSearch(grid, options, known, place, line -> namesMost(known, line)).search();
  }

  /** The first rows as the header, with nothing looked for. */
  public static Head asItStands(Grid grid, LayoutOptions options) {
    int end = options.rows() == 0 ? 0 : grid.endOfRows(1, options.rows() - 1L);
    return new Head(
        List.of(), grid.lines(0, end), grid.lines(end, startBelow(grid, options, 0, end)), null, 0);
  }

  /** The known names above a plain record, as in most files of a folder, need no search. */
  private static boolean isUsualFile(Grid grid, KnownNames known) {
    Line names = grid.line(0);
    return known.size() > 0
        && grid.has(1)
        && isPlainRecord(grid.line(1), names)
        && (names.count(cell -> known.has(cell.text())) == known.size() || namesMost(known, names));
  }

  private static boolean isPlainRecord(Line line, Line names) {
    return line.first().column() <= names.first().column()
        && line.size() > 1
        && (line.first().isTyped()
            || line.any(cell -> cell.isMeasure() && !Words.isBracketed(cell.text())));
  }

  /** A file may hold a small part of the known columns, if all of its own are among them. */
  public static boolean namesMost(KnownNames known, Line line) {
    int named = known.size() == 0 ? 0 : known.namedBy(List.of(line.row()), List.of());
    return 2 * named > known.size() || (named > 1 && named == line.size());
  }

  /** Empty rows count for {@code headerRows} and {@code ignoreAfterHeader}. */
  private static int startBelow(Grid grid, LayoutOptions options, int top, int end) {
    Integer ignored = options.ignoreAfterHeader();
    long header = end == top ? 0 : 1 + grid.rowsIn(top + 1, end);
    return ignored == null
        ? end
        : grid.endOfRows(end, ignored + Math.max(0, options.rows() - header));
  }

  private Head search() {
    int record = measure();
    int last = evidence.size() - 1;
    for (int names = Math.max(0, place.opening() > 0 ? from : from - 1); names <= last; names++) {
      int highest =
          names < core.anchor() - Bounds.HEADER_LINES
              ? names
              : Math.max(0, names - Bounds.HEADER_LINES);
      for (int top = place.placed() ? 0 : names; top >= highest; top--) {
        addReadings(top, names, record);
      }
    }
    Reading best = best(reading -> true);
    // Above the first plain record there may be unfinished ones.
    while (record <= last && record > 0 && isUnfinishedRecord(record - 1)) {
      record--;
    }
    if (record <= last
        && !options.headerGiven()
        && options.ignoreAfterHeader() == null
        && place.opening() == 0
        && (record == 0 || !place.placed())) {
      double score = sum(Claim.TITLE, 0, record) + sum(Claim.RECORD, record, last + 1);
      readings.add(new Reading(record, record, record, score + Sign.NO_HEADER.weight(Claim.NAMES)));
    }
    return headOf(renamed(Objects.requireNonNull(best)), doubtAbout(best));
  }

  private @Nullable Question doubtAbout(Reading best) {
    HeadSuspicions suspicions = new HeadSuspicions(grid, options, place, core.columns());
    boolean unknown = core.known() < 0;
    return ObjectUtils.getFirstNonNull(
        () -> unknown ? suspicions.aboutACutTitle(best) : null,
        () -> new HeadDoubts(grid, options, place, core).find(best, readings, signs),
        () -> unknown ? suspicions.find(best) : null);
  }

  private boolean isUnfinishedRecord(int index) {
    Evidence line = evidence.get(index);
    return line.has(Sign.FIGURES)
        && line.has(Sign.FULL)
        && !line.has(Sign.SEVERAL_NAMES)
        && !line.has(Sign.KEYS)
        && index >= core.anchor();
  }

  /** Weighs the lines down to the first that is plainly a record, and returns that one. */
  private int measure() {
    int limit = core.next() > 0 ? core.next() : core.anchor() + Bounds.HEADER_LINES;
    int record = Integer.MAX_VALUE;
    int needed = core.anchor() + 2;
    for (int index = 0; index < limit && grid.has(index) && index <= record; index++) {
      evidence.add(signs.of(index));
      Line line = grid.line(index);
      if (index >= core.anchor()
          && index != core.known()
          && !line.hasKeys()
          && (line.size() > 1 || core.columns().usualSize() < 2)
          && new Fit(line, core.columns()).isRecord()) {
        record = index;
      }
      needed =
          index == record || evidence.get(index).weigh(Claim.RECORD) < 0
              ? Math.max(needed, index + 1)
              : needed;
    }
    evidence.subList(Math.min(needed, evidence.size()), evidence.size()).clear();
    return record;
  }

  private void addReadings(int top, int names, int record) {
    int most =
        options.rowsGiven()
            ? grid.endOfRows(top + 1, options.rows() - 1L)
            : Math.min(
                names + Bounds.HEADER_LINES,
                Math.max(names + 1, Math.min(record, evidence.size())));
    for (int end = options.rowsGiven() ? most : names + 1; end <= most && end > names; end++) {
      int start = startBelow(grid, options, top, end);
      int last = end;
      double score =
          sum(Claim.TITLE, 0, top)
              + sum(Claim.UPPER, top, names)
              + sum(Claim.NAMES, names, names + 1)
              + sum(Claim.LOWER, names + 1, start)
              + sum(Claim.RECORD, start, evidence.size())
              + headers.computeIfAbsent(
                  List.of(top, end),
                  any -> signs.ofHeader(grid.lines(top, last)).weigh(Claim.NAMES));
      readings.add(new Reading(top, end, start, score));
    }
  }

  /** What some lines weigh in one role. Those below the measured ones are plainly records. */
  private double sum(Claim claim, int first, int end) {
    double[] running =
        sums.computeIfAbsent(
            claim,
            any -> {
              double[] totals = new double[evidence.size() + 1];
              for (int i = 0; i < evidence.size(); i++) {
                double weight = evidence.get(i).weigh(claim);
                // Leaving a line out never adds to the score.
                totals[i + 1] = totals[i] + (claim == Claim.TITLE ? Math.min(0, weight) : weight);
              }
              return totals;
            });
    int measured = evidence.size();
    double beyond =
        Math.max(0, end - Math.max(first, measured))
            * new Evidence().add(Sign.FIGURES, true).weigh(claim);
    return running[Math.min(end, measured)]
        - running[Math.min(first, Math.min(end, measured))]
        + beyond;
  }

  private @Nullable Reading best(Predicate<Reading> wanted) {
    return readings.stream()
        .filter(wanted)
        .max(Comparator.comparingDouble(Reading::score))
        .orElse(null);
  }

  /** Of the lines above the records, those that name the known columns best give the names. */
  private Reading renamed(Reading found) {
    if (known.size() == 0 || options.rowsGiven() || found.start() == 1) {
      return found;
    }
    Reading best = found;
    int most = Math.max(named(found.top(), found.end()), known.size() / 2);
    for (int top = place.placed() ? 0 : Math.max(0, found.top() - Bounds.SEVERAL);
        top < (place.placed() ? 1 : found.end());
        top++) {
      for (int end = top + 1; end <= found.end() && most < known.size(); end++) {
        int named = end > found.top() ? named(top, end) : 0;
        if (named > most) {
          most = named;
          best = new Reading(top, end, found.start(), found.score());
        }
      }
    }
    return best;
  }

  private int named(int top, int end) {
    return named(known, grid.lines(top, end), grid);
  }

  private static int named(KnownNames known, List<Line> lines, Grid grid) {
    List<Row> rows = lines.stream().map(Line::row).toList();
    return known.namedBy(rows, rows.size() > 1 ? grid.hints().merges().get() : List.of());
  }

  private Head headOf(Reading reading, @Nullable Question doubt) {
    List<Line> names = new ArrayList<>();
    List<Line> ignored = new ArrayList<>();
    for (int i = reading.top(); i < reading.start(); i++) {
      boolean marks = i < evidence.size() && evidence.get(i).has(Sign.TAGS) && !options.rowsGiven();
      boolean last = names.isEmpty() && i == reading.end() - 1;
      (i < reading.end() && (!marks || last) ? names : ignored).add(grid.line(i));
    }
    long next = core.next() >= reading.start() ? grid.line(core.next()).number() : 0;
    return new Head(grid.lines(0, reading.top()), names, ignored, doubt, next);
  }
}
