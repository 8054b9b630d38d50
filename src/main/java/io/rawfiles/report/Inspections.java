package io.rawfiles.report;

import io.rawfiles.model.Column;
import io.rawfiles.read.Outcome;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.text.Printable;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The inspection of a whole folder, as people are told of it. */
public final class Inspections {
  private final List<Inspection> tables;
  private final int commonLength;

  public Inspections(List<Inspection> tables) {
    this.tables = tables;
    String common =
        StringUtils.getCommonPrefix(tables.stream().map(Inspection::path).toArray(String[]::new));
    this.commonLength = common.lastIndexOf('/') + 1;
  }

  public List<Inspection> tables() {
    return tables;
  }

  /** The table's file, below the folder that holds them all. */
  public String nameOf(Inspection table) {
    return table.path().substring(commonLength);
  }

  public Stream<Inspection> with(Outcome.Status status) {
    return tables.stream().filter(table -> table.is(status));
  }

  public boolean wouldFail() {
    return with(Outcome.Status.ERROR).findAny().isPresent();
  }

  /** If no file has a table, only a read can say whether that is an error, and why. */
  public void requireReadable(FolderRequest request, @Nullable List<Column> schema) {
    if (!wouldFail() && with(Outcome.Status.OK).findAny().isEmpty()) {
      Shape.find(request.withOperation("read"), schema, false);
    }
  }

  /** Such as "3 files: 2 ok, 1 error. A read would fail." */
  public String summary() {
    long files = tables.stream().map(Inspection::filePath).distinct().count();
    List<String> counts =
        Stream.of(Outcome.Status.values())
            .filter(status -> with(status).findAny().isPresent())
            .map(
                status ->
                    String.format(Locale.ROOT, "%,d %s", with(status).count(), status)
                        .toLowerCase(Locale.ROOT))
            .toList();
    long rows =
        with(Outcome.Status.OK).mapToLong(table -> Objects.requireNonNull(table.rowCount())).sum();
    return Printable.count(files, "file")
        + (tables.size() > files ? " with " + Printable.count(tables.size(), "table") : "")
        + (counts.isEmpty() ? "" : ": " + String.join(", ", counts))
        + (wouldFail()
            ? ". A read would fail."
            : ". A read would return " + Printable.count(rows, "row") + ".");
  }
}
