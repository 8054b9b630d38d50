package io.rawfiles.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.checkpoint.StreamColumns.Origin;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.options.StreamOptions.OnFileChange;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

/** The ledger, and the duplicates and reloads that it tells of. */
class LedgerTest extends IntakeFixture {
  @Test
  void hasALineForEachVersionAcrossCompactions() {
    onFileChange = OnFileChange.REPLACE;
    store.write("in/b", "22");
    bad = "b";
    for (int size = 1; size <= 25; size++) {
      store.write("in/a", "x".repeat(size));
      run(restart());
    }
    assertThat(ledger()).hasSize(26).startsWith("b owed 0", "a replaced 1").endsWith("a loaded 25");
    bad = "";
    run(restart());
    assertThat(ledger()).startsWith("a replaced 1").endsWith("a loaded 25", "b loaded 2");
    assertThat(Ledger.read(HADOOP, store.uri("log"), finished))
        .last()
        .extracting(Ledger.FileVersion::sha256)
        .isEqualTo(DigestUtils.sha256Hex("22"));
  }

  @Test
  void refusesToTellAHistoryWithAGap() throws IOException {
    for (int i = 0; i < 22; i++) {
      store.write("in/" + i, "" + i);
      run(restart());
    }
    Files.delete(store.local("log/ledger-10.json"));
    assertThatThrownBy(this::ledger).hasMessageContaining("ledger-10.json");
  }

  @Test
  void countsOnlyTheLastAttemptAndEachPartOnce() {
    plant();
    ListedFile file = restart().plan(0, 1).files().get(0);
    restart().newReceipt(1).write(HADOOP, List.of(part(file, 0, 90), part(file, 7, 90)), List.of());
    Receipt second = restart().newReceipt(1);
    assertThat(restart().read(second)).isEmpty();
    second.write(HADOOP, List.of(part(file, 0, 2)), List.of());
    second.write(HADOOP, List.of(part(file, 0, 2)), List.of());
    second.write(HADOOP, List.of(part(file, 5, 3)), List.of());
    assertThat(ledger()).isEmpty();
    finished = 1;
    assertThat(ledger()).containsExactly("a loaded 5");
  }

  @Test
  void keepsBothVersionsOfARereadFileAndTellsOfAnIgnoredOne() {
    run(restart());
    onFileChange = OnFileChange.REREAD;
    store.write("in/a", "22");
    run(restart());
    onFileChange = OnFileChange.IGNORE;
    store.write("in/a", "333");
    run(restart());
    hashed.clear();
    assertThat(restart().isIdle(finished)).isTrue();
    assertThat(hashed).isEmpty();
    assertThat(ledger()).containsExactly("a loaded 1", "a loaded 2", "a owed 0");
  }

  @Test
  void loadsADuplicateByDefaultAndSaysSo() {
    store.write("in/b", "1");
    Intake intake = restart();
    assertThat(run(intake)).containsExactly("a", "b");
    store.write("in/c", "1");
    assertThat(run(intake)).containsExactly("c");
    assertThat(intake.takeDuplicates().keySet())
        .extracting(ListedFile::name)
        .containsExactly("b", "c");
    assertThat(Ledger.read(HADOOP, store.uri("log"), finished).get(2).result().message())
        .endsWith("in/a.");
  }

  @Test
  void skipsADuplicateForGoodButNotItsNextVersion() throws IOException {
    skipDuplicates = true;
    store.write("in/b", "1");
    store.write("in/empty", "");
    store.write("in/empty too", "");
    Intake intake = restart();
    intake.freeze();
    assertThat(run(intake)).containsExactly("a", "empty", "empty too");
    assertThat(run(intake)).isEmpty();
    skipDuplicates = false;
    Files.setLastModifiedTime(store.local("in/b"), FileTime.fromMillis(1000));
    assertThat(run(restart())).isEmpty();
    store.write("in/b", "22");
    assertThat(run(restart())).containsExactly("b");
    assertThat(ledger()).hasSize(5).endsWith("b duplicate 0", "b loaded 2");
  }

