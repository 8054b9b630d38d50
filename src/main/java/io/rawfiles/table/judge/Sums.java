package io.rawfiles.table.judge;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the rows of a table that add up their neighbours, and how unlikely that is by chance. */
final class Sums {
  private static final int MOST_BITS = 20;
  private static final int BITS_PER_MISS = 2;
  private static final int BITS_FORESEEN = 3;
  private static final int MOST_SHARES = 100;
  private static final double FLOAT_ERROR = 1e-9;

  /** Columns whose shares differ by less than this, as net and tax do, count as one. */
  private static final double SAME_SHARE = 0.02;

  /** The numbers of one column, with 0 for any other cell. */
  private static final class Numbers {
    final double[] values;
    double unit = 1;
    boolean signed;

    Numbers(int rows) {
      values = new double[rows];
    }

    /** Each printed figure may have been rounded. */
    boolean isSum(int row, double sum, int terms) {
      double error = Math.abs(sum - values[row]);
      return error <= (terms > 1 ? unit * Math.sqrt(terms) : 0) + FLOAT_ERROR * Math.abs(sum);
    }
  }

  private final List<Numbers> columns = new ArrayList<>();
  private final int size;

  Sums(List<Row> rows, boolean commaIsDecimal) {
    size = rows.size();
    Figure figure = new Figure();
    BitSet numeric = new BitSet();
    boolean comma = commaIsDecimal;
    for (int i = 0; i < size; i += 1 + size / Bounds.SEVERAL / 2) {
      Row row = rows.get(i);
      for (int cell = 0; cell < row.size(); cell++) {
        if (row.kind(cell) != CellKind.TEMPORAL
            && figure.read(row.bytes(), row.start(cell), row.end(cell), false)) {
          numeric.set(row.column(cell));
          comma |= figure.showsDecimalComma();
        }
      }
    }
    Numbers[] byColumn = new Numbers[numeric.length()];
    for (int column : numeric.stream().limit(Bounds.SUMMED_COLUMNS).toArray()) {
      byColumn[column] = new Numbers(size);
      columns.add(byColumn[column]);
    }
    for (int i = 0; i < size; i++) {
      Row row = rows.get(i);
      for (int cell = 0; cell < row.size() && row.column(cell) < byColumn.length; cell++) {
        Numbers column = byColumn[row.column(cell)];
        if (column != null
            && figure.read(
                row.bytes(),
                row.start(cell),
                row.end(cell),
                comma && row.kind(cell) == CellKind.TEXT)) {
          column.values[i] = figure.value();
          column.unit = Math.min(column.unit, figure.unit());
          column.signed |= figure.value() < 0;
        }
      }
    }
  }

  /** The bits of the least likely sum that a labelled row is, of rows next to it; 0 if none. */
  double ofLabelled(int row, BitSet totals) {
    double best = 0;
    for (Numbers column : columns) {
      for (int step = -1; step <= 1 && best < MOST_BITS; step += 2) {
        for (BitSet skipped : List.of(totals, new BitSet())) {
          int end = findSpan(column, row, step, skipped, totals.isEmpty() ? 2 : 1);
          best = end < 0 ? best : Math.max(best, bits(row, end, skipped, true));
        }
      }
    }
    return best;
  }

  /** The rows with no total's word that add up several others in two columns, beyond chance. */
  BitSet beyondChance(BitSet totals) {
    BitSet found = new BitSet();
    for (int step = -1; step <= 1; step += 2) {
      int[] large = countLarge(step);
      // Beside a total, the three rows that count lie further off.
      for (int total = totals.nextSetBit(0); total >= 0; total = totals.nextSetBit(total + 1)) {
        Arrays.fill(
            large,
            Math.max(0, total - Bounds.SEVERAL),
            Math.min(size, total + Bounds.SEVERAL + 1),
            2);
      }
      for (int row = 0; row < size; row++) {
        if (large[row] > 1 && !totals.get(row) && addsUp(row, step, totals)) {
          found.set(row);
        }
      }
    }
    for (int end : new int[] {totals.nextClearBit(0), totals.previousClearBit(size - 1)}) {
      if (end >= 0 && end < size && ofAll(end, totals, false) >= Bounds.BITS_OVER_ALL) {
        found.set(end);
      }
    }
    return found;
  }

  /**
   * By row, in how many columns it is as large as its next three neighbours together. Nearly every
   * record is not, which spares it the search.
   */
  private int[] countLarge(int step) {
    int[] large = new int[size];
    int first = step < 0 ? Bounds.SEVERAL : 0;
    int end = step < 0 ? size : size - Bounds.SEVERAL;
    for (Numbers column : columns) {
      double[] values = column.values;
      double error = column.signed ? Double.POSITIVE_INFINITY : 2 * column.unit;
      for (int row = first; row < end; row++) {
        double next = values[row + step] + values[row + 2 * step] + values[row + 3 * step];
        large[row] += values[row] + error >= next && values[row] != 0 ? 1 : 0;
      }
    }
    return large;
  }

