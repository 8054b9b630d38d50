package io.rawfiles.format.workbook.html;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.html.RowElements.TableRow;
import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.WorkbookOptions;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Lays out the rows of one table on a grid, as a browser does (HTML, section 4.9.12.1). */
final class HtmlTableRows implements RowCursor {
  private static final Pattern SPAN = Pattern.compile("\\s*\\+?0*(\\d{1,9})");
  private static final Pattern NOT_DISPLAYED =
      Pattern.compile("(?i)(?<![\\w-])display\\s*:\\s*none");
  private static final CellStyle BOLD = new CellStyle(true, false, 0);
  private static final int WIDEST_SPAN = 1000;
  private static final int TALLEST_SPAN = 65_534;

  private final RowElements rows;
  private final CellWriter cells;
  private final WorkbookOptions options;
  private final @Nullable MergedRanges merged;
  private @Nullable Element group;
  private int firstMergeOfGroup;
  private int rowsPassed;

  /** For each column, the index of the first row that no cell from above covers. */
  private int[] freeFrom = new int[16];

  /** Given a place for the merged ranges, it reads no values. The caller closes the pass. */
  HtmlTableRows(
      RowElements rows, CellWriter cells, WorkbookOptions options, @Nullable MergedRanges merged) {
    this.rows = rows;
    this.cells = cells;
    this.options = options;
    this.merged = merged;
  }

  @Override
  public @Nullable Row next() throws IOException {
    TableRow row = rows.next();
    if (row == null || !row.group().equals(group)) {
      endGroup();
    }
    if (row == null) {
      return null;
    }
    group = row.group();
    cells.startRow(rowsPassed + 1L);
    cells.describeRow(isHidden(row.element()) || isHidden(row.group()), 0);
    int column = 0;
    for (Element cell : row.element().children()) {
      if (HtmlCell.is(cell)) {
        while (column < freeFrom.length && freeFrom[column] > rowsPassed) {
          column++;
        }
        if (merged == null) {
          write(column, cell);
        }
        column += cover(column, cell);
      }
    }
    rowsPassed++;
    return cells.row();
  }

  private static boolean isHidden(Element element) {
    return element.attributesSize() > 0
        && (element.hasAttr("hidden") || NOT_DISPLAYED.matcher(element.attr("style")).find());
  }

  private void write(int column, Element cell) {
    String shown = HtmlCell.text(cell);
    // Where Excel and LibreOffice keep the number that they show rounded.
    String stored = cell.attr(cell.hasAttr("x:num") ? "x:num" : "sdval");
    if (!stored.isEmpty() && !options.cells().displayed() && HtmlCell.rounds(shown, stored)) {
      cells.storedNumber(column, stored.getBytes(US_ASCII), 0, stored.length(), CellFormat.GENERAL);
    } else {
      cells.text(column, shown);
    }
    cells.style(column, HtmlCell.isBold(cell) ? BOLD : CellStyle.PLAIN);
  }

  /** Marks what the cell spans, and returns its width. */
  private int cover(int column, Element cell) {
    if (column >= options.limits().maxColumns()) {
      throw options.limits().tooManyColumns().atRow(rowsPassed + 1L);
    }
    int width = Math.max(1, span(cell.attr("colspan"), WIDEST_SPAN));
    int stated = span(cell.attr("rowspan"), TALLEST_SPAN);
    int end = stated == 0 ? Integer.MAX_VALUE : rowsPassed + stated;
    if (stated != 1) {
      if (column + width > freeFrom.length) {
        freeFrom = Arrays.copyOf(freeFrom, 2 * (column + width));
      }
      Arrays.fill(freeFrom, column, column + width, end);
    }
    if (merged != null && (width > 1 || stated != 1)) {
      merged.add(new CellRangeAddress(rowsPassed, end - 1, column, column + width - 1));
    }
    return width;
  }

  /** No cell reaches beyond its head, body or footer. */
  private void endGroup() {
    Arrays.fill(freeFrom, 0);
    for (; merged != null && firstMergeOfGroup < merged.list().size(); firstMergeOfGroup++) {
      CellRangeAddress range = merged.list().get(firstMergeOfGroup);
      range.setLastRow(Math.min(range.getLastRow(), rowsPassed - 1));
    }
  }

  private static int span(String attribute, int largest) {
    if (attribute.isEmpty()) {
      return 1;
    }
    Matcher digits = SPAN.matcher(attribute);
    return digits.lookingAt() ? Math.min(Integer.parseInt(digits.group(1)), largest) : 1;
  }

  @Override
  public void close() {}
}
