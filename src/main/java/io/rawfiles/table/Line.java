package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.text.WhiteSpace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row as the layout rules see it: its own cells, without the blank ones.
 *
 * @param gap the empty or blank rows directly above
 */
public record Line(Row row, List<Cell> cells, long gap) {
  /** Of a longer cell, the rules see only the start. */
  public static final int MOST_BYTES = 600;

  private static final Pattern SPACES = Pattern.compile("[\\p{IsWhite_Space}\\uFEFF\\u200B]+");

  public static Line of(Row row, long gap) {
    Row own = row.unfilled();
    List<Cell> cells = new ArrayList<>(own.size());
    for (int cell = 0; cell < own.size(); cell++) {
      Cell filled = Cell.of(own, cell);
      if (filled != null) {
        cells.add(filled);
      }
    }
    return new Line(row, cells, gap);
  }

  /** A cell's text as the rules compare it. */
  public static String text(byte[] bytes, int from, int to) {
    int start = WhiteSpace.skip(bytes, from, to);
    int end = Math.min(WhiteSpace.skipBack(bytes, start, to), start + MOST_BYTES);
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

  public int size() {
    return cells.size();
  }

  public Cell first() {
    return cells.get(0);
  }

  public Cell last() {
    return cells.get(size() - 1);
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

  public boolean repeats(Line other) {
    return size() == other.size()
        && !any(
            cell -> {
              Cell twin = other.at(cell.column());
              return twin == null || !twin.text().equals(cell.text());
            });
  }

  public boolean hasTyped() {
    return any(cell -> cell.look().isTyped());
  }

  /** Whether it is a {@code #} line or a code fence. */
  public boolean isComment() {
    return Stream.of("#", "```", "~~~").anyMatch(first().text()::startsWith);
  }

  /** Whether it holds keys and their values, as in "Account: | 0042". */
  public boolean hasKeys() {
    int keys = count(cell -> Words.isKey(cell.text()));
    return keys > 0 && size() <= 3 * keys + 1;
  }
}
