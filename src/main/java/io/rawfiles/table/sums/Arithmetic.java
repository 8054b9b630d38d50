package io.rawfiles.table.sums;

import io.rawfiles.table.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says whether a row is the sum of some others, and how unlikely that is by chance. */
final class Arithmetic {
  /** No single column is worth more bits than this. */
  private static final double MOST_BITS = 20;

  /** A sum that holds only within rounding must be worth so many bits to count at all. */
  private static final double LEAST_ROUNDED_BITS = 2;

  /** Numbers below this are often equal by chance. */
  private static final double COMMON_VALUES = 32;

  private static final double SMALL_SHARE = 0.01;

  /**
   * One column that adds up beside several that do not is worth no more, without a total's word.
   */
  private static final double MOST_FROM_ONE_OF_MANY = 6;

  private static final double FLOAT_ERROR = 1e-12;
  private static final double MILLIONTHS = 1e6;

  /**
   * @param bits the sum is as unlikely by chance as so many tosses of a coin. They are 0 if the row
   *     only repeats one neighbour, or if some of its parts are withheld
   * @param columns those that add up
   * @param independent those of them that do not merely follow from the others
   * @param misses the columns that do not add up
   * @param places of the columns that add up, as bits
   * @param repeatBits how unlikely it is that the row repeats its one part. That proves nothing,
   *     unless other rows of its form do the same
   */
  record Match(
      double bits, int columns, int independent, int misses, double repeatBits, long places) {}

  /** The parts' values in one column. */
  private static final class Column {
    double sum;
    double absoluteSum;
    double largest;
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    int terms;
    int zeros;
    boolean withheld;

    Node largestPart;

    Column(List<Node> parts, int place) {
      largestPart = parts.get(0);
      for (Node part : parts) {
        double value = part.value(place);
        sum += value;
        absoluteSum += Math.abs(value);
        largestPart = Math.abs(value) > largest ? part : largestPart;
        largest = Math.max(largest, Math.abs(value));
        low = Math.min(low, value);
        high = Math.max(high, value);
        withheld |= part.withheld && value == 0;
        terms += value == 0 ? 0 : 1;
        zeros += value == 0 ? 1 : 0;
      }
    }

    boolean isMostlyOnePart() {
      return absoluteSum - largest < largest * SMALL_SHARE;
    }
  }

  private Arithmetic() {}

  /**
   * As {@link #match}, for a total that stands in another column than its parts, as accounts have
   * it. Each row must have one amount.
   */
  static @Nullable Match matchAcross(Node total, List<Node> parts) {
    List<Node> moved = new ArrayList<>();
    for (int i = -1; i < parts.size(); i++) {
      Node node = i < 0 ? total : parts.get(i);
      double[] amounts =
          IntStream.range(0, node.values.length)
              .filter(place -> place != node.codePlace && node.values[place] != 0)
              .mapToDouble(node::value)
              .toArray();
      if (amounts.length > 1 || (i < 0 && amounts.length == 0)) {
        return null;
      }
      moved.add(new Node(node.row, amounts));
    }
    return match(moved.get(0), moved.subList(1, moved.size()), true);
  }

  /** How far the sum of so many figures may be from their total, if each was rounded. */
  static double tolerance(double total, double unit, long terms) {
    double rounding = terms < 2 ? 0 : unit * Math.min((terms + 1) / 2.0, Math.sqrt(terms + 2.0));
    return rounding + FLOAT_ERROR * Math.abs(total);
  }

