package io.rawfiles.checkpoint;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The columns kept at a {@code schemaLocation}. */
public final class SchemaFile {
  private static final String FILE = "schema";

  /** The columns from the files' headers, and those from {@code key=value} folders. */
  public record Schema(List<Column> columns, List<Column> folderColumns) {}

  private final JsonFolder folder;

  public SchemaFile(Configuration hadoop, String location) {
    folder = new JsonFolder(hadoop, location);
  }

  /** Null before the first run. */
  public @Nullable Schema read() {
    return folder.readNewest(FILE, Schema.class);
  }

  /** Gives the kept columns the types that a reload gave to the table. */
  public void keepTypes(List<Column> loaded) {
    Schema kept = read();
    if (kept == null) {
      return;
    }
    Schema typed = new Schema(typed(kept.columns(), loaded), typed(kept.folderColumns(), loaded));
    if (!typed.equals(kept)) {
      write(typed);
    }
  }

  private static List<Column> typed(List<Column> kept, List<Column> loaded) {
    Map<String, ColumnType> types = new HashMap<>();
    loaded.forEach(column -> types.put(column.name(), column.type()));
    return kept.stream().map(old -> old.as(types.getOrDefault(old.name(), old.type()))).toList();
  }

  /** Takes back the last {@link #write}. */
  public void undo() {
    folder.deleteNewest(FILE);
  }

  public void write(Schema schema) {
    folder.createNext(FILE, schema);
  }
}
