package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.spark.TaskContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamRecoveryTest {
  /** The request at which a batch dies. */
  private enum Step {
    BEFORE_LOG_WRITE(Request.CREATE, "checkpoint/sources/"),
    AFTER_LOG_WRITE(Request.CREATED, "checkpoint/sources/"),
    MID_BATCH(Request.READ, "in/"),
    BEFORE_SINK_COMMIT(Request.CREATE, "out/_spark_metadata/"),
    BEFORE_SPARK_COMMIT(Request.CREATE, "checkpoint/commits/");

    private final Request request;
    private final String folder;

    Step(Request request, String folder) {
      this.request = request;
      this.folder = folder;
    }
  }

  private StreamJob job;
  private RemoteStore store;

  @BeforeEach
  void makeJob(@TempDir Path folder) {
    job = new StreamJob(folder);
    store = job.store;
    store.write("in/a.csv", "id\n0\n");
    job.reader(job.keptSchema()).load(store.uri("in"));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void eachRowArrivesOnceWhereverTheQueryStops(long seed) throws Exception {
    Random random = new Random(seed);
    List<Step> steps = new ArrayList<>(List.of(Step.values()));
    Collections.shuffle(steps, random);
    List<String> ids = new ArrayList<>(List.of("0"));
    for (Step step : steps) {
      for (int files = 2 + random.nextInt(4); files > 0; files--) {
        String id = Integer.toString(ids.size());
        ids.add(id);
        Path file = store.write("in/" + random.nextLong() + ".csv", "id\n" + id + "\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(random.nextLong(1L << 41)));
      }
      crashAt(step, "maxFilesPerTrigger=" + (1 + random.nextInt(2)));
    }
    job.run(job.keptSchema(), "maxFilesPerTrigger=2");
    assertThat(job.column("id")).containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void readsTheReplacementOfABadFileOnce() throws Exception {
    store.write("in/b.csv", "id\n\"1\n");
    assertThatThrownBy(() -> job.run(job.keptSchema())).hasMessageContaining("b.csv");
    store.write("in/b.csv", "id\n1\n2\n");
    crashAt(Step.BEFORE_SPARK_COMMIT, "partitioning=size");
    job.run(job.keptSchema());
    job.run(job.keptSchema());
    assertThat(job.column("id")).containsExactlyInAnyOrder("0", "1", "2");
  }

  @Test
  void goesOnWithoutARemovedFileOnlyIfAsked() throws Exception {
    Path bad = store.write("in/b.csv", "id\n\"1\n");
    assertThatThrownBy(() -> job.run(job.keptSchema())).hasMessageContaining("b.csv");
    Files.delete(bad);
    assertThatThrownBy(() -> job.run(job.keptSchema()))
        .hasMessageContainingAll("b.csv", "ignoreMissingFiles");
    job.run(job.keptSchema(), "ignoreMissingFiles=true");
    store.write("in/b.csv", "id\n1\n");
    job.run(job.keptSchema());
    assertThat(job.column("id")).containsExactlyInAnyOrder("0", "1");
  }

  @Test
  void aFileReplacedAfterTheSinkCommittedItIsAChange() throws Exception {
    crashAt(Step.BEFORE_SPARK_COMMIT, "onFileChange=fail");
    store.write("in/a.csv", "id\n10\n");
    assertThatThrownBy(() -> job.run(job.keptSchema())).hasMessageContaining("onFileChange");
    job.run(job.keptSchema(), "onFileChange=reread");
    assertThat(job.column("id")).containsExactlyInAnyOrder("0", "10");
  }

  private void crashAt(Step step, String option) {
    store.inject(
        (request, path, position) -> {
          // The driver reads the files first, to hash them.
          boolean due = step != Step.MID_BATCH || TaskContext.get() != null;
          if (due && request == step.request && path.startsWith(step.folder)) {
            throw new IOException("stopped " + step);
          }
        });
    assertThatThrownBy(() -> job.run(job.keptSchema(), option))
        .hasStackTraceContaining("stopped " + step);
    store.heal();
  }
}
