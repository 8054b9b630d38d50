package io.rawfiles.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs bin/rawfiles, which puts the jar behind a stock Spark with its older commons-io and
 * commons-compress. A class that shading broke or left out fails only there.
 */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "bin/rawfiles is a Bash script")
class PackagedJarIT {
  /** Left in place for the tests of src/it, which have no POI to write workbooks with. */
  private static final Path SAMPLES = Path.of("target/every-format").toAbsolutePath();

  private static final String PASSWORD = "workbookPassword=" + EveryFormat.PASSWORD;

  @TempDir private Path workingDirectory;

  private record Result(int status, List<String> output, String errors) {}

  @BeforeAll
  static void writeSamples() throws Exception {
    EveryFormat.writeTo(SAMPLES);
  }

  @Test
  void readsEveryFormatAndLeavesNothingBehind() throws Exception {
    Result result = show("-o", PASSWORD);

    assertThat(result.status()).as(result.errors()).isZero();
    assertThat(result.output())
        .filteredOn(
            line ->
                line.matches(".*400123456789\\W+00501\\W+2024-01-05\\W+München\\W+1234\\.5\\W*"))
        .hasSize(SAMPLES.toFile().list().length);
    assertThat(workingDirectory).isEmptyDirectory();
  }

  @Test
  void formatsCellsAsExcelShowsThem() throws Exception {
    Result result = show("-o", PASSWORD, "-o", "cellValues=displayed");

    assertThat(result.status()).as(result.errors()).isZero();
    assertThat(result.output()).anyMatch(line -> line.contains("1,234.50"));
  }

  @Test
  void reportsAFaultWithoutLogOrStackTrace() throws Exception {
    Result result = show();

    assertThat(result.status()).isNotZero();
    assertThat(result.errors())
        .contains("protected.xls", "workbookPassword")
        .doesNotContain("Exception", "WARN", "INFO");
  }

  private Result show(String... options) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(Path.of("bin/rawfiles").toAbsolutePath().toString(), "show"));
    command.add(SAMPLES.toString());
    command.addAll(List.of(options));
    Path output = SAMPLES.resolveSibling("show.out");
    Path errors = SAMPLES.resolveSibling("show.err");
    Process process =
        new ProcessBuilder(command)
            .directory(workingDirectory.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("finished").isTrue();
      return new Result(process.exitValue(), Files.readAllLines(output), Files.readString(errors));
    } finally {
      process.destroyForcibly();
    }
  }
}
