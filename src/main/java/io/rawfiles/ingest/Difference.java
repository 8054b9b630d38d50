package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.checkpoint.LoadResult;
import io.rawfiles.text.Printable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file of which the table has other rows than the ledger says.
 *
 * @param file a source file or, in a Parquet table, one of the table's own
 * @param otherVersion whether the table's rows are of a version of the file that is not loaded
 */
public record Difference(String file, long expected, long found, boolean otherVersion) {
  private static final int MOST_SHOWN = 3;

  /** The rows that a table has of one version of a file. The time is in epoch milliseconds. */
  record Counted(String path, long modified, long rows) {}

  /** Rows from folders that the ledger never met belong to another state, or to somebody else. */
  static List<Difference> between(List<Ledger.FileVersion> ledger, List<Counted> table) {
    Map<String, List<Ledger.FileVersion>> loaded = new TreeMap<>();
    Set<String> folders = new HashSet<>();
    for (Ledger.FileVersion line : ledger) {
      folders.add(StringUtils.substringBeforeLast(line.path(), "/") + "/");
      List<Ledger.FileVersion> lines =
          loaded.computeIfAbsent(line.path(), any -> new ArrayList<>());
      if (line.result().status() == LoadResult.Status.LOADED) {
        lines.add(line);
      }
    }
    Map<String, List<Counted>> counted = new HashMap<>();
    for (Counted rows : table) {
      String file =
          Objects.requireNonNullElse(fileAmong(loaded.keySet(), rows.path()), rows.path());
      if (loaded.containsKey(file) || folders.stream().anyMatch(file::startsWith)) {
        loaded.putIfAbsent(file, List.of());
        counted.computeIfAbsent(file, any -> new ArrayList<>()).add(rows);
      }
    }
    List<Difference> differences = new ArrayList<>();
    loaded.forEach(
        (file, lines) -> {
          // Releases before 0.3.0 kept no counts.
          if (lines.stream().allMatch(line -> line.result().rows() != null)) {
            differences.add(of(file, lines, counted.getOrDefault(file, List.of())));
          }
        });
    differences.removeIf(same -> same.expected == same.found && !same.otherVersion);
    return differences;
  }

  private static Difference of(String file, List<Ledger.FileVersion> lines, List<Counted> table) {
    return new Difference(
        file,
        lines.stream().mapToLong(Ledger.FileVersion::rowsInTable).sum(),
        table.stream().mapToLong(Counted::rows).sum(),
        !lines.isEmpty()
            && table.stream()
                .anyMatch(
                    rows -> lines.stream().noneMatch(line -> line.modified() == rows.modified())));
  }

  /** The file that a path is, or is a member of; null if it is none of them. */
  static @Nullable String fileAmong(Set<String> files, String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf("!/", end - 1)) {
      if (files.contains(path.substring(0, end))) {
        return path.substring(0, end);
      }
    }
    return null;
  }

  /** The first few, for a message. */
  static String listed(List<Difference> differences) {
    return StringUtils.join(differences.stream().limit(MOST_SHOWN).iterator(), "; ")
        + (differences.size() > MOST_SHOWN ? "; rawfiles verify lists the others" : "");
  }

  /** Whether the table has too many rows. Unlike missing rows, a user cannot have meant that. */
  boolean isSurplus() {
    return found > expected || otherVersion;
  }

  @Override
  public String toString() {
    return "%s: the ledger has %s, and the table %d%s"
        .formatted(
            file,
            Printable.count(expected, "row"),
            found,
            otherVersion ? " of another version" : "");
  }
}
