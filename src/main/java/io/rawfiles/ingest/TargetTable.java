package io.rawfiles.ingest;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.types.StructType;

/** The table that a run adds to. It takes each batch whole, and only once. */
interface TargetTable {
  boolean exists() throws IOException;

  /** Whether it has committed this batch of this query. Batches count from 0, as in Spark. */
  boolean has(String query, long batch) throws IOException;

  /** Runs under the lock, before the source is looked at and again after a failure. */
  default void removeUncommitted(boolean ofThisRun) throws IOException {}

  /** Refuses names that would make it unreadable. */
  default void requireUsable(List<String> newColumns) throws IOException {}

  StreamingQuery start(DataStreamWriter<Row> writer, StructType columns, Run run)
      throws IOException, TimeoutException;

  /** Runs after the last batch, also if there was none. */
  default void finish(StructType columns, Run run) throws IOException {}
}
