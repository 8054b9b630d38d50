package io.rawfiles.table.judge;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.WordFilter;
import io.rawfiles.table.Words;
import io.rawfiles.text.Bytes;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Knows totals and subtotals: by their sums, their formulas, and the words in their labels.
 *
 * <pre>
 * Kiel        | 41
 * Total Wine  | 17    the word, but no sum: a record
 * Total North | 58    the word and the sum: a total
 * </pre>
 */
public final class Totals {
  private static final WordFilter WORDS = new WordFilter(Words.ALL_TOTALS);

  private final Grid grid;
  private final Supplier<Columns> records;
  private final boolean commaIsDecimal;

  public Totals(Grid grid, Supplier<Columns> records, @Nullable Locale locale) {
    this.grid = grid;
    this.records = records;
    this.commaIsDecimal =
        locale != null && DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
  }

  /** Judges a row of a table that is too long for sums. Most cost a look at a few bytes. */
  public boolean isTotal(Row row) {
    Row own = row.unfilled();
    if (own.sums() == 0 && (own.size() == 0 || !hasWord(own, 0))) {
      return false;
    }
    Line line = grid.lineOf(row, 0);
    Cell label = labelOf(line);
    boolean ends =
        label != null && (Words.isTotal(label.text()) || Words.endsInTotal(label.text()));
    return hasNumber(line)
        && signs(line, label)
            .add(Sign.UNCHECKED, ends)
            .add(Sign.OWN_TEXTS, hasOwnTexts(line, label, List.of()))
            .supports(Claim.TOTAL);
  }

  /** The totals among all the rows of a table. Those found are no part of the sums of others. */
  public BitSet among(List<Row> rows) {
    Map<Integer, Line> labelled = new TreeMap<>();
    for (int i = 0; i < rows.size(); i++) {
      Row own = rows.get(i).unfilled();
      boolean worded = own.sums() > 0;
      for (int cell = 0; cell < Math.min(own.size(), Bounds.SEVERAL) && !worded; cell++) {
        worded = hasWord(own, cell);
      }
      Line line = worded ? grid.lineOf(rows.get(i), 0) : null;
      if (line != null && hasNumber(line) && (labelOf(line) != null || !recordsHaveFormulas())) {
        labelled.put(i, line);
      }
    }
    BitSet totals = new BitSet();
    if (rows.size() < 2 || (labelled.isEmpty() && rows.size() <= Bounds.SEVERAL)) {
      return totals;
    }
    Sums sums = new Sums(rows, commaIsDecimal);
    for (int before = -1, level = 0;
        totals.cardinality() > before && level < Bounds.HEADER_LINES;
        level++) {
      before = totals.cardinality();
      addLabelled(labelled, rows, sums, totals);
      if (totals.cardinality() == before) {
        totals.or(sums.beyondChance(totals));
      }
    }
    int last = rows.size() - 1;
    Row closing = rows.get(last);
    boolean unlabelled =
        closing.size() > 0
            && closing.column(0) > rows.get(0).columns()[0]
            && !grid.lineOf(closing, 0).any(cell -> !cell.is(Look.NUMBER));
    if (unlabelled && sums.ofAll(last, totals, true) >= Bounds.BITS_OVER_ALL) {
      totals.set(last);
    }
    return totals;
  }

  private void addLabelled(Map<Integer, Line> labelled, List<Row> rows, Sums sums, BitSet totals) {
    Map<String, List<Integer>> places = new HashMap<>();
    labelled.forEach(
        (row, line) -> places.computeIfAbsent(keyOf(line), any -> new ArrayList<>()).add(row));
    int last = rows.size() - 1;
    while (last > 0
        && (rows.get(last).size() < 2 || (totals.get(last) && !labelled.containsKey(last)))) {
      last--;
    }
    for (Map.Entry<Integer, Line> entry : labelled.entrySet()) {
      int row = entry.getKey();
      Line line = entry.getValue();
      Cell label = labelOf(line);
      if (totals.get(row)) {
        continue;
      }
      boolean only = label != null && Words.isTotal(label.text());
      double bits = sums.ofLabelled(row, totals);
      List<Line> neighbours =
          rows.subList(Math.max(0, row - 1), Math.min(rows.size(), row + 2)).stream()
              .filter(other -> other.number() != line.number())
              .map(other -> grid.lineOf(other, 0))
              .toList();
      boolean end =
          row >= last
              ? only || (label != null && label.words() == 1 && sums.topsAll(row) && bits > 0)
              : only && row == 0 && sums.topsAll(row);
      totals.set(
          row,
          signs(line, label)
              .add(Sign.ADDS_UP, bits > 0)
              .add(Sign.BEYOND_CHANCE, bits >= Bounds.BITS_WITH_WORD)
              .add(Sign.AT_AN_END, end)
              .add(
                  Sign.RECURS,
                  only && recurs(Objects.requireNonNull(places.get(keyOf(line))), totals))
              .add(Sign.AMONG_TOTALS, bits > 0 && !totals.isEmpty())
              .add(
                  Sign.OWN_TEXTS,
                  (label == null || bits < Bounds.BITS_WITH_WORD)
                      && hasOwnTexts(line, label, neighbours))
              .supports(Claim.TOTAL));
    }
  }

