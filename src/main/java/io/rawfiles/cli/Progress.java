package io.rawfiles.cli;

import io.rawfiles.text.Printable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.apache.spark.sql.SparkSession;
import scala.Option;

/** A line on the terminal that shows that a slow command is alive, and makes way for its output. */
final class Progress implements AutoCloseable {
  private static final Duration DELAY = Duration.ofSeconds(3);
  private static final Duration PERIOD = Duration.ofMillis(500);
  private static final String ERASE_LINE = "\r\u001B[K";

  private final PrintWriter terminal;
  private final Timer timer = new Timer("rawfiles-progress", true);
  private boolean shown;
  private boolean midLine;

  Progress(PrintWriter terminal) {
    this.terminal = terminal;
  }

  void start() {
    long start = System.nanoTime();
    TimerTask redraw =
        new TimerTask() {
          @Override
          public void run() {
            show(
                "Working, "
                    + Duration.ofNanos(System.nanoTime() - start).toSeconds()
                    + " s"
                    + tasks());
          }
        };
    timer.schedule(redraw, DELAY.toMillis(), PERIOD.toMillis());
  }

  /** The same writer, which first takes the line away. */
  PrintWriter around(Writer output) {
    Writer erasing =
        new Writer() {
          @Override
          public void write(char[] text, int start, int length) throws IOException {
            synchronized (Progress.this) {
              erase();
              output.write(text, start, length);
              midLine = length == 0 ? midLine : text[start + length - 1] != '\n';
              if (!midLine) {
                output.flush();
              }
            }
          }

          @Override
          public void flush() throws IOException {
            output.flush();
          }

          @Override
          public void close() throws IOException {
            output.close();
          }
        };
    return new PrintWriter(erasing, true);
  }

  synchronized void show(String text) {
    if (!midLine) {
      terminal.print(ERASE_LINE + text);
      terminal.flush();
      shown = true;
    }
  }

  private synchronized void erase() {
    if (shown) {
      terminal.print(ERASE_LINE);
      terminal.flush();
      shown = false;
    }
  }

  private static String tasks() {
    Option<SparkSession> session = SparkSession.getDefaultSession();
    if (session.isEmpty()) {
      return "";
    }
    JavaSparkStatusTracker tracker =
        JavaSparkContext.fromSparkContext(session.get().sparkContext()).statusTracker();
    int done = 0;
    int all = 0;
    for (int id : tracker.getActiveStageIds()) {
      SparkStageInfo stage = tracker.getStageInfo(id);
      if (stage != null) {
        done += stage.numCompletedTasks();
        all += stage.numTasks();
      }
    }
    return all == 0 ? "" : ": " + done + " of " + Printable.count(all, "task") + " done";
  }

  @Override
  public synchronized void close() {
    timer.cancel();
    erase();
    midLine = true;
  }
}
