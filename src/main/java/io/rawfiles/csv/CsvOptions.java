package io.rawfiles.csv;

import io.rawfiles.model.Limits;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The read options that concern delimited text.
 *
 * @param separator null to find it per file
 * @param quote an ASCII character or {@link #NONE}, like {@code escape} and {@code comment}
 * @param skippedLines leading lines that say nothing about the separator
 */
public record CsvOptions(
    @Nullable String separator,
    int quote,
    int escape,
    int comment,
    @Nullable String encoding,
    boolean header,
    long skippedLines,
    boolean ignoreLeadingSpaces,
    Limits limits)
    implements Serializable {

  /** Equal to no byte. */
  public static final int NONE = 0x100;

  public static final CsvOptions DEFAULT =
      new CsvOptions(null, '"', NONE, NONE, null, true, 0, false, Limits.DEFAULT);
}
