package io.rawfiles.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.options.StreamOptions.OnFileChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which files count as read before, after a folder moves or a file is touched. */
class KnownFilesTest extends IntakeFixture {
  @Test
  void followsAFolderThatMovesAndMovesBack() throws IOException {
    run(restart());
    move("in", "new");
    assertThat(run(restart())).isEmpty();
    store.write("new/a", "22");
    store.write("new/b", "1");
    assertThatThrownBy(() -> run(restart())).hasMessageContainingAll("new/a", "onFileChange");
    onFileChange = OnFileChange.REPLACE;
    Intake intake = restart();
    assertThat(intake.plan(1, intake.next(1, 1, 9)).replaced())
        .containsExactlyInAnyOrder(store.uri("in/a"), store.uri("new/a"));
    finished = 2;
    assertThat(run(restart())).containsExactly("b");
    move("new", "in");
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void anotherFolderWithTheSameNamesIsNew() {
    run(restart());
    store.write("other/a", "22");
    sources = List.of("other");
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void aTwinInAFolderLoadedBesideIsNew() throws IOException {
    Files.createDirectory(store.local("twin"));
    sources = List.of("in", "twin");
    run(restart());
    Files.move(store.local("in/a"), store.local("twin/a"));
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void aVersionOneLogFollowsAMoveToo() throws IOException {
    run(restart());
    Files.delete(store.local("log/folders-1.json"));
    move("in", "new");
    assertThat(run(restart())).isEmpty();
  }

  @Test
  void aBatchStillReplacesAfterARestartWithOtherOptions() {
    run(restart());
    store.write("in/a", "22");
    onFileChange = OnFileChange.REPLACE;
    restart().next(1, 1, 1);
    onFileChange = OnFileChange.FAIL;
    assertThat(restart().plan(1, 2).replaced()).containsExactly(store.uri("in/a"));
  }

  @ParameterizedTest
  @EnumSource(OnFileChange.class)
  void aFileWhoseTimeAloneChangedIsHashedOnceAndLeftAlone(OnFileChange policy) throws IOException {
    onFileChange = policy;
    run(restart());
    for (int time = 1000; time <= 3000; time += 1000) {
      Files.setLastModifiedTime(store.local("in/a"), FileTime.fromMillis(time));
      assertThat(run(restart())).isEmpty();
      assertThat(restart().isIdle(finished)).isTrue();
    }
    assertThat(hashed).hasSize(4);
    assertThat(store.local("log").toFile().list()).filteredOn(n -> n.startsWith("seen")).hasSize(1);
  }

  @Test
  void otherBytesOfTheSameSizeAreAChange() throws IOException {
    run(restart());
    Files.setLastModifiedTime(store.write("in/a", "2"), FileTime.fromMillis(1000));
    assertThatThrownBy(() -> run(restart())).hasMessageContaining("onFileChange");
  }

  @Test
  void followsACopyThatLostItsTimes() throws IOException {
    store.write("in/b", "22");
    store.write("in/c", "4444");
    run(restart());
    Files.setLastModifiedTime(store.write("copy/a", "1"), FileTime.fromMillis(1000));
    Files.setLastModifiedTime(store.write("copy/c", "4444"), FileTime.fromMillis(1000));
    store.write("copy/b", "333");
    Files.delete(store.local("in/b"));
    sources = List.of("copy");
    onFileChange = OnFileChange.REPLACE;
    Intake intake = restart();
    assertThat(intake.plan(1, intake.next(1, 9, 9)).replaced())
        .containsExactlyInAnyOrder(store.uri("in/b"), store.uri("copy/b"));
    finished = 2;
    hashed.clear();
    assertThat(run(restart())).isEmpty();
    assertThat(hashed).isEmpty();
  }

  @Test
  void aFolderThatSharesAFileReplacesNoRowsOfOneThatIsStillThere() throws IOException {
    store.write("in/b", "22");
    run(restart());
    Files.setLastModifiedTime(
        store.write("feb/a", "1"), Files.getLastModifiedTime(store.local("in/a")));
    store.write("feb/b", "333");
    sources = List.of("feb");
    onFileChange = OnFileChange.REPLACE;
    Intake intake = restart();
    assertThat(intake.plan(1, intake.next(1, 9, 9)).replaced()).isEmpty();
  }

  @Test
  void theSameSizeAndTimeDoNotMakeAnotherFolderTheOldOne() throws IOException {
    run(restart());
    FileTime time = Files.getLastModifiedTime(store.local("in/a"));
    Files.setLastModifiedTime(store.write("other/a", "2"), time);
    sources = List.of("other");
    assertThat(run(restart())).containsExactly("a");
  }

  @Test
  void oneUnchangedFileAmongManyReplacesNoRowsOfYesterdaysFolder() throws IOException {
    store.write("in/b", "22");
    store.write("in/c", "333");
    run(restart());
    Files.setLastModifiedTime(store.write("today/a", "1"), FileTime.fromMillis(1000));
    store.write("today/b", "44");
    store.write("today/c", "5");
    sources = List.of("today");
    onFileChange = OnFileChange.REPLACE;
    Intake intake = restart();
    Intake.Plan plan = intake.plan(1, intake.next(1, 9, 9));
    assertThat(names(plan)).containsExactly("a", "b", "c");
    assertThat(plan.replaced()).isEmpty();
  }
}
