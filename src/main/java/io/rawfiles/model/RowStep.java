package io.rawfiles.model;

import java.io.IOException;

/** A cursor over another's rows, which it ends and closes with itself. */
public abstract class RowStep implements RowCursor {
  protected final RowCursor rows;

  protected RowStep(RowCursor rows) {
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
