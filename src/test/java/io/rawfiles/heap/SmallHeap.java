package io.rawfiles.heap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Tests that Maven's slow profile runs in a JVM that holds the driver and two tasks in 600 MB. */
abstract class SmallHeap {
  static final int MIB = 1 << 20;

  @TempDir private Path folder;

  @BeforeAll
  static void requireSmallHeap() {
    assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(600L * MIB);
  }

  /** A folder that holds the file under two names, so that two tasks read it at once. */
  String twice(Content.File file) throws IOException {
    file.writeTo(folder.resolve("one"));
    Files.createLink(folder.resolve("two"), folder.resolve("one"));
    return folder.toString();
  }

  /** Has Spark make every row, and throws them away. */
  static void readWhole(Dataset<Row> table) {
    table.write().format("noop").mode("append").save();
  }
}
