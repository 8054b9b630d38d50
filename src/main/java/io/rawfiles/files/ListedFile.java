package io.rawfiles.files;

import io.rawfiles.model.file.FileId;
import io.rawfiles.text.PathText;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file as the listing saw it.
 *
 * @param path the qualified Hadoop path; it may hold a password, so it is only for opening
 * @param baseLength how much of the path is the folder that was loaded, with its slash
 * @param modified epoch milliseconds
 * @param entityTag the store's fingerprint of the content, if it gives one
 * @param folderValues the text of each {@code key=value} folder above it; a null value has no entry
 * @param blocks where the file lies, on a store whose hosts may run tasks; else empty
 */
public record ListedFile(
    String path,
    int baseLength,
    long size,
    long modified,
    @Nullable String entityTag,
    Map<String, String> folderValues,
    List<Block> blocks)
    implements Serializable {

  /** The hosts that hold the bytes from an offset up to the next block. */
  public record Block(long offset, List<String> hosts) implements Serializable {}

  public List<String> hostsAt(long offset) {
    List<String> hosts = List.of();
    for (Block block : blocks) {
      hosts = block.offset() <= offset ? block.hosts() : hosts;
    }
    return hosts;
  }

  public String name() {
    return PathText.name(path);
  }

  public String relativePath() {
    return path.substring(baseLength);
  }

  public FileId id() {
    return new FileId(shownPath(), relativePath(), null);
  }

  /** The path for a message. */
  public String shownPath() {
    return PathText.shown(path);
  }

  /** The URL-encoded path, as in Spark's {@code _metadata.file_path}. */
  public String uri() {
    return new Path(PathText.withoutPasswords(path)).toUri().toString();
  }

  @Override
  public String toString() {
    return shownPath();
  }
}
