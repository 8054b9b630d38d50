package io.rawfiles.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ColumnType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commit, with the accidents that a local Spark does not have. */
class WriteTargetTest {
  private static final Configuration HADOOP = new Configuration();
  private static final List<OutputColumn> COLUMNS =
      List.of(new OutputColumn("x", ColumnType.STRING, null));

  @TempDir private Path folder;

  @Test
  void onlyTheAcceptedAttemptAtATaskLeavesAFile() throws IOException {
    WritePlan plan;
    try (WriteTarget target = target(folder, false)) {
      plan = target.start(COLUMNS, List.of());
      attempt(plan, 0);
      target.commit(attempt(plan, 0));
    }
    assertThatThrownBy(() -> attempt(plan, 0)).hasMessageContaining("the write has ended");

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("_SUCCESS", "part-00000-" + plan.id() + "-c000.xlsx");
  }

  @Test
  void aCommitThatFailsHalfwayPutsTheOldFilesBack() throws IOException {
    Files.writeString(folder.resolve("old.csv"), "x");

    try (WriteTarget target = target(folder, true)) {
      WritePlan plan = target.start(COLUMNS, List.of());
      List<String> staged = new ArrayList<>(attempt(plan, 0));
      staged.add("lost z=1/part.xlsx");
      assertThatThrownBy(() -> target.commit(staged))
          .hasMessageContaining("the file system failed");
    }

    assertThat(folder.toFile().list()).containsExactly("old.csv");
  }

  @Test
  void aFileThatAppearsInTheMeantimeIsKept() throws IOException {
    Path file = folder.resolve("a.xlsx");

    try (WriteTarget target = target(file, false)) {
      List<String> staged = attempt(target.start(COLUMNS, List.of()), 0);
      Files.writeString(file, "theirs");
      assertThatThrownBy(() -> target.commit(staged)).hasMessageContaining("in the meantime");
    }

    assertThat(file).hasContent("theirs");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  private static WriteTarget target(Path path, boolean overwrite) {
    return new WriteTarget(
        WriteOptions.parse(Map.of("path", path.toString()), "UTC", "static"), overwrite, HADOOP);
  }

  private static List<String> attempt(WritePlan plan, int task) throws IOException {
    try (TaskOutput output = new TaskOutput(plan, HADOOP, task)) {
      output.add(List.of(), "Sheet1", new Object[] {"value"});
      return output.finish();
    }
  }
}
