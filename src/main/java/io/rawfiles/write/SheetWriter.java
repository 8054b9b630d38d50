package io.rawfiles.write;

import static io.rawfiles.model.ReadException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.poi.ss.util.CellReference.convertNumToColString;

import io.rawfiles.model.TableMark;
import io.rawfiles.write.WorkbookPackage.WrittenSheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the XML of one sheet. Its first rows decide the columns' formats and widths. */
final class SheetWriter {
  private static final int MOST_ROWS = 1 << 20;

  /** Excel's limit, in UTF-16 units. */
  private static final int LONGEST_TEXT = 32_767;

  /** About so much of the heap goes to the first rows. */
  private static final int FIRST_BYTES = 1 << 20;

  private static final int CELL_BYTES = 64;

  /** A table of up to this many digits' width is still legible on one page's width. */
  private static final int WIDEST_PAGE = 160;

  private static final String FROZEN_HEADER =
      """
      <sheetViews><sheetView workbookViewId="0">\
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>\
      </sheetView></sheetViews>\
      """;

  private final String name;
  private final Draft draft;
  private final OutputStyles styles;
  private final List<OutputColumn> columns;
  private final WriteOptions options;
  private final int[] widths;

  /** By column, the XML before and after the row's number in a cell's address. */
  private final byte[][] cellStarts;

  private final byte[][] cellStyles;

  /** The rows that wait until the sheet is laid out, after which there are none. */
  private final List<@Nullable Object[]> firstRows = new ArrayList<>();

  private long firstBytes;
  private int rows;
  private int writtenRows;

  SheetWriter(
      String name,
      Draft draft,
      OutputStyles styles,
      List<OutputColumn> columns,
      WriteOptions options)
      throws IOException {
    this.name = name;
    this.draft = draft;
    this.styles = styles;
    this.columns = columns;
    this.options = options;
    this.widths = new int[columns.size()];
    this.cellStarts =
        IntStream.range(0, columns.size())
            .mapToObj(column -> ("<c r=\"" + convertNumToColString(column)).getBytes(UTF_8))
            .toArray(byte[][]::new);
    this.cellStyles = new byte[columns.size()][];
    if (options.header()) {
      Arrays.setAll(cellStyles, column -> styled(columns.get(column).headerStyle()));
      write(cellsOf(columns.stream().map(OutputColumn::name).toArray()), true);
    }
  }

  boolean isFull() {
    return rows == MOST_ROWS;
  }

  void add(@Nullable Object[] values) throws IOException {
    @Nullable Object[] cells = cellsOf(values);
    if (firstBytes >= FIRST_BYTES) {
      write(cells, false);
      return;
    }
    firstRows.add(cells);
    for (Object cell : cells) {
      firstBytes += CELL_BYTES + (cell instanceof String text ? 2L * text.length() : 0);
    }
    if (firstBytes >= FIRST_BYTES) {
      layOut();
    }
  }

  /** The number counts the workbook's sheets from 1. */
  WrittenSheet finish(int number) throws IOException {
    if (firstBytes < FIRST_BYTES) {
      layOut();
    }
    String range = "A1:" + convertNumToColString(columns.size() - 1) + Math.max(1, rows);
    boolean onePageWide = IntStream.of(widths).sum() <= WIDEST_PAGE;
    StringBuilder head = new StringBuilder(WorkbookPackage.DECLARATION);
    head.append("<worksheet xmlns=\"" + WorkbookPackage.NAMESPACE + "\">")
        .append(onePageWide ? "<sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr>" : "")
        .append("<dimension ref=\"" + range + "\"/>")
        .append(options.header() ? FROZEN_HEADER : "")
        .append("<cols>");
    for (int column = 1; column <= widths.length; column++) {
      head.append(
          "<col min=\"%s\" max=\"%s\" width=\"%s\" customWidth=\"1\"/>"
              .formatted(column, column, widths[column - 1]));
    }
    draft.append(
        "</sheetData>"
            + (options.header() ? "<autoFilter ref=\"" + range + "\"/>" : "")
            + (onePageWide ? "<pageSetup fitToHeight=\"0\"/>" : "")
            + "</worksheet>");
    StoredPart part = draft.endPart(WorkbookPackage.sheetPart(number), head + "</cols><sheetData>");
    return new WrittenSheet(name, new TableMark(options.header(), rows, columns.size()), part);
  }

  private @Nullable Object[] cellsOf(@Nullable Object[] values) {
    rows++;
    @Nullable Object[] cells = new Object[values.length];
    for (int column = 0; column < cells.length; column++) {
      Object value = values[column];
      if (value instanceof String text) {
        cells[column] = text.isEmpty() ? null : fitting(text, column);
      } else if (value != null) {
        cells[column] = CellValues.of(value, options.timeZone());
      }
    }
    return cells;
  }

  private String fitting(String text, int column) {
    if (text.length() > LONGEST_TEXT) {
      throw options.refuse(
          "column %s has %d characters in row %d of sheet %s, and a cell holds %d"
              .formatted(
                  quote(columns.get(column).name()),
                  text.length(),
                  rows,
                  quote(name),
                  LONGEST_TEXT),
          "Shorten the text with substring(), split it, or leave the column out");
    }
    return text;
  }

  private void layOut() throws IOException {
    for (int column = 0; column < widths.length; column++) {
      int at = column;
      List<Object> cells = firstRows.stream().map(row -> row[at]).filter(Objects::nonNull).toList();
      String format = columns.get(column).format(cells);
      cellStyles[column] = styled(format);
      widths[column] = columns.get(column).width(cells, format);
    }
    for (@Nullable Object[] row : firstRows) {
      write(row, false);
    }
    firstRows.clear();
  }

  /** Closes a cell's address, and gives it the style. */
  private byte[] styled(@Nullable String style) {
    return (style == null ? "\"" : "\" s=\"" + styles.numberOf(style) + '"').getBytes(UTF_8);
  }

  private void write(@Nullable Object[] cells, boolean isHeader) throws IOException {
    byte[] number = Integer.toString(++writtenRows).getBytes(UTF_8);
    draft.append("<row r=\"" + writtenRows + "\">");
    for (int column = 0; column < cells.length; column++) {
      Object cell = cells[column];
      if (cell != null) {
        draft.append(cellStarts[column]);
        draft.append(number);
        draft.append(
            !isHeader && looksLikeFormula(cell) ? styled(OutputStyles.TEXT) : cellStyles[column]);
        CellXml.append(draft, cell);
      }
    }
    draft.append("</row>");
  }

  /** Without the format Text, it would become one when someone edits the cell. */
  private static boolean looksLikeFormula(Object cell) {
    return cell instanceof String text && "=+-@".indexOf(text.charAt(0)) >= 0;
  }
}
