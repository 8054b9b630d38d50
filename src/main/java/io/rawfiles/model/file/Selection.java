package io.rawfiles.model.file;

import org.jspecify.annotations.Nullable;

/**
 * One table to read from a file: a text file, or all or part of a sheet.
 *
 * @param sheet null for delimited text
 * @param firstRow from 1; 0 if the user named no row, so that the header must be found
 * @param lastRow inclusive
 * @param firstColumn from 0
 * @param lastColumn inclusive
 */
public record Selection(
    @Nullable Sheet sheet, long firstRow, long lastRow, int firstColumn, int lastColumn) {

  public static Selection whole(@Nullable Sheet sheet) {
    return new Selection(sheet, 0, Long.MAX_VALUE, 0, Integer.MAX_VALUE);
  }

  public @Nullable String sheetName() {
    return sheet == null ? null : sheet.name();
  }
}
