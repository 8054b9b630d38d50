package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.ingest.TableFormat;
import java.io.BufferedReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A month of deliveries into Delta and into Iceberg, by processes that are killed on the way. Now
 * and then the state is restored or the table rolled back, and then repaired. After each day the
 * table must equal a batch read of the good files, and the ledger must account for every row and
 * every file.
 */
class ThirtyDaysIT {
  private static final int DAYS = Integer.getInteger("days", 30);
  private static final long SEED = Long.getLong("seed", 1);

  @TempDir Path folder;

  @Test
  void theTableEqualsTheGoodFilesAfterEachDay() throws Exception {
    ExecutorService both = Executors.newFixedThreadPool(2);
    List<Future<Integer>> kills =
        both.invokeAll(
            List.of(() -> liveThrough(TableFormat.DELTA), () -> liveThrough(TableFormat.ICEBERG)));
    both.shutdown();
    for (Future<Integer> count : kills) {
      assertThat(count.get()).isGreaterThanOrEqualTo(DAYS / NightlyLoad.DAYS_PER_KILL);
    }
  }

  /** How often the process was killed. */
  private int liveThrough(TableFormat format) throws Exception {
    Path root = Files.createDirectory(folder.resolve(format.toString()));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.add("-XX:+UseSerialGC");
    command.add("-Djava.io.tmpdir=" + root);
    command.add("-Dlog4j2.configurationFile=" + System.getProperty("log4j2.configurationFile"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(
        List.of(NightlyLoad.class.getName(), format.name(), root.toString(), "" + SEED, "" + DAYS));
    for (int kills = 0; ; kills++) {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      try (BufferedReader output = process.inputReader()) {
        output.lines().forEach(System.out::println);
      }
      if (process.waitFor() != NightlyLoad.KILLED) {
        assertThat(process.exitValue()).as("%s with seed %d", format, SEED).isZero();
        assertThat(root.resolve("checked-" + DAYS)).exists();
        return kills;
      }
      assertThat(kills).as("kills that the test did not plan").isLessThan(DAYS);
    }
  }
}
