package io.rawfiles.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import io.rawfiles.testing.XlsxFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads from a store that misbehaves. No test may leave a temp file or an open handle. */
class RemoteStoreTest {
  private static final String TEMP_FOLDER = "java.io.tmpdir";
  private static final String SKIP_CORRUPT = "ignoreCorruptFiles=true";
  private static final List<String> IDS =
      IntStream.range(0, 6000)
          .mapToObj(i -> UUID.nameUUIDFromBytes(("row " + i).getBytes(UTF_8)).toString())
          .toList();

  /** Past the leading bytes, and within a file of any format. */
  private static final int MID_FILE = 20_000;

  private final String usualTempFolder = System.getProperty(TEMP_FOLDER);
  @TempDir Path temp;
  private RemoteStore store;

  @BeforeEach
  void watchTempFiles(@TempDir Path folder) {
    store = new RemoteStore(folder);
    LocalSpark.newSession();
    System.setProperty(TEMP_FOLDER, temp.toString());
  }

  @AfterEach
  void leavesNothingBehind() {
    System.setProperty(TEMP_FOLDER, usualTempFolder);
    assertThat(tempFiles()).isEmpty();
    assertThat(store.openHandles()).isZero();
  }

  static Stream<String> names() {
    return Stream.of("a.csv", "a.csv.gz", "a.xlsx");
  }

  @ParameterizedTest
  @MethodSource("names")
  void readsEveryRowThroughShortReads(String name) throws IOException {
    store.write(name, content(name));
    store.limitReadsTo(13);
    assertThat(load().collectAsList()).extracting(row -> row.getString(0)).isEqualTo(IDS);
  }

  @Test
  void opensEachFileOnceAndAsksNothingElseAboutIt() throws IOException {
    for (String name : names().toList()) {
      store.write(name, content(name));
    }
    Dataset<Row> table = load();
    assertThat(store.requests(Request.OPEN)).containsExactly("a.csv");
    assertThat(table.count()).isEqualTo(3L * IDS.size());
    assertThat(store.requests(Request.OPEN))
        .containsExactlyInAnyOrder("a.csv", "a.csv", "a.csv.gz", "a.xlsx");
    assertThat(store.requests(Request.LIST)).containsExactly("");
    assertThat(store.requests(Request.STATUS)).containsExactly("");
  }

  @ParameterizedTest
  @MethodSource("names")
  void stopsAtALimit(String name) throws IOException {
    store.write(name, content(name));
    assertThat(load().limit(2).collectAsList()).hasSize(2);
    assertThat(load().where("id > '0'").takeAsList(2)).hasSize(2);
  }

  @Test
  void failsInTheMiddleOfAWorkbook() throws IOException {
    store.write("a.xlsx", content("a.xlsx"));
    Dataset<Row> table = load();
    assertThatThrownBy(table.selectExpr("raise_error(id)")::collectAsList)
        .hasMessageContaining(IDS.get(0));
  }

  @ParameterizedTest
  @MethodSource("names")
  void aNetworkErrorIsNotCorruption(String name) throws IOException {
    store.write(name, content(name));
    Dataset<Row> table = load(SKIP_CORRUPT, "ignoreMissingFiles=true");
    store.limitReadsTo(MID_FILE / 2);
    store.inject(
        (request, path, position) -> {
          if (position > MID_FILE) {
            throw new IOException("Connection reset");
          }
        });
    assertThatThrownBy(table::count).hasMessageContainingAll(store.uri(name), "Connection reset");
  }

  @ParameterizedTest
  @MethodSource("names")
  void aFileCutOrGrownAfterListingIsAnError(String name) throws IOException {
    byte[] content = content(name);
    store.write(name, content);
    Dataset<Row> table = load(SKIP_CORRUPT);
    for (int length : new int[] {0, MID_FILE, content.length + 1}) {
      store.write(name, Arrays.copyOf(content, length));
      assertThatThrownBy(table::count).hasMessageContainingAll(name, "changed since it was listed");
    }
  }

  @Test
  void aFileReplacedByAnotherOfItsLengthIsReadWhole() {
    store.write("a.csv", "id\n123\n");
    Dataset<Row> table = load();
    store.write("a.csv", "id\n4\n5\n");
    assertThat(LocalSpark.rows(table)).containsExactly(List.of("4"), List.of("5"));
  }

