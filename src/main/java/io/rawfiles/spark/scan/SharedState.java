package io.rawfiles.spark.scan;

import io.rawfiles.files.FileOpener;
import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * What all tasks of a read share, unpacked once per executor: a task takes about a millisecond, and
 * unpacking a Hadoop configuration takes several.
 *
 * <p>It travels as bytes because Kryo, if Spark is set to use it, cannot restore records.
 */
final class SharedState<T extends Serializable> implements Serializable {
  private static final long serialVersionUID = 1L;

  private record Packed<T>(SerializableConfiguration hadoop, T value) implements Serializable {}

  private record Unpacked(FileOpener opener, Object value) {}

  private static final Map<byte[], Unpacked> UNPACKED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Broadcast<byte[]> bytes;

  SharedState(ReadRequest request, T value) {
    Packed<T> packed = new Packed<>(new SerializableConfiguration(request.hadoop()), value);
    this.bytes =
        JavaSparkContext.fromSparkContext(request.session().sparkContext())
            .broadcast(SerializationUtils.serialize(packed));
  }

  FileOpener opener() {
    return unpacked().opener();
  }

  @SuppressWarnings("unchecked") // The constructor packed a T.
  T value() {
    return (T) unpacked().value();
  }

  private Unpacked unpacked() {
    return UNPACKED.computeIfAbsent(
        bytes.value(),
        serialized -> {
          Packed<T> packed = SerializationUtils.deserialize(serialized);
          return new Unpacked(new FileOpener(packed.hadoop().value()), packed.value());
        });
  }
}
