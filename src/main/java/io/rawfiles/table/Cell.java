package io.rawfiles.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A cell that is not blank. */
public final class Cell {
  private static final int FIRST_YEAR = 1800;
  private static final int LAST_YEAR = 2100;

  private final long row;
  private final int column;
  private final String text;
  private @Nullable Look look;
  private final CellKind kind;
  private double value = Double.NaN;

  /** {@code isNull} says that an option makes the text a null. */
  Cell(long row, int column, String text, CellKind kind, boolean isNull) {
    this.row = row;
    this.column = column;
    this.text = text;
    this.kind = kind;
    this.look = isNull ? Look.FILLER : kind == CellKind.TEMPORAL ? Look.DATE : null;
  }

  boolean isAbove(Cell other) {
    return row < other.row;
  }

  boolean isInRowOf(Cell other) {
    return row == other.row;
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
      Figure figure = new Figure();
      byte[] bytes = text.getBytes(UTF_8);
      boolean number = figure.read(bytes, 0, bytes.length, false);
      value = number ? figure.value() : Double.NaN;
      look = number || kind == CellKind.NUMBER ? Look.NUMBER : Look.ofOther(text);
    }
    return look;
  }

  public boolean is(Look wanted) {
    return look() == wanted;
  }

  public boolean isTyped() {
    return look().isTyped();
  }

  /** NaN unless it is a number. */
  public double value() {
    return is(Look.NUMBER) ? value : Double.NaN;
  }

  /** Chinese and Japanese have no spaces, and about two characters to a word. */
  public int words() {
    int ideographs = (int) text.chars().filter(Character::isIdeographic).count();
    return StringUtils.countMatches(text, ' ') + Math.max(1, ideographs / 2);
  }

  public boolean isYear() {
    return isYear(value()) && text.startsWith(Integer.toString((int) value));
  }

  public static boolean isYear(double number) {
    return number >= FIRST_YEAR && number <= LAST_YEAR && number == Math.rint(number);
  }

  /** A number or boolean that cannot be a column's name. A year or a date can be one. */
  public boolean isMeasure() {
    return is(Look.BOOLEAN) || (is(Look.NUMBER) && !isYear());
  }

  /** Such as A17, ORD-2, or an address for mail or the web. */
  public boolean isCode() {
    return text.indexOf(' ') < 0 && (StringUtils.containsAny(text, "0123456789") || isAddress());
  }

  /** The pattern that this cell shares with other codes of the same kind. */
  String stem() {
    return isAddress() ? "@" : StringUtils.replaceChars(text, "0123456789", "");
  }

  private boolean isAddress() {
    int at = text.indexOf('@');
    return (at > 0 && text.lastIndexOf('.') > at) || text.contains("://");
  }
}
