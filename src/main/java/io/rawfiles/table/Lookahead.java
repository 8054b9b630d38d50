package io.rawfiles.table;

import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.TextRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor whose coming rows can be looked at. It keeps only the rows that were asked for. */
public final class Lookahead implements RowCursor {
  /** Keeps a search through very long rows from filling the heap. */
  private static final long MOST_BYTES = 32 << 20;

  private static final int BYTES_PER_CELL = 13;

  private final RowCursor rows;
  private final List<Row> kept = new ArrayList<>();
  private long keptBytes;
  private boolean ended;

  public Lookahead(RowCursor rows) {
    this.rows = rows;
  }

  /** The row that many ahead of the next; null past the end, or if it is too far to keep. */
  public @Nullable Row peek(int ahead) throws IOException {
    while (kept.size() <= ahead && (kept.isEmpty() || keptBytes < MOST_BYTES)) {
      Row row = read();
      if (row == null) {
        return null;
      }
      // Nothing is read past a row that fills the allowance alone, so it needs no copy.
      kept.add(weight(row) < MOST_BYTES ? row.copy() : row);
      keptBytes += weight(row);
    }
    return ahead < kept.size() ? kept.get(ahead) : null;
  }

  /** Forgets the rows already looked at that lie outside the range. */
  public void restrict(TextRange range) {
    kept.removeIf(row -> !range.contains(row.number()));
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (kept.isEmpty()) {
      return read();
    }
    Row row = kept.remove(0);
    keptBytes -= weight(row);
    return row;
  }

  private @Nullable Row read() throws IOException {
    Row row = ended ? null : rows.next();
    ended = row == null;
    return row;
  }

  private static long weight(Row row) {
    return row.spanLength() + (long) BYTES_PER_CELL * row.size();
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
