package io.rawfiles.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.text.Utf8Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The whole rows in the first bytes of a text, below those that {@code skipRows} skips. */
final class FirstRows implements RowCursor {
  private final CsvTokenizer rows;
  private final boolean whole;
  private final long skipped;
  private boolean any;

  FirstRows(byte[] head, boolean whole, Dialect dialect) {
    Utf8Text text = new Utf8Text(new ByteArrayInputStream(head), UTF_8);
    this.rows = new CsvTokenizer(text, dialect, head.length + 1);
    this.whole = whole;
    this.skipped = dialect.options().skippedLines();
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      Row row = rows.next();
      while (row != null && row.number() <= skipped) {
        row = rows.next();
      }
      boolean cut = row != null && any && !whole && LineEnd.of(row) == LineEnd.NONE;
      any = true;
      return cut ? null : row;
    } catch (ReadException reportedByTheRead) {
      return null;
    }
  }

  @Override
  public void close() {}
}
