package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the rows that are totals by their formula or label, even if they add nothing up. They may
 * hold means or rates, or some of their parts may be withheld.
 */
final class StatedTotals {
  private StatedTotals() {}

  /** Takes away the signs that most rows have, and marks the stated totals among the others. */
  static void mark(List<Node> all, boolean fromStart, boolean toEnd) {
    List<Node> nodes = new ArrayList<>(all.size());
    int worded = 0;
    int formulas = 0;
    int bold = 0;
    for (Node node : all) {
      if (node.hasNumber && !node.dropped && node.folded == null) {
        nodes.add(node);
        worded += node.label.hasTotalWord() && !node.label.isOnlyTheWord() ? 1 : 0;
        formulas += node.hasFormula ? 1 : 0;
        bold += node.bold ? 1 : 0;
      }
    }
    if (worded + formulas + bold == 0 && nodes.stream().noneMatch(n -> n.label.isOnlyTheWord())) {
      return;
    }
    Map<Integer, Integer> asRecord = new HashMap<>();
    for (Node node : nodes) {
      if (Bounds.isNearlyAll(worded, nodes.size()) && !node.label.isOnlyTheWord()) {
        node.label = Label.PLAIN;
      }
      // A running total has a formula in every record.
      node.hasFormula &=
          !Bounds.isMost(formulas, nodes.size() - 1L) || nodes.size() <= Bounds.SEVERAL;
      node.bold &= !Bounds.isNearlyAll(bold, nodes.size());
      if (node.label.word() == Label.Word.WHOLE && !isSetOff(node)) {
        asRecord.merge(node.labels, 1, Integer::sum);
      }
    }
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      boolean atAnEnd = (fromStart && i == 0) || (toEnd && i == nodes.size() - 1);
      boolean byPlace = isSetOff(node) || (atAnEnd && asRecord.getOrDefault(node.labels, 0) < 2);
      boolean byLabel =
          node.label.word() == Label.Word.SURE_WHOLE
              || (node.label.word() == Label.Word.WHOLE && byPlace);
      node.stated |=
          node.mayBeTotal && all.size() > 1 && (node.hasFormula || (byLabel && !node.hasOwnTexts));
    }
  }

  private static boolean isSetOff(Node node) {
    return node.lacksLabel
        || node.bold
        || node.headsDeeperRows
        || (node.gapAbove && node.headings.length == 0 && node.gapBelow);
  }

  /**
   * Marks the rows that add nothing up, but are labelled as the proven totals are. Returns whether
   * there were any.
   */
  static boolean markLike(List<Node> nodes, Proofs proofs) {
    boolean any = false;
    for (Node node : nodes) {
      if (node.label.isOnlyTheWord()
          && node.height() == 0
          && node.hasNumber
          && node.mayBeTotal
          && !node.dropped
          && proofs.isLikeTotals(node)) {
        node.stated = true;
        any = true;
      }
    }
    return any;
  }
}
