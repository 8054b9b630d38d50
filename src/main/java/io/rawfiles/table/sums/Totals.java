package io.rawfiles.table.sums;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The totals of one table, and how they compare with its records. */
public final class Totals {
  /** What shows that a row is a total. */
  public enum Proof {
    NONE,
    FORMULA,
    /** Its formula adds up other sheets, which are read too. */
    SHEETS,
    /** It adds up the rows next to it. */
    NEIGHBOURS,
    /** It adds up the other rows that have its label. */
    LIKE_ROWS
  }

  /** Why a row is, or may be, a total. The parts are the rows that it adds up, if it does. */
  public record Finding(long row, Proof proof, long firstPart, long lastPart, int columns) {
    static Finding of(Node node) {
      Sum sum = node.sum;
      Proof byFormula = node.hasFormula ? Proof.FORMULA : Proof.NONE;
      if (sum == null) {
        return node.summary == null ? new Finding(node.row, byFormula, 0, 0, 0) : node.summary;
      }
      int columns = sum.match().columns();
      Proof proof = columns > 0 ? Proof.NEIGHBOURS : byFormula;
      return new Finding(node.row, proof, sum.top().row, sum.bottom().row, columns);
    }

    public boolean isProven() {
      return proof != Proof.NONE;
    }
  }

  /** A column in which a total and its records differ. */
  public record Mismatch(long row, int column, String stated, String summed) {}

  /** An entry is a row's number, followed by so many bits for the rows that it heads. */
  private static final int SPAN_BITS = 24;

  private static final long LONGEST_SPAN = (1L << SPAN_BITS) - 1;

  private long[] entries = {};
  private int size;
  private @Nullable Finding example;
  @Nullable Finding doubt;
  @Nullable Mismatch excess;
  @Nullable Mismatch difference;
  boolean hasGrandTotal;

  Totals() {}

  /** {@code heads} says that the row stands above its parts, and that its label names them. */
  void add(Finding total, boolean heads) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size + 1);
    }
    long span = heads ? Math.min(LONGEST_SPAN, total.lastPart() - total.row()) : 0;
    entries[size++] = total.row() << SPAN_BITS | span;
    if (example == null
        || (total.isProven() == example.isProven()
            ? total.row() < example.row()
            : total.isProven())) {
      example = total;
    }
  }

  Totals sorted() {
    Arrays.sort(entries, 0, size);
    return this;
  }

  public boolean contains(long row) {
    return size > 0 && entryOf(row) >= 0;
  }

  /** The last of the rows that a total stands above and names; 0 for any other row. */
  public long lastRowUnder(long row) {
    long span = entryOf(row) < 0 ? 0 : entryOf(row) & LONGEST_SPAN;
    return span == 0 ? 0 : span == LONGEST_SPAN ? Long.MAX_VALUE : row + span;
  }

  private long entryOf(long row) {
    int found = Arrays.binarySearch(entries, 0, size, row << SPAN_BITS);
    int at = found < 0 ? -found - 1 : found;
    return at < size && entries[at] >> SPAN_BITS == row ? entries[at] : -1;
  }

  /** The first proven total, or else the first row that may be one; null if there is neither. */
  public @Nullable Finding example() {
    return example == null ? doubt : example;
  }

  /** The first row that looks like a total, but that nothing proves to be one. */
  public @Nullable Finding doubt() {
    return doubt;
  }

  /** A total that is less than the records which would remain without the totals. */
  public @Nullable Mismatch excess() {
    return excess;
  }

  public boolean hasGrandTotal() {
    return hasGrandTotal;
  }

  /** Where the records do not add up to the grand total. */
  public @Nullable Mismatch difference() {
    return difference;
  }
}
