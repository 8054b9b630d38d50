package io.rawfiles.checkpoint;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serializable;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The result of meeting one version of a file: loaded, skipped or replaced. The time, in epoch
 * milliseconds, and the counts of a loaded file are known only once its tasks have written their
 * {@link Receipt}s.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LoadResult(
    Status status,
    @Nullable Long time,
    @Nullable Long rows,
    @Nullable Long rowsLeftOut,
    @Nullable String message)
    implements Serializable {

  /** Only the rows of a {@link #LOADED} version are in the table. */
  public enum Status {
    LOADED,
    REPLACED,
    DUPLICATE,
    OWED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static LoadResult uncounted(@Nullable String message) {
    return new LoadResult(Status.LOADED, null, null, null, message);
  }

  static LoadResult passedOver(Status status, String message) {
    return new LoadResult(status, System.currentTimeMillis(), 0L, 0L, message);
  }

  LoadResult replaced() {
    return new LoadResult(Status.REPLACED, time, rows, rowsLeftOut, message);
  }
}
