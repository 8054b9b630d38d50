package io.rawfiles.format;

import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import org.jspecify.annotations.Nullable;

/** Gives the facts about the cells of one sheet's rows. */
public interface SheetFacts {
  SheetFacts NONE = (row, column, fact) -> null;

  /** The column is counted in the sheet, whatever reshaping has made of the row. */
  @Nullable String of(Row row, int column, Origin fact);

  static ReadException notSupplied(String what, String format) {
    return ReadException.fault(
        "%s is asked for, which the reader of this %s file does not supply".formatted(what, format),
        "Save the file as xlsx, or give it a rule that does not ask for that");
  }
}
