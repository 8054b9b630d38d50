package io.rawfiles.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.RemoteStore.Request;
import io.rawfiles.testing.Settings;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest extends JobTest {
  private static final String BAD_AT_ITS_END = "id,city\n" + "9,Oslo\n".repeat(9000) + "9,\"Oslo\n";

  @ParameterizedTest
  @ValueSource(strings = {"file", "size"})
  void aFileGivesAllOfItsRowsOrNoneAndIsRecordedOnce(String partitioning) {
    job.session.conf().set("spark.sql.files.maxPartitionBytes", "10000");
    store.write("in/a.csv", "id,city\n" + "1,Lyon\n".repeat(9000));
    store.write("in/b.csv", BAD_AT_ITS_END);
    store.write("in/c.csv", "id,city\n9,Zürich\n".getBytes(ISO_8859_1));
    store.write("in/d.csv", "id,city,zip\n9,Bonn,53111\n");
    store.write("in/e.pdf", "%PDF-1.7\n");
    store.write("in/f.xlsx", Arrays.copyOf(workbook(), 300));
    for (int load = 0; load < 2; load++) {
      Dataset<Row> table = read("partitioning=" + partitioning, "totalRows=keep");
      assertThat(ids(table)).hasSize(9000).containsOnly("1");
      assertThat(table.count()).isEqualTo(9000);
      assertThat(table.rdd().getNumPartitions() > 1).isEqualTo(partitioning.equals("size"));
    }
    assertThat(recorded()).containsExactly("b.csv", "c.csv", "d.csv", "e.pdf", "f.xlsx");
    Row record = records().where("file_path LIKE '%b.csv'").first();
    assertThat(record.<Long>getAs("file_size")).isEqualTo(BAD_AT_ITS_END.length());
    assertThat(record.<String>getAs("file_modification_time")).endsWith("Z");
    assertThat(record.<String>getAs("message")).contains("b.csv", "line 9002");
  }

  @Test
  void aTypeFaultCountsInEveryQuery() {
    store.write("in/a.csv", "id,n\n1,1\n");
    store.write("in/b.csv", "id,n\n2,2\n3,x\n");
    Dataset<Row> table = reader(badFiles).schema("id STRING, n INT").load(store.uri("in"));
    assertThat(ids(table)).containsExactly("1");
    assertThat(table.where("_metadata.file_name = 'b.csv'").count()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBadFileGivesNoColumns(boolean merge) {
    store.write("in/a.csv", "junk,more\n1,2\n3,\"4\n");
    store.write("in/b.csv", "id,city\n1,Lyon\n");
    store.write("in/c.csv", "id,city,junk\n1,2,3\n3,4,\"5\n");
    Dataset<Row> table = read("mergeSchema=" + merge);
    assertThat(table.columns()).containsExactly("id", "city");
    assertThat(ids(table)).containsExactly("1");
    assertThat(records().where("file_path LIKE '%a.csv'").first().<String>getAs("message"))
        .contains("line 3");
  }

  @Test
  void anArchiveWithABadMemberIsOneBadFile() {
    store.write(
        "in/a.zip",
        new ZipFixture().with("a.csv", "id,city\n9,Bonn\n").with("b.csv", BAD_AT_ITS_END).bytes());
    store.write("in/b.csv", "id,city\n1,Lyon\n");
    assertThat(ids(read())).containsExactly("1");
    assertThat(recorded()).containsExactly("a.zip");
  }

  @Test
  void aStreamOwesAWholeArchiveForADamagedMember() throws Exception {
    ZipFixture archive = new ZipFixture().with("a.csv", "id,city\n1,Lyon\n");
    store.write("in/a.zip", archive.with("b.xlsx", Arrays.copyOf(workbook(), 300)).bytes());
    store.write("in/c.csv", "id,city\n3,Bonn\n");
    job.run("ignoreCorruptFiles=true");
    store.write("in/a.zip", archive.with("b.xlsx", workbook()).bytes());
    job.run("ignoreCorruptFiles=true");
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2", "3");
  }

  @Test
  void failsIfEveryFileIsBad() {
    store.write("in/a.csv", "");
    store.write("in/b.csv", BAD_AT_ITS_END);
    assertThatThrownBy(this::read).hasMessageContainingAll("every file is bad", "line 9002");
    assertThatThrownBy(() -> reader(badFiles).schema("id INT").load(store.uri("in")).count())
        .hasMessageContaining("every file is bad");
    assertThat(recorded()).containsExactly("b.csv");
  }

  @Test
  void aFailingStoreStillStopsTheRead() {
    store.write("in/a.csv", "id\n1\n");
    store.write("in/b.csv", "id\n2\n");
    store.inject(
        (request, path, position) -> {
          if (request == Request.READ && path.equals("in/b.csv")) {
            throw new IOException("connection reset");
          }
        });
    assertThatThrownBy(() -> read().count()).hasMessageContaining("connection reset");
    assertThat(store.local("bad")).doesNotExist();
  }

  @Test
  void recordsAmongTheFilesAreNoInput() {
    badFiles = "badFilesPath=" + store.uri("in");
    store.write("in/m.csv", "id,city\n1,Lyon\n");
    store.write("in/n.csv", BAD_AT_ITS_END);
    assertThat(ids(read())).containsExactly("1");
    assertThat(ids(read())).containsExactly("1");
    assertThat(store.local("in").toFile().list()).hasSize(3);
  }

  @Test
  void aStreamOwesABadFileUntilItCanBeRead() throws Exception {
    store.write("in/a.csv", "id,city\n1,Lyon\n");
    store.write("in/b.csv", BAD_AT_ITS_END);
    store.write("in/c.csv", "id,city\n3,Zürich\n".getBytes(ISO_8859_1));
    StreamingQuery first = job.run(job.keptSchema(), badFiles);
    assertThat(first.recentProgress()[0].sources()[0].metrics()).containsEntry("numFilesOwed", "2");
    job.run(job.keptSchema(), badFiles);
    assertThat(store.local("checkpoint/offsets/1")).doesNotExist();
    store.write("in/b.csv", "id,city\n2,Oslo\n");
    job.run(job.keptSchema(), badFiles, "onFileChange=ignore");
    job.run(job.keptSchema(), badFiles, "encoding=windows-1252");
    job.run(job.keptSchema());
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2", "3");
    assertThat(recorded()).containsExactly("b.csv", "c.csv");
  }

  @Test
  void aStreamOwesADamagedFile() throws Exception {
    store.write("in/a.csv", "id,city\n1,Lyon\n");
    store.write("in/b.xlsx", Arrays.copyOf(workbook(), 300));
    job.run("ignoreCorruptFiles=true");
    store.write("in/b.xlsx", workbook());
    job.run();
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2");
  }

  @Test
  void aStreamOwesAFileThatWentAwayUnderItsTask() throws Exception {
    store.write("in/a.csv", "id\n1\n");
    Path file = store.write("in/b.csv", "id\n2\n");
    AtomicBoolean there = new AtomicBoolean(true);
    store.inject(
        (request, path, position) -> {
          if (request == Request.CREATED && path.contains("batch-1") && there.getAndSet(false)) {
            Files.move(file, store.local("away"));
          }
        });
    job.run("ignoreMissingFiles=true");
    assertThat(job.column("id")).containsExactly("1");
    Files.move(store.local("away"), file);
    job.run();
    job.run();
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2");
  }

  private static byte[] workbook() {
    return XlsxFixture.of(new Object[] {"id", "city"}, new Object[] {2, "Oslo"});
  }

  private Dataset<Row> read(String... options) {
    return reader(badFiles).options(Settings.of(options)).load(store.uri("in"));
  }

  private Dataset<Row> records() {
    return job.session.read().json(store.local("bad").toString());
  }

  private List<String> recorded() {
    return ids(records().selectExpr("substring_index(file_path, '/', -1) AS id").sort("id"));
  }

  private static List<String> ids(Dataset<Row> table) {
    return table.select("id").as(Encoders.STRING()).collectAsList();
  }
}
