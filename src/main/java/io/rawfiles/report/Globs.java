package io.rawfiles.report;

import io.rawfiles.options.NameGlob;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds few globs that match some of a folder's files and none of the others. */
public final class Globs {
  private Globs() {}

  /**
   * The globs, in the order of the paths.
   *
   * @param members the paths to match, below the folder
   * @param all those of every file, members included
   * @param forLaterFiles whether a glob should also match like names with other numbers
   */
  public static List<String> covering(Set<String> members, Set<String> all, boolean forLaterFiles) {
    String root = all.stream().anyMatch(path -> path.contains("/")) ? "/" : "";
    NavigableSet<String> others = new TreeSet<>(all);
    others.removeAll(members);
    String[] paths = members.stream().sorted().toArray(String[]::new);
    if (paths.length > 1 && (forLaterFiles || others.isEmpty())) {
      String prefix = StringUtils.stripEnd(StringUtils.getCommonPrefix(paths), "0123456789");
      String[] ends =
          Stream.of(paths)
              .map(path -> StringUtils.reverse(path.substring(prefix.length())))
              .toArray(String[]::new);
      String suffix =
          StringUtils.reverse(StringUtils.getCommonPrefix(ends)).replaceFirst("^\\d+", "");
      if (others.stream().noneMatch(path -> path.startsWith(prefix) && path.endsWith(suffix))) {
        return List.of(root + NameGlob.literal(prefix) + "*" + NameGlob.literal(suffix));
      }
    }
    Map<String, List<String>> byPrefix = new LinkedHashMap<>();
    for (String path : paths) {
      int shared =
          Stream.of(others.lower(path), others.higher(path))
              .mapToInt(other -> other == null ? 0 : StringUtils.indexOfDifference(path, other))
              .max()
              .orElse(0);
      byPrefix
          .computeIfAbsent(StringUtils.left(path, shared + 1), any -> new ArrayList<>())
          .add(path);
    }
    return byPrefix.values().stream()
        .map(
            own ->
                own.size() == 1
                    ? NameGlob.literal(own.get(0))
                    : NameGlob.literal(StringUtils.getCommonPrefix(own.toArray(String[]::new)))
                        + "*")
        .map(glob -> root + glob)
        .toList();
  }
}
