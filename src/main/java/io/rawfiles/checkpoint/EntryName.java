package io.rawfiles.checkpoint;

import java.io.Serializable;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a file in the log.
 *
 * @param revision 0 for a batch as first planned, and for a compact entry; a receipt's attempt
 */
record EntryName(String text, Kind kind, long batch, int revision) implements Serializable {
  private static final Pattern NAME =
      Pattern.compile(
          "(batch|compact|skipped|receipt|seen|ledger)-(\\d{1,18})(?:\\.(\\d{1,9})-[0-9a-f-]+)?\\.json");

  enum Kind {
    BATCH,
    /** Every batch up to this one. */
    COMPACT,
    /** Files that a task of this batch could not find. */
    SKIPPED,
    /** What a task of this batch read. */
    RECEIPT,
    /** Files that were met after this batch, and entered none. */
    SEEN,
    /** The history that the compaction at this batch took out of the log. */
    LEDGER
  }

  static EntryName of(Kind kind, long batch) {
    return new EntryName(stem(kind, batch) + ".json", kind, batch, 0);
  }

  /** A name for a task to write, as two attempts at one task may both do. */
  static EntryName unique(Kind kind, long batch, int revision) {
    String text = stem(kind, batch) + "." + revision + "-" + UUID.randomUUID() + ".json";
    return new EntryName(text, kind, batch, revision);
  }

  /** Null for a file that is no part of the log. */
  static @Nullable EntryName parse(String text) {
    Matcher name = NAME.matcher(text);
    if (!name.matches()) {
      return null;
    }
    return new EntryName(
        text,
        Kind.valueOf(name.group(1).toUpperCase(Locale.ROOT)),
        Long.parseLong(name.group(2)),
        name.group(3) == null ? 0 : Integer.parseInt(name.group(3)));
  }

  private static String stem(Kind kind, long batch) {
    return kind.name().toLowerCase(Locale.ROOT) + "-" + batch;
  }
}