  @Test
  void aCopyOfAFileThatNeverArrivedIsNoDuplicate() throws IOException {
    skipDuplicates = true;
    ignoreMissingFiles = true;
    store.write("in/b", "1");
    plant();
    Files.delete(store.local("in/a"));
    assertThat(finish(restart(), 1)).isEmpty();
    assertThat(run(restart())).containsExactly("b");
  }

  @Test
  void theArchivedCopyOfAReplacedFileIsNoDuplicate() {
    skipDuplicates = true;
    onFileChange = OnFileChange.REPLACE;
    run(restart());
    store.write("in/a", "22");
    store.write("in/0 archive", "1");
    Intake intake = restart();
    assertThat(finish(intake, intake.next(1, 1, 9))).containsExactly("0 archive");
  }

  @Test
  void aFailedBatchIsSiftedForDuplicatesAgain() {
    run(restart());
    store.write("in/b", "1");
    restart().next(1, 9, 9);
    skipDuplicates = true;
    assertThat(finish(restart(), 2)).isEmpty();
    assertThat(ledger()).containsExactly("a loaded 1", "b duplicate 0");
  }

  @Test
  void reloadsTheMatchingFilesInOneBatchWhateverTheLimits() {
    store.write("in/a2", "22");
    store.write("in/b", "333");
    run(restart());
    store.write("in/a2", "4444");
    reload = "a*";
    assertThatThrownBy(() -> run(restart())).hasMessageContainingAll("a2", "earlier version");
    onFileChange = OnFileChange.REPLACE;
    Intake intake = restart();
    Intake.Plan plan = intake.plan(1, intake.next(1, 1, 1));
    assertThat(plan.replaced()).containsExactly(store.uri("in/a"), store.uri("in/a2"));
    finish(intake, 2);
    assertThat(run(intake)).isEmpty();
    assertThat(ledger())
        .containsExactly(
            "a replaced 1", "a2 replaced 2", "b loaded 3", "a loaded 1", "a2 loaded 4");
    reload = "z*";
    assertThatThrownBy(() -> run(restart())).hasMessageContaining("reload='z*'");
  }

  @Test
  void aReloadThatFindsAFileBadLeavesItLoaded() {
    run(restart());
    reload = "*";
    bad = "a";
    Intake intake = restart();
    assertThat(run(intake)).isEmpty();
    assertThat(intake.owed()).hasSize(1);
    assertThat(ledger()).containsExactly("a loaded 1");
  }

  @Test
  void aReloadJoinsAFailedBatchAndLeavesItWithItsRun() {
    run(restart());
    store.write("in/b", "22");
    restart().next(1, 9, 9);
    reload = "*";
    Intake failed = restart();
    assertThat(names(failed.plan(1, 2))).containsExactly("a", "b");
    failed.plan(1, 2).revisions().forEach(revision -> revision.apply(HADOOP));
    reload = null;
    Intake intake = restart();
    assertThat(intake.plan(1, 2).replaced()).isEmpty();
    finish(intake, 2);
    run(intake);
    assertThat(ledger()).containsExactly("a loaded 1", "b loaded 2");
  }

  @Test
  void aReloadFollowsABatchThatTheSinkAlreadyHad() {
    plant();
    reload = "*";
    Intake intake = restart();
    intake.plan(0, 1);
    finished = 1;
    assertThat(run(intake)).containsExactly("a");
    assertThat(run(intake)).isEmpty();
  }

  @Test
  void onlyAReloadOfAllMayChangeAType() {
    columns = columns("id", Origin.SCHEMA_LOCATION);
    run(restart());
    Column typed = new Column("id", ColumnType.of(ColumnType.Kind.INT));
    columns = new StreamColumns(List.of(typed), Origin.SCHEMA_LOCATION, List.of());
    reload = "a";
    assertThatThrownBy(() -> run(restart())).hasMessageContaining("--reload '*'");
    reload = "*";
    assertThat(run(restart())).containsExactly("a");
  }

  private static Receipt.Part part(ListedFile file, long offset, long rows) {
    return new Receipt.Part(file.path(), offset, 1, rows, Map.of(), List.of(), List.of());
  }

  private List<String> ledger() {
    return Ledger.read(HADOOP, store.uri("log"), finished).stream()
        .map(
            line ->
                PathText.name(line.path())
                    + " "
                    + line.result().status()
                    + " "
                    + line.result().rows())
        .toList();
  }
}
