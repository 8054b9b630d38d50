package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellStyle;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.text.WhiteSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A row as the layout rules see it: only the cells that are not blank.
 *
 * @param gap the empty or blank rows directly above
 * @param apart whether those are more than stand between any two rows of the sheet
 */
public record Line(Row row, List<Cell> cells, long gap, boolean apart) {
  /** Of a longer cell, the judge sees only the start. */
  private static final int MOST_BYTES = 600;

  private static final byte IDEOGRAPHIC_LEAD = (byte) 0xE3;
  private static final Pattern SPACES = Pattern.compile("[\\p{IsWhite_Space}\\uFEFF\\u200B]+");

  static List<Cell> cellsOf(Row row, List<String> nullValues) {
    Row own = row.unfilled();
    List<Cell> cells = new ArrayList<>(own.size());
    for (int cell = 0; cell < own.size(); cell++) {
      String text = text(own, cell);
      if (!text.isEmpty()) {
        cells.add(
            new Cell(
                row.number(), own.column(cell), text, own.kind(cell), nullValues.contains(text)));
      }
    }
    return cells;
  }

  /** A cell's text as the judge compares it. */
  public static String text(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = WhiteSpace.skip(bytes, row.start(cell), row.end(cell));
    int end = Math.min(WhiteSpace.skipBack(bytes, start, row.end(cell)), start + MOST_BYTES);
    String text = new String(bytes, start, end - start, UTF_8);
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == ' '
          ? text.charAt(at - 1) == ' '
          : next < ' ' || (next > '~' && !Character.isLetter(next))) {
        return SPACES.matcher(text).replaceAll(" ").strip();
      }
    }
    return text;
  }

  /** Ideographic spaces are blank too. */
  public static boolean isBlank(Row row, int cell) {
    return row.isBlank(cell)
        || (row.bytes()[row.start(cell)] == IDEOGRAPHIC_LEAD && text(row, cell).isEmpty());
  }

  public long number() {
    return row.number();
  }

  /** Such as "line 4" or "row 4". */
  public String place() {
    return Places.rowWord(row) + " " + number();
  }

  public String quoted() {
    return ReadException.quote(Places.shown(row));
  }

  /** Its cells with a space between them. */
  public String joined() {
    return cells.stream().map(Cell::text).collect(Collectors.joining(" "));
  }

  public int size() {
    return cells.size();
  }

  public Cell first() {
    return cells.get(0);
  }

  public Cell last() {
    return cells.get(size() - 1);
  }

  public CellStyle style() {
    return row.unfilled().firstStyle();
  }

  public @Nullable Cell at(int column) {
    int low = 0;
    int high = Math.min(size() - 1, column);
    while (low <= high) {
      int middle = (low + high) >>> 1;
      Cell cell = cells.get(middle);
      if (cell.column() == column) {
        return cell;
      } else if (cell.column() < column) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }

  public List<Cell> where(Predicate<Cell> test) {
    return cells.stream().filter(test).toList();
  }

  public int count(Predicate<Cell> test) {
    int count = 0;
    for (Cell cell : cells) {
      count += test.test(cell) ? 1 : 0;
    }
    return count;
  }

  public boolean any(Predicate<Cell> test) {
    for (Cell cell : cells) {
      if (test.test(cell)) {
        return true;
      }
    }
    return false;
  }

  /** How many different texts the cells that pass a test have. */
  public int distinct(Predicate<Cell> test) {
    return (int) cells.stream().filter(test).map(Cell::text).distinct().count();
  }

  /** Whether it has the other's texts in the same columns, in any case. */
  public boolean repeats(Line other) {
    return size() == other.size()
        && !any(
            cell -> {
              Cell twin = other.at(cell.column());
              return twin == null || !Words.key(twin.text()).equals(Words.key(cell.text()));
            });
  }

  /** Whether their first cells differ only in digits, as "Year 2020" and "Year 2019" do. */
  public boolean beginsLike(Line other) {
    return first()
        .text()
        .replaceAll("\\d", "0")
        .equals(other.first().text().replaceAll("\\d", "0"));
  }

  /** Whether it is a {@code #} line or a code fence. {@code #id} and {@code #fff} are not. */
  public boolean isComment() {
    return Words.isComment(first().text()) && (size() == 1 || first().text().length() > 1);
  }

  /** Whether it holds keys and their values, as in "Account: | 0042". */
  public boolean hasKeys() {
    int keys = count(cell -> Words.isKey(cell.text()));
    boolean names = size() > 1 && !any(cell -> !cell.text().endsWith(":"));
    boolean first = Words.isKey(first().text()) || (size() > 1 && cells.get(1).text().equals(":"));
    return first && !names && size() <= 3 * keys + 1;
  }

  /** Whether it is a sentence that the separator has cut, with a space after each comma. */
  public boolean isCutSentence() {
    return size() > 1
        && Places.isText(row)
        && IntStream.range(1, row.size()).allMatch(cell -> row.text(cell).matches("(?s) \\S.*"));
  }

  /** Whether it is only dashes, as consoles and printed tables draw. */
  public boolean isRule() {
    return !any(cell -> !StringUtils.containsOnly(cell.text(), "-+=_"))
        && (any(cell -> cell.text().length() > 3) || size() > 2);
  }
}
