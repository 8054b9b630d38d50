package io.rawfiles.spark.session;

import io.rawfiles.survey.FolderRequest;
import java.io.Serializable;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** A request that runs in a Spark session. */
public final class ReadRequest extends FolderRequest {
  private final SparkSession session;

  public ReadRequest(SparkSession session, Map<String, String> options) {
    this(session, options, false);
  }

  public ReadRequest(SparkSession session, Map<String, String> options, boolean streaming) {
    super(new SparkEngine(session), options, streaming);
    this.session = session;
  }

  /** This request if it already has these options, else one with them added. */
  public ReadRequest with(Map<String, String> more) {
    Map<String, String> merged = merged(given(), more);
    return merged.equals(given()) ? this : new ReadRequest(session, merged, isStreaming());
  }

  /** The same request, whose files are yet to be listed. */
  public ReadRequest anew() {
    return new ReadRequest(session, given(), isStreaming());
  }

  public SparkSession session() {
    return session;
  }

  /** Sends a value to this request's tasks. */
  public <T extends Serializable> SharedState<T> share(T value) {
    return new SharedState<>(session, hadoop(), value);
  }
}
