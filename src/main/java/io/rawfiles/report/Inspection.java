package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.ColumnMatch;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A row of {@code operation=inspect}: what a read would make of one table of a file. */
public record Inspection(
    String filePath,
    String fileName,
    String status,
    @Nullable String format,
    @Nullable String sheetName,
    @Nullable String separator,
    @Nullable Long headerRow,
    @Nullable List<String> columns,
    @Nullable List<String> missingColumns,
    @Nullable List<String> extraColumns,
    @Nullable Long rowCount,
    @Nullable String message,
    @Nullable Long firstRow,
    @Nullable Long lastRow,
    List<LeftOut> leftOut,
    List<String> unreadSheets,
    long hiddenRows,
    List<Answer> fixes,
    List<QuestionEntry> questions,
    List<Answer> suggestions,
    @Nullable Integer tableIndex,
    @Nullable String title)
    implements Serializable {

  /** A row that has values and is not returned. */
  public record LeftOut(long rowNumber, String reason, String text) implements Serializable {}

  static Inspection of(ListedFile file, Outcome outcome) {
    ReadException error = outcome.error();
    Optional<ColumnMatch> match = Optional.ofNullable(outcome.match());
    return new Inspection(
        outcome.file().withinUri(file.uri()),
        outcome.file().name(),
        outcome.status().name().toLowerCase(Locale.ROOT),
        outcome.format(),
        outcome.sheet(),
        outcome.separator(),
        match.map(found -> found.header().firstRow()).map(row -> row.number()).orElse(null),
        match.map(ColumnMatch::columns).orElse(null),
        match.map(ColumnMatch::missing).orElse(null),
        match.map(ColumnMatch::extra).orElse(null),
        error == null ? outcome.rows() : null,
        outcome.message(),
        outcome.firstRow() == 0 ? null : outcome.firstRow(),
        outcome.lastRow() == 0 || error != null ? null : outcome.lastRow(),
        outcome.leftOut().stream()
            .map(row -> new LeftOut(row.number(), row.reason().toString(), row.text()))
            .toList(),
        outcome.unreadSheets(),
        outcome.hiddenRows(),
        error == null ? List.of() : Answer.of(error.fixes(), error),
        outcome.questions().stream().map(QuestionEntry::of).toList(),
        outcome.suggestions().stream()
            .map(fix -> new Answer(fix.condition(), fix.toJson(), null))
            .toList(),
        outcome.tableIndex(),
        outcome.title());
  }

  /** The path as people write it, not encoded. */
  public String path() {
    return URI.create(filePath).getPath();
  }

  public boolean is(Outcome.Status other) {
    return status.equalsIgnoreCase(other.name());
  }
}
