package io.rawfiles.table.sums;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The sum and the range of each column, over some of a table's records. */
final class Records {
  private double[] sums = {};
  private double[] lows = {};
  private double[] highs = {};
  private long count;

  /** Adds the records of a subtree. Totals and dropped rows are none. */
  Records add(Node root) {
    Deque<Node> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (node.counted) {
        continue;
      }
      if (node.sum != null) {
        open.addAll(node.sum.run().nodes());
      } else if (node.folded != null) {
        add(node.folded.sums, node.folded.lows, node.folded.highs, node.folded.count);
      } else if (node.isPart() && node.hasNumber) {
        add(node.values, node.values, node.values, 1);
      }
    }
    return this;
  }

  private void add(double[] moreSums, double[] moreLows, double[] moreHighs, long more) {
    if (sums.length < moreSums.length) {
      sums = Arrays.copyOf(sums, moreSums.length);
      lows = Arrays.copyOf(lows, moreSums.length);
      highs = Arrays.copyOf(highs, moreSums.length);
    }
    for (int place = 0; place < moreSums.length; place++) {
      sums[place] += moreSums[place];
      lows[place] = count == 0 ? moreLows[place] : Math.min(lows[place], moreLows[place]);
      highs[place] = count == 0 ? moreHighs[place] : Math.max(highs[place], moreHighs[place]);
    }
    count += more;
  }

  long count() {
    return count;
  }

  double sum(int place) {
    return place < sums.length ? sums[place] : 0;
  }

  /** Whether a value lies within the column's range, as a mean or a rate does. */
  boolean spans(int place, double value) {
    return place < sums.length && value >= lows[place] && value <= highs[place];
  }

  /** Whether a value is further from zero than any record's, on the side of their sum. */
  boolean isExceededBy(int place, double value) {
    return sum(place) > 0 ? value > highs[place] : sum(place) < 0 && value < lows[place];
  }
}
