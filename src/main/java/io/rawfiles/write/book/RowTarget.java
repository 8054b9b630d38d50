package io.rawfiles.write.book;

import java.io.Closeable;
import java.io.IOException;

/**
 * Where rows go: a new sheet, or a part of an old one. The caller appends the cells to the draft.
 */
public interface RowTarget extends Closeable {
  String sheetName();

  /** Whether the first row is to be the names of the columns. */
  boolean takesHeader();

  /** The column of the sheet that each of the table's goes to. */
  int[] columns();

  /** The styles of the cells that the next row replaces, for each of the table's columns. */
  int[] nextStyles() throws IOException;

  /** Returns the row's number. */
  long startRow() throws IOException;

  /** Writes the cells that are not the table's and lie left of a column. */
  default void moveTo(int column) throws IOException {}

  void endRow() throws IOException;

  /** The widths that suit the table's columns, in digits. */
  void finish(int[] widths) throws IOException;

  @Override
  default void close() throws IOException {}
}
