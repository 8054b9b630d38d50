package io.rawfiles.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What the records of a table look like: how full they are, and what each column holds. */
public final class Columns {
  private final List<Line> records;
  private final List<Line> singleCellLines;
  private final NavigableMap<Integer, List<Cell>> cells = new TreeMap<>();
  private final Map<Integer, Values> values = new HashMap<>();
  private final int usualSize;
  private final int key;
  private final List<Integer> filled;

  /**
   * Samples the lines below a table's header, and skips those at the start and end that are not
   * records.
   *
   * @param single whether the table has one column, so that a line of one cell is a record
   */
  public Columns(List<Line> lines, boolean single) {
    List<Line> body = withoutTail(withoutTiers(lines));
    boolean lone = single || body.stream().allMatch(line -> line.size() == 1);
    records = body.stream().filter(line -> lone || line.size() > 1).toList();
    singleCellLines = body.stream().filter(line -> !lone && line.size() == 1).toList();
    for (Line record : records) {
      for (Cell cell : record.cells()) {
        cells.computeIfAbsent(cell.column(), column -> new ArrayList<>()).add(cell);
      }
    }
    int[] sizes = records.stream().mapToInt(Line::size).sorted().toArray();
    usualSize = sizes.length == 0 ? 0 : sizes[sizes.length / 2];
    filled =
        used().stream().filter(column -> Bounds.isHalf(count(column), records.size())).toList();
    key = used().stream().filter(this::isAlwaysFilled).findFirst().orElse(first());
  }

  /** More rows of names may stand above the first line that has a measure. */
  private static List<Line> withoutTiers(List<Line> lines) {
    int full = 0;
    for (int i = 0; i < Math.min(lines.size(), Bounds.HEADER_LINES); i++) {
      Line line = lines.get(i);
      if (line.any(Cell::isMeasure)) {
        List<Line> rest = lines.subList(i, lines.size());
        long measured = rest.stream().filter(other -> other.any(Cell::isMeasure)).count();
        return measured > full ? rest : lines;
      }
      if (line.apart() && full > Bounds.SEVERAL) {
        break;
      }
      full += line.size() > 1 && line.first().column() == 0 ? 1 : 0;
    }
    return lines;
  }

  /** Ends at the last line that is plainly like those above it, and before any other table. */
  private static List<Line> withoutTail(List<Line> lines) {
    Map<Integer, Integer> typedLead = new HashMap<>();
    Predicate<Cell> amongTyped = cell -> typedLead.getOrDefault(cell.column(), 0) > 0;
    int end = 0;
    int size = 0;
    boolean apart = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      apart = i > 0 && (line.apart() || (apart && end < i));
      boolean agrees = line.any(amongTyped.and(Cell::isTyped));
      boolean clashes = line.any(amongTyped.and(cell -> cell.is(Look.TEXT)));
      if (apart && line.size() > 1 && (agrees ? Periods.follow(line) : clashes)) {
        break;
      }
      String label = line.first().text();
      boolean marked = Words.labelsANote(label) || Words.isTotal(label);
      boolean labelled = line.first().is(Look.TEXT) && amongTyped.test(line.first());
      boolean fits =
          agrees
              ? (line.size() > 1 || size < 2) && !labelled
              : !clashes && Bounds.isMost(line.size(), size);
      if (i == 0 || (fits && !marked)) {
        end = i + 1;
        size = Math.min(Bounds.SEVERAL, Math.max(size, line.size()));
        for (Cell cell : line.where(value -> !value.is(Look.FILLER))) {
          typedLead.merge(cell.column(), cell.isTyped() ? 1 : -1, Integer::sum);
        }
      }
    }
    return lines.subList(0, end);
  }

  public List<Line> records() {
    return records;
  }

  /** The lines of one cell among the records: headings, or very sparse records. */
  public List<Line> singleCellLines() {
    return singleCellLines;
  }

  /** How many cells a record usually has. */
  public int usualSize() {
    return usualSize;
  }

  public Set<Integer> used() {
    return cells.keySet();
  }

  /** The columns that at least half of the records fill. */
  public List<Integer> filled() {
    return filled;
  }

  /** The usually filled columns that hold numbers, dates or booleans. */
  public List<Integer> typed() {
    return filled().stream().filter(column -> at(column).isTyped()).toList();
  }

  public int first() {
    return cells.isEmpty() ? 0 : cells.firstKey();
  }

  public int last() {
    return cells.isEmpty() ? 0 : cells.lastKey();
  }

  /** The first column that every record fills, or else the first with a value. */
  public int key() {
    return key;
  }

  public boolean isAlwaysFilled(int column) {
    return count(column) > 0 && Bounds.isNearlyAll(count(column), records.size());
  }

  private int count(int column) {
    return cells.getOrDefault(column, List.of()).size();
  }

  public Values at(int column) {
    List<Cell> own = cells.get(column);
    return own == null ? Values.NONE : values.computeIfAbsent(column, any -> Values.of(own));
  }

  public Values of(Cell cell) {
    return at(cell.column());
  }

  public boolean agrees(Cell cell) {
    return of(cell).agrees(cell);
  }

  public boolean contrasts(Cell cell) {
    return of(cell).contrasts(cell);
  }

  /** Whether a line lacks the value that every record begins with. */
  public boolean isKeyless(Line line) {
    return line.first().column() > key && isAlwaysFilled(key);
  }

  /** Whether a line is bold or shaded, as the records are not. */
  public boolean standsOut(Line line) {
    Predicate<Line> marked = other -> other.style().bold() || other.style().filled();
    return marked.test(line)
        && !Bounds.isHalf(records.stream().filter(marked).count(), records.size());
  }
}
