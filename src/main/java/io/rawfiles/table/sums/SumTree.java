package io.rawfiles.table.sums;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Takes the rows of a table from the top down, and finds its totals.
 *
 * <p>Memory does not grow with the records. Once a long table has filled a window, its tree is
 * solved and the old rows are folded: each subtree into its total, and runs of records into their
 * sum. A total of any length can still be checked against what is left.
 */
public final class SumTree {
  /** So many rows show every total with no support that begins at the top of the table. */
  public static final int FIRST_ROWS = RunSearch.REACH + 2000;

  private static final int WINDOW = 3 * RunSearch.REACH;

  /** So many old rows stay unfolded, as they may begin or end a group that is still open. */
  private static final int LANDMARKS = 1000;

  private final AmountColumns amounts = new AmountColumns();
  private final Control control;
  private final NodeReader reader;
  private final Predicate<Row> dropped;
  private final long recordsUpTo;
  private final boolean amongSheets;
  private final Proofs proofs = new Proofs();
  private final Totals totals = new Totals();
  private List<Node> nodes = new ArrayList<>();
  private boolean fromStart = true;

  /**
   * @param dropped whether {@code dropRows} leaves a row out
   * @param recordsUpTo the last of the rows that are records whatever they hold
   * @param amongSheets whether other sheets of the workbook are read into the same table
   */
  public SumTree(
      ColumnKinds kinds,
      long usualGap,
      Predicate<Row> dropped,
      long recordsUpTo,
      boolean amongSheets) {
    this.reader = new NodeReader(kinds, usualGap, amounts);
    this.control = new Control(amounts, kinds);
    this.dropped = dropped;
    this.amongSheets = amongSheets;
    this.recordsUpTo = recordsUpTo;
  }

  /** Returns whether the row has a total's word or formula. */
  public boolean add(Row row) {
    boolean isDropped = dropped.test(row);
    Node node = reader.read(row);
    if (node == null) {
      return false;
    }
    if (nodes.size() >= WINDOW) {
      fold(solve(false));
    }
    node.dropped = isDropped;
    node.mayBeTotal &= row.number() > recordsUpTo;
    if (row.unfilled().sumsSheets() && node.mayBeTotal && !isDropped && amongSheets) {
      node.summary = new Totals.Finding(node.row, Totals.Proof.SHEETS, 0, 0, 0);
    }
    nodes.add(node);
    return node.summary != null || node.hasFormula || node.label.hasTotalWord();
  }

  /** Call this after the table's last row. */
  public Totals finish() {
    List<Node> roots = solve(true);
    if (fromStart) {
      SummaryBlocks.mark(nodes);
    }
    roots.forEach(this::record);
    noteDoubt(node -> true);
    if (totals.example() != null) {
      Node grand = Control.grandTotal(roots);
      totals.excess = control.firstExcess(nodes, roots);
      totals.hasGrandTotal = grand != null;
      totals.difference = grand == null ? null : control.difference(grand, roots);
    }
    return totals.sorted();
  }

  /** Whether the rows so far show a total, or begin with one whose parts have not ended yet. */
  public boolean suggestsTotals() {
    List<Node> roots = solve(false);
    int top = Math.min(roots.size(), Bounds.LIST);
    Records rest = new Records();
    roots.subList(top, roots.size()).forEach(rest::add);
    for (Node node : roots.subList(0, top)) {
      for (int place = 0; place < node.values.length && node.isMarked(); place++) {
        if (rest.isExceededBy(place, node.values[place])
            && Math.abs(node.values[place]) > Math.abs(rest.sum(place))) {
          return true;
        }
      }
    }
    noteDoubt(node -> !node.equals(nodes.get(nodes.size() - 1)));
    return totals.example() != null
        || roots.stream().anyMatch(root -> root.height() > 0 || root.summary != null);
  }

