package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the rows that are no proven totals, but look too much like one to pass for records. */
record Doubts(List<Node> nodes, Proofs proofs) {
  /** Null if there is none among the nodes that pass the test. */
  @Nullable Node first(Predicate<Node> among) {
    int wordedTotals = 0;
    int wordedOthers = 0;
    for (Node node : nodes) {
      wordedTotals += node.label.hasTotalWord() && node.height() > 0 ? 1 : 0;
      wordedOthers += node.label.hasTotalWord() && node.height() == 0 ? 1 : 0;
    }
    for (int i = 0; i < nodes.size(); i++) {
      if (isDoubtful(i, wordedOthers <= 2 * wordedTotals) && among.test(nodes.get(i))) {
        return nodes.get(i);
      }
    }
    return null;
  }

  private boolean isDoubtful(int index, boolean trustsForms) {
    Node node = nodes.get(index);
    if (node.height() > 0 || node.summary != null || !node.mayBeTotal || node.dropped) {
      return false;
    } else if (node.mayBeASum) {
      return true;
    }
    boolean worded = node.label.hasTotalWord() && !node.hasOwnTexts;
    boolean unlabelled = node.labelColumns == 0 && node.lacksLabel;
    boolean atAnEnd = index == 0 || index == nodes.size() - 1;
    boolean likeATotal =
        (worded && atAnEnd && node.lacksLabel)
            || ((worded || unlabelled) && trustsForms && proofs.isLikeTotals(node));
    // A mean or a rate that is kept doubles no sum.
    return (worded && node.bold)
        || (likeATotal && (exceedsNeighbours(index, -1) || exceedsNeighbours(index, 1)));
  }

  /** Whether it is larger than the nearest rows on one side, in most of its columns. */
  private boolean exceedsNeighbours(int index, int step) {
    Node node = nodes.get(index);
    Records near = new Records();
    for (int i = index + step;
        i >= 0 && i < nodes.size() && near.count() < Bounds.LIST;
        i += step) {
      near.add(nodes.get(i));
      if (nodes.get(i).height() > 0 || nodes.get(i).form() == node.form()) {
        break;
      }
    }
    int larger = 0;
    int filled = 0;
    for (int place = 0; place < node.values.length; place++) {
      filled += node.values[place] == 0 ? 0 : 1;
      larger +=
          node.values[place] != 0
                  && near.sum(place) != 0
                  && !near.spans(place, node.values[place])
                  && Math.abs(node.values[place]) > Math.abs(near.sum(place)) / near.count()
              ? 1
              : 0;
    }
    return larger > 0 && Bounds.isHalf(larger, filled);
  }
}
