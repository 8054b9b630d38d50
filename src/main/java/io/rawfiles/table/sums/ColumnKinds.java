package io.rawfiles.table.sums;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Figure;
import io.rawfiles.text.Bytes;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which columns of a table hold amounts and which hold labels, as its first rows show. */
public final class ColumnKinds {
  private static final int SAMPLED_ROWS = 20;
  static final int LONGEST_FILLER = 3;
  private static final int LEAST_ID_STEPS = 4;

  /** What the sampled cells of one column were. */
  private static final class Tally {
    int filled;
    int texts;
    int numbers;
    int years;
    int dates;
    int stepsOfOne;
    int changes;
    double lastNumber = Double.NaN;
    int lastHash;

    void add(double number, boolean mayBeYear) {
      numbers++;
      years += mayBeYear && Cell.isYear(number) ? 1 : 0;
      stepsOfOne += number == lastNumber + 1 ? 1 : 0;
      lastNumber = number;
    }

    boolean hasAmounts() {
      return numbers > texts && !isCounter();
    }

    /** IDs and years are written as numbers, but nobody adds them up. */
    boolean isCounter() {
      return (stepsOfOne >= LEAST_ID_STEPS && Bounds.isMost(stepsOfOne, numbers - 1L))
          || (numbers >= Bounds.SEVERAL && years == numbers);
    }
  }

  private final BitSet labels = new BitSet();
  private final BitSet amounts = new BitSet();

  /** By column, the unit that its amounts are written with, if they have one. */
  private final Map<Integer, String> units = new HashMap<>();

  // Sets of label columns, as bits. Columns past the 64th are in none of them.
  private long usual;
  private long always;
  private long individual;
  private long dates;
  private boolean commaIsDecimal;

  public ColumnKinds(List<Row> firstRows, @Nullable Locale locale) {
    commaIsDecimal =
        locale != null && DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',';
    List<Tally> tallies = new ArrayList<>();
    Figure figure = new Figure();
    List<Row> sampled = new ArrayList<>();
    for (int i = 0; i < firstRows.size() && sampled.size() < SAMPLED_ROWS; i++) {
      Row row = firstRows.get(i).unfilled();
      if (row.size() > 1) {
        sampled.add(row);
        count(row, tallies, figure);
      }
    }
    int rows = sampled.size();
    findUnits(sampled, tallies, figure);
    boolean hasAmounts = false;
    for (Tally tally : tallies) {
      hasAmounts |= tally.hasAmounts();
    }
    for (int column = 0; column < tallies.size(); column++) {
      Tally tally = tallies.get(column);
      boolean text = tally.texts > tally.numbers;
      labels.set(column, text || (hasAmounts && tally.isCounter()));
      amounts.set(column, tally.numbers > 0 && !labels.get(column));
      if (labels.get(column) || (tally.numbers == 0 && column == 0)) {
        usual |= Bounds.isHalf(tally.filled, rows) ? bit(column) : 0;
        always |= tally.filled == rows ? bit(column) : 0;
        dates |= Bounds.isMost(tally.dates, tally.filled) ? bit(column) : 0;
        individual |= text && Bounds.isMost(tally.changes, rows) ? bit(column) : 0;
      }
    }
  }

  private void count(Row row, List<Tally> tallies, Figure figure) {
    byte[] bytes = row.bytes();
    for (int cell = 0; cell < row.size(); cell++) {
      while (tallies.size() <= row.column(cell)) {
        tallies.add(new Tally());
      }
      Tally tally = tallies.get(row.column(cell));
      int start = row.start(cell);
      int end = row.end(cell);
      if (row.kind(cell) != CellKind.TEMPORAL && figure.read(bytes, start, end, false)) {
        tally.filled++;
        tally.add(figure.value(), end - start == 4);
        commaIsDecimal |= row.kind(cell) == CellKind.TEXT && figure.showsDecimalComma();
      } else if (!row.isBlank(cell)) {
        int hash = Label.hash(bytes, start, end);
        tally.filled++;
        tally.texts += end - start > LONGEST_FILLER ? 1 : 0;
        tally.dates +=
            row.kind(cell) == CellKind.TEMPORAL || looksLikeADate(bytes, start, end) ? 1 : 0;
        tally.changes += hash != tally.lastHash ? 1 : 0;
        tally.lastHash = hash;
      }
    }
  }

