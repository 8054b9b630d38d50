package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the run of neighbours that a row adds up best.
 *
 * <p>The neighbours are a stack of subtrees, with the nearest on top. In each column we add them up
 * until they pass the row's value, which takes about two steps for an ordinary record. Only a run
 * that comes close is checked in all columns.
 */
final class RunSearch {
  /** A row with no support is compared with so many rows. */
  static final int REACH = 10_000;

  /** Figures that were rounded to hundreds may miss their total by this share of it. */
  static final double CLOSE = 0.002;

  /** With negative amounts a sum can come back, from as far as so many of its largest parts. */
  private static final int RETURN_FROM = 4;

  private static final int SIGNED_COLUMNS = 4;

  /** A boundary is looked for among the nearest few, and behind so many marked rows at most. */
  private static final int BOUNDARIES = 5;

  private static final int MARKS_PASSED = 24;
  private static final int REACH_WITH_GAPS = 200;

  /** Which of the neighbours count as parts. */
  private enum Parts {
    ALL,
    /** {@code dropRows} may name a row that the file's totals include. */
    WITH_DROPPED,
    /** Only totals, though other rows stand between them. */
    TOTALS,
    /** Not the rows that lie deeper than the nearest, such as "of which". */
    ONE_LEVEL
  }

  private final AmountColumns amounts;
  private final List<Node> stack;
  private final boolean above;
  private final boolean anyDropped;

  /** The lengths of the runs that are worth checking, for the row at hand. */
  private final BitSet lengths = new BitSet();

  /** By length, in how many columns the run came close, and the most bits that those can give. */
  private final int[] hits;

  private final int[] bits;

  /** How many neighbours the search for the row at hand has looked at. */
  private int looked;

  /** {@code stack} will grow to at most {@code size}. */
  RunSearch(AmountColumns amounts, List<Node> stack, int size, boolean above, boolean anyDropped) {
    this.amounts = amounts;
    this.stack = stack;
    this.above = above;
    this.anyDropped = anyDropped;
    this.hits = new int[size + 1];
    this.bits = new int[size + 1];
  }

  boolean above() {
    return above;
  }

  /**
   * As {@link #best(Node, boolean)}, where the nearest {@code singles} neighbours are rows with no
   * parts. The tree is built many times, and a search that failed among such rows would fail again.
   */
  @Nullable Sum bestUnlessFailed(Node total, boolean isLast, int singles) {
    if (singles >= (above ? total.searchedBelow : total.searchedAbove)) {
      return null;
    }
    looked = 0;
    Sum best = best(total, isLast);
    if (best == null && looked <= singles) {
      if (above) {
        total.searchedBelow = looked;
      } else {
        total.searchedAbove = looked;
      }
    }
    return best;
  }

  /** {@code isLast} says that no row follows this one, on the side away from the stack. */
  @Nullable Sum best(Node total, boolean isLast) {
    if (stack.isEmpty()) {
      return null;
    }
    boolean marked = total.isMarked();
    Sum best = best(total, Parts.ALL, isLast, marked || isLast ? stack.size() : REACH);
    if (anyDropped && isWeak(best)) {
      best = better(best, best(total, Parts.WITH_DROPPED, isLast, marked ? stack.size() : REACH));
    }
    if (marked && isWeak(best)) {
      best = better(best, best(total, Parts.TOTALS, isLast, REACH_WITH_GAPS));
    }
    if (marked && (total.depth < neighbour(0).depth || neighbour(0).headsDeeperRows)) {
      best =
          isWeak(best) ? better(best, best(total, Parts.ONE_LEVEL, isLast, REACH_WITH_GAPS)) : best;
    }
    return best;
  }

  private static boolean isWeak(@Nullable Sum sum) {
    return sum == null || sum.weight() < Support.PROOF;
  }

  private static @Nullable Sum better(@Nullable Sum one, @Nullable Sum other) {
    return one == null || (other != null && other.weight() > one.weight()) ? other : one;
  }

  private @Nullable Sum best(Node total, Parts parts, boolean isLast, int reach) {
    int most = Math.min(reach, stack.size());
    boolean marked = total.isMarked();
    int signed = 0;
    int filled = 0;
    for (int place = 0; place < total.values.length; place++) {
      if (total.values[place] != 0) {
        filled++;
        signed += amounts.hasNegatives(place) ? 1 : 0;
        if (marked || signed <= SIGNED_COLUMNS || !amounts.hasNegatives(place)) {
          walk(total.values[place], place, parts, most);
        }
      }
    }
    if (marked) {
      addBoundaries(total, most);
    }
    if (isLast && most == stack.size() && (marked || !isFarExceeded(total, parts))) {
      lengths.set(most);
    }
    Sum best = null;
    for (int length = lengths.nextSetBit(0); length >= 0; length = lengths.nextSetBit(length + 1)) {
      if (marked || (isLast && length == most) || isPromising(length, filled)) {
        best = better(best, check(total, parts, length, isLast));
      }
      hits[length] = 0;
      bits[length] = 0;
    }
    lengths.clear();
    return best;
  }

