package io.rawfiles.model;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** A file of any format, opened under the user's options. It does not close its source. */
public interface Document extends Closeable {
  /** One of csv, xlsx, xlsb, xls, html and xml. */
  String format();

  /** Every worksheet, selected or not; none for delimited text. */
  List<Sheet> sheets();

  /** What the options select, in reading order. Options that match nothing are an error. */
  List<Selection> selections() throws IOException;

  /**
   * The rows of a selection that have a value in it, with {@link Row#emptyRowsAbove()} set. Rows
   * and columns keep the numbers that they have in the sheet. One cursor is open at a time.
   */
  RowCursor rows(Selection selection) throws IOException;
}