  /**
   * Finds the columns of durations, or of amounts with one unit. "5 years" may as well be a label,
   * so they must stand right of a label and of all plain amounts.
   */
  private void findUnits(List<Row> rows, List<Tally> tallies, Figure figure) {
    int first = 0;
    while (first < tallies.size() && tallies.get(first).filled == 0) {
      first++;
    }
    for (int column = tallies.size() - 1;
        column > first && !tallies.get(column).hasAmounts();
        column--) {
      Tally plain = tallies.get(column);
      Tally measured = new Tally();
      String unit = null;
      // The first cells decide, so that a column of names costs next to nothing.
      for (int i = 0; i < rows.size() && (unit != null || measured.filled < Bounds.SEVERAL); i++) {
        Row row = rows.get(i);
        int cell = row.cellAt(column);
        if (cell >= 0 && !row.isBlank(cell)) {
          String own = figure.readMeasure(row.bytes(), row.start(cell), row.end(cell), false);
          unit = unit == null ? own : unit;
          measured.filled++;
          if (own != null && own.equals(unit)) {
            measured.add(figure.value(), true);
            commaIsDecimal |= figure.showsDecimalComma();
          }
        }
      }
      if (unit != null && Bounds.isMost(measured.numbers, plain.filled) && !measured.isCounter()) {
        units.put(column, unit);
        tallies.set(column, measured);
      }
    }
  }

  private static boolean looksLikeADate(byte[] bytes, int from, int to) {
    return to - from >= "1/1/2024".length()
        && Bytes.isDigit(bytes[from])
        && Bytes.isDigit(bytes[to - 1]);
  }

  static long bit(int column) {
    return column < Long.SIZE ? 1L << column : 0;
  }

  boolean isLabel(int column) {
    return labels.get(column);
  }

  boolean isAmount(int column) {
    return amounts.get(column);
  }

  /** Null for a column of plain numbers, or of labels. */
  @Nullable String unit(int column) {
    return units.isEmpty() ? null : units.get(column);
  }

  /** The label columns that at least half of the rows fill. */
  long usual() {
    return usual;
  }

  /** The label columns that every sampled row fills. */
  long always() {
    return always;
  }

  /** The columns whose text changes from row to row, as names and times do. */
  long individual() {
    return individual;
  }

  /**
   * Whether a row with these labels is an order, a payment or another single event. It has a date
   * and two more texts of its own, or four such texts, and so is no total unless it says so.
   */
  boolean isEvent(long labelColumns) {
    long own = labelColumns & individual;
    return Long.bitCount(own) >= ((own & dates) == 0 ? Bounds.SEVERAL + 1 : Bounds.SEVERAL);
  }

  /** As {@link #isEvent}, from the row's bytes. It spares most plain files all arithmetic. */
  public boolean isPlainEvent(Row filled) {
    Row row = filled.unfilled();
    long labelColumns = 0;
    int words = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      if (isLabel(row.column(cell)) && row.end(cell) - row.start(cell) > 1 && !row.isBlank(cell)) {
        labelColumns |= bit(row.column(cell));
        if (words++ < NodeReader.WORDED_LABELS && Label.of(row, cell).hasTotalWord()) {
          return false;
        }
      }
    }
    return isEvent(labelColumns) && row.sums() == 0;
  }

  long dates() {
    return dates;
  }

  boolean commaIsDecimal() {
    return commaIsDecimal;
  }
}
