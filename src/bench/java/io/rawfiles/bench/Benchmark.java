package io.rawfiles.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command behind bin/benchmark. */
@Command(
    name = "bin/benchmark",
    description = {
      "Times rawfiles beside its peers on local[2] and prints the medians in seconds.",
      "The ratio is the time of the peer's fastest setting over that of rawfiles."
    },
    footer = "%nPass JVM flags with -J, as in -J-XX:StartFlightRecording=filename=run.jfr",
    showDefaultValues = true)
public final class Benchmark implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "NAME",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Scenarios to run; * matches any text. Default: all but spark-excel-*.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--list", description = "Print the scenarios and stop.")
  private boolean list;

  @Option(names = "--runs", description = "Timed runs of each side; a slow side stops at three.")
  private int runs = 5;

  @Option(
      names = "--warm-up",
      description =
          "Seconds of untimed runs for each side; rawfiles gets up to four times that to reach"
              + " eight runs.")
  private double warmUpSeconds = 6;

  @Option(names = "--scale", description = "Factor for the size of every input.")
  private double scale = 1;

  @Option(names = "--seed", description = "Seed of the inputs.")
  private long seed = 1;

  @Option(names = "--no-peer", description = "Run rawfiles alone, unchecked, as for a profile.")
  private boolean noPeer;

  @Option(
      names = "--inputs",
      paramLabel = "FOLDER",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Read ready inputs, such as FOLDER/csv-large, in place of generated ones.")
  private Path readyInputs;

  @Option(
      names = "--signs",
      paramLabel = "FOLDER",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Time nothing, but score a labelled folder with each sign of the judge off.")
  private Path labelled;

  @Option(names = "--help", usageHelp = true, description = "Print this help.")
  private boolean help;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Benchmark()).execute(args));
  }

  @Override
  public Integer call() throws IOException, ReflectiveOperationException {
    if (labelled != null) {
      new SignScores(labelled).print(command.commandLine().getOut());
      return 0;
    }
    if (runs < 1) {
      throw new ParameterException(command.commandLine(), "--runs must be at least 1.");
    }
    Path cache = Path.of(System.getProperty("benchmark.folder"), "inputs");
    List<Scenario> all = Scenarios.all(new Inputs(cache, readyInputs, scale, seed));
    if (list) {
      all.forEach(scenario -> print("%-18s %s", scenario.name(), scenario.description()));
      return 0;
    }
    List<Scenario> chosen = choose(all);
    printHeading();
    int status = 0;
    for (Scenario scenario : chosen) {
      try {
        measure(scenario);
      } catch (Exception e) {
        print("| %s | %s | | | | | FAILED |", scenario.name(), scenario.description());
        e.printStackTrace();
        status = 1;
      }
    }
    return status;
  }

  private List<Scenario> choose(List<Scenario> all) {
    if (names.isEmpty()) {
      return all.stream().filter(scenario -> !scenario.onRequestOnly()).toList();
    }
    List<Scenario> chosen = new ArrayList<>();
    for (String name : names) {
      List<Scenario> matches =
          all.stream()
              .filter(scenario -> scenario.name().matches(name.replace("*", ".*")))
              .filter(scenario -> !scenario.onRequestOnly() || name.startsWith("spark-excel"))
              .toList();
      if (matches.isEmpty()) {
        throw new ParameterException(
            command.commandLine(), "No scenario " + name + "; see --list.");
      }
      chosen.addAll(matches);
    }
    return chosen;
  }

  private void printHeading() {
    print(
        "Spark %s, Java %s, %d %s cores, scale %s%n",
        SparkRead.session().version(),
        System.getProperty("java.version"),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.arch"),
        scale);
    print("| Scenario | Input | rawfiles (s) | Peer | Peer (s) | Ratio | Remark |");
    print("|---|---|--:|---|--:|--:|---|");
  }

  private void measure(Scenario scenario) throws Exception {
    List<Contender> contenders = scenario.contenders().call();
    Race race = new Race(noPeer ? contenders.subList(0, 1) : contenders);
    if (!noPeer) {
      race.check(scenario.agree());
    }
    System.gc();
    race.warmUp(warmUpSeconds);
    race.time(runs);
    double ours = race.ours().median();
    List<Timing> peers = race.peersFastestFirst();
    String comparison =
        peers.stream()
            .findFirst()
            .map(
                peer ->
                    format("%s | %.3f | %.2fx", peer.name(), peer.median(), peer.median() / ours))
            .orElse("| |");
    String remarks =
        Stream.concat(
                Stream.of(contenders.get(0).remark()), peers.stream().skip(1).map(Timing::toString))
            .filter(remark -> !remark.isEmpty())
            .collect(Collectors.joining("; "));
    print(
        "| %s | %s | %.3f | %s | %s |",
        scenario.name(), scenario.description(), ours, comparison, remarks);
  }

  private static void print(String pattern, Object... values) {
    System.out.println(format(pattern, values));
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