  private static boolean recurs(List<Integer> places, BitSet totals) {
    int step = places.size() < 2 ? 0 : places.get(1) - places.get(0);
    boolean even =
        step > 2
            && places.size() >= Bounds.SEVERAL
            && IntStream.range(1, places.size())
                .allMatch(i -> places.get(i) - places.get(i - 1) == step);
    return even || places.stream().anyMatch(totals::get);
  }

  private Evidence signs(Line line, @Nullable Cell label) {
    String text = label == null ? "" : label.text();
    int formulas = line.row().unfilled().sums();
    return new Evidence()
        .add(Sign.TOTAL_WORD, label != null)
        .add(Sign.ONLY_TOTAL_WORD, Words.isTotal(text))
        .add(Sign.SURE_TOTAL_WORD, Words.isSurelyTotal(text))
        .add(
            Sign.FORMULAS,
            formulas > 0
                && Bounds.isHalf(formulas, line.count(cell -> cell.is(Look.NUMBER)))
                && !recordsHaveFormulas())
        .add(Sign.SET_OFF, label != null && isSetOff(line, label));
  }

  /** A running total has such a formula in every record. */
  private boolean recordsHaveFormulas() {
    List<Line> sample = records.get().records();
    return 2 * sample.stream().filter(line -> line.row().unfilled().sums() > 0).count()
        > sample.size();
  }

  private boolean isSetOff(Line line, Cell label) {
    Columns columns = records.get();
    List<Integer> texts =
        columns.filled().stream()
            .filter(
                column ->
                    column != label.column()
                        && columns.at(column).look() != Look.NUMBER
                        && columns.at(column).isSaid())
            .toList();
    return (!texts.isEmpty()
            && texts.stream()
                .allMatch(
                    column ->
                        line.at(column) == null
                            || (columns.at(column).look() == Look.TEXT
                                && Objects.requireNonNull(line.at(column)).is(Look.FILLER))))
        || (columns.of(label).isTyped() && columns.contrasts(label))
        || columns.standsOut(line);
  }

  /** The name of its group may stand before a total's label, as it does in its neighbours. */
  private static boolean hasOwnTexts(Line line, @Nullable Cell label, List<Line> neighbours) {
    return label == null
        ? line.count(cell -> !cell.is(Look.NUMBER) && !cell.is(Look.FILLER)) > 1
        : line.any(
            cell ->
                (cell.is(Look.TEXT) || cell.is(Look.DATE))
                    && !Words.mentionsTotal(cell.text())
                    && (cell.column() > label.column()
                        || neighbours.stream()
                            .map(other -> other.at(cell.column()))
                            .noneMatch(twin -> twin != null && twin.text().equals(cell.text()))));
  }

  private static @Nullable Cell labelOf(Line line) {
    return line.cells().stream()
        .filter(cell -> cell.is(Look.TEXT) && Words.mentionsTotal(cell.text()))
        .findFirst()
        .orElse(null);
  }

  private static String keyOf(Line line) {
    Cell label = labelOf(line);
    return label == null ? "" : Words.key(label.text());
  }

  private static boolean hasNumber(Line line) {
    return line.any(cell -> cell.is(Look.NUMBER));
  }

  /** Whether a cell begins or ends with a total's word. Its first and last bytes rule most out. */
  private static boolean hasWord(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = row.start(cell);
    int end = row.end(cell);
    if (end - start < Bounds.SEVERAL
        || (Bytes.isDigit(bytes[start + 1]) && Bytes.isDigit(bytes[end - 1]))) {
      return false;
    }
    boolean trimmed =
        (bytes[start] & 0xFF) >= '0'
            && bytes[start] != (byte) 0xC2
            && (bytes[end - 1] & 0xFF) > ' '
            && bytes[end - 1] != ':';
    return (!trimmed || WORDS.mayStart(bytes, start, end) || WORDS.mayEnd(bytes, start, end))
        && Words.mentionsTotal(Line.text(row, cell));
  }
}