  /**
   * Null if no column adds up.
   *
   * @param bounded whether the end of the run was given, and not chosen to make the sum fit
   */
  static @Nullable Match match(Node total, List<Node> parts, boolean bounded) {

    double bits = 0;
    int sums = 0;
    int independent = 0;
    int repeats = 0;
    int misses = 0;
    double repeatBits = 0;
    long places = 0;
    int open = 0;
    int firstSum = -1;
    int lastSum = -1;
    for (int place = 0; place < total.values.length; place++) {
      double value = total.values[place];
      if (value == 0) {
        continue;
      }
      Column column = new Column(parts, place);
      double error = Math.abs(column.sum - value);
      boolean exact = error <= FLOAT_ERROR * column.absoluteSum;
      if (column.withheld && column.sum < value && error > RunSearch.CLOSE * value) {
        open++;
        continue;
      } else if (column.terms < 2) {
        repeats += exact ? 1 : 0;
        places |= exact ? 1L << place : 0;
        repeatBits += exact ? Math.max(0, log2(Math.abs(value) / COMMON_VALUES)) : 0;
        misses += exact || place == total.codePlace ? 0 : 1;
        continue;
      }
      double grain = error > Math.abs(value) / 2 ? 0 : grain(total, parts, place);
      // Shares that add up to 1 fill the gap between two counts, whatever their decimals.
      double step = grain == 0 ? 0 : grain(total, List.of(column.largestPart), place);
      double window = (column.isMostlyOnePart() ? step : grain) + (exact ? 0 : 2 * error);
      // A row that is nearly equal to one large neighbour proves no more than the small ones do.
      double spread = column.absoluteSum - column.largest;
      if (grain == 0
          || error > tolerance(column.absoluteSum, grain, column.terms + column.zeros / 2)
          || (!exact && log2(spread / window) < LEAST_ROUNDED_BITS)) {
        misses += place == total.codePlace || column.low == column.high ? 0 : 1;
        continue;
      }
      if (column.low < 0 && parts.stream().anyMatch(isNear(value, place))) {
        // The others cancel each other, so the row only repeats a part.
        spread = 0;
      } else if (firstSum >= 0) {
        spread = Math.min(spread, surprise(total, parts, place, firstSum));
        spread = Math.min(spread, surprise(total, parts, place, lastSum));
      } else if (!bounded) {
        spread /= (column.terms - 1.0) * (column.low < 0 && column.high > 0 ? column.terms : 1);
      }
      double own = Math.min(MOST_BITS, log2((firstSum < 0 ? 1 : 0) + spread / window));
      bits += Math.max(0, own - (exact || sums > 0 ? 0 : LEAST_ROUNDED_BITS));
      independent += own >= LEAST_ROUNDED_BITS ? 1 : 0;
      firstSum = firstSum < 0 ? place : firstSum;
      lastSum = place;
      places |= 1L << place;
      sums++;
    }
    if (sums > 0) {
      // Among many columns, a few add up by chance.
      bits = Math.max(0, bits - bitsToChoose(sums + misses, sums));
      boolean stray = sums == 1 && misses > Bounds.SEVERAL && !total.label.hasTotalWord();
      bits = stray ? Math.min(bits, MOST_FROM_ONE_OF_MANY) : bits;
      return new Match(bits, sums + repeats, independent, misses, 0, places);
    }
    boolean repeated = (repeats > 0 && repeats >= misses) || (total.isZero() && allZero(parts));
    boolean possible = open > 0 && misses == 0 && bounded && parts.size() > 1 && !total.stated;
    return repeated || possible
        ? new Match(0, repeats, 0, misses, repeats > misses ? repeatBits : 0, places)
        : null;
  }

  private static Predicate<Node> isNear(double value, int place) {
    return part -> Math.abs(part.value(place) - value) <= RunSearch.CLOSE * Math.abs(value);
  }

  private static boolean allZero(List<Node> parts) {
    return parts.stream().allMatch(Node::isZero);
  }

  /**
   * The step that all the figures are multiples of. Round figures, as in a budget, add up by chance
   * more often, and may have been rounded to that step.
   */
  private static double grain(Node total, List<Node> parts, int place) {
    double value = Math.abs(total.value(place));
    if (value * FLOAT_ERROR * MILLIONTHS > 1) {
      return wholeGrain(total, parts, place, 1 / Math.pow(10, Math.ceil(Math.log10(value)) - 12));
    }
    return wholeGrain(total, parts, place, MILLIONTHS);
  }

  private static double wholeGrain(Node total, List<Node> parts, int place, double scale) {
    long common = Math.round(Math.abs(total.value(place)) * scale);
    for (int i = 0; i < parts.size() && common != 1; i++) {
      long other = Math.round(Math.abs(parts.get(i).value(place)) * scale);
      while (other != 0) {
        long rest = common % other;
        common = other;
        other = rest;
      }
    }
    return common / scale;
  }

  /**
   * How far a column's parts are from the shares that they have in another column. Net and tax
   * follow each other, so the second of them to add up proves nothing more.
   */
  private static double surprise(Node total, List<Node> parts, int place, int known) {
    double ratio = total.value(place) / total.value(known);
    double squares = 0;
    for (Node part : parts) {
      double off = part.value(place) - ratio * part.value(known);
      squares += off * off;
    }
    // The width of a bell curve with that spread.
    return Math.sqrt(2 * Math.PI * squares);
  }

  /** The logarithm of the number of ways to choose some of a number of things. */
  static double bitsToChoose(int all, int some) {
    double bits = 0;
    for (int i = 0; i < Math.min(some, all - some); i++) {
      bits += log2((double) (all - i) / (i + 1));
    }
    return bits;
  }

  static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }
}
