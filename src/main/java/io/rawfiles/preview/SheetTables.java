package io.rawfiles.preview;

import io.rawfiles.report.PreviewRow;
import io.rawfiles.report.TableStart;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws a sheet's rows as they stand in the file, and beside them the table that they give. */
record SheetTables(Html html, SheetView sheet) {
  private static final int WIDEST_ON_PAPER = 8;
  private static final int LONGEST_UNWRAPPED = 36;

  void draw() {
    html.open("div", "views");
    if (!sheet.rows().isEmpty()) {
      html.open("div", "").add("h3", "", "In the file").open("div tabindex=0", "scroll");
      grid();
      html.close("div", "div");
    }
    if (sheet.result() != null) {
      html.open("div", "").add("h3", "", "The table's first rows").open("div tabindex=0", "scroll");
      result(sheet.result());
      html.close("div", "div");
    }
    html.close("div");
  }

  private void grid() {
    int width = sheet.width();
    html.open("table", width > WIDEST_ON_PAPER ? "wide" : "")
        .open("thead", "")
        .open("tr", "")
        .add("th", "number", "Row")
        .add("th", "role", "Role");
    IntStream.range(0, width).forEach(column -> html.add("th", "", SheetView.letters(column)));
    html.close("tr", "thead");
    for (int i = 0; i < sheet.rows().size(); i++) {
      PreviewRow row = sheet.rows().get(i);
      String gap = sheet.gapAbove(i);
      if (gap != null) {
        html.open("tr", "gap").add("td colspan=" + (width + 2), "", gap).close("tr");
      }
      boolean stops =
          sheet.tables().stream()
              .flatMap(table -> table.questions().stream())
              .anyMatch(question -> Objects.equals(question.rowNumber(), row.rowNumber()));
      html.open("tr", row.role() + (stops ? " stops" : ""));
      html.add("td", "number", Long.toString(row.rowNumber())).add("td", "role", row.role());
      cells(row, width);
      if (row.reason() != null) {
        html.add("td", "why", row.reason());
      }
      html.close("tr");
    }
    html.close("table");
  }

  /** As in a spreadsheet, a long title runs on over the empty cells to its right. */
  private void cells(PreviewRow row, int width) {
    int lone = row.loneColumn();
    IntStream.range(0, lone < 0 ? width : lone).forEach(column -> cell("td", row.cell(column)));
    if (lone >= 0) {
      cell("td colspan=" + (width - lone), row.cell(lone));
    }
  }

  private void result(TableStart result) {
    html.open("table", result.columns().size() > WIDEST_ON_PAPER ? "result wide" : "result")
        .open("thead", "")
        .open("tr", "");
    Excerpt.cut(result.columns(), Excerpt.MOST_COLUMNS).forEach(name -> cell("th", name));
    html.close("tr", "thead");
    for (List<@Nullable String> row : result.rows()) {
      html.open("tr", "");
      Excerpt.cut(row, Excerpt.MOST_COLUMNS).forEach(value -> cell("td", value));
      html.close("tr");
    }
    html.close("table");
  }

  private void cell(String tag, @Nullable String text) {
    html.add(
        tag,
        text == null ? "null" : text.length() > LONGEST_UNWRAPPED ? "long" : "",
        String.valueOf(text));
  }
}
