package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Option;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.schema.Header;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each row the title of its table. */
record TitleColumn(RowCursor rows, WiderRow wider, List<byte @Nullable []> title)
    implements RowCursor {
  static Shaped add(Shaped table, String name, @Nullable String title) {
    Header header = table.header().with(List.of(name), Option.TITLE_COLUMN);
    List<byte @Nullable []> values =
        Collections.singletonList(title == null ? null : title.getBytes(UTF_8));
    return new Shaped(header, new TitleColumn(table.rows(), new WiderRow(header, 1), values));
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = rows.next();
    return row == null ? null : wider.of(row, title);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
