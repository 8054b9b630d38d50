package io.rawfiles.model;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet or text file, top to bottom. Every format is read through this. */
public interface RowCursor extends Closeable {
  /**
   * Returns the next row, which the caller may change and which is valid until the next call, or
   * null at the end. The end is reported only once the input is known to be whole.
   *
   * @throws IOException if the content is damaged; failures of the store are {@link ReadException}s
   */
  @Nullable Row next() throws IOException;

  /** Ends the reading early. If a checksum covers the rows so far, reads on to check it. */
  default void skipRest() throws IOException {}

  /** A cursor over another's rows, which it ends and closes with itself. */
  abstract class Step implements RowCursor {
    protected final RowCursor rows;

    protected Step(RowCursor rows) {
      this.rows = rows;
    }

    @Override
    public void skipRest() throws IOException {
      rows.skipRest();
    }

    @Override
    public void close() throws IOException {
      rows.close();
    }
  }
}
