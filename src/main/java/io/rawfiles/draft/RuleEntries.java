package io.rawfiles.draft;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.model.Option;
import io.rawfiles.report.Globs;
import io.rawfiles.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/** Writes the answers that files need: for the whole read where that is shorter, else as rules. */
final class RuleEntries {
  private static final int MOST_GLOBS_APART = 3;

  private final SpecTree spec;
  private final List<Probed> files;
  private final Set<String> paths;
  private final Map<Option<?>, String> general = new LinkedHashMap<>();

  /** The files are those that read. The paths are those of all files. */
  RuleEntries(SpecTree spec, List<Probed> files, Set<String> paths) {
    this.spec = spec;
    this.files = files;
    this.paths = paths;
  }

  /** What an earlier spec says for the whole read must stay true for the files that it reads. */
  void write(boolean mayBeGeneral) {
    files.stream()
        .flatMap(file -> file.settings().entrySet().stream())
        .distinct()
        .filter(setting -> mayBeGeneral)
        .forEach(setting -> consider(setting.getKey(), setting.getValue()));
    if (mayBeGeneral && files.stream().anyMatch(file -> "check".equals(file.totals()))) {
      consider(Option.TOTAL_ROWS, "drop");
    }
    general.forEach(
        (option, value) -> spec.root().set(option.key(), SpecTree.valueOf(option, value)));
    Map<ObjectNode, List<Probed>> alike = new LinkedHashMap<>();
    for (Probed file : files) {
      ObjectNode own = Json.MAPPER.createObjectNode();
      for (Option<?> option : SetUtils.union(file.settings().keySet(), general.keySet())) {
        if (!general.containsKey(option) || !file.tolerates(option, general.get(option))) {
          own.set(option.key(), SpecTree.valueOf(option, file.settings().get(option)));
        }
      }
      alike.computeIfAbsent(own, any -> new ArrayList<>()).add(file);
    }
    alike.forEach(this::addRule);
  }

  private void consider(Option<?> option, String value) {
    Set<String> needing =
        pathsOf(file -> file.settings().containsKey(option) && file.tolerates(option, value));
    Set<String> against = pathsOf(file -> !file.tolerates(option, value));
    // These would silently harm a later file that does not need them.
    boolean risky = option == Option.ENCODING || value.equals("keep") || value.equals("check");
    boolean shorter =
        !risky
            && needing.size() > 1
            && !against.contains(files.get(files.size() - 1).path())
            && Globs.covering(against, paths, false).size()
                <= Globs.covering(needing, paths, true).size() + MOST_GLOBS_APART;
    if (against.isEmpty() || shorter) {
      general.putIfAbsent(option, value);
    }
  }

  private Set<String> pathsOf(Predicate<Probed> test) {
    return files.stream().filter(test).map(Probed::path).collect(Collectors.toSet());
  }

  private void addRule(ObjectNode settings, List<Probed> own) {
    Optional<Probed> guessed = own.stream().filter(file -> !file.guesses().isEmpty()).findFirst();
    List<String> guesses =
        guessed.stream()
            .flatMap(
                file ->
                    file.guesses().stream().map(guess -> "In " + file.path() + ", " + guess + "."))
            .toList();
    if (settings.isEmpty()) {
      guesses.forEach(spec::remark);
      return;
    }
    Set<String> members = own.stream().map(Probed::path).collect(Collectors.toSet());
    List<String> globs = Globs.covering(members, paths, !settings.has(Option.ENCODING.key()));
    for (String glob : globs.size() > MOST_GLOBS_APART ? inBraces(globs) : globs) {
      ObjectNode rules = spec.child(Option.FILE_OPTIONS);
      (rules.get(glob) instanceof ObjectNode earlier ? earlier : rules.putObject(glob))
          .setAll(settings);
      guesses.forEach(guess -> spec.remark(guess, spec.keyOf(Option.FILE_OPTIONS), glob));
    }
  }

  /** YAML allows a key 1,024 characters, and a comma cannot stand in a glob's braces. */
  private static List<String> inBraces(List<String> globs) {
    int longest = globs.stream().mapToInt(String::length).max().orElse(1);
    return globs.stream().anyMatch(glob -> StringUtils.containsAny(glob, ",/"))
        ? globs
        : ListUtils.partition(globs, Math.max(1, 400 / longest)).stream()
            .map(some -> "{" + String.join(",", some) + "}")
            .toList();
  }
}
