package io.rawfiles.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Role;
import io.rawfiles.read.Outcome;
import io.rawfiles.report.Answer;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Rules;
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
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

  /** Of the files that read, only so many groups start unfolded. */
  private static final int MOST_UNFOLDED = 3;

  private final Html html = new Html();
  private final Set<String> paths;
  private int named;

  private PreviewPage(FolderView view) {
    this.paths =
        view.groups().stream()
            .flatMap(List::stream)
            .map(SheetView::path)
            .collect(Collectors.toSet());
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
    page.html.add("h1", "", name).add("p", "", view.folder().summary());
    page.answerForAll(view.groups());
    page.contents(view.groups());
    IntStream.range(0, view.groups().size())
        .forEach(number -> page.group(view.groups().get(number), number));
    return PAGE.formatted(new Html().add("title", "", name), style(), page.html);
  }

  /** The first answer of each file that loses nothing, as one rule. */
  private void answerForAll(List<List<SheetView>> groups) {
    Rules all = new Rules(paths);
    for (SheetView sheet : groups.stream().flatMap(List::stream).toList()) {
      sheet.tables().stream()
          .flatMap(table -> table.fixes().stream().limit(1))
          .filter(answer -> !answer.mayLoseValues())
          .forEach(answer -> all.add(sheet.path(), answer));
    }
    if (!all.isEmpty() && paths.size() > 1) {
      html.open("div", "suggestion")
          .add(
              "p",
              "",
              "To take the first answer for every file that stops, add this option. If more"
                  + " questions follow, rawfiles draft can answer them all.");
      copyable(all.arguments());
      html.close("div");
    }
  }

  private void copyable(String arguments) {
    html.add("textarea readonly rows=1 aria-label=arguments", "", arguments);
  }

  private void contents(List<List<SheetView>> groups) {
    html.open("nav", "").open("ul", "");
    for (int number = 0; number < groups.size(); number++) {
      html.open("li", "");
      title(groups.get(number), "a href=#g" + number);
      html.close("li");
    }
    html.close("ul")
        .open("details", "")
        .add("summary", "soft", "What the roles of rows mean")
        .open("ul", "legend");
    for (Role role : Role.values()) {
      html.open("li", "")
          .add("span", role.toString(), role.toString())
          .text(" " + role.meaning())
          .close("li");
    }
    html.close("ul", "details", "nav");
  }

  private void title(List<SheetView> sheets, String tag) {
    SheetView first = sheets.get(0);
    html.add("span", "status " + classOf(first), label(first.status())).add(tag, "", first.name());
    if (sheets.size() > 1) {
      html.add("span", "soft", String.format(Locale.ROOT, " and %,d like it", sheets.size() - 1));
    }
  }

  private static String classOf(SheetView sheet) {
    return sheet.status().name().toLowerCase(Locale.ROOT);
  }

  private static String style() {
    try (InputStream css = PreviewPage.class.getResourceAsStream("page.css")) {
      return new String(Objects.requireNonNull(css).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void group(List<SheetView> sheets, int number) {
    SheetView first = sheets.get(0);
    html.open("section", classOf(first))
        .open(number < MOST_UNFOLDED ? "details open" : "details", "");
    html.open("summary", "").open("h2", "");
    title(sheets, "span");
    // A link to something inside a folded part unfolds it.
    html.close("h2", "summary").add("p id=g" + number, "soft", facts(first));
    for (int table = 0; table < first.tables().size(); table++) {
      advice(sheets, table);
    }
    new SheetTables(html, first).draw();
    List<String> names = Objects.requireNonNullElse(first.tables().get(0).columns(), List.of());
    if (names.size() > Excerpt.MOST_COLUMNS) {
      html.open("details", "").add("summary", "", "All " + Printable.count(names.size(), "column"));
      html.add("p", "soft", String.join(" · ", names)).close("details");
    }
    if (sheets.size() > 1) {
      others(sheets.subList(1, sheets.size()));
    }
    html.close("details", "section");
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

  /** For one table of like sheets, which all have the same questions in the same order. */
  private void advice(List<SheetView> like, int table) {
    Inspection first = like.get(0).tables().get(table);
    for (int i = 0; i < first.questions().size(); i++) {
      int index = i;
      html.open("div", "question")
          .add("p", "", StringUtils.capitalize(first.questions().get(i).text()));
      answers(like, sheet -> sheet.tables().get(table).questions().get(index).fixes());
      html.close("div");
    }
    if (!first.suggestions().isEmpty()) {
      html.open("div", "suggestion").add("p", "", "The table may be more useful reshaped.");
      answers(like, sheet -> sheet.tables().get(table).suggestions());
      html.close("div");
    }
  }

  /** An answer that only some files need is a rule for those, since it might break the others. */
  private void answers(List<SheetView> like, Function<SheetView, List<Answer>> answersOf) {
    List<Answer> answers = answersOf.apply(like.get(0));
    html.open("ul", "");
    for (int i = 0; i < answers.size(); i++) {
      Answer answer = answers.get(i);
      Rules own = new Rules(paths);
      for (SheetView sheet : like) {
        own.add(sheet.path(), answersOf.apply(sheet).get(i));
      }
      html.open("li", "").text(answer.condition().isEmpty() ? "Add" : answer.condition() + ", add");
      copyable(own.isSelective() ? own.arguments() : answer.arguments());
      html.close("li");
    }
    html.close("ul");
  }

  private void others(List<SheetView> sheets) {
    html.open("details", "more")
        .add("summary", "", String.format(Locale.ROOT, "%,d more of this layout", sheets.size()));
    int shown = Math.min(sheets.size(), MOST_NAMED - named);
    named += shown;
    for (SheetView sheet : sheets.subList(0, shown)) {
      html.open("details", "").open("summary", "").text(sheet.name() + " ");
      html.add("span", "soft", facts(sheet)).close("summary");
      sheet.tables().stream()
          .flatMap(table -> table.questions().stream())
          .forEach(question -> html.add("p", "question", StringUtils.capitalize(question.text())));
      new SheetTables(html, sheet).draw();
      html.close("details");
    }
    if (shown < sheets.size()) {
      html.add(
          "p", "soft", String.format(Locale.ROOT, "%,d are not listed.", sheets.size() - shown));
    }
    html.close("details");
  }
}