  private boolean addsUp(int row, int step, BitSet totals) {
    for (Numbers column : columns) {
      int end = column.signed ? -1 : findSpan(column, row, step, totals, Bounds.SEVERAL);
      if (end >= 0 && bits(row, end, totals, false) >= Bounds.BITS_OVER_SOME + log2(size)) {
        return true;
      }
    }
    return false;
  }

  /** The bits of a first or last row as the sum of all others. */
  double ofAll(int row, BitSet totals, boolean oneColumnSuffices) {
    boolean last = totals.nextClearBit(row + 1) >= size;
    return size <= Bounds.SEVERAL || !(last || totals.previousClearBit(row - 1) < 0)
        ? 0
        : bits(row, last ? 0 : size - 1, totals, oneColumnSuffices);
  }

  /** Whether no other row has a greater number, in most of the columns that the row fills. */
  boolean topsAll(int row) {
    List<Numbers> filled = columns.stream().filter(column -> column.values[row] != 0).toList();
    long topped =
        filled.stream()
            .filter(
                column ->
                    Arrays.stream(column.values).allMatch(value -> value <= column.values[row]))
            .count();
    return topped > 0 && Bounds.isHalf(topped, filled.size());
  }

  /**
   * The farthest row of the nearest span that the row adds up in one column; -1 if there is none.
   */
  private int findSpan(Numbers column, int row, int step, BitSet skipped, int leastTerms) {
    double[] values = column.values;
    double total = values[row];
    double sum = 0;
    int terms = 0;
    for (int i = row + step; i >= 0 && i < size && total != 0; i += step) {
      if (values[i] == 0 || skipped.get(i)) {
        continue;
      }
      sum += values[i];
      terms++;
      if (sum >= total - column.unit * terms || column.signed) {
        if (terms >= leastTerms
            && column.isSum(row, sum, terms)
            && !fitsBetter(column, total - sum, i + step)) {
          return i;
        } else if (sum > total && !column.signed) {
          break;
        }
      }
    }
    return -1;
  }

  private boolean fitsBetter(Numbers column, double rest, int next) {
    return next >= 0
        && next < size
        && Math.abs(rest - column.values[next]) < Math.abs(rest) - FLOAT_ERROR;
  }

  /** Each column that adds up gives the bits that its number has beyond the error. */
  private double bits(int row, int end, BitSet skipped, boolean lenient) {
    int from = Math.min(row + 1, end);
    int to = Math.max(row - 1, end) + 1;
    List<Numbers> counted = new ArrayList<>();
    double bits = 0;
    int misses = 0;
    for (Numbers column : columns) {
      double total = column.values[row];
      double sum = 0;
      int terms = 0;
      // Fractions beside a count as large as the total are not its parts.
      double least = lenient ? 0 : Math.abs(total) / (to - from) / MOST_SHARES;
      for (int i = from; i < to && total != 0; i++) {
        double value = skipped.get(i) ? 0 : column.values[i];
        sum += value;
        terms += Math.abs(value) > least ? 1 : 0;
      }
      if (total == 0 || terms < (lenient ? 1 : Bounds.SEVERAL)) {
        continue;
      }
      if (!column.isSum(row, sum, terms)) {
        misses++;
      } else if (counted.stream()
          .noneMatch(other -> isInProportion(column, other, row, from, to))) {
        counted.add(column);
        double step = lenient ? column.unit : commonStep(column, row, from, to, skipped);
        double grain = Math.max(step, 2 * Math.abs(sum - total));
        // Further columns tend to follow the first two, as the groups of a survey do.
        double known = lenient || counted.size() <= 2 ? 0 : BITS_FORESEEN;
        bits += Math.max(0, Math.min(MOST_BITS, log2(1 + Math.abs(total) / grain)) - known);
      }
    }
    return lenient ? bits : counted.size() < 2 ? 0 : bits - BITS_PER_MISS * misses;
  }

  /** Round figures, as in a budget, add up by chance far more often. */
  private static double commonStep(Numbers column, int row, int from, int to, BitSet skipped) {
    long common = Math.round(Math.abs(column.values[row]) / column.unit);
    for (int i = skipped.nextClearBit(from); i < to; i = skipped.nextClearBit(i + 1)) {
      common = greatestDivisor(common, Math.round(Math.abs(column.values[i]) / column.unit));
    }
    return common * column.unit;
  }

  private static boolean isInProportion(Numbers one, Numbers other, int row, int from, int to) {
    return IntStream.range(from, to)
        .allMatch(
            i ->
                Math.abs(one.values[i] / one.values[row] - other.values[i] / other.values[row])
                    <= SAME_SHARE * Math.abs(one.values[i] / one.values[row]) + FLOAT_ERROR);
  }

  private static long greatestDivisor(long one, long other) {
    return other == 0 || one == 1 ? one : greatestDivisor(other, one % other);
  }

  private static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
