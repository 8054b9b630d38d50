package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.text.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Encoders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class IngestCommandTest {
  @TempDir Path folder;
  private Path source;
  private Path table;

  @BeforeEach
  void makeFolders() throws IOException {
    LocalSpark.newSession();
    source = Files.createDirectory(folder.resolve("in"));
    table = folder.resolve("the table");
  }

  @Test
  void addsEachFileOnce() throws IOException {
    assertThat(ingest(1)).contains("there is no file to read");
    Files.writeString(source.resolve("a.csv"), "id\n1\n2\n");
    Files.writeString(source.resolve("b.csv"), "id\n3\n");
    assertThat(ingest(0, "-o", "maxFilesPerTrigger=1").lines())
        .containsExactly(
            "Batch 0: 1 file, 2 rows (1 file waiting)",
            "Batch 1: 1 file, 1 row",
            "Added 2 files, 3 rows");
    assertThat(ingest(0).lines()).containsExactly("Added 0 files, 0 rows");
    assertThat(ids()).containsExactlyInAnyOrder("1", "2", "3");
  }

  @Test
  void refusesAFolderWithOtherData() throws IOException {
    Files.writeString(Files.createDirectory(table).resolve("part-0.parquet"), "");
    assertThat(ingest(1)).contains("already holds files");
  }

  @Test
  void packsSmallFilesAndSpeaksJson() throws IOException {
    assertThat(ingest(1, "--json")).startsWith("{\"status\":\"failed\",\"error\":\"Cannot read");
    for (int id = 0; id < 6; id++) {
      Files.writeString(source.resolve(id + ".csv"), "id\n" + id + "\n");
    }
    assertThat(ingest(0, "--json"))
        .startsWith(
            "{\"status\":\"ok\",\"error\":null,\"batches\":1,\"files\":6,\"rows\":6,\"files_waiting\":0,\"owed\":[]")
        .hasLineCount(1);
    assertThat(parts()).hasSize(1);
  }

  @Test
  void exitsWithThreeWhileAFileIsOwed() throws IOException {
    String badFiles = "-obadFilesPath=" + folder.resolve("bad");
    Files.writeString(source.resolve("a.csv"), "id\n1\n");
    Files.writeString(source.resolve("b.csv"), "id\n\"2\n");
    assertThat(ingest(3, badFiles)).contains("Added 1 file, 1 row", "1 file skipped", "b.csv");
    assertThat(ingest(3, badFiles, "--json")).contains("\"status\":\"owed\"", "b.csv\",\"message");
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report);
    assertThat(RawFilesCommand.run(out, out, "inspect", "--json", badFiles, source.toString()))
        .isZero();
    assertThat(report.toString()).startsWith("{\"status\":\"ok\"");
    assertThat(Json.MAPPER.readTree(report.toString()).get("tables").findValuesAsText("status"))
        .containsExactly("ok", "skipped");
    RawFilesCommand.run(out, out, "show", badFiles, source.toString());
    assertThat(report.toString()).contains("Files skipped: 1");
    Files.delete(source.resolve("b.csv"));
    ingest(0, badFiles);
  }

  @Test
  void leavesOnlyWholeBatchesForReadersThatListTheTable() throws IOException {
    Files.writeString(source.resolve("a.csv"), "id\n" + "1\n".repeat(9000) + "\"1\n");
    ingest(1);
    assertThat(parts()).isEmpty();
    Files.writeString(source.resolve("a.csv"), "id\n1\n");
    ingest(0);
    table = Files.move(table, folder.resolve("moved"));
    List<String> committed = parts();
    Files.writeString(table.resolve("part-00000-of-a-killed-run.parquet"), "");
    Files.writeString(source.resolve("b.csv"), "id\n" + "2\n".repeat(9000) + "\"3\n");
    ingest(1);
    assertThat(parts()).isEqualTo(committed);
    assertThat(table.resolve("_rawfiles/uncommitted").toFile().list())
        .containsExactly("part-00000-of-a-killed-run.parquet.uncommitted");
  }

  @Test
  void refusesATableWhoseCheckpointIsGone() throws IOException {
    Files.writeString(source.resolve("a.csv"), "id\n1\n");
    ingest(0);
    FileUtils.deleteDirectory(table.resolve("_rawfiles/checkpoint").toFile());
    assertThat(ingest(1)).contains("is gone");
  }

  @Test
  void endsWithWhatItDidNotRead() throws IOException {
    Files.writeString(source.resolve("a.csv"), "Sales\n\nid,city\n1,Lyon\n2,Oslo,x\n");
    Files.createDirectory(source.resolve("old"));
    assertThat(ingest(0, "-omode=DROPMALFORMED", "-oskipRows=2"))
        .contains("Rows dropped: 1", "Subfolders not read: 1");
    assertThat(ingest(0, "--json")).contains("\"not_read\":{\"subfolders_not_read\":1}");
  }

  @Test
  void namesWhatAFormatNeeds() {
    assertThat(ingest(1, "--format", "delta")).contains("--packages");
    assertThat(ingest(2, "--state", "state")).contains("(--state) needs");
  }

  @Test
  @Timeout(300)
  void resumesAfterItsJvmIsKilled() throws Exception {
    List<String> expected = new ArrayList<>();
    for (int id = 0; id < 60; id++) {
      Files.writeString(source.resolve(id + ".csv"), "id\n" + id + "\n");
      expected.add(Integer.toString(id));
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + folder));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), RawFilesCommand.class.getName()));
    command.addAll(arguments("-o", "maxFilesPerTrigger=1"));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (BufferedReader output = child.inputReader()) {
      assertThat(output.lines().anyMatch(line -> line.startsWith("Batch 1:"))).isTrue();
      assertThat(ingest(1)).contains("Another ingest is running");
      child.destroyForcibly();
    } finally {
      child.destroyForcibly().waitFor();
    }
    assertThat(ids()).hasSizeLessThan(expected.size());
    ingest(0);
    assertThat(ids()).containsExactlyInAnyOrderElementsOf(expected);
  }

  private List<String> parts() {
    return List.of(table.toFile().list((any, name) -> name.startsWith("part-")));
  }

  private List<String> arguments(String... options) {
    List<String> arguments =
        new ArrayList<>(List.of("ingest", source.toString(), table.toString()));
    arguments.addAll(List.of(options));
    return arguments;
  }

  private String ingest(int expectedStatus, String... options) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    int status = RawFilesCommand.run(writer, writer, arguments(options).toArray(String[]::new));
    assertThat(status).as(output.toString()).isEqualTo(expectedStatus);
    return output.toString();
  }

  private List<String> ids() {
    return LocalSpark.newSession()
        .read()
        .parquet(table.toString())
        .as(Encoders.STRING())
        .collectAsList();
  }
}
