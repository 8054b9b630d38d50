package io.rawfiles.model.file;

import java.io.Serializable;
import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A file, or a member of an archive.
 *
 * @param path as messages show it
 * @param relativePath the part of it below the folder that was loaded
 */
public record FileId(String path, String relativePath, @Nullable String member)
    implements Serializable {
  public FileId member(String name) {
    return new FileId(path, relativePath, name);
  }

  /** A path of the file, continued to the member if there is one. */
  public String within(String filePath) {
    return member == null ? filePath : filePath + "!/" + member;
  }

  /** The same for the file's URI, in which the member's name is encoded too. */
  public String withinUri(String fileUri) {
    try {
      return member == null
          ? fileUri
          : fileUri + "!" + new URI(null, null, "/" + member, null).getRawPath();
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  public String name() {
    String whole = toString();
    return whole.substring(whole.lastIndexOf('/') + 1);
  }

  @Override
  public String toString() {
    return within(path);
  }
}
