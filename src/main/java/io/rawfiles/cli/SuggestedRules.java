package io.rawfiles.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.report.Inspection;
import io.rawfiles.text.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One value of {@code fileOptions} that gathers the fixes for all the files of an inspection. */
final class SuggestedRules {
  private SuggestedRules() {}

  /** Nothing if no error has a fix for its file alone. The last line is the value. */
  static List<String> lines(List<Inspection> entries) throws IOException {
    ObjectNode rules = Json.MAPPER.createObjectNode();
    List<String> choices = new ArrayList<>();
    for (Inspection entry : entries) {
      List<Inspection.Answer> fixes = entry.fixes();
      List<Inspection.Answer> own = fixes.stream().filter(fix -> fix.rule() != null).toList();
      if (own.isEmpty() || !"error".equals(entry.status())) {
        continue;
      }
      ObjectNode first = (ObjectNode) Json.MAPPER.readTree(own.get(0).rule());
      String glob = first.fieldNames().next();
      rules.withObjectProperty(glob).setAll(first.withObjectProperty(glob));
      if (fixes.size() > 1) {
        choices.add("CHOOSE for " + glob + "; the value below has the first:");
        Stream.concat(own.stream(), fixes.stream().filter(fix -> !own.contains(fix)))
            .map(
                fix ->
                    "        %s: %s%s"
                        .formatted(
                            fix.condition(),
                            fix.options(),
                            own.contains(fix) ? "" : " for the whole read"))
            .forEach(choices::add);
      }
    }
    if (rules.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(""));
    lines.addAll(choices);
    lines.add("These rules, with any that you have, get past the errors that an option can mend:");
    lines.add("fileOptions=" + rules);
    return lines.stream().map(Terminal::safe).toList();
  }
}
