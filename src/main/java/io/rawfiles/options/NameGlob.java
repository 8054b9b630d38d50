package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.GlobPattern;
import org.jspecify.annotations.Nullable;

/** A glob in Hadoop's syntax. One with a slash is for a path, and any other for a name. */
public final class NameGlob {
  private static final String SPECIAL = "*?[]{}\\";

  private final @Nullable GlobPattern pattern;
  private final boolean forPath;
  private final String prefix;
  private final String suffix;

  public NameGlob(Option<?> option, String glob) {
    forPath = glob.contains("/");
    int first = StringUtils.indexOfAny(glob, SPECIAL);
    prefix = first < 0 ? glob : glob.substring(0, first);
    suffix = glob.substring(SPECIAL.chars().map(glob::lastIndexOf).max().orElseThrow() + 1);
    try {
      pattern = glob.equals(prefix + "*" + suffix) ? null : new GlobPattern(glob);
    } catch (RuntimeException e) {
      throw ReadException.wrongOption(
          option.key() + " " + ReadException.quote(glob) + " is not a glob",
          "Write one such as *.{csv,xlsx}");
    }
  }

  /** The glob for exactly this text. */
  public static String literal(String text) {
    return text.replaceAll("[*?\\[\\]{}\\\\]", "\\\\$0");
  }

  /** A glob may start with a slash, to mean a file at the top alone. */
  public boolean matches(String path, String name) {
    String text = !forPath ? name : prefix.startsWith("/") ? "/" + path : path;
    // A hundred rules meet thousands of files, and the pattern is a hundred times slower than this.
    return text.endsWith(suffix)
        && text.startsWith(prefix)
        && (pattern == null
            ? text.length() >= prefix.length() + suffix.length()
            : pattern.matches(text));
  }
}
