package io.rawfiles.table.sums;

import java.util.List;

/**
 * A run of neighbouring rows that a row adds up.
 *
 * @param support the bits that the total's label, style and place are worth
 * @param top the first row of the run, and {@code bottom} its last
 */
record Sum(Run run, Arithmetic.Match match, double support, int height, Node top, Node bottom) {
  static Sum of(Node total, Run run, Arithmetic.Match match) {
    List<Node> nodes = run.nodes();
    int height = 0;
    for (Node part : nodes) {
      height = Math.max(height, part.height());
    }
    Node nearest = nodes.get(0);
    Node farthest = nodes.get(nodes.size() - 1);
    return new Sum(
        run,
        match,
        Support.of(total, run),
        height + 1,
        (run.above() ? nearest : farthest).top(),
        (run.above() ? farthest : nearest).bottom());
  }

  boolean above() {
    return run.above();
  }

  /** What its arithmetic is worth as proof. */
  double bits() {
    return support == 0 && match.independent() < 2
        ? Math.min(match.bits(), Support.MOST_FROM_ONE_COLUMN)
        : match.bits();
  }

  /** Of two sums that a row may be, the one with more weight is tried. */
  double weight() {
    return match.bits() + match.repeatBits() + support;
  }
}
