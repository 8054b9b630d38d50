package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds totals whose parts are not next to them, but have the same label in other blocks.
 *
 * <pre>
 * Both sexes |
 * Nurses     | 950     the sum of the other two rows of nurses
 * Males      |
 * Nurses     | 188
 * Females    |
 * Nurses     | 762
 * </pre>
 */
final class SummaryBlocks {
  private SummaryBlocks() {}

  /** Marks the rows of a first or last block, if most of its labels add up in this way. */
  static void mark(List<Node> nodes) {
    if (nodes.stream().noneMatch(node -> node.headings.length > 0 || node.sum != null)) {
      return;
    }
    Map<Integer, List<Node>> byLabel = new HashMap<>();
    for (Node node : nodes) {
      if (node.hasNumber && node.labels != 0 && !node.dropped) {
        byLabel.computeIfAbsent(node.labels, any -> new ArrayList<>()).add(node);
      }
    }
    List<List<Node>> groups =
        byLabel.values().stream().filter(group -> group.size() >= Bounds.SEVERAL).toList();
    for (boolean first : new boolean[] {true, false}) {
      Map<Node, Totals.Finding> sums = new HashMap<>();
      double bits = 0;
      for (List<Node> group : groups) {
        Node total = group.get(first ? 0 : group.size() - 1);
        List<Node> parts = group.subList(first ? 1 : 0, group.size() - (first ? 0 : 1));
        Arithmetic.Match match = Arithmetic.match(total, parts, true);
        if (match != null && match.bits() > 0 && total.mayBeTotal) {
          bits += match.bits();
          long last = parts.get(parts.size() - 1).row;
          sums.put(
              total,
              new Totals.Finding(
                  total.row, Totals.Proof.LIKE_ROWS, parts.get(0).row, last, match.columns()));
        }
      }
      if (sums.size() > 1
          && Bounds.isMost(sums.size(), groups.size())
          && bits >= 2 * Support.PROOF) {
        sums.forEach((total, finding) -> total.summary = finding);
      }
    }
  }
}
