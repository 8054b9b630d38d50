package io.rawfiles.table.sums;

import io.rawfiles.table.Figure;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** The columns in which amounts have been seen. Each has a place among a node's values. */
final class AmountColumns {
  /** By column, its place plus one. */
  private int[] places = {};

  private int[] columns = {};
  private double[] units = {};
  private double[] lows = {};
  private double[] highs = {};

  int size() {
    return columns.length;
  }

  /** Gives a new column the next place; -1 once {@code most} columns have one. */
  int placeOf(int column, int most) {
    if (column >= places.length) {
      places = Arrays.copyOf(places, 2 * column + 1);
    }
    if (places[column] == 0 && size() < most) {
      columns = ArrayUtils.add(columns, column);
      units = ArrayUtils.add(units, 1);
      lows = ArrayUtils.add(lows, Double.POSITIVE_INFINITY);
      highs = ArrayUtils.add(highs, Double.NEGATIVE_INFINITY);
      places[column] = size();
    }
    return places[column] - 1;
  }

  void see(int place, Figure figure) {
    if (figure.unit() < units[place]) {
      units[place] = figure.unit();
    }
    lows[place] = Math.min(lows[place], figure.value());
    highs[place] = Math.max(highs[place], figure.value());
  }

  int column(int place) {
    return columns[place];
  }

  /** What the last digit is worth, in the column's most exact figure. */
  double unit(int place) {
    return units[place];
  }

  boolean hasNegatives(int place) {
    return lows[place] < 0;
  }

  boolean varies(int place) {
    return lows[place] < highs[place];
  }
}
