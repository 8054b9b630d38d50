package io.rawfiles.options;

import io.rawfiles.model.Option;
import java.io.Serializable;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What a stream takes in each batch, and what it remembers. */
public record StreamOptions(
    int maxFilesPerTrigger,
    long maxBytesPerTrigger,
    OnFileChange onFileChange,
    boolean skipDuplicates,
    Duration minFileAge,
    @Nullable String schemaLocation)
    implements Serializable {

  /** What to do about a file that changed after it was read. */
  public enum OnFileChange {
    FAIL,
    REREAD,
    IGNORE,
    REPLACE
  }

  static StreamOptions of(OptionValues given) {
    return new StreamOptions(
        given.get(Option.MAX_FILES_PER_TRIGGER),
        given.getOr(Option.MAX_BYTES_PER_TRIGGER, Long.MAX_VALUE),
        given.getAs(Option.ON_FILE_CHANGE, OnFileChange.class),
        given.get(Option.ON_DUPLICATE_FILE).equals("skip"),
        given.get(Option.MIN_FILE_AGE),
        given.ifSet(Option.SCHEMA_LOCATION));
  }
}
