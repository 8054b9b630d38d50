package io.rawfiles.excel;

import io.rawfiles.model.Limits;
import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The read options that concern workbooks. */
public record WorkbookOptions(Sheets sheets, Cells cells, @Nullable String password, Limits limits)
    implements Serializable {

  public static final WorkbookOptions DEFAULT =
      new WorkbookOptions(
          new Sheets(null, null, false),
          new Cells(false, Locale.US, false, false),
          null,
          Limits.DEFAULT);

  /** Which part of a workbook is read. */
  public record Sheets(@Nullable String sheetName, @Nullable String dataAddress, boolean regex)
      implements Serializable {}

  /** How its cells become text. */
  public record Cells(boolean displayed, Locale locale, boolean nullForErrors, boolean fillMerged)
      implements Serializable {}

  /** Leaves the password out. */
  @Override
  public String toString() {
    return sheets + ", " + cells + ", " + limits;
  }
}
