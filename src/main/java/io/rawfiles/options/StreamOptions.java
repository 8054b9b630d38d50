package io.rawfiles.options;

import io.rawfiles.model.Option;
import java.io.Serializable;
import java.time.Duration;
import java.util.Locale;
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
        given.count(Option.MAX_FILES_PER_TRIGGER, 1),
        given.isSet(Option.MAX_BYTES_PER_TRIGGER)
            ? given.bytes(Option.MAX_BYTES_PER_TRIGGER, Long.MAX_VALUE)
            : Long.MAX_VALUE,
        OnFileChange.valueOf(
            given
                .choice(Option.ON_FILE_CHANGE, "fail", "reread", "ignore", "replace")
                .toUpperCase(Locale.ROOT)),
        given.choice(Option.ON_DUPLICATE_FILE, "load", "skip").equals("skip"),
        given.duration(Option.MIN_FILE_AGE),
        given.text(Option.SCHEMA_LOCATION));
  }
}
