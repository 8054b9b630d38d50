package io.rawfiles.checkpoint;

import io.rawfiles.options.ListingOptions;
import io.rawfiles.options.StreamOptions;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Which files a stream takes.
 *
 * @param hadoop the settings of the store that the files lie in
 */
public record IntakeOptions(
    Configuration hadoop,
    List<String> paths,
    ListingOptions listing,
    boolean ignoreMissingFiles,
    StreamOptions stream,
    Sink sink) {

  /**
   * What {@code ingest} adds to a stream.
   *
   * @param canReplace whether it can take a file's old rows out of its table
   * @param reload a glob for the files to read again
   */
  public record Sink(boolean keepsLedger, boolean canReplace, @Nullable String reload) {
    /** The sink of a user's own stream. */
    public static final Sink PLAIN = new Sink(false, false, null);

    /** Only then may a column's type change. */
    public boolean reloadsAll() {
      return "*".equals(reload);
    }
  }
}
