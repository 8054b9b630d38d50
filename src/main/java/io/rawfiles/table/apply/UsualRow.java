package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.WordFilter;
import io.rawfiles.table.Words;
import io.rawfiles.table.judge.Head;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.WhiteSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * The fast path: tells from a few bytes that a row is shaped like the table's first records. Such a
 * row is a record, and no other layout rule looks at it.
 */
final class UsualRow {
  private static final int LONG_CODE_BYTES = 16;
  private static final WordFilter NOTES = new WordFilter(Words.NOTES);
  private static final BitSet TRAILERS = new BitSet();

  static {
    Words.TRAILERS.forEach(word -> add(word, TRAILERS));
  }

  private final BitSet names = (BitSet) TRAILERS.clone();
  private final int leastCells;
  private final long usualGap;

  /** The column in which the first records have a number, date or code; -1 if there is none. */
  private int figureColumn = -1;

  UsualRow(Head head, List<Row> firstRows, long usualGap) {
    this.usualGap = usualGap;
    this.leastCells = Math.max(1, Math.min(Bounds.SEVERAL, head.size()));
    for (Line line : head.lines()) {
      Row row = line.row().unfilled();
      for (int cell = 0; cell < row.size(); cell++) {
        names.set(nameHash(row, cell));
      }
      for (Cell cell : line.cells()) {
        if (!StringUtils.isAsciiPrintable(cell.text())) {
          add(cell.text(), names);
        }
      }
    }
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < firstRows.size() && rows.size() < Bounds.LIST; i++) {
      if (firstRows.get(i).size() >= leastCells) {
        rows.add(firstRows.get(i));
      }
    }
    int most = (rows.size() - 1) / 2;
    for (int column = 0;
        column <= Math.min(head.lastColumn(), Bounds.SAMPLE) && most < rows.size();
        column++) {
      int figures = 0;
      for (Row row : rows) {
        figures += hasFigure(row, column) ? 1 : 0;
      }
      figureColumn = figures > most ? column : figureColumn;
      most = Math.max(most, figures);
    }
  }

  boolean test(Row filled) {
    Row row = filled.unfilled();
    int size = row.size();
    if (size == 0 || filled.emptyRowsAbove() > usualGap || mayBeName(row)) {
      return false;
    }
    if (figureColumn >= 0 && !hasFigureColumn(row)) {
      return false;
    }
    if (figureColumn >= 0
        && (size >= Bounds.SEVERAL
            || (size == 2 && figureColumn == row.column(0) && hasFigure(row, row.column(1))))) {
      return true;
    }
    int start = row.start(0);
    byte first = row.bytes()[start];
    return size >= leastCells
        && (size == 1 || !(row.isBlank(size - 1) && row.isBlank(1)))
        && ((figureColumn == row.column(0) && size == 1)
            ? Bytes.isDigit(first) && row.end(0) - start < Bounds.PHRASE_LENGTH
            : (first < 0 || (first >= '0' && first != '`' && first != '['))
                && !NOTES.mayStart(row.bytes(), start, row.end(0)));
  }

  /** Whether it begins with what may be one of the head's texts, or a trailer's word. */
  boolean mayBeName(Row row) {
    return names.get(nameHash(row, 0))
        || row.start(0) == row.end(0)
        || row.bytes()[row.start(0)] == (byte) 0xEF;
  }

  /** Whether it has a figure where the first records have theirs. */
  boolean hasFigureColumn(Row row) {
    return figureColumn >= 0 && row.size() > 0 && hasFigure(row, figureColumn);
  }

  /** Whether it has no figure at all, in a table whose records have some. */
  boolean lacksFigures(Row row) {
    for (int cell = 0; cell < row.size() && figureColumn >= 0; cell++) {
      if (row.end(cell) > row.start(cell) && Bytes.isDigit(row.bytes()[row.start(cell)])) {
        return false;
      }
    }
    return figureColumn >= 0;
  }

  private static boolean hasFigure(Row row, int column) {
    int cell = Math.min(column, row.size() - 1);
    while (cell > 0 && row.column(cell) > column) {
      cell--;
    }
    int start = row.start(cell);
    int end = row.end(cell);
    return row.column(cell) == column
        && end > start
        && (Bytes.isDigit(row.bytes()[start])
            || Bytes.isDigit(row.bytes()[end - 1])
            || isLongCode(row.bytes(), start, end));
  }

  /** A hash or a UUID may have a letter at both ends. */
  private static boolean isLongCode(byte[] bytes, int from, int to) {
    int digits = 0;
    for (int at = from; at < to && to - from >= LONG_CODE_BYTES; at++) {
      if (bytes[at] == ' ') {
        return false;
      }
      digits += Bytes.isDigit(bytes[at]) ? 1 : 0;
    }
    return digits >= Bounds.SEVERAL;
  }

  private static int nameHash(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = row.start(cell);
    int end = row.end(cell);
    if (start < end && ((bytes[start] & 0xFF) <= ' ' || (bytes[end - 1] & 0xFF) <= ' ')) {
      start = WhiteSpace.skip(bytes, start, end);
      end = WhiteSpace.skipBack(bytes, start, end);
    }
    return WordFilter.hash(bytes, start, end);
  }

  private static void add(String word, BitSet hashes) {
    WordFilter.forms(word).forEach(form -> hashes.set(WordFilter.hash(form, 0, form.length)));
  }
}
