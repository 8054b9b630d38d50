package io.rawfiles.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Role;
import io.rawfiles.read.Outcome;
import io.rawfiles.report.Answer;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.PreviewRow;
import io.rawfiles.report.Rules;
import io.rawfiles.report.TableStart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.PathText;
import io.rawfiles.text.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One page about a folder, which has no script and loads nothing. */
public final class PreviewPage {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      %s<style>
      %s</style></head><body><main>%s</main></body></html>
      """;
  private static final int MOST_NAMED = 5000;

  private final Html html = new Html();
  private final Rules rules;
  private int named;

  private PreviewPage(FolderView view) {
    this.rules = new Rules(view.folder().tables());
  }

  /** The schema is DDL, or null. */
  public static String html(FolderRequest request, @Nullable String schema) {
    return of(request, FolderView.of(request, request.columnsOf(schema)));
  }

  /** The page names files from the folder down, so it can be sent to someone outside. */
  public static String of(FolderRequest request, FolderView view) {
    String name =
        request.paths().stream()
            .map(path -> PathText.name(StringUtils.stripEnd(PathText.shown(path), "/")))
            .collect(Collectors.joining(", "));
    PreviewPage page = new PreviewPage(view);
    page.html.add("h1", "", name).add("p", "", view.folder().summary()).open("p", "legend");
    Stream.of(Role.values())
        .map(Role::toString)
        .forEach(role -> page.html.add("span", role, role).text(" "));
    page.html.close("p");
    view.groups().forEach(page::group);
    return PAGE.formatted(new Html().add("title", "", name), style(), page.html);
  }

  private static String style() {
    try (InputStream css = PreviewPage.class.getResourceAsStream("page.css")) {
      return new String(Objects.requireNonNull(css).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void group(List<SheetView> sheets) {
    SheetView first = sheets.get(0);
    html.open("section", "").open("h2", "");
    html.add(
        "span", "status " + first.status().name().toLowerCase(Locale.ROOT), label(first.status()));
    html.text(first.name());
    if (sheets.size() > 1) {
      html.add("span", "soft", String.format(Locale.ROOT, " and %,d like it", sheets.size() - 1));
    }
    html.close("h2").add("p", "soft", facts(first));
    for (int table = 0; table < first.tables().size(); table++) {
      int index = table;
      advice(sheets.stream().map(sheet -> sheet.tables().get(index)).toList());
    }
    views(first);
    if (sheets.size() > 1) {
      others(sheets.subList(1, sheets.size()));
    }
    html.close("section");
  }

  private static String label(Outcome.Status status) {
    return switch (status) {
      case OK -> "Reads";
      case EMPTY -> "Empty";
      case SKIPPED -> "Skipped";
      case ERROR -> "Stops the read";
    };
  }

  private static String facts(SheetView sheet) {
    List<String> facts = new ArrayList<>();
    Optional.ofNullable(sheet.tables().get(0).format()).ifPresent(facts::add);
    for (Inspection table : sheet.tables()) {
      if (table.rowCount() != null) {
        facts.add(Printable.count(table.rowCount(), "row"));
        Optional.ofNullable(table.message()).ifPresent(facts::add);
      }
    }
    return String.join(" · ", facts);
  }

  /** For the like tables of a group, which all have the same questions in the same order. */
  private void advice(List<Inspection> like) {
    Inspection first = like.get(0);
    for (int i = 0; i < first.questions().size(); i++) {
      int index = i;
      html.open("div", "question")
          .add("p", "", StringUtils.capitalize(first.questions().get(i).text()));
      answers(like, table -> table.questions().get(index).fixes());
      html.close("div");
    }
    if (!first.suggestions().isEmpty()) {
      html.open("div", "suggestion").add("p", "", "The table may be more useful reshaped.");
      answers(like, Inspection::suggestions);
      html.close("div");
    }
  }

  private void answers(List<Inspection> like, Function<Inspection, List<Answer>> answersOf) {
    List<Answer> answers = answersOf.apply(like.get(0));
    html.open("ul", "");
    for (int i = 0; i < answers.size(); i++) {
      Answer answer = answers.get(i);
      html.open("li", "").text(answer.condition().isEmpty() ? "Set" : answer.condition() + ":");
      answer.settings().forEach(setting -> html.text(" ").add("code", "", setting));
      Rules own = rules.none();
      for (Inspection table : like) {
        own.add(table, answersOf.apply(table).get(i));
      }
      if (own.isSelective()) {
        html.add(
            "span",
            "soft",
            like.size() == 1 ? " or, for this file alone, " : " or, for these files alone, ");
        html.add("code", "", own.toString());
      }
      html.close("li");
    }
    html.close("ul");
  }

  private void others(List<SheetView> sheets) {
    html.open("details", "")
        .add("summary", "", String.format(Locale.ROOT, "%,d more of this layout", sheets.size()));
    int shown = Math.min(sheets.size(), MOST_NAMED - named);
    named += shown;
    for (SheetView sheet : sheets.subList(0, shown)) {
      html.open("details", "").open("summary", "").text(sheet.name() + " ");
      html.add("span", "soft", facts(sheet)).close("summary");
      sheet.tables().stream()
          .flatMap(table -> table.questions().stream())
          .forEach(question -> html.add("p", "question", StringUtils.capitalize(question.text())));
      views(sheet);
      html.close("details");
    }
    if (shown < sheets.size()) {
      html.add(
          "p", "soft", String.format(Locale.ROOT, "%,d are not listed.", sheets.size() - shown));
    }
    html.close("details");
  }

  private void views(SheetView sheet) {
    html.open("div", "views");
    if (!sheet.rows().isEmpty()) {
      html.open("div", "").add("h3", "", "In the file").open("div", "scroll");
      grid(sheet);
      html.close("div", "div");
    }
    if (sheet.result() != null) {
      html.open("div", "").add("h3", "", "The table's first rows").open("div", "scroll");
      result(sheet.result());
      html.close("div", "div");
    }
    html.close("div");
  }

  private void grid(SheetView sheet) {
    int width = sheet.width();
    html.open("table", "")
        .open("thead", "")
        .open("tr", "")
        .add("th", "", "Row")
        .add("th", "", "Role");
    IntStream.range(0, width).forEach(column -> html.add("th", "", SheetView.letters(column)));
    html.close("tr", "thead");
    for (int i = 0; i < sheet.rows().size(); i++) {
      PreviewRow row = sheet.rows().get(i);
      String gap = sheet.gapAbove(i);
      if (gap != null) {
        html.open("tr", "gap").add("td colspan=" + (width + 2), "", gap).close("tr");
      }
      boolean stops =
          sheet.tables().stream()
              .flatMap(table -> table.questions().stream())
              .anyMatch(question -> Objects.equals(question.rowNumber(), row.rowNumber()));
      html.open("tr", row.role() + (stops ? " stops" : ""));
      html.add("td", "number", Long.toString(row.rowNumber())).add("td", "role", row.role());
      cells(row, width);
      if (row.reason() != null) {
        html.add("td", "why", row.reason());
      }
      html.close("tr");
    }
    html.close("table");
  }

  /** As in a spreadsheet, a long title runs on over the empty cells to its right. */
  private void cells(PreviewRow row, int width) {
    int lone = row.loneColumn();
    IntStream.range(0, lone < 0 ? width : lone)
        .forEach(column -> html.add("td", "", row.cell(column)));
    if (lone >= 0) {
      html.add("td colspan=" + (width - lone), "", row.cell(lone));
    }
  }

  private void result(TableStart result) {
    html.open("table", "result").open("thead", "").open("tr", "");
    Excerpt.cut(result.columns(), Excerpt.MOST_COLUMNS)
        .forEach(name -> html.add("th", "", String.valueOf(name)));
    html.close("tr", "thead");
    for (List<@Nullable String> row : result.rows()) {
      html.open("tr", "");
      Excerpt.cut(row, Excerpt.MOST_COLUMNS)
          .forEach(value -> html.add("td", value == null ? "null" : "", String.valueOf(value)));
      html.close("tr");
    }
    html.close("table");
  }
}