  @Test
  void aDeletedFileIsSkippedOnlyIfAsked() throws IOException {
    store.write("a.csv", "id\n1\n");
    store.write("b.csv", "id\n2\n");
    Dataset<Row> strict = load(SKIP_CORRUPT);
    Dataset<Row> lenient = load("ignoreMissingFiles=true");
    Files.delete(store.local("b.csv"));
    assertThatThrownBy(strict::count).hasMessageContainingAll("b.csv", "ignoreMissingFiles");
    assertThat(lenient.count()).isEqualTo(1);
  }

  @Test
  void anUnwritableTempFolderIsNotCorruption() throws IOException {
    store.write("a.xlsx", content("a.xlsx"));
    Dataset<Row> table = load(SKIP_CORRUPT);
    // Permissions would not stop a test that runs as root.
    System.setProperty(TEMP_FOLDER, Files.createFile(temp.resolve("no-folder")).toString());
    assertThatThrownBy(table::count).hasMessageContainingAll("a.xlsx", TEMP_FOLDER);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @Timeout(60)
  void aCancelledTaskEndsItsCopy(boolean interrupt) throws Exception {
    store.write("a.xlsx", content("a.xlsx"));
    Dataset<Row> table = load(SKIP_CORRUPT);
    var spark = table.sparkSession().sparkContext();
    CompletableFuture<Boolean> copying = new CompletableFuture<>();
    store.limitReadsTo(MID_FILE / 2);
    store.inject(
        (request, path, position) -> {
          if (position > MID_FILE && copying.complete(!tempFiles().isEmpty())) {
            while (!TaskContext.get().isInterrupted()) {
              Thread.onSpinWait();
            }
          }
        });
    copying.thenRunAsync(() -> spark.cancelJobGroup("copy"));
    spark.setJobGroup("copy", "a copy to cancel", interrupt);
    try {
      assertThatThrownBy(table::collectAsList).hasMessageContaining("cancelled");
    } finally {
      spark.clearJobGroup();
    }
    assertThat(copying).isCompletedWithValue(true);
    // The job fails at once, and its task a moment later.
    while (store.openHandles() > 0 || !tempFiles().isEmpty()) {
      Thread.sleep(10);
    }
  }

  private Dataset<Row> load(String... options) {
    return LocalSpark.reader(options).options(RemoteStore.SETTINGS).load(store.uri(""));
  }

  private List<String> tempFiles() {
    return Stream.of(temp.toFile().list()).filter(name -> name.startsWith("rawfiles")).toList();
  }

  private static byte[] content(String name) throws IOException {
    List<String> lines = Stream.concat(Stream.of("id"), IDS.stream()).toList();
    if (name.endsWith(".xlsx")) {
      return XlsxFixture.of(lines.stream().map(id -> new Object[] {id}).toArray(Object[][]::new));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
      out.write(lines.stream().collect(Collectors.joining("\n", "", "\n")).getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void aStreamKeepsItsStateWithTheSessionsCredentials(@TempDir Path folder) throws Exception {
    StreamJob job = new StreamJob(folder);
    job.store.write("in/a.csv", "id\n1\n");
    job.store.write("in/b.xlsx", FolderTest.CUT_OFF_WORKBOOK);
    job.run("fs.remote.scope=in", job.keptSchema(), SKIP_CORRUPT);
    assertThat(job.column("id")).containsExactly("1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFileRewrittenAtItsSizeIsNeverReadAtTheOldCuts(boolean whileReading) throws IOException {
    String before = "id\n" + "1234\n".repeat(4000);
    String after = "id\n" + "567\n".repeat(5000);
    Files.setLastModifiedTime(store.write("a.csv", before), FileTime.fromMillis(1000));
    Dataset<Row> table = load("partitioning=size", "totalRows=keep", SKIP_CORRUPT);
    table.sparkSession().conf().set("spark.sql.files.maxPartitionBytes", "11000");
    assertThat(table.collectAsList()).hasSize(4000);
    if (whileReading) {
      AtomicInteger opened = new AtomicInteger();
      store.inject(
          (request, path, position) -> {
            if (request == Request.OPEN && opened.incrementAndGet() == 2) {
              store.write("a.csv", after);
            }
          });
    } else {
      store.write("a.csv", after);
    }
    assertThatThrownBy(table::collectAsList).hasMessageContainingAll("a.csv", "changed since");
    // A new query plans anew, and reads the file whole.
    assertThat(table.where("id = '567'").count()).isEqualTo(5000);
  }
}
