package io.rawfiles.spark.session;

import io.rawfiles.files.FileOpener;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;

/**
 * What all tasks of a read share, unpacked once per executor: a task takes about a millisecond, and
 * unpacking a Hadoop configuration takes several.
 *
 * <p>It travels as bytes because Kryo, if Spark is set to use it, cannot restore records.
 */
public final class SharedState<T extends Serializable> implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * Hadoop's own serialization compresses each setting apart, which takes as long as a small read.
   */
  private record Packed<T>(Map<String, String> hadoop, T value) implements Serializable {}

  private record Unpacked(FileOpener opener, Object value) {}

  private static final Map<byte[], Unpacked> UNPACKED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Broadcast<byte[]> bytes;

  public SharedState(SparkSession session, Configuration hadoop, T value) {
    Map<String, String> settings = new HashMap<>();
    hadoop.forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
    Packed<T> packed = new Packed<>(settings, value);
    this.bytes =
        JavaSparkContext.fromSparkContext(session.sparkContext())
            .broadcast(SerializationUtils.serialize(packed));
  }

  public FileOpener opener() {
    return unpacked().opener();
  }

  @SuppressWarnings("unchecked") // The constructor packed a T.
  public T value() {
    return (T) unpacked().value();
  }

  private Unpacked unpacked() {
    return UNPACKED.computeIfAbsent(
        bytes.value(),
        serialized -> {
          Packed<T> packed = SerializationUtils.deserialize(serialized);
          Configuration hadoop = new Configuration(false);
          packed.hadoop().forEach(hadoop::set);
          return new Unpacked(new FileOpener(hadoop), packed.value());
        });
  }
}
