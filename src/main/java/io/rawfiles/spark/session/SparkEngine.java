package io.rawfiles.spark.session;

import io.rawfiles.options.ReadOptions;
import io.rawfiles.survey.Engine;
import io.rawfiles.survey.FolderRequest;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** Runs a survey's work as jobs on the executors. */
public record SparkEngine(SparkSession session) implements Engine {
  private static final int TASKS_PER_CORE = 2;

  /** Items and results travel as bytes, like a {@link SharedState}. */
  @Override
  public <I, R> List<R> map(FolderRequest request, List<I> items, Step<I, R> step) {
    if (items.isEmpty()) {
      return List.of();
    }
    int tasks = Math.min(items.size(), TASKS_PER_CORE * cores());
    List<byte[]> shares = new ArrayList<>();
    for (long task = 0; task < tasks; task++) {
      int from = (int) (items.size() * task / tasks);
      int to = (int) (items.size() * (task + 1) / tasks);
      shares.add(SerializationUtils.serialize(new ArrayList<>(items.subList(from, to))));
    }
    SharedState<ReadOptions> shared =
        new SharedState<>(session, request.hadoop(), request.options());
    List<R> results = new ArrayList<>();
    JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
    for (byte[] share :
        spark.parallelize(shares, tasks).map(s -> work(s, shared, step)).collect()) {
      results.addAll(SerializationUtils.<ArrayList<R>>deserialize(share));
    }
    return results;
  }

  private static <I, R> byte[] work(
      byte[] share, SharedState<ReadOptions> shared, Step<I, R> step) {
    ArrayList<R> results = new ArrayList<>();
    for (I item : SerializationUtils.<ArrayList<I>>deserialize(share)) {
      results.add(step.apply(item, shared.opener(), shared.value()));
    }
    return SerializationUtils.serialize(results);
  }

  @Override
  public int cores() {
    return session.sparkContext().defaultParallelism();
  }

  @Override
  public long maxPartitionBytes() {
    return SparkInternals.maxPartitionBytes(session);
  }

  @Override
  public Configuration newHadoop() {
    return SparkInternals.newHadoopConfiguration(session);
  }

  /** The session knows the default, which a vendor's Spark may have changed. */
  @Override
  public String setting(String key, String whenUnset) {
    return session.conf().get(key);
  }
}
