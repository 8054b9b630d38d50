package io.rawfiles.options.address;

import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import java.io.Serializable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * A block of cells in A1 notation, counted as in {@link Selection}.
 *
 * @param corner whether one cell was named, which in an address is where a table starts
 */
public record CellRange(
    long firstRow, long lastRow, int firstColumn, int lastColumn, boolean corner)
    implements Serializable {
  private static final SpreadsheetVersion GRID = SpreadsheetVersion.EXCEL2007;
  private static final Pattern BOUND =
      Pattern.compile("(?:\\$?([A-Za-z]{1,3}))?(?:\\$?(\\d{1,9}))?");

  /** Null unless the text is a cell, or two cells, columns or rows in order, on Excel's grid. */
  public static @Nullable CellRange parse(String text) {
    int colon = text.indexOf(':');
    CellRange first = parseBound(colon < 0 ? text : text.substring(0, colon));
    if (colon < 0) {
      return first != null && first.corner ? first : null;
    }
    CellRange last = parseBound(text.substring(colon + 1));
    if (first == null || last == null) {
      return null;
    }
    boolean alike = first.corner == last.corner && (first.firstRow == 0) == (last.firstRow == 0);
    if (!alike || first.firstRow > last.lastRow || first.firstColumn > last.lastColumn) {
      return null;
    }
    return new CellRange(first.firstRow, last.lastRow, first.firstColumn, last.lastColumn, false);
  }

  /** One cell, whole column or whole row. */
  private static @Nullable CellRange parseBound(String text) {
    Matcher parts = BOUND.matcher(text.strip());
    if (text.isBlank() || !parts.matches()) {
      return null;
    }
    boolean hasColumn = parts.group(1) != null;
    boolean hasRow = parts.group(2) != null;
    int column = hasColumn ? CellReference.convertColStringToIndex(parts.group(1)) : 0;
    long row = hasRow ? Long.parseLong(parts.group(2)) : 0;
    if (column > GRID.getLastColumnIndex() || row > GRID.getMaxRows() || (hasRow && row == 0)) {
      return null;
    }
    return new CellRange(
        row,
        hasRow ? row : Long.MAX_VALUE,
        column,
        hasColumn ? column : Integer.MAX_VALUE,
        hasColumn && hasRow);
  }

  /** A corner reaches down and right to the end of the sheet. */
  public Selection on(Sheet sheet) {
    return corner
        ? new Selection(sheet, firstRow, Long.MAX_VALUE, firstColumn, Integer.MAX_VALUE)
        : new Selection(sheet, firstRow, lastRow, firstColumn, lastColumn);
  }
}
