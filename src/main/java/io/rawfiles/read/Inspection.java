package io.rawfiles.read;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a read would make of one text file or selected sheet. Null is what is not known. */
public record Inspection(
    Status status,
    @Nullable String format,
    @Nullable String sheetName,
    @Nullable String separator,
    @Nullable Long headerRow,
    @Nullable List<String> columns,
    @Nullable List<String> missingColumns,
    @Nullable List<String> extraColumns,
    @Nullable Long rowCount,
    @Nullable String message)
    implements Serializable {

  /** {@link #ERROR} means that a read with the same options would stop there. */
  public enum Status {
    OK,
    EMPTY,
    SKIPPED,
    ERROR
  }
}
