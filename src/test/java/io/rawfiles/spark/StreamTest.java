package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import io.rawfiles.testing.XlsxFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreamTest {
  @TempDir Path folder;
  private StreamJob job;
  private RemoteStore store;

  @BeforeEach
  void makeJob() throws IOException {
    Files.createDirectory(folder.resolve("in"));
    job = new StreamJob(folder);
    store = job.store;
  }

  @Test
  void addsOnlyNewFilesAndReportsThoseWaiting() throws Exception {
    store.write("in/a.csv", "id\n1\n");
    store.write("in/b.xlsx", XlsxFixture.of(new Object[] {"id"}, new Object[] {2}));
    StreamingQuery first = job.run("maxFilesPerTrigger=1", "sourceColumn=source");
    assertThat(Arrays.stream(first.recentProgress()).map(batch -> batch.sources()[0].metrics()))
        .extracting(metrics -> metrics.get("numFilesOutstanding"))
        .containsExactly("1", "0");

    store.forgetRequests();
    job.run("sourceColumn=source");
    assertThat(store.requests(Request.CREATE)).isEmpty();
    assertThat(job.column("source.file_name")).containsExactlyInAnyOrder("a.csv", "b.xlsx");
  }

  @Test
  void aTimedTriggerSeesLaterArrivals() throws Exception {
    store.write("in/a.csv", "id\n1\n");
    StreamingQuery query =
        job.start(
            job.reader("partitioning=size").load(store.uri("in")), Trigger.ProcessingTime(20));
    try {
      query.processAllAvailable();
      Files.move(store.write("b.csv", "id\n2\n"), store.local("in/b.csv"));
      // The first call may be answered by a trigger that listed before the move.
      query.processAllAvailable();
      query.processAllAvailable();
    } finally {
      query.stop();
    }
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2");
  }

  @Test
  void aFirstRunWithoutFilesNeedsASchemaAndRunsNoBatch() throws Exception {
    assertThatThrownBy(() -> job.run(job.keptSchema())).hasMessageContaining("give a schema");
    job.run(job.reader().schema("id INT").load(store.uri("in")));
    assertThat(store.local("checkpoint/offsets/0")).doesNotExist();
  }

  @Test
  void keptColumnsSpareTheListingAndOutliveTheFolder() throws Exception {
    store.write("in/year=2024/a.csv", "id\n1\n");
    job.run(job.keptSchema());
    FileUtils.deleteDirectory(store.local("in").toFile());
    store.forgetRequests();
    assertThat(job.reader(job.keptSchema()).load(store.uri("in")).schema().catalogString())
        .isEqualTo("struct<id:string,year:int>");
    assertThat(store.requests(Request.STATUS)).doesNotContain("in");
    job.run(job.keptSchema());
    assertThat(job.column("year")).containsExactly("2024");
  }

  @Test
  void aNewColumnNeedsARestartThatMergesIt() throws Exception {
    store.write("in/m.csv", "id\n1\n");
    job.run();
    store.write("in/a.csv", "id,city\n2,Oslo\n");
    assertThatThrownBy(job::run).hasMessageContainingAll("city", "schemaLocation");
    job.run(job.keptSchema(), "mergeSchema=true");

    store.write("in/b.csv", "zip,id,city\n0150,3,Oslo\n");
    assertThatThrownBy(() -> job.run(job.keptSchema())).hasMessageContaining("mergeSchema");
    job.run(job.keptSchema(), "mergeSchema=true");
    assertThat(job.reader(job.keptSchema()).load(store.uri("in")).columns())
        .containsExactly("id", "city", "zip");
    assertThat(job.column("zip")).containsExactlyInAnyOrder(null, null, "0150");
  }

  @Test
  void refusesKeyValueFoldersThatHaveNoColumn() throws Exception {
    var rows = job.reader().schema("id INT").load(store.uri("in"));
    store.write("in/year=2024/a.csv", "id\n1\n");
    assertThatThrownBy(() -> job.run(rows)).hasMessageContainingAll("year=", "Restart");
  }

  @Test
  void aFolderColumnOutsideTheSchemaKeepsItsType() throws Exception {
    store.write("in/shop=1/a.csv", "id\n1\n");
    job.run(job.reader().schema("id INT").load(store.uri("in")));
    store.write("in/shop=web/a.csv", "id\n2\n");
    assertThatThrownBy(() -> job.run(job.reader().schema("id INT").load(store.uri("in"))))
        .hasMessageContaining("shop (int)");
  }

  @Test
  void onlyIngestCanReplaceRows() {
    store.write("in/a.csv", "id\n1\n");
    assertThatThrownBy(() -> job.run("onFileChange=replace"))
        .hasMessageContaining("the format delta");
  }

  @Test
  void streamsAReport() throws Exception {
    store.write("in/a.csv", "id\n1\n");
    job.run("operation=inspect");
    assertThat(job.column("status")).containsExactly("ok");
  }

  /**
   * The resources hold a compact entry, a revised batch and a batch that Spark never ran. Version 2
   * adds a moved source and a skipped file.
   */
  @ParameterizedTest
  @CsvSource({"v1, 21 22", "v2, 21 19 22"})
  void resumesFromTheCheckpointsOfEachVersion(String version, String unread) throws Exception {
    Path fixture = Path.of(StreamTest.class.getResource("/checkpoint-" + version).toURI());
    FileUtils.copyDirectory(fixture.toFile(), folder.toFile());
    StreamJob resumed = new StreamJob(new RemoteStore(folder, version));
    for (int id = 10; id <= 22; id++) {
      Path file = store.write("in/year=2024/" + id + ".csv", "id\n" + id + "\n");
      Files.setLastModifiedTime(file, FileTime.fromMillis(1_700_000_000_000L));
    }
    List<String> ids = new CopyOnWriteArrayList<>();
    resumed
        .reader(resumed.keptSchema())
        .load(resumed.store.uri("in"))
        .writeStream()
        .queryName("checkpoint")
        .trigger(Trigger.AvailableNow())
        .foreachBatch(
            (rows, batch) -> {
              rows.collectAsList().forEach(row -> ids.add(row.mkString(" ")));
            })
        .start()
        .awaitTermination();
    assertThat(ids).isEqualTo(Arrays.stream(unread.split(" ")).map(id -> id + " 2024").toList());
  }
}
