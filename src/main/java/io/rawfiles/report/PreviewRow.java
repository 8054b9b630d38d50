package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Role;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code operation=preview}: a row of a file, with its role.
 *
 * @param cells by column, with null for an empty one
 */
public record PreviewRow(
    String filePath,
    @Nullable String sheetName,
    @Nullable Integer tableIndex,
    long rowNumber,
    String role,
    @Nullable String reason,
    List<@Nullable String> cells)
    implements Serializable {

  static Stream<PreviewRow> of(ListedFile file, Outcome table) {
    String path = table.file().withinUri(file.uri());
    return table.preview().stream()
        .map(
            row ->
                new PreviewRow(
                    path,
                    table.sheet(),
                    table.tableIndex(),
                    row.number(),
                    row.role().toString(),
                    row.reason(),
                    row.cells()));
  }

  public boolean isRecord() {
    return role.equals(Role.RECORD.toString());
  }

  /** The column of the one value of a title, heading or note; -1 for any other row. */
  public int loneColumn() {
    int[] filled = IntStream.range(0, cells.size()).filter(i -> !cell(i).isEmpty()).toArray();
    return filled.length == 1 && !isRecord() && !role.equals(Role.HEADER.toString())
        ? filled[0]
        : -1;
  }

  public String cell(int column) {
    return column < cells.size() ? Objects.toString(cells.get(column), "") : "";
  }

  public PreviewRow withCells(List<@Nullable String> others) {
    return new PreviewRow(filePath, sheetName, tableIndex, rowNumber, role, reason, others);
  }
}
