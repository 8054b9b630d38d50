package io.rawfiles.checkpoint;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.rawfiles.checkpoint.LoadResult.Status;
import io.rawfiles.files.ListedFile;
import io.rawfiles.text.PathText;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One version of a file. The hash identifies the version. The stamp (place, size, and time or
 * entity tag) only avoids hashing the file again.
 *
 * @param path where the stream first met the file, also after the source has moved
 * @param sha256 null if a release before 0.3.0 logged it
 * @param movedTo where it was seen, if not at {@code path}
 * @param result null for a file that was loaded, if no more is known
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record LoggedFile(
    String path,
    long size,
    long modified,
    @Nullable String tag,
    @Nullable String sha256,
    @Nullable String movedTo,
    @JsonProperty("fate") @Nullable LoadResult result)
    implements Serializable {

  static LoggedFile of(String path, ListedFile file, @Nullable String sha256) {
    String movedTo = path.equals(pathOf(file)) ? null : pathOf(file);
    return new LoggedFile(path, file.size(), file.modified(), tagOf(file), sha256, movedTo, null);
  }

  static String pathOf(ListedFile file) {
    return PathText.withoutPasswords(file.path());
  }

  LoggedFile with(@Nullable LoadResult other) {
    return new LoggedFile(path, size, modified, tag, sha256, movedTo, other);
  }

  /** A copy for the in-memory index, without the details that only the ledger shows. */
  LoggedFile brief() {
    return result != null && result.status() == Status.LOADED ? with(null) : this;
  }

  Status status() {
    return result == null ? Status.LOADED : result.status();
  }

  String place() {
    return movedTo == null ? path : movedTo;
  }

  /** Whether the file is known to be this version without a look at its bytes. */
  boolean hasStampOf(ListedFile file) {
    boolean samePlace = place().equals(pathOf(file));
    if (sha256 != null && !samePlace) {
      return false;
    }
    // A copy in another place may have another tag.
    String now = tagOf(file);
    if (tag != null && now != null && (samePlace || tag.equals(now))) {
      return tag.equals(now);
    }
    return size == file.size() && modified == file.modified();
  }

  /** Some clients of a store leave HTTP's quotes on. */
  private static @Nullable String tagOf(ListedFile file) {
    String tag = file.entityTag();
    return tag == null || tag.isEmpty() ? null : tag.replace("\"", "");
  }
}
