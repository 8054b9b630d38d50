package io.rawfiles.spark;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.Settings;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.StreamingQueryException;
import org.apache.spark.sql.streaming.Trigger;

/** The scheduled job, from a store's folder {@code in} to its Parquet table {@code out}. */
final class StreamJob {
  final RemoteStore store;
  final SparkSession session = LocalSpark.newSession();

  StreamJob(Path folder) {
    this(new RemoteStore(folder));
  }

  StreamJob(RemoteStore store) {
    this.store = store;
    RemoteStore.SETTINGS.forEach(session.conf()::set);
    session.conf().set("spark.sql.streaming.checkpointLocation", store.uri(""));
  }

  String keptSchema() {
    return "schemaLocation=" + store.uri("schema");
  }

  DataStreamReader reader(String... options) {
    return session.readStream().format("rawfiles").options(Settings.of(options));
  }

  StreamingQuery start(Dataset<Row> rows, Trigger trigger) {
    return rows.writeStream().queryName("checkpoint").trigger(trigger).start(store.uri("out"));
  }

  StreamingQuery run(String... options) throws StreamingQueryException {
    return run(reader(options).load(store.uri("in")));
  }

  StreamingQuery run(Dataset<Row> rows) throws StreamingQueryException {
    StreamingQuery query = start(rows, Trigger.AvailableNow());
    query.awaitTermination();
    return query;
  }

  /** A column of the table as text, in no order. */
  List<String> column(String name) {
    Dataset<Row> table = session.read().option("mergeSchema", true).parquet(store.uri("out"));
    return table.select(table.col(name).cast("string")).as(Encoders.STRING()).collectAsList();
  }
}
