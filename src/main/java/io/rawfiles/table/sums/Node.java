package io.rawfiles.table.sums;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A row as the tree of sums sees it: its amounts, and the little that its label and style say. */
final class Node {
  static final int[] NO_HEADINGS = {};
  static final int NEVER = Integer.MAX_VALUE;

  final long row;

  /** By the place of the column among the columns of amounts. */
  final double[] values;

  // What the row shows. NodeReader sets these.

  Label label = Label.PLAIN;

  /** Hashes of all its labels together, of the first, and of the headings directly above it. */
  int labels;

  int firstLabel;
  int[] headings = NO_HEADINGS;

  /** The start of its first label, in UTF-8. */
  byte[] name = {};

  /** The label columns that it fills, as bits. */
  long labelColumns;

  /** Its indentation and outline level, in one number that grows with either. */
  int depth;

  /** The account code that it begins with, as its digits behind a leading 1; 0 if it has none. */
  long code;

  /** The place of that code among {@link #values}, or -1. */
  int codePlace = -1;

  boolean hasNumber;

  /** Whether it has a mark such as "x" or ".." in place of an amount. */
  boolean withheld;

  boolean bold;
  boolean lacksLabel;

  /** Whether it has a name or date of its own beside its label, as a record does. */
  boolean hasOwnTexts;

  /** Whether it has a date of its own, or several such texts. */
  boolean hasIdentity;

  boolean hasFormula;
  boolean gapAbove;
  boolean gapBelow;

  /** Whether a gap or a heading follows it. */
  boolean hasBreakBelow;

  /** Whether the row directly below it lies deeper, or continues its code. */
  boolean headsDeeperRows;

  /** Whether the row directly above it does. */
  boolean endsDeeperRows;

  /** Whether {@code dropRows} leaves it out. */
  boolean dropped;

  /** False for a single event, and for a row that the options or its writer declare a record. */
  boolean mayBeTotal = true;

  // What the search has found.

  /** Its parts, in the tree that was built last. */
  @Nullable Sum sum;

  /** Whether its label or formula makes it a total even if it adds nothing up. */
  boolean stated;

  /** Set if it adds up the rows that have its label in other blocks, or on other sheets. */
  Totals.@Nullable Finding summary;

  /** Whether a sum of it is too weak to leave it out, and too strong to pass it as a record. */
  boolean mayBeASum;

  /** Whether a sum of it was found and judged to be chance. */
  boolean doubted;

  /** How many rows above it were searched in vain for its parts, or {@link #NEVER}. */
  int searchedAbove = NEVER;

  /** The same for the rows below it. */
  int searchedBelow = NEVER;

  /** Whether it is a part of a total that was folded up, and is kept only to find its own parts. */
  boolean counted;

  /** The levels of totals that were folded into it, once a long table's old rows are let go. */
  int foldedHeight;

  /** The records that were folded into it. */
  @Nullable Records folded;

  Node(long row, double[] values) {
    this.row = row;
    this.values = values;
  }

  double value(int place) {
    return place < values.length ? values[place] : 0;
  }

  String text() {
    return new String(name, UTF_8);
  }

  Sum knownSum() {
    return Objects.requireNonNull(sum);
  }

  boolean isZero() {
    for (double value : values) {
      if (value != 0) {
        return false;
      }
    }
    return true;
  }

  /** 0 for a record, 1 for a total of records, and so on. */
  int height() {
    return sum != null ? sum.height() : Math.max(foldedHeight, stated ? 1 : 0);
  }

  /** A total whose parts are not known is a total of nothing, and so no part of another. */
  boolean isPart() {
    return !dropped && !counted && summary == null && !(stated && sum == null);
  }

  /** The first row of its subtree. */
  Node top() {
    return sum == null || sum.above() ? this : sum.top();
  }

  /** The last row of its subtree. */
  Node bottom() {
    return sum == null || !sum.above() ? this : sum.bottom();
  }

  boolean hasBreakAbove() {
    return gapAbove || headings.length > 0;
  }

  /** Whether anything but its amounts suggests a total. */
  boolean isMarked() {
    return label.word() != Label.Word.NONE
        || bold
        || lacksLabel
        || headsDeeperRows
        || endsDeeperRows
        || stated;
  }

  /** Whether another row lies deeper, or has a code that begins with this row's. */
  boolean encloses(Node other) {
    long start = other.code;
    while (code > 0 && start / 10 >= code) {
      start /= 10;
    }
    return other.depth > depth || (code > 0 && start == code && other.code != code);
  }

  /** Equal for rows of one style and one form of label. */
  long form() {
    int marks =
        (label.leads() ? 1 : 0)
            + (bold ? 2 : 0)
            + (headsDeeperRows && !label.hasTotalWord() ? 4 : 0);
    // An indented record is like any other, and so is a worded total at any level.
    int level = headsDeeperRows || label.hasTotalWord() ? 0 : depth;
    return ((labelColumns * 31 + level) * 8 + label.word().ordinal()) * 8 + marks;
  }
}
