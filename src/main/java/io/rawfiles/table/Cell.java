package io.rawfiles.table;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Row;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A cell that is not blank. */
public final class Cell {
  private final int column;
  private final String text;
  private final CellKind kind;
  private @Nullable Look look;
  private int words;

  private Cell(int column, String text, CellKind kind) {
    this.column = column;
    this.text = text;
    this.kind = kind;
  }

  /** Null if the row's cell is blank. */
  public static @Nullable Cell of(Row row, int cell) {
    String text = Line.text(row.bytes(), row.start(cell), row.end(cell));
    return text.isEmpty() ? null : new Cell(row.column(cell), text, row.kind(cell));
  }

  public int column() {
    return column;
  }

  /** Trimmed, and cut short if it is very long. */
  public String text() {
    return text;
  }

  /** Worked out on demand, as a plain table is known by a cell or two. */
  public Look look() {
    if (look == null) {
      look = Look.of(text, kind);
    }
    return look;
  }

  /** Chinese and Japanese have no spaces, and about two characters to a word. */
  public int words() {
    if (words == 0) {
      int ideographs = (int) text.chars().filter(Character::isIdeographic).count();
      words = StringUtils.countMatches(text, ' ') + Math.max(1, ideographs / 2);
    }
    return words;
  }

  /** Whether it is a date or could be a year, either of which may name a column. */
  public boolean isPeriod() {
    return look() == Look.DATE || (text.length() == "2024".length() && StringUtils.isNumeric(text));
  }

  /** The digits before any decimal mark; enough to compare sizes without knowing the locale. */
  public double magnitude() {
    String digits = text.replaceFirst("[.,](\\d{1,2}|\\d{4,})(\\D.*)?$", "").replaceAll("\\D", "");
    return digits.isEmpty() ? 0 : Double.parseDouble(digits);
  }
}
