package io.rawfiles.write;

import static io.rawfiles.model.ReadException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.poi.ss.util.CellReference.convertNumToColString;

import io.rawfiles.write.book.Book;
import io.rawfiles.write.book.BookStyles;
import io.rawfiles.write.book.Draft;
import io.rawfiles.write.book.RowTarget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the cells of one sheet. Its first rows decide the columns' formats and widths. */
final class SheetWriter {
  private static final int MOST_ROWS = 1 << 20;

  /** Excel's limit, in UTF-16 units. */
  private static final int LONGEST_TEXT = 32_767;

  /** About so much of the heap goes to the first rows. */
  private static final int FIRST_BYTES = 1 << 20;

  private static final int CELL_BYTES = 64;

  private final RowTarget target;
  private final Draft draft;
  private final BookStyles styles;
  private final boolean date1904;
  private final List<OutputColumn> columns;
  private final WriteOptions options;
  private final int[] widths;

  /** The sheet's column for each of the table's, and the table's columns from left to right. */
  private final int[] places;

  private final int[] order;

  /** By column, the XML before and after the row's number in a cell's address. */
  private final byte[][] cellStarts;

  private final byte[][] cellStyles;

  /** By column, the style of the cell that the first row replaces, or 0. */
  private int[] oldStyles;

  /** The rows that wait until the sheet is laid out, after which there are none. */
  private final List<@Nullable Object[]> firstRows = new ArrayList<>();

  private long firstBytes;
  private int rows;

  SheetWriter(RowTarget target, Book book, List<OutputColumn> columns, WriteOptions options)
      throws IOException {
    this.target = target;
    this.draft = book.draft();
    this.styles = book.styles();
    this.date1904 = book.date1904();
    this.columns = columns;
    this.options = options;
    this.widths = new int[columns.size()];
    this.places = target.columns();
    this.order =
        IntStream.range(0, places.length)
            .boxed()
            .sorted(Comparator.comparingInt(column -> places[column]))
            .mapToInt(column -> column)
            .toArray();
    this.cellStarts =
        IntStream.of(places)
            .mapToObj(column -> ("<c r=\"" + convertNumToColString(column)).getBytes(UTF_8))
            .toArray(byte[][]::new);
    this.cellStyles = new byte[columns.size()][];
    this.oldStyles = target.nextStyles();
    if (target.takesHeader()) {
      Arrays.setAll(
          cellStyles,
          column ->
              styled(
                  oldStyles[column] > 0
                      ? oldStyles[column]
                      : styles.header(columns.get(column).isText())));
      write(cellsOf(columns.stream().map(OutputColumn::name).toArray()), true);
      oldStyles = target.nextStyles();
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

  void finish() throws IOException {
    if (firstBytes < FIRST_BYTES) {
      layOut();
    }
    target.finish(widths);
  }

  private @Nullable Object[] cellsOf(@Nullable Object[] values) {
    rows++;
    @Nullable Object[] cells = new Object[values.length];
    for (int column = 0; column < cells.length; column++) {
      Object value = values[column];
      if (value instanceof String text) {
        cells[column] = text.isEmpty() ? null : fitting(text, column);
      } else if (value != null) {
        cells[column] = CellValues.of(value, options.timeZone(), date1904);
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
                  quote(target.sheetName()),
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
      int old = oldStyles[column];
      boolean keepsFormat = styles.hasFormat(old) && columns.get(column).givenFormat() == null;
      cellStyles[column] =
          styled(format == null || keepsFormat ? old : styles.withFormat(old, format));
      widths[column] = columns.get(column).width(cells, format);
    }
    for (@Nullable Object[] row : firstRows) {
      write(row, false);
    }
    firstRows.clear();
  }

  /** Closes a cell's address, and gives it the style. */
  private static byte[] styled(int style) {
    return (style == 0 ? "\"" : "\" s=\"" + style + '"').getBytes(UTF_8);
  }

  private void write(@Nullable Object[] cells, boolean isHeader) throws IOException {
    byte[] number = Long.toString(target.startRow()).getBytes(UTF_8);
    for (int column : order) {
      Object cell = cells[column];
      if (cell == null && oldStyles[column] == 0) {
        continue;
      }
      target.moveTo(places[column]);
      draft.append(cellStarts[column]);
      draft.append(number);
      draft.append(
          !isHeader && looksLikeFormula(cell)
              ? styled(styles.withFormat(oldStyles[column], "@"))
              : cellStyles[column]);
      if (cell == null) {
        draft.append("/>");
      } else {
        CellXml.append(draft, cell);
      }
    }
    target.endRow();
  }

  /** Without the format Text, it would become one when someone edits the cell. */
  private static boolean looksLikeFormula(@Nullable Object cell) {
    return cell instanceof String text && "=+-@".indexOf(text.charAt(0)) >= 0;
  }
}
