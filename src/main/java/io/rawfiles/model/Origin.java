package io.rawfiles.model;

import java.util.Locale;

/** Where a column's values come from. Most are the values of the key {@code from}. */
public enum Origin {
  /** A column of the file. */
  COLUMN,
  VALUE,
  FILE_NAME,
  FILE_PATH,
  SHEET_NAME,
  TITLE,
  CELL,
  LABEL,
  ROLE,
  LINK,
  COMMENT,
  FILL,
  FONT_COLOR,
  BOLD,
  STRUCK,
  INDENT,
  NUMBER_FORMAT,
  DISPLAYED,
  FORMULA;

  /** Whether it is something that a sheet shows about another column's cell. */
  public boolean isCellFact() {
    return compareTo(LINK) >= 0;
  }

  /** Whether its value may change from row to row of one table. */
  public boolean isPerRow() {
    return this == ROLE || isCellFact();
  }

  /** Whether the value is known without opening the file. */
  public boolean isListed() {
    return this == VALUE || this == FILE_NAME || this == FILE_PATH;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
