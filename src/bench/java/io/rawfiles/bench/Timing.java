package io.rawfiles.bench;

import java.util.ArrayList;
import java.util.List;

/** The timed runs of one contender. */
final class Timing {
  /** A contender that has used this long stops once it has enough runs for a median. */
  private static final double SLOW_SECONDS = 6;

  private static final int FEWEST_RUNS = 3;

  /** The JIT counts calls, not seconds, so a side gets longer until it has had this many runs. */
  private static final int WARM_RUNS = 5;

  private final Contender contender;
  private final List<Double> seconds = new ArrayList<>();

  private Timing(Contender contender) {
    this.contender = contender;
  }

  /** Warms each contender up, then runs them in turn so that noise falls on all alike. */
  static List<Timing> alternate(List<Contender> contenders, double warmUpSeconds, int runs)
      throws Exception {
    for (Contender contender : contenders) {
      double spent = 0;
      for (int run = 0;
          contender.warmsUp() && spent < warmUpSeconds * (run < WARM_RUNS ? 4 : 1);
          run++) {
        spent += contender.time();
      }
    }
    List<Timing> timings = contenders.stream().map(Timing::new).toList();
    for (int run = 0; run < runs; run++) {
      for (Timing timing : timings) {
        if (!timing.hasEnough()) {
          timing.seconds.add(timing.contender.time());
        }
      }
    }
    return timings;
  }

  String name() {
    return contender.name();
  }

  double median() {
    List<Double> sorted = seconds.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  private boolean hasEnough() {
    double spent = seconds.stream().mapToDouble(Double::doubleValue).sum();
    return seconds.size() >= contender.maxRuns()
        || (seconds.size() >= FEWEST_RUNS && spent > SLOW_SECONDS);
  }
}
