package io.rawfiles.preview;

import io.rawfiles.report.PreviewRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Cuts a sheet's rows down to what a page has room for. */
final class Excerpt {
  static final int MOST_COLUMNS = 40;

  private static final int LONGEST_CELL = 200;
  private static final int BRIEF_COLUMNS = 12;
  private static final int BRIEF_ROWS = 12;

  private Excerpt() {}

  /**
   * A brief excerpt drops the records in the middle of a run, and then all but its first and last
   * rows.
   */
  static List<PreviewRow> of(List<PreviewRow> all, boolean inFull, Set<Long> faulty) {
    List<PreviewRow> rows = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      boolean amidRecords =
          i > 1
              && i + 1 < all.size()
              && all.subList(i - 2, i + 2).stream().allMatch(PreviewRow::isRecord);
      if (inFull || !amidRecords || faulty.contains(all.get(i).rowNumber())) {
        rows.add(
            all.get(i).withCells(cut(all.get(i).cells(), inFull ? MOST_COLUMNS : BRIEF_COLUMNS)));
      }
    }
    if (!inFull && rows.size() > BRIEF_ROWS) {
      rows.subList(BRIEF_ROWS / 2, rows.size() - BRIEF_ROWS / 2)
          .removeIf(row -> !faulty.contains(row.rowNumber()));
    }
    return rows;
  }

  /** A last cell says how many more there are. */
  static List<@Nullable String> cut(List<? extends @Nullable String> cells, int most) {
    List<@Nullable String> shown = new ArrayList<>();
    cells.stream()
        .limit(most)
        .forEach(cell -> shown.add(StringUtils.abbreviate(cell, LONGEST_CELL)));
    if (cells.size() > most) {
      shown.add("(" + (cells.size() - most) + " more)");
    }
    return shown;
  }
}
