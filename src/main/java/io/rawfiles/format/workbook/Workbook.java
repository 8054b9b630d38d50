package io.rawfiles.format.workbook;

import io.rawfiles.format.SheetFacts;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/**
 * What each workbook format supplies. The package {@code select} chooses sheets and cells from it.
 */
public interface Workbook extends Closeable {
  /** The name that {@code inspect} shows, such as "xlsx". */
  String format();

  List<Sheet> sheets();

  /** Whether the first sheet is the one that people mean, when several hold a table. */
  default boolean firstSheetLeads() {
    return true;
  }

  /** The number of the last row that a sheet of this format can have. */
  default long rowLimit() {
    return 1 << 20;
  }

  /**
   * The sheet's rows from column A. Rows without a value may be returned or left out. A cursor may
   * be closed early, and then another opened on any sheet.
   */
  RowCursor rows(Sheet sheet) throws IOException;

  /** Rarely asked for, but then perhaps while the sheet's rows are being read. */
  List<CellRangeAddress> mergedRanges(Sheet sheet) throws IOException;

  /** The number of the last row that stays in view. Known once the first row has been read. */
  default int frozenRows(Sheet sheet) {
    return 0;
  }

  /** Null if the format's reader supplies no facts. Perhaps asked for while rows are being read. */
  default @Nullable SheetFacts facts(Sheet sheet) throws IOException {
    return null;
  }

  /** The tables and defined names. Perhaps asked for while a sheet's rows are being read. */
  List<NamedRange> namedRanges() throws IOException;
}
