package io.rawfiles.spark.session;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.TaskContext;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.apache.spark.executor.InputMetrics;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.CatalystTypeConverters;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.CaseInsensitiveMap;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.catalyst.util.MapData;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Tuple2;
import scala.collection.Iterator;

/** Every call outside Spark's public API. Each has the same signature from Spark 3.5 to 4.3. */
public final class SparkInternals {
  private SparkInternals() {}

  /** The options of a V1 relation, with their keys as the user wrote them. */
  public static Map<String, String> toJava(scala.collection.immutable.Map<String, String> options) {
    Iterator<Tuple2<String, String>> entries =
        options instanceof CaseInsensitiveMap<String> folded
            ? folded.originalMap().iterator()
            : options.iterator();
    Map<String, String> copy = new HashMap<>();
    while (entries.hasNext()) {
      Tuple2<String, String> entry = entries.next();
      copy.put(entry._1(), entry._2());
    }
    return copy;
  }

  public static Configuration newHadoopConfiguration(SparkSession session) {
    return session.sessionState().newHadoopConf();
  }

  static long maxPartitionBytes(SparkSession session) {
    return session.sessionState().conf().filesMaxPartitionBytes();
  }

  /** Without this, {@code input_file_name()} is empty. */
  public static void setInputFile(String uri, long size) {
    InputFileBlockHolder.set(uri, 0, size);
  }

  /** Reports what the task reads from here on, as Spark does only for its own and V2 scans. */
  public static void countInputBytes() {
    Function0<Object> bytesRead = SparkHadoopUtil.get().getFSBytesReadOnThreadCallback();
    TaskCompletionListener report =
        task -> {
          InputMetrics input = task.taskMetrics().inputMetrics();
          // After a coalesce, the first of the task's listeners has seen the most.
          input.setBytesRead(Math.max(input.bytesRead(), (Long) bytesRead.apply()));
        };
    TaskContext.get().addTaskCompletionListener(report);
  }

  /** {@code CREATE TEMP VIEW} and {@code load()} call a provider in just the same way. */
  public static boolean isCreatingView() {
    return isCalledBy(".CreateTempViewUsing");
  }

  /** A provider is not told whether it infers the schema of a stream, either. */
  public static boolean isLoadingStream() {
    return isCalledBy(".DataStreamReader");
  }

  private static boolean isCalledBy(String type) {
    return StackWalker.getInstance()
        .walk(calls -> calls.anyMatch(call -> call.getClassName().endsWith(type)));
  }

  /** A filter's literal in the form in which a vector holds it. */
  public static @Nullable Object toInternal(@Nullable Object literal) {
    return CatalystTypeConverters.convertToCatalyst(literal);
  }

  /** A row that shows whatever the array holds. */
  public static InternalRow rowOver(Object[] internalValues) {
    return new GenericInternalRow(internalValues);
  }

  /** A field that is a map of strings. A null value is no value. */
  public static Map<String, String> textsOfMap(InternalRow row, int field) {
    Map<String, String> texts = new HashMap<>();
    MapData map = row.getMap(field);
    for (int i = 0; i < map.numElements(); i++) {
      if (!map.valueArray().isNullAt(i)) {
        texts.put(
            map.keyArray().getUTF8String(i).toString(),
            map.valueArray().getUTF8String(i).toString());
      }
    }
    return texts;
  }

  public static Object arrayOver(Object[] internalValues) {
    return new GenericArrayData(internalValues);
  }

  /** Hands over the running total of each metric as stages end, by the metric's name. */
  public static void watchMetrics(SparkSession session, BiConsumer<String, Long> totals) {
    session
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onStageCompleted(SparkListenerStageCompleted stage) {
                for (Iterator<AccumulableInfo> all =
                        stage.stageInfo().accumulables().valuesIterator();
                    all.hasNext(); ) {
                  AccumulableInfo metric = all.next();
                  if (metric.name().isDefined()
                      && metric.value().isDefined()
                      && metric.value().get() instanceof Long total) {
                    totals.accept(metric.name().get(), total);
                  }
                }
              }
            });
  }

  /** Spark tells its listeners from another thread. */
  public static void awaitListeners(SparkSession session) throws TimeoutException {
    session.sparkContext().listenerBus().waitUntilEmpty();
  }
}
