package io.rawfiles.preview;

import io.rawfiles.model.Places;
import io.rawfiles.read.Outcome;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.PreviewRow;
import io.rawfiles.report.TableStart;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One text file or sheet, as a preview shows it.
 *
 * @param path of its file, below the folder
 * @param name of its file, and of the sheet if it is one
 * @param tables what a read would make of it
 * @param rows empty if it could not be opened, or the page has no more room
 * @param result null unless it is among the first of its group and gives rows
 */
public record SheetView(
    String path,
    String name,
    List<Inspection> tables,
    List<PreviewRow> rows,
    @Nullable TableStart result) {
  static final List<Outcome.Status> WORST_FIRST =
      List.of(
          Outcome.Status.ERROR, Outcome.Status.SKIPPED, Outcome.Status.OK, Outcome.Status.EMPTY);

  /** The worst of its tables'. */
  public Outcome.Status status() {
    return statusOf(tables);
  }

  static Outcome.Status statusOf(List<Inspection> tables) {
    return WORST_FIRST.stream()
        .filter(status -> tables.stream().anyMatch(table -> table.is(status)))
        .findFirst()
        .orElse(Outcome.Status.EMPTY);
  }

  /** The columns of its grid. */
  public int width() {
    return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
  }

  /** What stands above the row at an index: the start of a table, or rows that are not shown. */
  public @Nullable String gapAbove(int index) {
    PreviewRow row = rows.get(index);
    PreviewRow above = index == 0 ? null : rows.get(index - 1);
    if (above == null || !Objects.equals(above.tableIndex(), row.tableIndex())) {
      boolean several =
          !Objects.equals(rows.get(0).tableIndex(), rows.get(rows.size() - 1).tableIndex());
      return several ? "table " + row.tableIndex() : null;
    }
    return above.isRecord() && row.rowNumber() - above.rowNumber() > 2 ? "..." : null;
  }

  /** Such as AB. */
  public static String letters(int column) {
    return Places.cell(1, column).replaceAll("[^A-Z]", "");
  }
}