  private List<Node> solve(boolean toEnd) {
    StatedTotals.mark(nodes, fromStart, toEnd);
    TreeBuilder builder = new TreeBuilder(amounts, nodes);
    List<Node> roots = builder.build(proofs);
    return StatedTotals.markLike(nodes, proofs) ? builder.build(proofs) : roots;
  }

  private void record(Node root) {
    if (root.height() == 0 && root.summary == null) {
      return;
    }
    Deque<Node> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      Node node = open.remove();
      Sum sum = node.sum;
      if (sum != null) {
        open.addAll(sum.run().nodes());
      }
      if (sum != null || node.stated || node.summary != null) {
        totals.add(
            Totals.Finding.of(node), sum != null && sum.above() && !node.label.isOnlyTheWord());
      }
    }
  }

  /** Notes the first of some nodes that looks like a total and is none. */
  private void noteDoubt(Predicate<Node> among) {
    Node doubtful = totals.doubt == null ? new Doubts(nodes, proofs).first(among) : null;
    if (doubtful != null) {
      totals.doubt = Totals.Finding.of(doubtful);
    }
  }

  private void fold(List<Node> roots) {
    long recent = nodes.get(nodes.size() - RunSearch.REACH - 1).row;
    List<Node> old = roots.stream().filter(root -> root.top().row < recent).toList();
    Set<Node> landmarks =
        old.stream()
            .filter(root -> root.folded == null || root.foldedHeight > 0)
            .sorted(Comparator.comparingDouble(SumTree::prominence).reversed())
            .limit(LANDMARKS)
            .collect(Collectors.toSet());
    List<Node> kept = new ArrayList<>();
    List<Node> run = new ArrayList<>();
    for (Node root : old) {
      if (!landmarks.contains(root)) {
        record(root);
        run.add(root);
        continue;
      }
      addFolded(run, kept);
      if (root.sum == null) {
        kept.add(root);
      } else {
        record(root);
        addFolded(new ArrayList<>(List.of(root)), kept);
        keepLastPart(root, kept);
      }
    }
    addFolded(run, kept);
    long last = old.isEmpty() ? 0 : old.get(old.size() - 1).bottom().row;
    nodes.stream().filter(node -> node.row > last).forEach(kept::add);
    Set<Node> open = new HashSet<>(kept);
    noteDoubt(node -> !open.contains(node));
    nodes = kept;
    fromStart = false;
  }

  /** The last part of a total may be a total too, whose own parts have not all been read yet. */
  private static void keepLastPart(Node total, List<Node> kept) {
    Node last = total.bottom();
    if (!last.equals(total) && last.sum == null && last.folded == null) {
      last.counted = true;
      kept.add(last);
    }
  }

  /** The totals of long groups are among the largest rows, and have support. */
  private static double prominence(Node root) {
    double size = 0;
    for (double value : root.values) {
      size += Math.log1p(Math.abs(value));
    }
    return root.isMarked() || root.height() > 0 ? size : -1 / (1 + size);
  }

  /** Replaces some subtrees by one node with their sum, and empties the list. */
  private void addFolded(List<Node> run, List<Node> kept) {
    if (run.isEmpty()) {
      return;
    }
    Node first = run.get(0);
    Node folded = new Node(first.top().row, new double[amounts.size()]);
    folded.folded = new Records();
    folded.mayBeTotal = false;
    folded.hasNumber = true;
    folded.depth = first.depth;
    folded.code = first.code;
    folded.headings = first.top().headings;
    folded.gapAbove = first.top().gapAbove;
    folded.firstLabel = first.top().firstLabel;
    for (Node root : run) {
      folded.folded.add(root);
      folded.foldedHeight = Math.max(folded.foldedHeight, root.isPart() ? root.height() : 0);
      for (int place = 0; place < root.values.length && root.isPart(); place++) {
        folded.values[place] += root.values[place];
      }
    }
    kept.add(folded);
    run.clear();
  }
}
