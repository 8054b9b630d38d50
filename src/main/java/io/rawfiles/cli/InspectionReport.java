package io.rawfiles.cli;

import io.rawfiles.report.Answer;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Inspections;
import io.rawfiles.report.QuestionEntry;
import io.rawfiles.text.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The rows of {@code operation=inspect}, laid out for a person. Like questions share answers. */
final class InspectionReport {
  private static final int MOST_NAMES = 30;
  private static final int MOST_ROWS = 20;
  private static final int MOST_TEXT = 70;

  private final Inspections folder;

  /** The file beneath which each kind of question has its answers. */
  private final Map<List<String>, String> answered = new HashMap<>();

  private final Map<String, String> suggested = new HashMap<>();

  InspectionReport(Inspections folder) {
    this.folder = folder;
  }

  /** A line per file or sheet, with what there is to say about it beneath. */
  List<String> lines(List<String> columns) {
    List<Inspection> entries = folder.tables();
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
      Stream.concat(remarks(entries.get(i)).stream(), leftOut(entries.get(i)))
          .forEach(note -> lines.add("        " + Terminal.safe(note)));
    }
    lines.add("");
    if (!columns.isEmpty()) {
      lines.add("Columns: " + Terminal.safe(Printable.listed(columns, MOST_NAMES)));
    }
    return lines;
  }

  private List<String> cells(Inspection entry) {
    return Stream.of(
            entry.status(),
            folder.nameOf(entry),
            entry.format(),
            entry.sheetName(),
            "\t".equals(entry.separator()) ? "tab" : entry.separator(),
            entry.headerRow(),
            entry.rowCount())
        .map(value -> Objects.toString(value, "-"))
        .toList();
  }

  /** The table's questions or notices, and its suggestions. */
  List<String> remarks(Inspection entry) {
    List<String> notes = new ArrayList<>();
    List<String> extra = Objects.requireNonNullElse(entry.extraColumns(), List.of());
    if (!extra.isEmpty()) {
      notes.add("not in the table: " + Printable.listed(extra, MOST_NAMES));
    }
    if (entry.questions().isEmpty() && entry.message() != null) {
      notes.add(entry.message());
    }
    for (QuestionEntry question : entry.questions()) {
      String first =
          question.fixes().isEmpty()
              ? null
              : answered.putIfAbsent(question.likeness(), folder.nameOf(entry));
      notes.add(
          question.text() + (first == null ? "" : " The answers are those for " + first + "."));
      if (first == null) {
        question.fixes().forEach(fix -> notes.add("  " + worded(fix)));
      }
    }
    for (Answer suggestion : entry.suggestions()) {
      String first = suggested.putIfAbsent(suggestion.options(), folder.nameOf(entry));
      notes.add(
          first == null
              ? "suggestion: " + worded(suggestion)
              : "the same suggestion as for " + first);
    }
    return notes;
  }

  private static String worded(Answer fix) {
    return (fix.condition().isEmpty() ? "Add " : fix.condition() + ", add ") + fix.arguments();
  }

  private static Stream<String> leftOut(Inspection entry) {
    return entry.leftOut().stream()
        .limit(MOST_ROWS)
        .map(
            row ->
                "  %d (%s): %s"
                    .formatted(
                        row.rowNumber(),
                        row.reason(),
                        StringUtils.abbreviate(row.text(), MOST_TEXT)));
  }
}
