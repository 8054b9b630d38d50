package io.rawfiles.survey;

import io.rawfiles.checkpoint.SchemaFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns that {@code schemaLocation} keeps from run to run. They only ever grow. */
final class KeptColumns {
  private final FolderRequest request;
  private final @Nullable SchemaFile file;
  private final SchemaFile.@Nullable Schema stored;

  KeptColumns(FolderRequest request, boolean wanted) {
    String location = wanted ? request.options().streaming().schemaLocation() : null;
    this.request = request;
    this.file = location == null ? null : new SchemaFile(request.sessionHadoop(), location);
    this.stored = file == null ? null : file.read();
  }

  boolean exist() {
    return stored != null;
  }

  /** Those that headers gave. */
  List<Column> fromFiles() {
    return stored == null ? List.of() : stored.columns();
  }

  /** The kept folder columns, then any that may be added. */
  List<Column> fromFolders() {
    if (stored == null) {
      return FolderColumns.infer(request);
    }
    return request.options().headers().merge()
        ? Shape.joined(stored.folderColumns(), FolderColumns.infer(request))
        : stored.folderColumns();
  }

  /** Adds the new ones. A kept type stays, even where a hint or a schema overrides it this time. */
  void keep(List<Column> fromFiles, List<Column> fromFolders) {
    List<Column> unlimited =
        fromFiles.stream().map(c -> c.type().length() > 0 ? c.as(ColumnType.STRING) : c).toList();
    SchemaFile.Schema schema =
        new SchemaFile.Schema(
            Shape.joined(fromFiles(), unlimited),
            Shape.joined(stored == null ? List.of() : stored.folderColumns(), fromFolders));
    if (file != null && !schema.equals(stored)) {
      file.write(schema);
    }
  }
}
