package io.rawfiles.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.model.Option;
import io.rawfiles.text.Json;
import io.rawfiles.text.Printable;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gathers answers for single files into one value of {@code fileOptions}, with few globs. */
public final class Rules {
  private final Set<String> paths;
  private final Map<String, ObjectNode> byPath = new LinkedHashMap<>();

  /** From the paths of all files of the read, since a glob must match none of the others. */
  public Rules(Set<String> paths) {
    this.paths = paths;
  }

  /** The path is below the folder. An answer that cannot stand in a rule is passed over. */
  public void add(String path, Answer answer) {
    if (answer.rule() != null) {
      byPath
          .computeIfAbsent(path, any -> Json.MAPPER.createObjectNode())
          .setAll((ObjectNode) Json.tree(answer.rule()).elements().next());
    }
  }

  public boolean isEmpty() {
    return byPath.isEmpty();
  }

  /** Whether the rules hold for only some of the files. */
  public boolean isSelective() {
    return !byPath.isEmpty() && byPath.size() < paths.size();
  }

  /** As the arguments of a command. Files with the same settings share their globs. */
  public String arguments() {
    Map<ObjectNode, Set<String>> alike = new LinkedHashMap<>();
    byPath.forEach(
        (path, settings) -> alike.computeIfAbsent(settings, any -> new HashSet<>()).add(path));
    ObjectNode rules = Json.MAPPER.createObjectNode();
    alike.forEach(
        (settings, own) ->
            Globs.covering(own, paths, !settings.has(Option.ENCODING.key()))
                .forEach(glob -> rules.set(glob, settings)));
    return "-o " + Printable.forShell(Option.FILE_OPTIONS.key() + "=" + rules);
  }
}
