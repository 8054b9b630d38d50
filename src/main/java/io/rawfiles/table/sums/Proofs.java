package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Says which sums of a tree are proven. A sum is proven by its own bits, by those of all rows of
 * its form together, or by a proven total that adds up only if this row is a total too.
 */
final class Proofs {
  /** Each further row of a form that adds up is worth this, beyond its own bits. */
  private static final double PER_LIKE_SUM = 2;

  /** Where some totals are proven, further sums are so much less likely to be chance. */
  private static final double AMONG_TOTALS = 5;

  /** The arithmetic that leaves no doubt, in a table of any usual size. */
  private static final double STRONG = 20;

  /** The rows that have one form, or one label. */
  private static final class Kin {
    int rows;
    int sums;
    int realSums;
    int strongSums;
    boolean marked;
    double bits;
    double support;

    /** A form says nothing if most rows that have it add nothing up. */
    boolean isCredible() {
      return Bounds.isHalf(sums, rows);
    }

    double weight() {
      return bits + support - PER_LIKE_SUM - Arithmetic.bitsToChoose(rows, sums);
    }
  }

  /**
   * The forms and labels that proved to be those of totals, also in earlier rows of a long table.
   */
  private final Set<Long> proven = new HashSet<>();

  /** Whether sums with no label or style divide the table into groups. */
  private boolean tiled;

  // Of the tree that is being judged.
  private Map<Long, Kin> kins = Map.of();
  private boolean anyStrong;

  /** The more rows look like totals and add nothing up, the likelier one adds up by chance. */
  private double falseMarks;

  /** How many columns a total of this table does not add up, as they hold rates or codes. */
  private int usualMisses;

  boolean isWorthTrying(Node total, Sum sum, int rows) {
    if (total.stated) {
      return true;
    } else if (total.doubted) {
      return sum.bits() >= Support.PROOF + Arithmetic.log2(rows)
          || (isLikeTotals(total) && isUsual(total, sum));
    } else if (!total.isMarked()
        && sum.height() > 1
        && sum.run().parts().stream().anyMatch(part -> part.height() > 0 && part.isMarked())) {
      // Where the subtotals are marked, a higher total hardly looks like a record.
      return sum.weight() >= Support.PROOF;
    }
    return sum.bits() > 0
        ? sum.weight() >= Support.WORTH_TRYING
            || isLikeTotals(total)
            || ((total.isMarked() || (tiled && sum.bits() > PER_LIKE_SUM)) && sum.run().bounded())
        : sum.support() > 0 && total.isMarked() && !isLikeItsPart(total, sum);
  }

  /** Of two like rows with equal amounts, neither is the other's total. */
  private static boolean isLikeItsPart(Node total, Sum sum) {
    Node part = sum.run().farthest();
    return part.height() == 0
        && (part.form() == total.form() || (part.labels == total.labels && !total.lacksLabel))
        && !total.encloses(part);
  }

  /** Grows when something is learned that makes further sums worth trying. */
  int knowledge() {
    return proven.size() + (tiled ? 1 : 0);
  }

  /** Whether the row has the form or the label of totals that were proven. */
  boolean isLikeTotals(Node node) {
    return proven.contains(formKey(node)) || proven.contains(labelKey(node));
  }

  /** The totals of this tree that nothing proves. */
  List<Node> unproven(List<Node> nodes, List<Node> roots) {
    List<Node> totals = nodes.stream().filter(node -> node.sum != null).toList();
    if (totals.isEmpty()) {
      return totals;
    }
    learn(totals, nodes);
    tiled |= coverTheTable(totals, nodes, roots);
    Set<Node> sure = new HashSet<>();
    for (Node total : totals) {
      Sum sum = total.knownSum();
      boolean inLine =
          tiled
              && isUsual(total)
              && (sum.run().bounded() ? sum.bits() > 0 : sum.bits() >= Support.DOUBT);
      if (total.stated || inLine || (isLikeTotals(total) && isUsual(total)) || holdsAlone(total)) {
        sure.add(total);
      }
    }
    addThoseLikeThem(sure, totals);
    for (Node total : sure) {
      Kin sameLabel = Objects.requireNonNull(kins.get(labelKey(total)));
      if (total.knownSum().bits() >= Support.DOUBT
          && sameLabel.rows > 1
          && sameLabel.isCredible()) {
        proven.add(labelKey(total));
      }
    }
    List<Node> unproven = totals.stream().filter(total -> !sure.contains(total)).toList();
    unproven.forEach(total -> total.mayBeASum = isDoubtful(total));
    return unproven;
  }

  /** Adds the subtotals that proven totals depend on, and the rows that are nested as they are. */
  private void addThoseLikeThem(Set<Node> sure, List<Node> totals) {
    Deque<Node> vouching = new ArrayDeque<>(sure);
    boolean nested = false;
    while (!vouching.isEmpty()) {
      Node total = vouching.remove();
      Sum sum = total.knownSum();
      nested |= sum.bits() > 0 && Support.isNested(total, sum.run());
      for (Node part : sum.bits() > 0 ? sum.run().parts() : List.<Node>of()) {
        if (part.sum != null
            && isUsual(part)
            && ((part.sum.match().places() & sum.match().places()) != 0 || part.isZero())
            && (!part.equals(sum.run().farthest()) || holdsAtTheEdge(part, sum))
            && sure.add(part)) {
          vouching.add(part);
        }
      }
    }
    for (Node total : nested ? totals : List.<Node>of()) {
      if (isUsual(total) && Support.isNested(total, total.knownSum().run())) {
        sure.add(total);
      }
    }
  }

