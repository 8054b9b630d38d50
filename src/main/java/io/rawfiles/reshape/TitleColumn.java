package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.schema.Header;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each row the title of its table. */
record TitleColumn(RowCursor rows, WiderRow wider, Row title) implements RowCursor {
  static Shaped add(Shaped table, String name, @Nullable String text) {
    Header header = table.header().with(List.of(name), Option.TITLE_COLUMN);
    Row title = new Row(Limits.NONE);
    if (text != null) {
      byte[] bytes = text.getBytes(UTF_8);
      title.add(0, CellKind.TEXT, bytes, 0, bytes.length);
    }
    return new Shaped(header, new TitleColumn(table.rows(), new WiderRow(header, 1), title));
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    if (row == null) {
      return null;
    }
    return wider.of(row, WiderRow.firstValue(row) < 0 ? new Row(Limits.NONE) : title);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
