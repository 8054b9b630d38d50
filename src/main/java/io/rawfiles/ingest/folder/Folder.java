package io.rawfiles.ingest.folder;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.ParallelRequests;
import io.rawfiles.files.StoreClients;
import io.rawfiles.text.PathText;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** The paths of its files at any depth. Its own children with these names are passed over. */
  public SortedSet<String> filesOutside(Set<String> passed) throws IOException {
    SortedSet<String> files = new TreeSet<>();
    List<FileStatus> level = new ArrayList<>(children(path));
    level.removeIf(child -> passed.contains(child.getPath().getName()));
    while (!level.isEmpty()) {
      level.stream()
          .filter(FileStatus::isFile)
          .forEach(file -> files.add(file.getPath().toString()));
      List<Path> folders =
          level.stream().filter(FileStatus::isDirectory).map(FileStatus::getPath).toList();
      level.clear();
      ParallelRequests.map(folders, below -> Uncheck.apply(this::children, below))
          .forEach(level::addAll);
    }
    return files;
  }

  public List<String> names() throws IOException {
    return List.copyOf(sizes().keySet());
  }

  /** By name, the size of each child. */
  public Map<String, Long> sizes() throws IOException {
    Map<String, Long> sizes = new TreeMap<>();
    children(path).forEach(child -> sizes.put(child.getPath().getName(), child.getLen()));
    return sizes;
  }

  private List<FileStatus> children(Path parent) throws IOException {
    try {
      return List.of(store.listStatus(parent));
    } catch (FileNotFoundException e) {
      return List.of();
    }
  }

  @Override
  public String toString() {
    return PathText.shown(path.toString());
  }
}
