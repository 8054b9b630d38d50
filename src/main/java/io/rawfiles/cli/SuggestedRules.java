package io.rawfiles.cli;

import io.rawfiles.read.Outcome;
import io.rawfiles.report.Answer;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.QuestionEntry;
import io.rawfiles.report.Rules;
import io.rawfiles.text.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One value of {@code fileOptions} that gathers the fixes for all the files of an inspection. */
final class SuggestedRules {
  private record Asked(Inspection table, QuestionEntry question) {}

  private SuggestedRules() {}

  /** Nothing if no error has a fix for its file alone. The last line is the value. */
  static List<String> lines(List<Inspection> tables) {
    Map<List<String>, List<Asked>> alike = new LinkedHashMap<>();
    for (Inspection table : tables) {
      for (QuestionEntry question : table.questions()) {
        if (table.is(Outcome.Status.ERROR) && firstRule(question) != null) {
          alike
              .computeIfAbsent(question.likeness(), any -> new ArrayList<>())
              .add(new Asked(table, question));
        }
      }
    }
    if (alike.isEmpty()) {
      return List.of();
    }
    Rules all = new Rules(tables);
    List<String> lines = new ArrayList<>(List.of(""));
    for (List<Asked> group : alike.values()) {
      Rules own = all.none();
      for (Asked asked : group) {
        Answer first = Objects.requireNonNull(firstRule(asked.question()));
        own.add(asked.table(), first);
        all.add(asked.table(), first);
      }
      lines.addAll(choice(group, List.copyOf(own.byGlob().keySet())));
    }
    lines.add("These rules, with any that you have, get past the errors that an option can mend:");
    lines.add(all.toString());
    return lines.stream().map(Terminal::safe).toList();
  }

  private static @Nullable Answer firstRule(QuestionEntry question) {
    return question.fixes().stream().filter(fix -> fix.rule() != null).findFirst().orElse(null);
  }

  private static List<String> choice(List<Asked> group, List<String> globs) {
    List<Answer> fixes = group.get(0).question().fixes();
    if (fixes.size() == 1) {
      return List.of();
    }
    long files = group.stream().map(asked -> asked.table().path()).distinct().count();
    String which = globs.size() == 1 ? globs.get(0) : globs.get(0) + " and others";
    List<String> lines = new ArrayList<>();
    lines.add(
        "CHOOSE for %s%s; the value below has the first:"
            .formatted(which, files == 1 ? "" : " (" + Printable.count(files, "file") + ")"));
    fixes.stream()
        .sorted(Comparator.comparing(fix -> fix.rule() == null))
        .map(
            fix ->
                "        %s: %s%s"
                    .formatted(
                        fix.condition(),
                        fix.options(),
                        fix.rule() == null ? " for the whole read" : ""))
        .forEach(lines::add);
    return lines;
  }
}
