package io.rawfiles.checkpoint;

import io.rawfiles.files.ListedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The SHA-256 of the files under consideration, each computed once and many at a time. */
final class Hashes {
  private final Function<List<ListedFile>, Map<ListedFile, String>> compute;
  private final Map<ListedFile, @Nullable String> known = new HashMap<>();

  Hashes(Function<List<ListedFile>, Map<ListedFile, String>> compute) {
    this.compute = compute;
  }

  void fill(Collection<ListedFile> files) {
    List<ListedFile> unknown = files.stream().filter(file -> !known.containsKey(file)).toList();
    if (!unknown.isEmpty()) {
      Map<ListedFile, String> found = compute.apply(unknown);
      unknown.forEach(file -> known.put(file, found.get(file)));
    }
  }

  /** Null for a file that has gone, or that {@link #fill} has not seen. */
  @Nullable String of(ListedFile file) {
    return known.get(file);
  }

  /** Those of the files that have the bytes of their logged version. */
  List<ListedFile> unchanged(Map<ListedFile, LoggedFile> versions) {
    fill(versions.keySet().stream().filter(file -> needsHash(versions.get(file), file)).toList());
    return versions.keySet().stream().filter(file -> holds(versions.get(file), file)).toList();
  }

  /** Judges by what is known so far. */
  boolean holds(@Nullable LoggedFile version, ListedFile file) {
    return version != null
        && (version.hasStampOf(file)
            || (version.sha256() != null && version.sha256().equals(of(file))));
  }

  private static boolean needsHash(@Nullable LoggedFile version, ListedFile file) {
    return version != null
        && version.sha256() != null
        && version.size() == file.size()
        && !version.hasStampOf(file);
  }

  /** For each new listing: a stream runs for months, and asks about most files once. */
  void forget() {
    known.clear();
  }
}
