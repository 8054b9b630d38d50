package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of {@code operation=listTables}. */
public record TableEntry(
    String filePath,
    @Nullable String sheetName,
    int tableIndex,
    @Nullable String title,
    @Nullable String range,
    @Nullable List<String> columns,
    long rowCount)
    implements Serializable {

  /** Nothing for a sheet without a table. */
  static Stream<TableEntry> of(ListedFile file, FoundTable found) {
    Outcome table = found.outcome();
    return Stream.ofNullable(table.tableIndex())
        .map(
            index ->
                new TableEntry(
                    table.file().withinUri(file.uri()),
                    table.sheet(),
                    index,
                    table.title(),
                    table.range(),
                    found.columns(),
                    table.tableRows()));
  }
}
