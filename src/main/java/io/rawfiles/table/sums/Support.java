package io.rawfiles.table.sums;

import io.rawfiles.table.Words;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;

/**
 * What a row's label, style and place add to the arithmetic of its sum, in bits. Support never
 * reaches {@link #PROOF} alone.
 */
final class Support {
  /** A sum must be as unlikely by chance as so many tosses of a coin, support included. */
  static final double PROOF = 12;

  /**
   * From here on, a sum with a total's word is too likely to be real to pass without a question.
   */
  static final double DOUBT = 8;

  /** Below this, a sum is not even tried as a part of the tree. */
  static final double WORTH_TRYING = 6;

  /** An invoice often equals the payments beside it, so one column alone proves no more. */
  static final double MOST_FROM_ONE_COLUMN = 10;

  private static final double MOST = 11.5;
  private static final double ONLY_THE_WORD = 7;
  private static final double SURE_WORD = 3.5;
  private static final double WORD = 2;
  private static final double OWN_TEXTS = -2;
  private static final double STYLE = 4;
  private static final double NESTED = 7;
  private static final double NAMED = 6;
  private static final double BOUNDED = 1;
  private static final double GROUP_BEGINS = 4;
  private static final double GROUP_ENDS = 3;
  private static final double OVER_ALL_ROWS = 5;

  private Support() {}

  static double of(Node total, Run run) {
    double bits =
        switch (total.label.word()) {
          case NONE -> 0;
          case ALL, PART -> WORD;
          case SURE_PART -> SURE_WORD;
          case WHOLE, SURE_WHOLE -> ONLY_THE_WORD;
        };
    bits = Math.max(0, bits + (total.hasOwnTexts ? OWN_TEXTS : 0));
    bits += total.lacksLabel || (total.bold && !run.farthest().bold) ? STYLE : 0;
    bits += isNested(total, run) ? NESTED : 0;
    bits += isNamed(total, run) ? NAMED : 0;
    if (bits > 0 && run.bounded()) {
      // Headings and gaps show a report, where a list only has its edges.
      Node beyond = run.beyond();
      Node opening = run.above() ? total : run.farthest().top();
      boolean closed =
          run.above() ? beyond != null && beyond.top().hasBreakAbove() : total.hasBreakBelow;
      boolean belowTotal = beyond != null && beyond.height() > 0;
      bits += opening.hasBreakAbove() || belowTotal ? GROUP_BEGINS : BOUNDED;
      bits += closed ? GROUP_ENDS : 0;
    }
    return Math.min(MOST, bits + (run.overAll() && !total.hasIdentity ? OVER_ALL_ROWS : 0));
  }

  /** Whether the parts are just the rows that are indented, grouped or coded under the total. */
  static boolean isNested(Node total, Run run) {
    Node beyond = run.beyond();
    return run.parts().stream().allMatch(total::encloses)
        && (beyond == null || !total.encloses(beyond));
  }

  /** As "Total Sales" is named after the heading "Sales", or after a column that says "Sales". */
  static boolean isNamed(Node total, Run run) {
    if (!total.label.hasTotalWord() || total.label.isOnlyTheWord()) {
      return false;
    }
    Node first = run.above() ? run.parts().get(0) : run.farthest().top();
    return ArrayUtils.contains((run.above() ? total : first).headings, total.label.subject())
        || (first.firstLabel == total.label.subject()
            && (total.lacksLabel || run.parts().size() > 1));
  }

  /** Sales equal their cost plus the gross profit beneath them, but are no total of the two. */
  static boolean endsInDifference(Node first, Run run) {
    List<Node> parts = run.parts();
    if (!run.above() || parts.size() < 2 || isNested(first, run)) {
      return false;
    }
    Node last = run.farthest();
    boolean standsOut =
        last.height() == 0
            && ((last.bold && !parts.get(0).bold)
                || (last.depth <= first.depth && parts.get(0).depth > first.depth)
                || (last.label.hasTotalWord() && !first.label.hasTotalWord()));
    return standsOut
        || (Words.namesADifference(last.text()) && !Words.namesADifference(first.text()))
        || Words.subtracts(parts.get(0).text());
  }
}
