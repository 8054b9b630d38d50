package io.rawfiles.checkpoint;

import java.io.Serializable;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a file in the log.
 *
 * @param revision 0 for a batch as first planned, and for a compact entry
 * @param compact whether it holds every batch up to this one
 */
record EntryName(String text, long batch, int revision, boolean compact) implements Serializable {
  private static final Pattern NAME =
      Pattern.compile("(batch|compact)-(\\d{1,18})(?:\\.(\\d{1,9})-[0-9a-f-]+)?\\.json");

  static EntryName ofBatch(long batch) {
    return new EntryName("batch-" + batch + ".json", batch, 0, false);
  }

  static EntryName ofCompact(long batch) {
    return new EntryName("compact-" + batch + ".json", batch, 0, true);
  }

  /** Null for a file that is no part of the log. */
  static @Nullable EntryName parse(String text) {
    Matcher name = NAME.matcher(text);
    if (!name.matches()) {
      return null;
    }
    int revision = name.group(3) == null ? 0 : Integer.parseInt(name.group(3));
    long batch = Long.parseLong(name.group(2));
    return new EntryName(text, batch, revision, name.group(1).equals("compact"));
  }

  /** Unique, because two attempts at one task may both write it. */
  EntryName nextRevision() {
    String name = "batch-" + batch + "." + (revision + 1) + "-" + UUID.randomUUID() + ".json";
    return new EntryName(name, batch, revision + 1, false);
  }
}