  /** The parts of a run's farthest subtotal lie outside it, so its total says little about them. */
  private static boolean holdsAtTheEdge(Node part, Sum parent) {
    return parent.run().bounded() && (part.isMarked() || part.knownSum().bits() >= Support.DOUBT);
  }

  private void learn(List<Node> totals, List<Node> nodes) {
    double mostBits =
        totals.stream().mapToDouble(total -> total.knownSum().match().bits()).max().orElse(0);
    int[] misses =
        totals.stream()
            .map(Node::knownSum)
            .filter(sum -> sum.match().bits() + sum.support() >= Support.DOUBT)
            .filter(sum -> sum.match().bits() >= Math.min(STRONG, mostBits) / 2)
            .mapToInt(sum -> sum.match().misses())
            .sorted()
            .toArray();
    usualMisses = misses.length == 0 ? 0 : misses[misses.length * 2 / 3];
    anyStrong =
        totals.stream()
            .map(Node::knownSum)
            .anyMatch(sum -> sum.bits() + sum.support() / 2 >= STRONG);
    long worded =
        nodes.stream()
            .filter(node -> node.label.word() != Label.Word.NONE && node.height() == 0)
            .count();
    falseMarks = anyStrong ? 0 : Arithmetic.log2(1.0 + worded);
    kins = new HashMap<>();
    for (Node total : totals) {
      Sum sum = total.knownSum();
      for (long key : new long[] {formKey(total), labelKey(total)}) {
        Kin kin = kins.computeIfAbsent(key, any -> new Kin());
        kin.sums++;
        kin.realSums += sum.bits() > 0 ? 1 : 0;
        kin.strongSums += sum.bits() >= STRONG ? 1 : 0;
        kin.marked = total.isMarked() && !total.stated;
        kin.bits += sum.bits() > 0 ? bitsOf(sum) + PER_LIKE_SUM : sum.match().repeatBits() / 2;
        kin.support = Math.max(kin.support, sum.support());
      }
    }
    for (Node node : nodes) {
      for (int which = 0; which < 2 && node.hasNumber && node.mayBeTotal; which++) {
        Kin kin = kins.get(which == 0 ? formKey(node) : labelKey(node));
        if (kin != null) {
          kin.rows++;
        }
      }
    }

    kins.forEach(
        (key, kin) -> {
          if (kin.isCredible()
              && kin.weight() - falseMarks >= Support.PROOF
              && (kin.sums > 1 || (kin.marked && kin.realSums > 0 && key % 2 == 0))
              && (kin.marked || !Bounds.isMost(kin.rows, nodes.size()))) {
            proven.add(key);
          }
        });
  }

  /** Whether it adds up in the columns that the table's totals add up in. */
  private boolean isUsual(Node total) {
    return isUsual(total, total.knownSum());
  }

  private boolean isUsual(Node total, Sum sum) {
    Arithmetic.Match match = sum.match();
    return (match.columns() > 0 || total.isZero())
        && (match.misses() <= usualMisses || match.columns() > 2 * match.misses());
  }

  private boolean holdsAlone(Node total) {
    Sum sum = total.knownSum();
    if (sum.bits() == 0) {
      return kinOf(total).isCredible() && isUsual(total) && Support.isNamed(total, sum.run());
    }
    return weightAlone(total) >= Support.PROOF;
  }

  /**
   * A word that many records have is no support, so one column then proves no more than without.
   */
  private double bitsOf(Sum sum) {
    return falseMarks > Bounds.SEVERAL && sum.match().independent() < 2
        ? Math.min(sum.bits(), Support.MOST_FROM_ONE_COLUMN)
        : sum.bits();
  }

  private double weightAlone(Node total) {
    Sum sum = total.knownSum();
    Kin kin = kinOf(total);
    double rivals = Arithmetic.log2((double) kin.rows / Math.max(1, kin.strongSums));
    double support = kin.isCredible() || kin.strongSums > 1 ? sum.support() : sum.support() / 2;
    boolean clear = sum.match().misses() == 0 && (sum.match().columns() > 1 || total.isMarked());
    return bitsOf(sum)
        + support
        + (anyStrong && clear ? AMONG_TOTALS + Math.max(0, sum.match().independent() - 2) : 0)
        - Math.max(rivals, total.isMarked() ? falseMarks : 0);
  }

  private boolean isDoubtful(Node total) {
    Sum sum = total.knownSum();
    if (sum.bits() == 0) {
      return sum.match().columns() == 0 && isLikeTotals(total);
    }
    return total.label.hasTotalWord()
        && sum.match().misses() <= usualMisses
        && Math.max(weightAlone(total), kinOf(total).weight() - falseMarks) >= Support.DOUBT;
  }

  /** Sums that divide a whole table into groups are no chance, even in one column with no label. */
  private static boolean coverTheTable(List<Node> totals, List<Node> nodes, List<Node> roots) {
    long loose = roots.stream().filter(root -> root.height() == 0 && root.folded == null).count();
    List<Node> bare =
        totals.stream().filter(total -> !total.isMarked() && !total.hasIdentity).toList();
    return bare.size() > 1
        && Bounds.isHalf(bare.size(), totals.size())
        && Bounds.isNearlyAll(nodes.size() - loose, nodes.size())
        && bare.stream().mapToDouble(total -> total.knownSum().match().bits()).sum()
            >= Support.PROOF + Support.WORTH_TRYING;
  }

  private Kin kinOf(Node total) {
    return Objects.requireNonNull(kins.get(formKey(total)));
  }

  private static long formKey(Node node) {
    return 2 * node.form();
  }

  private static long labelKey(Node node) {
    return 2L * node.labels + 1;
  }
}
