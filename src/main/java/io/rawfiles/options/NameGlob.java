package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import org.apache.hadoop.fs.GlobPattern;

/** A glob in Hadoop's syntax. One with a slash is for a path, and any other for a name. */
public final class NameGlob {
  private final String glob;
  private final GlobPattern pattern;

  public NameGlob(Option<?> option, String glob) {
    this.glob = glob;
    try {
      pattern = new GlobPattern(glob);
    } catch (RuntimeException e) {
      throw ReadException.wrongOption(
          option.key() + " " + ReadException.quote(glob) + " is not a glob",
          "Write one such as *.{csv,xlsx}");
    }
  }

  /** The glob for exactly this text. */
  static String literal(String text) {
    return text.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
  }

  /** A glob may start with a slash, to mean a file at the top alone. */
  public boolean matches(String path, String name) {
    return pattern.matches(!glob.contains("/") ? name : glob.startsWith("/") ? "/" + path : path);
  }
}
