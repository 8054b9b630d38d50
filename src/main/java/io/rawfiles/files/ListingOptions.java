package io.rawfiles.files;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Spark's generic file options.
 *
 * @param modifiedAfter exclusive, in epoch milliseconds; {@link Long#MIN_VALUE} when unset
 * @param modifiedBefore exclusive, in epoch milliseconds; {@link Long#MAX_VALUE} when unset
 */
public record ListingOptions(
    @Nullable String pathGlobFilter,
    boolean recursive,
    long modifiedAfter,
    long modifiedBefore,
    @Nullable String basePath)
    implements Serializable {

  public static final ListingOptions DEFAULT =
      new ListingOptions(null, false, Long.MIN_VALUE, Long.MAX_VALUE, null);
}
