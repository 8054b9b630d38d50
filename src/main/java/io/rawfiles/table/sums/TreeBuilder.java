package io.rawfiles.table.sums;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds the tree of a table's sums.
 *
 * <p>Every sum that is worth trying goes into a first tree, because a small subtotal may be proven
 * only by the total above it. {@link Proofs} then says which of them hold. The tree is built again
 * without the others, until all that remain are proven.
 */
final class TreeBuilder {
  private static final int MOST_ROUNDS = 6;

  /** So many subtrees away, a sum that was chance can still be undone. */
  private static final int UNDO_REACH = 16;

  private static final int MOST_PASSES = 4;

  private final AmountColumns amounts;
  private final List<Node> nodes;
  private final boolean anyDropped;

  TreeBuilder(AmountColumns amounts, List<Node> nodes) {
    this.amounts = amounts;
    this.nodes = nodes;
    this.anyDropped = nodes.stream().anyMatch(node -> node.dropped);
  }

  /** Gives each proven total its sum, and returns the roots from the top down. */
  List<Node> build(Proofs proofs) {
    for (Node node : nodes) {
      node.doubted = false;
      node.mayBeASum = false;
      node.searchedAbove = Node.NEVER;
      node.searchedBelow = Node.NEVER;
    }
    for (int round = 1; ; round++) {
      List<Node> roots = buildEitherWay(proofs);
      int known = proofs.knowledge();
      List<Node> unproven = proofs.unproven(nodes, roots);
      if (proofs.knowledge() > known && round < MOST_ROUNDS / 2) {
        continue;
      }
      if (unproven.isEmpty() || round > MOST_ROUNDS) {
        return unproven.isEmpty() ? roots : without(unproven);
      }
      // A chance sum takes the parts of a real total, which deserves another try without it.
      List<Node> bare = unproven.stream().filter(node -> !node.isMarked()).toList();
      (bare.isEmpty() || round > MOST_ROUNDS / 2 ? unproven : bare)
          .forEach(node -> node.doubted = true);
    }
  }

  /** Puts the parts of unproven sums back among their neighbours. */
  private List<Node> without(List<Node> unproven) {
    unproven.forEach(node -> node.sum = null);
    Set<Node> parts = new HashSet<>();
    nodes.stream()
        .map(node -> node.sum)
        .filter(Objects::nonNull)
        .forEach(sum -> parts.addAll(sum.run().nodes()));
    return nodes.stream().filter(node -> !parts.contains(node)).toList();
  }

  /** A total between two groups may equal both, so the better of the two whole readings wins. */
  private List<Node> buildEitherWay(Proofs proofs) {
    List<Node> roots = build(false, proofs);
    double weightBelow = weightOf(false);
    if (weightBelow == 0) {
      return roots;
    }
    double both = weightBelow + weightOf(true);
    roots = build(true, proofs);
    return weightOf(false) + weightOf(true) > both ? roots : build(false, proofs);
  }

  private double weightOf(boolean above) {
    double weight = 0;
    for (Node node : nodes) {
      weight += node.sum != null && node.sum.above() == above ? 1 + node.sum.weight() : 0;
    }
    return weight;
  }

  /**
   * A pivot table has its subtotals above their rows and its grand total below, so both are tried.
   */
  private List<Node> build(boolean aboveFirst, Proofs proofs) {
    nodes.forEach(node -> node.sum = null);
    List<Node> roots = nodes;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      List<Node> fewer = pass(roots, aboveFirst == (pass % 2 == 0), proofs);
      if (pass > 0 && fewer.size() == roots.size()) {
        break;
      }
      roots = fewer;
    }
    return roots;
  }

  /**
   * A record may have added up its neighbours by chance, and so hidden them from their real total.
   * Returns a sum over them if it is the stronger one, and else {@code found}.
   */
  private static @Nullable Sum undoingWeaker(
      Node total, @Nullable Sum found, List<Node> stack, RunSearch search) {
    int at = stack.size() - 1;
    while (at >= 0 && stack.size() - at < UNDO_REACH && stack.get(at).sum == null) {
      at--;
    }
    Node rival = at < 0 ? null : stack.get(at);
    Sum weak = rival == null || rival.isMarked() ? null : rival.sum;
    if (rival == null
        || weak == null
        || weak.match().independent() > 1
        || weak.above() != search.above()
        || weak.run().nodes().size() > UNDO_REACH) {
      return found;
    }
    List<Node> parts = new ArrayList<>(weak.run().nodes());
    Collections.reverse(parts);
    stack.addAll(at, parts);
    rival.sum = null;
    Sum other = search.best(total, false);
    if (other != null
        && !total.doubted
        && other.run().bounded()
        && other.run().nodes().contains(rival)
        && other.weight() > Math.max(Support.WORTH_TRYING, weak.weight())) {
      return other;
    }
    rival.sum = weak;
    stack.subList(at, at + parts.size()).clear();
    return found;
  }

  /** Goes through the rows so that each total comes after its parts, which it then replaces. */
  private List<Node> pass(List<Node> roots, boolean above, Proofs proofs) {
    List<Node> stack = new ArrayList<>(roots.size());
    RunSearch search = new RunSearch(amounts, stack, nodes.size(), above, anyDropped);
    int singles = 0;
    for (int i = 0; i < roots.size(); i++) {
      Node node = roots.get(above ? roots.size() - 1 - i : i);
      if (node.sum == null && node.mayBeTotal && node.hasNumber && !node.dropped) {
        Sum sum = search.bestUnlessFailed(node, i == roots.size() - 1, singles);
        if (singles < UNDO_REACH && (sum == null || sum.weight() < Support.PROOF)) {
          sum = undoingWeaker(node, sum, stack, search);
        }
        if (sum != null && proofs.isWorthTrying(node, sum, nodes.size())) {
          node.sum = sum;
          stack.subList(stack.size() - sum.run().nodes().size(), stack.size()).clear();
        }
      }
      stack.add(node);
      singles = node.sum == null ? singles + 1 : 0;
    }
    if (above) {
      Collections.reverse(stack);
    }
    return stack;
  }
}
