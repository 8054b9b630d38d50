package io.rawfiles.checkpoint;

import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * Knows a file again after its source folder has moved. A folder is an earlier one under a new name
 * if it holds files that were read there, with the same bytes at the same relative paths. Hashes
 * alone cannot tell that, since a file may also have been corrected on the way.
 */
final class SourceFolders {
  private static final String FILE = "folders";

  /** Each folder that was ever loaded, to a name that it shares with its other names. */
  private record Stored(Map<String, String> folders) {}

  private final JsonFolder store;
  private final FileLog log;
  private final Hashes hashes;
  private final Configuration hadoop;
  private final List<String> loadedTogether;
  private final Map<String, String> sharedName = new TreeMap<>();
  private List<String> former = List.of();

  /**
   * @param paths the source's qualified paths
   */
  SourceFolders(
      JsonFolder store, FileLog log, Hashes hashes, Configuration hadoop, List<String> paths) {
    this.store = store;
    this.log = log;
    this.hashes = hashes;
    this.hadoop = hadoop;
    this.loadedTogether = paths.size() > 1 ? paths : List.of();
    Stored stored = store.readNewest(FILE, Stored.class);
    if (stored != null) {
      sharedName.putAll(stored.folders());
    }
  }

  /** Must see each listing before its files are asked about. */
  void learnFrom(List<ListedFile> files) {
    Map<String, String> before = new TreeMap<>(sharedName);
    Set<String> listed = new HashSet<>();
    files.forEach(file -> listed.add(folderOf(file)));
    if (before.isEmpty()) {
      foldersOfVersionOne(files, listed).forEach(folder -> sharedName.put(folder, folder));
    }
    listed.forEach(folder -> sharedName.putIfAbsent(folder, folder));
    former =
        sharedName.keySet().stream()
            .filter(folder -> !listed.contains(folder) && !isOnlyEmptied(folder))
            .toList();
    if (!former.isEmpty()) {
      files.stream()
          .filter(file -> file.size() > 0)
          .collect(Collectors.groupingBy(SourceFolders::folderOf))
          .forEach(this::findOrigins);
    }
    if (!sharedName.equals(before)) {
      store.createNext(FILE, new Stored(sharedName));
    }
  }

  /** The path under which the log knows the file, or will. */
  String key(ListedFile file) {
    String own = LoggedFile.pathOf(file);
    if (former.isEmpty()) {
      return own;
    }
    List<String> logged = paths(file).filter(path -> log.taken(path) != null).toList();
    return logged.stream()
        .filter(path -> hashes.holds(log.taken(path), file))
        .findFirst()
        .orElse(logged.isEmpty() ? own : logged.get(0));
  }

  /** Every path at which the file may have been read, except those that were other files. */
  Stream<String> pathsOfItsRows(ListedFile file) {
    String key = key(file);
    return paths(file).filter(path -> path.equals(key) || log.taken(path) == null);
  }

  private Stream<String> paths(ListedFile file) {
    String shared = nameOf(folderOf(file));
    return Stream.concat(
        Stream.of(LoggedFile.pathOf(file)),
        former.stream()
            .filter(folder -> nameOf(folder).equals(shared))
            .map(folder -> folder + file.relativePath()));
  }

  private void findOrigins(String folder, List<ListedFile> files) {
    for (String old : former) {
      String newName = nameOf(folder);
      String oldName = nameOf(old);
      if (!newName.equals(oldName) && cameFrom(old, files)) {
        sharedName.replaceAll((any, name) -> name.equals(newName) ? oldName : name);
      }
    }
  }

  /**
   * Whether these files are those of the old folder. One equal file does not prove it, since each
   * day's folder may bring the same price list. So most of the files with known names must be
   * unchanged, or one must have kept its time as well, which only a move does. And no file that
   * differs may still lie in the old folder, as its rows would be replaced on a guess.
   */
  private boolean cameFrom(String old, List<ListedFile> files) {
    int namesakes = 0;
    Map<ListedFile, LoggedFile> unread = new HashMap<>();
    for (ListedFile file : files) {
      LoggedFile there = log.taken(old + file.relativePath());
      namesakes += there == null ? 0 : 1;
      if (there != null && !hashes.holds(log.taken(key(file)), file)) {
        unread.put(file, there);
      }
    }
    List<ListedFile> same = hashes.unchanged(unread);
    boolean alike =
        2 * same.size() > namesakes
            || unread.entrySet().stream()
                .filter(pair -> pair.getKey().modified() == pair.getValue().modified())
                .anyMatch(pair -> hashes.holds(pair.getValue(), pair.getKey()));
    same.forEach(unread::remove);
    return alike && unread.values().stream().noneMatch(this::isStillThere);
  }

  private boolean isStillThere(LoggedFile file) {
    Path path = new Path(file.place());
    try {
      return Store.fileSystem(path, hadoop).exists(path);
    } catch (IOException | ReadException noLongerReachable) {
      return false;
    }
  }

  /** Version 1 kept no folders, so they are what comes before a known file's relative path. */
  private List<String> foldersOfVersionOne(List<ListedFile> files, Set<String> listed) {
    List<String> folders = new ArrayList<>();
    if (log.files().anyMatch(old -> listed.stream().anyMatch(old.path()::startsWith))) {
      return folders;
    }
    Map<String, List<ListedFile>> byStamp =
        files.stream().collect(Collectors.groupingBy(file -> file.modified() + "/" + file.name()));
    for (LoggedFile old : log.files().toList()) {
      String stamp = old.modified() + "/" + PathText.name(old.path());
      for (ListedFile file : byStamp.getOrDefault(stamp, List.of())) {
        int start = old.path().length() - file.relativePath().length();
        if (old.size() == file.size() && old.path().endsWith("/" + file.relativePath())) {
          folders.add(old.path().substring(0, start));
        }
      }
    }
    return folders;
  }

  private boolean isOnlyEmptied(String folder) {
    return loadedTogether.stream().anyMatch(path -> PathText.child(path, "").startsWith(folder));
  }

  private String nameOf(String folder) {
    return sharedName.getOrDefault(folder, folder);
  }

  private static String folderOf(ListedFile file) {
    return PathText.withoutPasswords(file.path().substring(0, file.baseLength()));
  }
}
