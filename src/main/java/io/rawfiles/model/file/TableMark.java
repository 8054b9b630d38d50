package io.rawfiles.model.file;

/**
 * The cells from A1 on that rawfiles wrote to a sheet, as its hidden defined name tells. They hold
 * no titles, notes or totals. Rows that someone added below them may.
 */
public record TableMark(boolean header, long rows, int columns) {
  /** The defined name of a table with or without a header. */
  public static String name(boolean header) {
    return header ? "rawfiles_table" : "rawfiles_rows";
  }
}
