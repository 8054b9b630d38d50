package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Trims values and turns {@code nullValue} into null. A value trimmed to nothing is null too. */
final class CleanedValues implements RowCursor {
  private final RowCursor rows;
  private final ReadOptions.Values options;
  private final byte @Nullable [] nullValue;

  private CleanedValues(RowCursor rows, ReadOptions.Values options) {
    this.rows = rows;
    this.options = options;
    this.nullValue = options.nullValue() == null ? null : options.nullValue().getBytes(UTF_8);
  }

  static RowCursor of(RowCursor rows, ReadOptions.Values options) {
    boolean cleans = options.nullValue() != null || options.trimLeading() || options.trimTrailing();
    return cleans ? new CleanedValues(rows, options) : rows;
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row != null) {
      // The last cell of a spoilt line is raw text, not a value.
      for (int cell = row.size() - (row.fault() == null ? 1 : 2); cell >= 0; cell--) {
        clean(row, cell);
      }
    }
    return row;
  }

  private void clean(Row row, int cell) {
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
    if (trimmedAway
        || (nullValue != null
            && Arrays.equals(bytes, start, end, nullValue, 0, nullValue.length))) {
      row.remove(cell, cell + 1);
    } else {
      row.narrow(cell, start, end);
    }
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
