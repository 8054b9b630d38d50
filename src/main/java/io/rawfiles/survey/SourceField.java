package io.rawfiles.survey;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.read.Outcome;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The fields that say where a row came from: {@code _metadata}, or the {@code sourceColumn}. */
public enum SourceField {
  FILE_PATH(ColumnType.Kind.STRING),
  FILE_NAME(ColumnType.Kind.STRING),
  FILE_SIZE(ColumnType.Kind.BIGINT),
  FILE_MODIFICATION_TIME(ColumnType.Kind.TIMESTAMP),
  SHEET_NAME(ColumnType.Kind.STRING),
  ROW_NUMBER(ColumnType.Kind.BIGINT);

  private final ColumnType.Kind kind;

  SourceField(ColumnType.Kind kind) {
    this.kind = kind;
  }

  public static SourceField named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  public Column column() {
    return new Column(name().toLowerCase(Locale.ROOT), ColumnType.of(kind));
  }

  /** Whether it is known without opening the file. */
  public boolean isListed() {
    return this != SHEET_NAME && this != ROW_NUMBER;
  }

  /** The text that is the same for all rows of a sheet. */
  @Nullable String text(ListedFile file, @Nullable Outcome table) {
    return switch (this) {
      case FILE_PATH -> table == null ? file.uri() : table.file().withinUri(file.uri());
      case FILE_NAME -> table == null ? file.name() : table.file().name();
      case FILE_SIZE -> Long.toString(file.size());
      case FILE_MODIFICATION_TIME -> Instant.ofEpochMilli(file.modified()).toString();
      case SHEET_NAME -> table == null ? null : table.sheet();
      case ROW_NUMBER -> null;
    };
  }
}
