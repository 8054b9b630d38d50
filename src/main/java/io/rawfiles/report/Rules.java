package io.rawfiles.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.model.Option;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gathers answers for single files into one value of {@code fileOptions}, with few globs. */
public final class Rules {
  private static final int FEW_GLOBS = 4;

  private record Ruled(String glob, ObjectNode settings) {}

  private final Set<String> paths;
  private final Map<String, Ruled> byPath = new LinkedHashMap<>();

  /** From the tables of all files of the read, since a glob must match none of the others. */
  public Rules(List<Inspection> tables) {
    this(tables.stream().map(Inspection::path).collect(Collectors.toSet()));
  }

  private Rules(Set<String> paths) {
    this.paths = paths;
  }

  /** No rules yet, for the same files. */
  public Rules none() {
    return new Rules(paths);
  }

  /** An answer that cannot stand in a rule is passed over. */
  public Rules add(Inspection table, Answer answer) {
    if (answer.rule() != null) {
      String glob = Json.tree(answer.rule()).fieldNames().next();
      byPath
          .computeIfAbsent(table.path(), any -> new Ruled(glob, Json.MAPPER.createObjectNode()))
          .settings()
          .setAll((ObjectNode) Json.tree(answer.rule()).get(glob));
    }
    return this;
  }

  /** Whether the rules are worth showing: they hold for only some files, and need few globs. */
  public boolean isSelective() {
    return !byPath.isEmpty() && byPath.size() < paths.size() && byGlob().size() <= FEW_GLOBS;
  }

  /** The settings by glob. Files with the same settings share a glob where one fits just them. */
  public Map<String, ObjectNode> byGlob() {
    Map<ObjectNode, Map<String, String>> alike = new LinkedHashMap<>();
    byPath.forEach(
        (path, rule) ->
            alike
                .computeIfAbsent(rule.settings(), any -> new LinkedHashMap<>())
                .put(path, rule.glob()));
    Map<String, ObjectNode> rules = new LinkedHashMap<>();
    alike.forEach((settings, globs) -> covering(globs).forEach(glob -> rules.put(glob, settings)));
    return rules;
  }

  private Collection<String> covering(Map<String, String> globsByPath) {
    String[] globs = globsByPath.values().toArray(String[]::new);
    if (globs.length == 1) {
      return List.of(globs);
    } else if (globs.length == paths.size()) {
      return List.of("*");
    } else if (Stream.of(globs).anyMatch(glob -> StringUtils.containsAny(glob, "/\\"))) {
      return List.of(globs);
    }
    // Without the digits that they happen to share, the glob also fits next year's files.
    String prefix = StringUtils.stripEnd(StringUtils.getCommonPrefix(globs), "0123456789");
    String[] ends =
        Stream.of(globs)
            .map(glob -> StringUtils.reverse(glob.substring(prefix.length())))
            .toArray(String[]::new);
    String suffix = StringUtils.reverse(StringUtils.getCommonPrefix(ends));
    boolean fitsAnother =
        paths.stream()
            .filter(path -> !globsByPath.containsKey(path))
            .flatMap(path -> Stream.of(path.split("!/", -1)).map(PathText::name))
            .anyMatch(name -> name.startsWith(prefix) && name.endsWith(suffix));
    return fitsAnother ? List.of(globs) : List.of(prefix + "*" + suffix);
  }

  /** As {@code fileOptions=...}. */
  @Override
  public String toString() {
    return Option.FILE_OPTIONS.key() + "=" + Json.MAPPER.valueToTree(byGlob());
  }
}
