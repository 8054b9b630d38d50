package io.rawfiles.table.sums;

import io.rawfiles.table.Figure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.jspecify.annotations.Nullable;

/** Compares totals with the records that remain once the totals are left out. */
record Control(AmountColumns amounts, ColumnKinds kinds) {
  /**
   * The first total that its records add up to more than. That shows a subtotal or a memo line
   * among them, which would be counted twice.
   */
  Totals.@Nullable Mismatch firstExcess(List<Node> nodes, List<Node> roots) {
    for (int i = 0; i < roots.size(); i++) {
      Node root = roots.get(i);
      if (root.stated && root.sum == null) {
        Totals.Mismatch excess = excessBeside(roots, i);
        if (excess != null) {
          return excess;
        }
      }
    }
    for (Node node : nodes) {
      Sum sum = node.sum;
      if (sum != null && sum.run().skipsRecords() && !node.counted) {
        Totals.Mismatch excess = excess(node, new Records().add(node));
        if (excess != null) {
          return excess;
        }
      }
    }
    return null;
  }

  /** The parts of an unproven total may be on either side, so both sides must be too much. */
  private Totals.@Nullable Mismatch excessBeside(List<Node> roots, int index) {
    Node total = roots.get(index);
    Totals.Mismatch found = null;
    for (int step = 1; step >= -1; step -= 2) {
      Records records = new Records();
      for (int i = index + step; i >= 0 && i < roots.size(); i += step) {
        Node other = roots.get(i);
        if (other.height() > 0
            && (other.sum == null ? other.stated : other.form() == total.form())) {
          break;
        }
        records.add(other);
      }
      if (records.count() > 0) {
        found = excess(total, records);
        if (found == null) {
          return null;
        }
      }
    }
    return found;
  }

  private Totals.@Nullable Mismatch excess(Node total, Records records) {
    Totals.Mismatch first = null;
    int exceeded = 0;
    int amountColumns = 0;
    for (int place = 0; place < total.values.length; place++) {
      double value = total.values[place];
      if (value != 0 && place != total.codePlace && records.isExceededBy(place, value)) {
        amountColumns++;
        // Published figures are often rounded more coarsely than they are printed.
        double slack =
            Math.max(tolerance(place, value, records), RunSearch.CLOSE * Math.abs(value));
        if (Math.abs(records.sum(place)) > Math.abs(value) + slack) {
          exceeded++;
          first = first == null ? mismatch(total, place, records) : first;
        }
      }
    }
    return 2 * exceeded > amountColumns ? first : null;
  }

  /** The total that stands for the whole table; null if there is none. */
  static @Nullable Node grandTotal(List<Node> all) {
    List<Node> roots =
        all.stream().filter(root -> root.hasNumber && !root.dropped && !root.counted).toList();
    if (roots.isEmpty()) {
      return null;
    }
    for (Node end : List.of(roots.get(roots.size() - 1), roots.get(0))) {
      boolean oneOfSeveral =
          end.sum != null
              && roots.stream()
                  .anyMatch(
                      other ->
                          !other.equals(end) && other.height() > 0 && other.form() == end.form());
      if (end.height() > 0 && (roots.size() == 1 || (end.stated && !oneOfSeveral))) {
        return end;
      }
    }
    return null;
  }

  /** A column in which the records do not add up to the grand total; null if they all do. */
  Totals.@Nullable Mismatch difference(Node total, List<Node> roots) {
    Records records = new Records();
    roots.forEach(records::add);
    Totals.Mismatch likeARate = null;
    boolean anyAddsUp = false;
    for (int place = 0; place < total.values.length; place++) {
      double value = total.values[place];
      if (value == 0 || place == total.codePlace) {
        continue;
      }
      if (Math.abs(records.sum(place) - value) <= tolerance(place, value, records)) {
        anyAddsUp = true;
      } else if (!records.spans(place, value) && records.sum(place) != 0) {
        return mismatch(total, place, records);
      } else if (likeARate == null) {
        likeARate = mismatch(total, place, records);
      }
    }
    return anyAddsUp ? null : likeARate;
  }

  private double tolerance(int place, double total, Records records) {
    return Arithmetic.tolerance(total, amounts.unit(place), records.count());
  }

  private Totals.Mismatch mismatch(Node total, int place, Records records) {
    return new Totals.Mismatch(
        total.row,
        amounts.column(place),
        shown(total.values[place], place),
        shown(records.sum(place), place));
  }

  private String shown(double value, int place) {
    if (Figure.TIME.equals(kinds.unit(amounts.column(place)))) {
      long millis = 1000 * Math.round(Math.abs(value));
      return (value < 0 ? "-" : "") + DurationFormatUtils.formatDuration(millis, "H:mm:ss");
    }
    int decimals = (int) Math.min(6, Math.round(-Math.log10(amounts.unit(place))));
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
  }
}
