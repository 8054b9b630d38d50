package io.rawfiles.options;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.options.address.DataAddress;
import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The read options that concern workbooks. */
public record WorkbookOptions(
    Sheets sheets, Cells cells, Facts facts, @Nullable String password, Limits limits)
    implements Serializable {

  public static final WorkbookOptions DEFAULT =
      new WorkbookOptions(
          new Sheets(null, null, false),
          new Cells(false, Locale.US, false, false, false),
          new Facts(Set.of(), StruckText.FAIL),
          null,
          Limits.DEFAULT);

  /** Which part of a workbook is read. */
  public record Sheets(@Nullable String sheetName, @Nullable String dataAddress, boolean regex)
      implements Serializable {}

  /** How its cells become text. */
  public record Cells(
      boolean displayed,
      Locale locale,
      boolean nullForErrors,
      boolean fillMerged,
      boolean nullForMissingResults)
      implements Serializable {}

  /** What becomes of text that is struck through. */
  public enum StruckText {
    /** A cell that is partly struck is a fault. */
    FAIL,
    DROP,
    KEEP
  }

  /** What is read of a cell besides its value. */
  public record Facts(Set<Origin> wanted, StruckText struckText) implements Serializable {}

  /** Leaves the password out. */
  @Override
  public String toString() {
    return sheets + ", " + cells + ", " + limits;
  }

  static WorkbookOptions of(
      OptionValues given, TypeOptions formats, Limits limits, Set<Origin> facts) {
    Sheets sheets =
        new Sheets(
            given.ifSet(Option.SHEET_NAME),
            given.ifSet(Option.DATA_ADDRESS),
            given.get(Option.SHEET_NAME_IS_REGEX));
    DataAddress.check(sheets.sheetName(), sheets.dataAddress(), sheets.regex());
    Cells cells =
        new Cells(
            given.get(Option.CELL_VALUES).equals("displayed"),
            Objects.requireNonNullElse(formats.locale(), Locale.US),
            given.get(Option.USE_NULL_FOR_ERROR_CELLS),
            given.get(Option.FILL_MERGED_CELLS),
            given.get(Option.MISSING_FORMULA_RESULTS).equals("null"));
    return new WorkbookOptions(
        sheets,
        cells,
        new Facts(facts, given.getAs(Option.STRUCK_TEXT, StruckText.class)),
        given.ifSet(Option.WORKBOOK_PASSWORD),
        limits);
  }
}
