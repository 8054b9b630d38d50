package io.rawfiles.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.DataStreamReader;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.Trigger;

/** A stream that drains a folder from an empty checkpoint. */
record StreamRead(SparkRead read, Path folder, Inputs inputs) implements Contender {
  /** Spark CSV cannot stream without a schema, so both sides are given one. */
  private static final String SCHEMA = String.join(" string, ", Shape.ORDERS.header()) + " string";

  @Override
  public String name() {
    return read.name();
  }

  @Override
  public double time() throws Exception {
    return time(newCheckpoint());
  }

  @Override
  public Digest digest() throws Exception {
    return digest(newCheckpoint());
  }

  Path newCheckpoint() throws IOException {
    return inputs.emptyFolder("checkpoint");
  }

  double time(Path checkpoint) throws Exception {
    Job run = () -> drain(writer(checkpoint).format("noop"));
    return run.seconds();
  }

  Digest digest(Path checkpoint) throws Exception {
    AtomicReference<Digest> total = new AtomicReference<>(Digest.EMPTY);
    VoidFunction2<Dataset<Row>, Long> add =
        (batch, id) -> total.accumulateAndGet(Digest.of(batch), Digest::plus);
    drain(writer(checkpoint).foreachBatch(add));
    return total.get();
  }

  DataStreamWriter<Row> writer(Path checkpoint) {
    DataStreamReader reader =
        SparkRead.session().readStream().format(read.format()).options(read.options());
    return (read.options().containsKey("schemaLocation") ? reader : reader.schema(SCHEMA))
        .load(folder.toString())
        .writeStream()
        .option("checkpointLocation", checkpoint.toString());
  }

  private static void drain(DataStreamWriter<Row> writer) throws Exception {
    writer.trigger(Trigger.AvailableNow()).start().awaitTermination();
  }
}
