package io.rawfiles.write;

import static org.apache.commons.lang3.StringUtils.substringAfter;
import static org.apache.commons.lang3.StringUtils.substringBefore;

import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.PathText;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.jspecify.annotations.Nullable;

/**
 * The file or folder that a write makes, as the driver sees it. Nothing there changes until all
 * workbooks are whole in the staging folder, and what they replace is deleted last.
 */
public final class WriteTarget implements AutoCloseable {
  /**
   * A file that is in the staging folder until the write ends. A late task that misses it deletes
   * what it has uploaded.
   */
  static final String UNDER_WAY = "under-way";

  private final WriteOptions options;
  private final boolean overwrite;
  private final Configuration hadoop;
  private final FileSystem store;
  private final Path target;
  private final @Nullable FileStatus before;
  private final String id = UUID.randomUUID().toString();
  private final Path staging;
  private final Moves newFolders;
  private final Moves moves;
  private boolean started;
  private boolean partitioned;

  public WriteTarget(WriteOptions options, boolean overwrite, Configuration hadoop) {
    Path given = new Path(options.path());
    this.options = options;
    this.overwrite = overwrite;
    this.hadoop = hadoop;
    try {
      this.store = Store.fileSystem(given, hadoop);
    } catch (ReadException unreachable) {
      throw new WriteException(options.path(), unreachable.detail());
    }
    this.target = store.makeQualified(given);
    this.newFolders = new Moves(store);
    this.moves = new Moves(store);
    try {
      this.before = status(target);
    } catch (IOException e) {
      throw WriteException.storage(options.path(), e);
    }
    // A new folder must not appear before the commit, or it would block the next try.
    Path parent = options.oneFile() || before == null ? target.getParent() : target;
    this.staging = new Path(parent, ".rawfiles-" + id);
  }

  public boolean exists() {
    return before != null;
  }

  /** Refuses what can be refused before any row is computed, and makes the staging folder. */
  public WritePlan start(List<OutputColumn> columns, List<String> partitionColumns) {
    if (before != null && before.isDirectory() == options.oneFile()) {
      throw options.refuse(
          options.oneFile() ? "it is a folder" : "it is a file",
          "Remove it or choose another path: one that ends in .xlsx becomes a file, and any other a"
              + " folder");
    }
    String earlier =
        options.oneFile() && exists() && !overwrite ? target.toString() : options.template();
    try (WorkbookWriter trial = new WorkbookWriter(options, columns, earlier, hadoop)) {
      trial.check();
      started = true;
      partitioned = !partitionColumns.isEmpty();
      newFolders.makeFolder(staging.getParent());
      store.create(new Path(staging, UNDER_WAY)).close();
    } catch (IOException e) {
      throw WriteException.storage(options.path(), e);
    } catch (ReadException e) {
      throw options.refuse(e);
    }
    return new WritePlan(options, columns, partitionColumns, id, staging.toString(), earlier);
  }

  /** Takes the lines of {@link TaskOutput#finish}, from one attempt at each task. */
  public void commit(List<String> lines) {
    Map<String, String> staged = new TreeMap<>();
    lines.forEach(line -> staged.put(substringAfter(line, " "), substringBefore(line, " ")));
    try {
      if (options.oneFile()) {
        commitFile(new Path(staging, staged.values().iterator().next()));
      } else {
        commitFolder(staged);
      }
    } catch (IOException e) {
      throw WriteException.storage(options.path(), e);
    }
    moves.keep();
    newFolders.keep();
  }

  /** Puts back what was there, unless the write was committed, and removes the staging folder. */
  @Override
  public void close() {
    try {
      if (started) {
        moves.undo();
        store.delete(new Path(staging, UNDER_WAY), false);
        store.delete(staging, true);
        // Another write may have come to use them.
        if (newFolders.pending() && store.listStatus(staging.getParent()).length == 0) {
          newFolders.undo();
        }
      }
    } catch (IOException e) {
      if (moves.pending()) {
        throw options.refuse(
            "the file system failed, also at putting the old files back",
            "Take them from " + PathText.shown(staging + "/replaced"));
      }
      throw WriteException.storage(options.path(), e);
    }
  }

  private void commitFile(Path file) throws IOException {
    FileStatus old = status(target);
    if ((!overwrite || options.template() != null) && !version(old).equals(version(before))) {
      throw options.refuse("another program wrote it in the meantime", "Run the write again");
    }
    if (old != null) {
      // A private file stays private.
      if (!old.getPermission().equals(store.getFileStatus(file).getPermission())) {
        store.setPermission(file, old.getPermission());
      }
      if (store instanceof RawLocalFileSystem) {
        // The rename replaces it in one step. Hadoop may have left it a checksum.
        store.delete(child(target.getParent(), "." + target.getName() + ".crc"), false);
      } else {
        setAside(target.getName(), target);
      }
    }
    moves.move(file, target);
  }

  private void commitFolder(Map<String, String> staged) throws IOException {
    moves.makeFolder(target);
    if (overwrite) {
      setAsideOldFiles(staged);
    }
    for (Map.Entry<String, String> file : staged.entrySet()) {
      Path to = child(target, file.getKey());
      moves.makeFolder(to.getParent());
      moves.move(new Path(staging, file.getValue()), to);
    }
    store.create(new Path(target, "_SUCCESS")).close();
  }

  private void setAsideOldFiles(Map<String, String> staged) throws IOException {
    if (options.dynamicOverwrite() && partitioned) {
      for (String file : staged.keySet()) {
        Path folder = child(target, file).getParent();
        if (store.exists(folder)) {
          setAside(file.substring(0, file.lastIndexOf('/')), folder);
        }
      }
    } else {
      for (FileStatus old :
          store.listStatus(target, path -> !path.getName().equals(staging.getName()))) {
        setAside(old.getPath().getName(), old.getPath());
      }
    }
  }

  private void setAside(String name, Path old) throws IOException {
    Path kept = child(staging, "replaced/" + name);
    store.mkdirs(kept.getParent());
    moves.move(old, kept);
  }

  private @Nullable FileStatus status(Path path) throws IOException {
    try {
      return store.getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  private static List<Long> version(@Nullable FileStatus file) {
    return file == null ? List.of() : List.of(file.getLen(), file.getModificationTime());
  }

  /** Hadoop would take the text before a colon in the name for a scheme. */
  private static Path child(Path folder, String name) {
    return new Path(PathText.child(folder.toString(), name));
  }
}
