package io.rawfiles.ingest.folder;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.ParallelRequests;
import io.rawfiles.files.StoreClients;
import io.rawfiles.text.PathText;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A folder that need not exist, on the file system through which Spark writes to it. */
public record Folder(FileSystem store, Path path) {
  public static final Set<String> OBJECT_STORES =
      Set.of("s3", "s3a", "s3n", "gs", "wasb", "wasbs", "oss", "cos", "cosn", "obs", "swift");

  public static Folder at(String text, Configuration hadoop) throws IOException {
    Path path = FileLister.parse(text);
    FileSystem store = StoreClients.usual(path, hadoop);
    return new Folder(store, store.makeQualified(path));
  }

  public Folder child(String name) {
    return new Folder(store, file(name));
  }

  public Path file(String name) {
    return new Path(path, name);
  }

  /** How the {@code file_path} of any file below it starts. */
  public String uriOfChildren() {
    return PathText.child(
        new Path(PathText.withoutPasswords(path.toString())).toUri().toString(), "");
  }

  /** Where a rename is a copy or may overwrite its target, and an empty folder does not exist. */
  public boolean isOnObjectStore() {
    return OBJECT_STORES.contains(String.valueOf(path.toUri().getScheme()));
  }

  /**
   * The greatest number that the pattern's first group finds in a whole name; -1 if there is none.
   */
  public long highestNumber(String pattern) throws IOException {
    return names().stream()
        .map(Pattern.compile(pattern)::matcher)
        .filter(Matcher::matches)
        .mapToLong(name -> Long.parseLong(name.group(1)))
        .max()
        .orElse(-1);
  }

  /** A hash of the file whose name has the greatest number; null if there is none. */
  public @Nullable String hashOfNewest(String pattern) throws IOException {
    Pattern numbered = Pattern.compile(pattern);
    Matcher newest =
        names().stream()
            .map(numbered::matcher)
            .filter(Matcher::matches)
            .max(Comparator.comparingLong(name -> Long.parseLong(name.group(1))))
            .orElse(null);
    if (newest == null) {
      return null;
    }
    try (InputStream in = store.open(file(newest.group()))) {
      return DigestUtils.sha256Hex(in);
    }
  }

  /** Those of the paths that lie below this folder and do not exist. */
  public List<String> missingAmong(List<String> files) {
    String below = PathText.child(path.toString(), "");
    Map<Path, List<String>> byParent =
        files.stream()
            .filter(file -> new Path(file).toString().startsWith(below))
            .collect(Collectors.groupingBy(file -> new Path(file).getParent()));
    return ParallelRequests.map(
            List.copyOf(byParent.entrySet()),
            group -> {
              Set<String> names = Uncheck.get(new Folder(store, group.getKey())::sizes).keySet();
              return group.getValue().stream().filter(file -> !names.contains(PathText.name(file)));
            })
        .stream()
        .flatMap(missing -> missing)
        .sorted()
        .toList();
  }

  public List<String> names() throws IOException {
    return List.copyOf(sizes().keySet());
  }

  /** By name, the size of each child. */
  public Map<String, Long> sizes() throws IOException {
    try {
      return Arrays.stream(store.listStatus(path))
          .collect(
              Collectors.toMap(
                  child -> child.getPath().getName(),
                  FileStatus::getLen,
                  (one, same) -> one,
                  TreeMap::new));
    } catch (FileNotFoundException e) {
      return new TreeMap<>();
    }
  }

  @Override
  public String toString() {
    return PathText.shown(path.toString());
  }
}
