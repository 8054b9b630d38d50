package io.rawfiles.format.workbook.ods;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * Walks a sheet's row and cell elements, each of which may stand for many, and knows their places.
 */
final class OdsGrid {
  /** Row and column numbers are capped here, so that counts of repeats cannot overflow them. */
  static final int FARTHEST = 100_000_000;

  private final XmlScanner xml;
  private final int sheet;
  private final String rowsRepeated;
  private final String columnsRepeated;
  private final String styleName;
  private final NavigableMap<Integer, String> columnStyles = new TreeMap<>();
  private final HeapBudget budget = new HeapBudget("columns");
  private int describedColumns;

  private int rowDepth;

  /** By depth: how many groups of rows lie around the open element there, itself included. */
  private final int[] groups = new int[XmlScanner.DEEPEST + 1];

  private int row = 1;
  private int rowCount;
  private boolean hidden;
  private @Nullable String rowStyle;
  private int column;
  private int columnCount;

  /** The scanner is on the sheet's element. */
  OdsGrid(XmlScanner xml) {
    this.xml = xml;
    this.sheet = xml.depth();
    this.rowsRepeated = xml.prefix() + "number-rows-repeated";
    this.columnsRepeated = xml.prefix() + "number-columns-repeated";
    this.styleName = xml.prefix() + "style-name";
  }

  boolean nextRow() throws IOException {
    while (xml.nextDescendant(sheet)) {
      groups[xml.depth()] = groups[xml.depth() - 1] + (xml.is("table-row-group") ? 1 : 0);
      if (xml.is("table-row")) {
        row = Math.min(row + rowCount, FARTHEST);
        rowCount = count(xml.attributeBytes(rowsRepeated));
        hidden = !xml.attribute("visibility", "visible").equals("visible");
        rowStyle = xml.attribute("default-cell-style-name");
        rowDepth = xml.depth();
        column = 0;
        columnCount = 0;
        return true;
      }
      if (xml.is("table-column")) {
        describeColumns();
      } else if (!xml.localName().startsWith("table-")) {
        // Unlike a group of rows or columns, a drawing may hold a table that is not the sheet's.
        xml.skipElement();
      }
    }
    return false;
  }

  boolean nextCell() throws IOException {
    while (xml.nextChild(rowDepth)) {
      if (xml.is("table-cell") || xml.is("covered-table-cell")) {
        column = Math.min(column + columnCount, FARTHEST);
        columnCount = count(xml.attributeBytes(columnsRepeated));
        return true;
      }
    }
    return false;
  }

  /** The number of the first row that the element stands for, from 1. */
  int row() {
    return row;
  }

  int rowCount() {
    return rowCount;
  }

  boolean isHidden() {
    return hidden;
  }

  int outlineLevel() {
    return groups[rowDepth];
  }

  /** The first column that the cell element stands for, from 0. */
  int column() {
    return column;
  }

  int columnCount() {
    return columnCount;
  }

  /** The style that the cell names, else its row; null if each column's applies. */
  @Nullable String cellStyle() {
    TextBuffer own = xml.attributeBytes(styleName);
    return own == null ? rowStyle : own.toString();
  }

  String columnStyle(int at) {
    Map.Entry<Integer, String> run = at < describedColumns ? columnStyles.floorEntry(at) : null;
    return run == null ? "" : run.getValue();
  }

  void addMergedRanges(MergedRanges ranges) {
    int down = count(xml.attribute("number-rows-spanned")) - 1;
    int across = count(xml.attribute("number-columns-spanned")) - 1;
    for (int top = row - 1; down + across > 0 && top < row - 1 + rowCount; top++) {
      for (int left = column; left < column + columnCount; left++) {
        ranges.add(new CellRangeAddress(top, top + down, left, left + across));
      }
    }
  }

  private void describeColumns() {
    String style = xml.attribute("default-cell-style-name", "");
    budget.spend(style);
    columnStyles.put(describedColumns, style);
    describedColumns =
        Math.min(describedColumns + count(xml.attributeBytes(columnsRepeated)), FARTHEST);
  }

  /** A count that is 1 unless it is stated. */
  static int count(@Nullable Object stated) {
    if (stated == null) {
      return 1;
    }
    try {
      return (int)
          Math.min(
              Integer.toUnsignedLong(Integer.parseUnsignedInt(stated.toString().strip())),
              FARTHEST);
    } catch (NumberFormatException e) {
      throw ReadException.corrupt("a count is " + ReadException.quote(stated.toString()), e);
    }
  }
}
