package io.rawfiles.spark.plan;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.read.Outcome;
import java.util.Arrays;
import java.util.function.Consumer;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns the outcomes of a task's files into log lines and scan metrics. */
public final class TaskListener implements Consumer<Outcome> {
  private static final Logger LOG = LoggerFactory.getLogger(TaskListener.class);

  private final long[] finished = new long[Count.values().length];
  private final CustomTaskMetric[] metrics =
      Arrays.stream(Count.values()).map(Total::new).toArray(CustomTaskMetric[]::new);
  private @Nullable Outcome current;

  @Override
  public void accept(Outcome next) {
    finish();
    current = next;
  }

  public void add(Count count, long amount) {
    finished[count.ordinal()] += amount;
  }

  /** Says that the last outcome is complete. */
  public void finish() {
    Outcome outcome = current;
    current = null;
    if (outcome == null) {
      return;
    }
    for (Count count : Count.values()) {
      finished[count.ordinal()] += outcome.total(count);
    }
    String message = outcome.message();
    if (message != null && outcome.status() != Outcome.Status.ERROR) {
      LOG.warn(
          "{}: {}{}{}",
          outcome.file(),
          outcome.sheet() == null ? "" : "sheet " + ReadException.quote(outcome.sheet()) + ": ",
          outcome.error() == null ? "" : "skipped: ",
          message);
    }
  }

  public CustomTaskMetric[] metrics() {
    return metrics;
  }

  private final class Total implements CustomTaskMetric {
    private final Count count;
    private final String name;

    Total(Count count) {
      this.count = count;
      this.name = ScanMetric.nameOf(count);
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public long value() {
      return finished[count.ordinal()] + (current == null ? 0 : current.total(count));
    }
  }
}