  /**
   * Whether the neighbours add up to twice the row's value in each column that it fills. Such a row
   * is no grand total, and for an ordinary record a few neighbours are enough to tell.
   */
  private boolean isFarExceeded(Node total, Parts parts) {
    for (int place = 0; place < total.values.length; place++) {
      if (total.values[place] != 0 && amounts.hasNegatives(place)) {
        return false;
      }
      double room = 2 * total.values[place];
      for (int distance = 0; room > 0 && distance < stack.size(); distance++) {
        Node part = neighbour(distance);
        room -= counts(part, parts) ? part.value(place) : 0;
      }
      if (room > 0) {
        return false;
      }
    }
    return !total.isZero();
  }

  /** In a wide table, some column comes close for nearly every row. */
  private boolean isPromising(int length, int filled) {
    return length > 1
        && bits[length] >= Support.WORTH_TRYING
        && (filled <= Bounds.LIST || bits[length] >= Arithmetic.bitsToChoose(filled, hits[length]));
  }

  /** Notes the lengths at which the sum of one column comes closest to the total. */
  private void walk(double total, int place, Parts parts, int most) {
    double size = Math.abs(total);
    double unit = amounts.unit(place);
    boolean signed = amounts.hasNegatives(place);
    double sum = 0;
    double largest = 0;
    int closest = 0;
    double closestError = Double.POSITIVE_INFINITY;
    for (int length = 1; length <= most; length++) {
      Node part = neighbour(length - 1);
      double value = part.value(place);
      if (value == 0 || !counts(part, parts)) {
        continue;
      }
      sum += value;
      double error = Math.abs(sum - total);
      if (error < closestError && error <= CLOSE * size + unit * length) {
        closest = length;
        closestError = error;
      }
      largest = signed ? Math.max(largest, Math.abs(value)) : 0;
      if (Math.abs(sum) > size + RETURN_FROM * largest) {
        break;
      }
    }
    if (closest > 0) {
      lengths.set(closest);
      hits[closest]++;
      bits[closest] += 1 + Math.getExponent(size / Math.max(unit, 2 * closestError));
    }
  }

  /** A group's ends are worth a look even if no column led there, as with withheld values. */
  private void addBoundaries(Node total, int most) {
    int found = 0;
    int passed = 0;
    for (int length = 1; length <= most && found < BOUNDARIES && passed < MARKS_PASSED; length++) {
      if (isBoundary(total, length)) {
        lengths.set(length);
        found++;
      }
      passed += neighbour(length - 1).isMarked() || neighbour(length - 1).height() > 0 ? 1 : 0;
    }
  }

  private boolean isBoundary(Node total, int length) {
    if (length == stack.size()) {
      return true;
    }
    Node last = neighbour(length - 1);
    Node beyond = neighbour(length);
    return (above ? beyond : last).top().hasBreakAbove()
        || beyond.height() > last.height()
        || (total.encloses(last) && !total.encloses(beyond))
        || (total.isMarked() && beyond.form() == total.form() && last.form() != total.form());
  }

  private @Nullable Sum check(Node total, Parts which, int given, boolean isLast) {
    int length = given;
    // Rows of zeros at a group's far end belong to it.
    while (!isBoundary(total, length) && neighbour(length).isZero() && !neighbour(length).stated) {
      length++;
    }
    List<Node> nodes = new ArrayList<>(length);
    List<Node> parts = new ArrayList<>(length);
    for (int distance = 0; distance < length; distance++) {
      Node node = neighbour(distance);
      nodes.add(node);
      if (counts(node, which)) {
        parts.add(node);
      }
    }
    boolean bounded = isBoundary(total, length);
    Arithmetic.Match match = parts.isEmpty() ? null : Arithmetic.match(total, parts, bounded);
    if (match == null && bounded && total.label.hasTotalWord() && !parts.isEmpty()) {
      match = Arithmetic.matchAcross(total, parts);
    }
    Node beyond = length < stack.size() ? neighbour(length) : null;
    boolean skips = which.compareTo(Parts.TOTALS) >= 0;
    if (match == null
        || (skips && (parts.size() == length || match.bits() == 0))
        || (match.bits() == 0 && match.columns() > 0 && !differsFromOthers(total, beyond))) {
      return null;
    }
    boolean overAll = isLast && beyond == null && parts.size() > 1;
    Run run = new Run(nodes, parts, above, beyond, bounded, overAll);
    return Support.endsInDifference(total, run) ? null : Sum.of(total, run, match);
  }

  /** A row that repeats one neighbour shows nothing in a column where other rows do so too. */
  private boolean differsFromOthers(Node total, @Nullable Node beyond) {
    for (int place = 0; place < total.values.length; place++) {
      double value = total.values[place];
      boolean common = !amounts.varies(place) || (beyond != null && beyond.value(place) == value);
      if (value != 0 && value == neighbour(0).value(place) && (!common || total.stated)) {
        return true;
      }
    }
    return neighbour(0).isZero() || !neighbour(0).isPart();
  }

  private boolean counts(Node node, Parts parts) {
    return switch (parts) {
      case ALL -> node.isPart();
      case WITH_DROPPED -> node.isPart() || node.dropped;
      case TOTALS -> node.height() > 0;
      case ONE_LEVEL -> node.isPart() && node.depth <= neighbour(0).depth;
    };
  }

  private Node neighbour(int distance) {
    looked = Math.max(looked, distance + 1);
    return stack.get(stack.size() - 1 - distance);
  }
}
