package io.rawfiles.ingest;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How far a state has got, and what its table looked like then.
 *
 * @param id tells this state's commits from those of others
 * @param finished the batches that are known to be in the table
 * @param mark the mark of the last finished batch
 * @param pending the mark of a batch that was begun, and may or may not have been committed
 * @param tableVersion as {@link TargetTable#version} gave it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Progress(
    String id,
    long finished,
    @Nullable String mark,
    @Nullable String pending,
    @Nullable String tableVersion) {

  static Progress none() {
    return new Progress(UUID.randomUUID().toString(), 0, null, null, null);
  }

  /** Up to 0.3.0, Spark's checkpoint kept the count, and a mark was the query's id and batch. */
  static Progress ofStream(String queryId, long begun, long finished) {
    return new Progress(
        queryId,
        finished,
        finished == 0 ? null : streamMark(queryId, finished - 1),
        begun > finished ? streamMark(queryId, finished) : null,
        null);
  }

  static String streamMark(String queryId, long batch) {
    return queryId + "/" + batch;
  }

  /**
   * Each attempt gets a random mark. A state that was restored from a backup then cannot mistake a
   * later commit for its own.
   */
  Progress beginning() {
    String attempt = streamMark(id, finished) + "/" + UUID.randomUUID().toString().substring(0, 8);
    return new Progress(id, finished, mark, attempt, tableVersion);
  }

  Progress committed(@Nullable String version) {
    return new Progress(id, finished + 1, pending, null, version);
  }

  Progress at(@Nullable String version) {
    return new Progress(id, finished, mark, pending, version);
  }

  boolean knows(String commit) {
    return commit.equals(mark) || commit.equals(pending);
  }

  boolean hasBegun() {
    return finished > 0 || pending != null;
  }
}
