package io.rawfiles.reshape;

import io.rawfiles.model.Row;
import io.rawfiles.text.WhiteSpace;

/** How deep a row lies: by its first column, then its indentation, then its outline level. */
record Depth(int column, int indent, int outline) {
  /** The row must have a value. */
  static Depth of(Row filled) {
    Row row = WiderRow.firstValue(filled.unfilled()) < 0 ? filled : filled.unfilled();
    int cell = Math.max(0, WiderRow.firstValue(row));
    int spaces = WhiteSpace.skip(row.bytes(), row.start(cell), row.end(cell)) - row.start(cell);
    return new Depth(row.column(cell), row.firstStyle().indent() + spaces, row.outlineLevel());
  }

  boolean isBelow(Depth other) {
    if (column != other.column) {
      return column > other.column;
    }
    return indent != other.indent ? indent > other.indent : outline > other.outline;
  }
}
