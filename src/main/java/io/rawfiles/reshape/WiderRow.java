package io.rawfiles.reshape;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.schema.Header;

/** A row with added columns behind the table's own. One instance is filled again and again. */
final class WiderRow {
  private final Row row = new Row(Limits.NONE);
  private final int own;
  private final int width;

  /** {@code header} has the added columns last. */
  WiderRow(Header header, int added) {
    this.width = header.width();
    this.own = width - added;
    row.setOrigins(header::inFile);
  }

  /**
   * @param values the added cells, in columns counted from the first added one
   */
  Row of(Row source, Row values) {
    // Values past the table's columns, and the rest of a malformed line, stay last.
    int inside = source.size() - (source.fault() == null ? 0 : 1);
    while (inside > 0 && source.column(inside - 1) >= own) {
      inside--;
    }
    row.startAs(source, inside, width);
    for (int cell = 0; cell < values.size(); cell++) {
      row.addFrom(values, cell, own + values.column(cell));
    }
    for (int cell = inside; cell < source.size(); cell++) {
      row.addFrom(source, cell, width + Math.max(0, source.column(cell) - own));
    }
    return row;
  }

  /** The first cell with more than white space; negative for a blank row, which no step fills. */
  static int firstValue(Row row) {
    for (int cell = 0; cell < row.size(); cell++) {
      if (!row.isBlank(cell)) {
        return cell;
      }
    }
    return -1;
  }
}
