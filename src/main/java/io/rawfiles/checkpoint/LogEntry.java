package io.rawfiles.checkpoint;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.rawfiles.model.Column;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * The columns and the files of one batch, or of all batches up to one.
 *
 * @param replaces whether the batch's rows take the place of those that its files gave before
 * @param reloaded the paths of the files that a reload put into it, whose rows always do
 * @param losses in the ledger, the rows that it replaced under the option replaceBy
 */
record LogEntry(
    List<Column> columns,
    List<LoggedFile> files,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean replaces,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Set<String> reloaded,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Receipt.Loss> losses)
    implements Serializable {

  /** An entry that is no batch. */
  static LogEntry of(List<Column> columns, List<LoggedFile> files) {
    return new LogEntry(columns, files, false, Set.of(), List.of());
  }

  LogEntry with(List<LoggedFile> otherFiles) {
    return new LogEntry(columns, otherFiles, replaces, reloaded, losses);
  }

  LogEntry withLosses(List<Receipt.Loss> byKey) {
    return new LogEntry(columns, files, replaces, reloaded, byKey);
  }

  boolean replacesRowsOf(String path) {
    return replaces || reloaded.contains(path);
  }
}
