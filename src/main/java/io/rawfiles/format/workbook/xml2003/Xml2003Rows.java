package io.rawfiles.format.workbook.xml2003;

import io.rawfiles.format.workbook.MergedRanges;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** The rows of one Worksheet element of an XML spreadsheet. */
final class Xml2003Rows implements RowCursor {
  private static final int LARGEST_INDEX = 100_000_000;

  private final XmlScanner xml;
  private final Xml2003Styles styles;
  private final CellWriter cells;
  private final Limits limits;
  private final @Nullable MergedRanges merged;
  private final TextBuffer text;
  private final Map<Integer, String> columnStyles = new HashMap<>();
  private final int worksheet;
  private @Nullable String tableStyle;
  private int describedColumns;
  private int rowsPassed;

  /**
   * The scanner is on the Worksheet element, and stays the caller's to close. Given a place for the
   * merged ranges, it reads no values.
   */
  Xml2003Rows(
      XmlScanner xml,
      Xml2003Styles styles,
      CellWriter cells,
      Limits limits,
      @Nullable MergedRanges merged) {
    this.xml = xml;
    this.styles = styles;
    this.cells = cells;
    this.limits = limits;
    this.merged = merged;
    text = xml.newText();
    worksheet = xml.depth();
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (xml.depth() >= worksheet) {
      if (xml.depth() == worksheet) {
        if (xml.nextChild(worksheet, "Table")) {
          tableStyle = xml.attribute("StyleID");
        }
      } else if (xml.nextChild(worksheet + 1)) {
        if (xml.is("Row")) {
          return readRow();
        }
        if (xml.is("Column")) {
          readColumn();
        }
      }
    }
    return null;
  }

  private void readColumn() {
    int first = number("Index", describedColumns + 1) - 1;
    int end = Math.min(first + number("Span", 0) + 1, limits.maxColumns());
    String style = xml.attribute("StyleID");
    for (int column = Math.max(first, describedColumns); style != null && column < end; column++) {
      columnStyles.put(column, style);
    }
    describedColumns = Math.max(describedColumns, end);
  }

  private Row readRow() throws IOException {
    int row = number("Index", rowsPassed + 1);
    if (row <= rowsPassed || row > LARGEST_INDEX) {
      throw ReadException.corrupt("the row's number is out of order or too large").atRow(row);
    }
    rowsPassed = row + number("Span", 0);
    String rowStyle = xml.attribute("StyleID");
    cells.startRow(row);
    cells.describeRow(xml.flag("Hidden"), 0);
    int column = 0;
    try {
      for (int parent = xml.depth(); xml.nextChild(parent, "Cell"); column++) {
        column = number("Index", column + 1) - 1;
        if (column < 0 || column > LARGEST_INDEX) {
          throw ReadException.corrupt("a cell's column is out of range").atRow(row);
        }
        int across = number("MergeAcross", 0);
        int down = number("MergeDown", 0);
        if (merged == null) {
          readCell(column, rowStyle);
        } else if (across > 0 || down > 0) {
          merged.add(new CellRangeAddress(row - 1, row - 1 + down, column, column + across));
        }
        column += across;
      }
    } catch (ReadException e) {
      throw e.atCell(row, column);
    }
    return cells.row();
  }

  private void readCell(int column, @Nullable String rowStyle) throws IOException {
    String ownStyle = xml.attribute("StyleID");
    boolean formula = xml.attribute("Formula") != null;
    // The Data of a Comment lies one level deeper.
    if (!xml.nextChild(xml.depth(), "Data")) {
      if (formula) {
        cells.formulaWithoutResult(column);
      }
      return;
    }
    String type = xml.attribute("Type", "String");
    String style = ownStyle != null ? ownStyle : inheritedStyle(column, rowStyle);
    text.truncate(0);
    xml.appendText(text);
    if (formula && text.length() == 0 && !type.equals("String")) {
      cells.formulaWithoutResult(column);
      return;
    }
    switch (type) {
      case "Number" ->
          cells.storedNumber(column, text.bytes(), 0, text.length(), styles.format(style));
      case "DateTime" -> cells.isoDate(column, text.toString(), styles.format(style));
      case "Boolean" -> bool(column, text.toString());
      case "Error" -> cells.error(column, text.toString().strip());
      default -> cells.text(column, text.bytes(), 0, text.length());
    }
    cells.style(column, styles.look(style));
  }

  private @Nullable String inheritedStyle(int column, @Nullable String rowStyle) {
    String style = rowStyle != null ? rowStyle : columnStyles.get(column);
    return style != null ? style : tableStyle;
  }

  private void bool(int column, String stored) {
    switch (stored.strip()) {
      case "1", "true", "True" -> cells.bool(column, true);
      case "0", "false", "False" -> cells.bool(column, false);
      default -> cells.text(column, stored);
    }
  }

  private int number(String attribute, int absent) {
    String value = xml.attribute(attribute);
    if (value == null) {
      return absent;
    }
    String digits = value.strip();
    if (!StringUtils.isNumeric(digits) || digits.length() > 8) {
      throw ReadException.corrupt(attribute + " is " + ReadException.quote(value));
    }
    return Integer.parseInt(digits);
  }

  @Override
  public void close() {}
}
