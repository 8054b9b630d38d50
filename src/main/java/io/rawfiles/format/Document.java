package io.rawfiles.format;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.Source;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.address.CellRange;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file of any format, opened under the user's options. It does not close its source. */
public interface Document extends Closeable {
  /**
   * The visible sheets after the first, if no option chose among them.
   *
   * @param firstLeads whether the first is the one that people mean, when several hold a table
   * @param rowLimit the last row of a sheet; a table that reaches it may go on in the next
   */
  record Unchosen(List<Sheet> sheets, boolean firstLeads, long rowLimit) {}

  /** A file inside an archive. */
  record Member(String name, Supplier<Source> opener) {}

  /** The name that {@code inspect} shows. */
  String format();

  /** What stands between fields, if anything does. */
  default @Nullable String separator() {
    return null;
  }

  /** Whether damage may come to light only after rows have been returned. */
  default boolean showsDamageLate() {
    return true;
  }

  /** From now on, the open cursor returns only a range that {@link Format#survey} established. */
  default void restrict(TextRange range) throws IOException {}

  /** The data rows of a table, with the faults that only show against its header's last row. */
  default RowCursor checked(RowCursor data, Row header) {
    return data;
  }

  /** The files to read in place of this one, if it is an archive. */
  default List<Member> members() throws IOException {
    return List.of();
  }

  /** Known once {@link #selections} has been asked for. */
  default Unchosen unchosen() {
    return new Unchosen(List.of(), true, Long.MAX_VALUE);
  }

  default List<CellRange> merges(Selection selection) throws IOException {
    return List.of();
  }

  /** How many rows stay in view when the sheet scrolls. Known once its first row has been read. */
  default long frozenRows(Selection selection) {
    return 0;
  }

  /** The ranges of the sheet's filter and of Excel's own tables, each from its row of names. */
  default List<CellRange> declaredTables(Selection selection) throws IOException {
    return List.of();
  }

  /** The facts about the selection's cells that the options want; null if the format has none. */
  default @Nullable SheetFacts facts(Selection selection) throws IOException {
    return null;
  }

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
