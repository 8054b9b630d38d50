package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ValueOptions;
import io.rawfiles.text.WhiteSpace;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Trims values and turns {@code nullValue} into null. White space alone becomes null too, and a row
 * of nothing else an empty row.
 */
public final class CleanedValues extends RowCursor.Step {
  private final ValueOptions options;
  private final byte[][] nullValues;

  private CleanedValues(RowCursor rows, ValueOptions options) {
    super(rows);
    this.options = options;
    this.nullValues =
        options.nullValues().stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
  }

  public static RowCursor of(RowCursor rows, ValueOptions options) {
    return options.changesText() ? new CleanedValues(rows, options) : rows;
  }

  @Override
  public @Nullable Row next() throws IOException {
    long emptyRows = 0;
    for (Row row = rows.next(); row != null; row = rows.next()) {
      emptyRows += row.emptyRowsAbove();
      boolean hasText = row.fault() != null;
      // The last cell of a malformed line is raw text, not a value.
      for (int cell = row.size() - (row.fault() == null ? 1 : 2); cell >= 0; cell--) {
        hasText |= clean(row, cell);
      }
      if (hasText) {
        row.setEmptyRowsAbove(emptyRows);
        return row;
      }
      emptyRows++;
    }
    return null;
  }

  /** Returns false if the cell was only white space. */
  private boolean clean(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = row.start(cell);
    int end = row.end(cell);
    if (options.trimLeading()) {
      start = WhiteSpace.skip(bytes, start, end);
    }
    if (options.trimTrailing()) {
      end = WhiteSpace.skipBack(bytes, start, end);
    }
    boolean trimmedAway = start == end && row.end(cell) > row.start(cell);
    boolean isNull = trimmedAway;
    for (byte[] nullValue : nullValues) {
      isNull |= Arrays.equals(bytes, start, end, nullValue, 0, nullValue.length);
    }
    if (isNull) {
      row.remove(cell, cell + 1);
    } else {
      row.narrow(cell, start, end);
    }
    return !trimmedAway;
  }
}
