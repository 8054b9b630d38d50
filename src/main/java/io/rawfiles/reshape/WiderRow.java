package io.rawfiles.reshape;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.schema.Header;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A row with added columns behind the table's own. One instance is filled again and again. */
final class WiderRow {
  private final Row row = new Row(Limits.NONE);
  private final int own;
  private final int added;

  /** {@code header} has the added columns last. */
  WiderRow(Header header, int added) {
    this.own = header.width() - added;
    this.added = added;
  }

  /** A value past the table's own columns stays one that has no place. */
  Row of(Row source, List<byte @Nullable []> values) {
    int cells = source.size();
    int inside = cells;
    while (inside > 0
        && (source.column(inside - 1) >= own || (inside == cells && source.fault() != null))) {
      inside--;
    }
    row.startAs(source, inside, own + added);
    for (int i = 0; i < added; i++) {
      byte[] value = values.get(i);
      if (value != null) {
        row.add(own + i, CellKind.TEXT, value, 0, value.length);
      }
    }
    for (int cell = inside; cell < cells; cell++) {
      row.addFrom(source, cell, Math.max(source.column(cell), own) + added);
    }
    int past = own + added;
    row.setOrigins(
        inside == cells
            ? IntUnaryOperator.identity()
            : column -> column < past ? column : column - added);
    return row;
  }
}
