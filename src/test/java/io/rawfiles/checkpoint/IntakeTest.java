package io.rawfiles.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.checkpoint.StreamColumns.Origin;
import io.rawfiles.files.ListedFile;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.options.StreamOptions.OnFileChange;
import io.rawfiles.testing.RemoteStore.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntakeTest extends IntakeFixture {
  @Test
  void aReloadOfNoGlobSaysSo() {
    run(restart());
    reload = "[a";
    assertThatThrownBy(() -> run(restart())).hasMessageContaining("reload='[a' is not a glob");
  }

  @Test
  void takesEachFileOnceWhateverItsDate() throws IOException {
    assertThat(run(restart())).containsExactly("a");
    Files.setLastModifiedTime(store.write("in/old", "1"), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(store.write("in/future", "1"), FileTime.fromMillis(1L << 42));
    assertThat(run(restart())).containsExactly("future", "old");
    assertThat(restart().next(finished, 1, 1)).isEqualTo(finished);
  }

  @ParameterizedTest
  @CsvSource({"2, 99, a b", "9, 5, a b", "9, 4, a", "9, 6, a b c"})
  void fillsABatchUpToItsLimits(int maxFiles, long maxBytes, String expected) {
    store.write("in/b", "1234");
    store.write("in/c", "1");
    Intake intake = restart();
    List<String> batch = names(intake.plan(0, intake.next(0, maxFiles, maxBytes)));
    assertThat(batch).containsExactly(expected.split(" ", -1));
    assertThat(intake.waiting()).hasSize(3 - batch.size());
  }

  @Test
  void takesAFileAboveTheByteLimitAlone() {
    store.write("in/a", "1234");
    store.write("in/b", "1");
    Intake intake = restart();
    assertThat(names(intake.plan(0, intake.next(0, 9, 2)))).containsExactly("a");
  }

  @Test
  void aFrozenIntakeLeavesLaterArrivals() {
    Intake intake = restart();
    intake.freeze();
    store.write("in/b", "1");
    assertThat(run(intake)).containsExactly("a");
    assertThat(run(intake)).isEmpty();
  }

  @Test
  void waitsForAYoungFile() throws IOException {
    minFileAge = Duration.ofHours(1);
    Intake intake = restart();
    assertThat(run(intake)).isEmpty();
    assertThat(intake.waiting()).hasSize(1);
    Files.setLastModifiedTime(store.local("in/a"), FileTime.fromMillis(1000));
    assertThat(run(intake)).containsExactly("a");
  }

  @Test
  void followsOnFileChange() {
    run(restart());
    store.write("in/a", "22");
    assertThatThrownBy(() -> run(restart())).hasMessageContainingAll("in/a", "onFileChange");
    onFileChange = OnFileChange.IGNORE;
    assertThat(run(restart())).isEmpty();
    onFileChange = OnFileChange.REREAD;
    assertThat(run(restart())).containsExactly("a");
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void readsAFileThatWasEmptyAtFirst() {
    store.write("in/a", "");
    run(restart());
    store.write("in/a", "1");
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void reusesAnEntryThatSparkNeverHeardOf() {
    plant();
    store.write("in/b", "1");
    assertThat(run(restart())).containsExactly("a");
    assertThat(run(restart())).containsExactly("b");
  }

  @Test
  void replacesAnEntryCutAtAnyByte() throws IOException {
    plant();
    byte[] whole = Files.readAllBytes(store.local("log/batch-1.json"));
    for (int length = 0; length < whole.length - 1; length++) {
      store.write("log/batch-1.json", Arrays.copyOf(whole, length));
      plant();
      assertThat(store.local("log/batch-1.json")).hasBinaryContent(whole);
    }
  }

  @Test
  void refusesToGoOnWithoutAFinishedEntry() {
    run(restart());
    store.write("log/batch-1.json", new byte[64]);
    assertThatThrownBy(() -> run(restart())).hasMessageContaining("batch 1 is missing or damaged");
  }

  @Test
  void refusesAnUnknownVersion() {
    store.write("log/batch-1.json", "{\"version\":5,\"shards\":[]}");
    assertThatThrownBy(this::restart).hasMessageContainingAll("batch-1.json", "version 5");
  }

  @Test
  void readsAReplacementOnce() {
    plant();
    store.write("in/a", "22");
    Intake intake = restart();
    assertThat(finish(intake, 1)).containsExactly("a");
    assertThat(run(intake)).isEmpty();
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void aReplacementThatTheSinkSkippedIsAChange() {
    plant();
    store.write("in/a", "22");
    Intake intake = restart();
    intake.plan(0, 1);
    assertThatThrownBy(() -> intake.next(1, 1, 1)).hasMessageContaining("onFileChange");
  }

  @Test
  void aRemovedFileNeedsConsentAndMayComeBack() throws IOException {
    plant();
    Files.move(store.local("in/a"), store.local("a"));
    assertThatThrownBy(() -> finish(restart(), 1)).hasMessageContaining("ignoreMissingFiles");
    ignoreMissingFiles = true;
    assertThat(finish(restart(), 1)).isEmpty();
    Files.move(store.local("a"), store.local("in/a"));
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void aNewFilterTakesAFileOutOfAFailedBatch() {
    store.write("in/b.csv", "1");
    plant();
    listing = new ListingOptions("*.csv", false, Long.MIN_VALUE, Long.MAX_VALUE, null);
    assertThat(finish(restart(), 1)).containsExactly("b.csv");
  }

  @ParameterizedTest
  @CsvSource({"CREATE, compact", "CREATED, compact", "DELETE, batch-5"})
  void survivesACrashInCompaction(Request step, String name) {
    for (int i = 1; i <= FileLog.BATCHES_PER_COMPACTION; i++) {
      store.write("in/" + i, "1");
      run(restart());
    }
    store.inject(
        (request, path, position) -> {
          if (request == step && path.contains(name)) {
            throw new IOException("crash");
          }
        });
    assertThatThrownBy(() -> restart().release(finished)).hasMessageContaining("crash");
    store.heal();
    if (step == Request.CREATED) {
      store.write("log/compact-10.json", "{\"version\":1,\"colu");
    }
    for (int i = 11; i <= 21; i++) {
      store.write("in/" + i, "1");
      assertThat(run(restart())).containsExactly(Integer.toString(i));
    }
    assertThat(store.local("log").toFile().list())
        .filteredOn(file -> !file.matches("(ledger|receipt-21).*"))
        .containsExactlyInAnyOrder("compact-20.json", "batch-21.json", "folders-1.json");
    assertThat(Ledger.read(HADOOP, store.uri("log"), finished))
        .hasSize(22)
        .allMatch(line -> line.result().rows() == 1);
  }

  @ParameterizedTest
  @CsvSource({"CITY id, FILES", "id city zip, SCHEMA_LOCATION", "zip, USER"})
  void acceptsColumnsThatNobodyWouldBeSurprisedBy(String names, Origin origin) {
    run(restart());
    columns = columns(names, origin);
    assertThat(run(restart())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"id city zip, FILES, zip", "id, FILES, city", "id, SCHEMA_LOCATION, city"})
  void refusesASilentChangeOfColumns(String names, Origin origin, String difference) {
    run(restart());
    columns = columns(names, origin);
    assertThatThrownBy(() -> run(restart())).hasMessageContainingAll(difference, "schemaLocation");
  }

  @Test
  void aFirstBatchThatFailedFixesNoColumns() {
    plant();
    columns = columns("zip", Origin.FILES);
    finish(restart(), 1);
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void aSkippedFileIsTriedAgainWhenItChangesAndAtEachStart() {
    store.write("in/b", "1");
    bad = "a";
    Intake intake = restart();
    assertThat(names(intake.plan(0, intake.next(0, 1, 9)))).containsExactly("b");
    finished = 1;
    assertThat(run(intake)).isEmpty();
    assertThat(checked).containsExactly("a", "b");
    store.write("in/a", "22");
    assertThat(run(intake)).isEmpty();
    assertThat(intake.owed().keySet()).extracting(ListedFile::size).containsExactly(2L);
    bad = "";
    assertThat(run(restart())).containsExactly("a");
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void aFileThatTurnedBadLeavesItsUnfinishedBatch() {
    plant();
    bad = "a";
    assertThat(finish(restart(), 1)).isEmpty();
    bad = "";
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void aFileThatATaskFoundGoneIsOwed() {
    Intake intake = restart();
    run(intake);
    intake.skipNotes(1).get(store.uri("in/a")).write(HADOOP);
    assertThat(run(intake)).isEmpty();
    assertThat(intake.owed()).hasSize(1);
    assertThat(run(restart())).containsExactly("a");
    assertThat(run(restart())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "in/a, 5, t1, true",
    "in/a, 5, '\"t1\"', true",
    "in/a, 1, t2, false",
    "in/a, 1, , true",
    "in/a, 5, , false",
    "copy/a, 1, t2, true",
    "copy/a, 5, t1, true"
  })
  void withoutAHashTheEntityTagOutranksTheTime(
      String path, long time, String tag, boolean unchanged) {
    ListedFile file = new ListedFile(path, 0, 1, time, tag, Map.of(), List.of());
    assertThat(new LoggedFile("in/a", 1, 1, "t1", null, null, null).hasStampOf(file))
        .isEqualTo(unchanged);
  }
}
