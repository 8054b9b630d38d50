package io.rawfiles.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs Jazzer on each target in turn. The first bytes of an input choose the read's options and
 * column types. An input fails if it takes 60 seconds, fills a 600 MB heap, or ends in anything but
 * rows or a deliberate error.
 *
 * <p>The corpus, findings and log stay in target/fuzz. The workbook targets write a temp file for
 * each input, so they run faster with java.io.tmpdir in memory.
 */
class Fuzzing {
  static Stream<Target> targets() {
    String names = System.getProperty("fuzz.targets");
    return names == null
        ? Arrays.stream(Target.values())
        : Arrays.stream(names.toUpperCase(Locale.ROOT).split(",")).map(Target::valueOf);
  }

  @ParameterizedTest
  @MethodSource("targets")
  void findsNoFault(Target target) throws IOException, InterruptedException {
    Path folder = Path.of("target", "fuzz", target.name().toLowerCase(Locale.ROOT));
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    Path findings = Files.createDirectories(folder.resolve("findings"));
    Path log = folder.resolve("log");
    List<byte[]> seeds = target.seeds();
    for (int seed = 0; seed < seeds.size(); seed++) {
      Files.write(corpus.resolve("seed-" + seed), seeds.get(seed));
    }

    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx600m",
                "-XX:+UseSerialGC",
                "-XX:-OmitStackTraceInFastThrow",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Target.class.getName(),
                "--target_args=" + target,
                "--instrumentation_includes=io.rawfiles.**",
                "--reproducer_path=" + findings,
                "--keep_going=50",
                "-artifact_prefix=" + findings + "/",
                "-max_total_time=" + Integer.getInteger("fuzz.seconds", 600),
                "-max_len=8192",
                // A package's seeds all cover the same code, so only the smallest would be kept.
                "-keep_seed=1",
                "-timeout=60",
                "-report_slow_units=60",
                "-print_final_stats=1",
                corpus.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();

    assertThat(jazzer.waitFor()).as("Jazzer's exit code; see %s", log).isZero();
    assertThat(findings).as("the faults that %s describes", log).isEmptyDirectory();
  }
}
