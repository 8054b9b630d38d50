package io.rawfiles.cli;

import io.rawfiles.report.Inspection;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The rows of {@code operation=inspect}, laid out for a person. */
final class InspectionReport {
  private static final int MOST_NAMES = 30;
  private static final int MOST_ROWS = 20;
  private static final int MOST_TEXT = 70;

  private final List<Inspection> entries;
  private final int commonPathLength;

  InspectionReport(List<Inspection> entries) {
    this.entries = entries;
    String common =
        StringUtils.getCommonPrefix(entries.stream().map(e -> path(e)).toArray(String[]::new));
    this.commonPathLength = common.lastIndexOf('/') + 1;
  }

  /** A line per file or sheet, with what there is to say about it beneath. */
  List<String> lines() {
    if (entries.isEmpty()) {
      return List.of();
    }
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("STATUS", "FILE", "FORMAT", "SHEET", "SEPARATOR", "HEADER ROW", "ROWS"));
    entries.stream().map(this::cells).forEach(table::add);
    List<String> aligned = Terminal.align(table, "  ");
    List<String> lines = new ArrayList<>(List.of(aligned.get(0)));
    for (int i = 0; i < entries.size(); i++) {
      lines.add(aligned.get(i + 1));
      notes(entries.get(i)).forEach(note -> lines.add("        " + Terminal.safe(note)));
    }
    lines.add("");
    if (!tableColumns().isEmpty()) {
      lines.add("Columns: " + Terminal.safe(listed(tableColumns())));
    }
    return lines;
  }

  private List<String> cells(Inspection entry) {
    String separator = text(entry.separator());
    return List.of(
        entry.status(),
        path(entry).substring(commonPathLength),
        text(entry.format()),
        text(entry.sheetName()),
        separator.equals("\t") ? "tab" : separator,
        text(entry.headerRow()),
        text(entry.rowCount()));
  }

  private static List<String> notes(Inspection entry) {
    List<String> notes = new ArrayList<>();
    if (!names(entry.extraColumns()).isEmpty()) {
      notes.add("not in the table: " + listed(names(entry.extraColumns())));
    }
    if (entry.message() != null) {
      notes.add(entry.message());
    }
    entry.leftOut().stream()
        .limit(MOST_ROWS)
        .forEach(
            row ->
                notes.add(
                    "  %d (%s): %s"
                        .formatted(
                            row.rowNumber(),
                            row.reason(),
                            StringUtils.abbreviate(row.text(), MOST_TEXT))));
    return notes;
  }

  /** Any file's columns, less those that the table lacks and with those that the file lacks. */
  private List<String> tableColumns() {
    Set<String> columns = new LinkedHashSet<>();
    withStatus("ok")
        .findFirst()
        .ifPresent(
            entry -> {
              columns.addAll(names(entry.columns()));
              names(entry.extraColumns()).forEach(columns::remove);
              columns.addAll(names(entry.missingColumns()));
            });
    return List.copyOf(columns);
  }

  long errors() {
    return withStatus("error").count();
  }

  boolean foundNoTable() {
    return errors() == 0 && withStatus("ok").findAny().isEmpty();
  }

  String summary() {
    long files = entries.stream().map(InspectionReport::path).distinct().count();
    List<String> counts =
        Stream.of("ok", "empty", "skipped", "error")
            .filter(status -> withStatus(status).findAny().isPresent())
            .map(status -> withStatus(status).count() + " " + status)
            .toList();
    long rows = withStatus("ok").mapToLong(entry -> Objects.requireNonNull(entry.rowCount())).sum();
    return Terminal.count(files, "file")
        + (entries.size() > files ? " with " + Terminal.count(entries.size(), "table") : "")
        + (counts.isEmpty() ? "" : ": " + String.join(", ", counts))
        + (errors() > 0
            ? ". A read would fail."
            : ". A read would return " + Terminal.count(rows, "row") + ".");
  }

  private Stream<Inspection> withStatus(String status) {
    return entries.stream().filter(entry -> entry.status().equals(status));
  }

  private static String path(Inspection entry) {
    return URI.create(entry.filePath()).getPath();
  }

  private static String text(@Nullable Object value) {
    return Objects.toString(value, "-");
  }

  private static List<String> names(@Nullable List<String> names) {
    return names == null ? List.of() : names;
  }

  private static String listed(List<String> names) {
    int rest = names.size() - MOST_NAMES;
    return rest > 0
        ? String.join(", ", names.subList(0, MOST_NAMES)) + " and " + rest + " more"
        : String.join(", ", names);
  }
}
