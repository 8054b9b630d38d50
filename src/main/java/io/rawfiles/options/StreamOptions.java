package io.rawfiles.options;

import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a stream takes in each batch, and what it remembers. */
public record StreamOptions(
    int maxFilesPerTrigger,
    long maxBytesPerTrigger,
    OnFileChange onFileChange,
    boolean skipDuplicates,
    Duration minFileAge,
    @Nullable String schemaLocation,
    @Nullable List<String> replaceBy,
    @Nullable String sequenceBy)
    implements Serializable {

  /** What to do about a file that changed after it was read. */
  public enum OnFileChange {
    FAIL,
    REREAD,
    IGNORE,
    REPLACE
  }

  static StreamOptions of(OptionValues given) {
    if (given.isSet(Option.SEQUENCE_BY) && !given.isSet(Option.REPLACE_BY)) {
      throw ReadException.wrongOption(
          "sequenceBy has no effect without replaceBy", "Set both, or neither");
    }
    return new StreamOptions(
        given.get(Option.MAX_FILES_PER_TRIGGER),
        given.getOr(Option.MAX_BYTES_PER_TRIGGER, Long.MAX_VALUE),
        given.getAs(Option.ON_FILE_CHANGE, OnFileChange.class),
        given.get(Option.ON_DUPLICATE_FILE).equals("skip"),
        given.get(Option.MIN_FILE_AGE),
        given.ifSet(Option.SCHEMA_LOCATION),
        given.ifSet(Option.REPLACE_BY),
        given.ifSet(Option.SEQUENCE_BY));
  }
}
