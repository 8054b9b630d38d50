package io.rawfiles.cli;

import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.spark.session.SparkInternals;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.SparkSession;

/** Words what a command's read did not take. An instance learns that from the scan's metrics. */
final class Omissions {
  private static final Map<Count, String> HINTS =
      Map.of(
          Count.SUBFOLDERS_NOT_READ, "-o recursiveFileLookup=true reads them",
          Count.SHEETS_NOT_READ, "-o 'sheetName=*' reads them",
          Count.ROWS_RESCUED, "the column of rescued data has their values");

  private final SparkSession session;
  private final Map<String, Long> totalsByLabel = new ConcurrentHashMap<>();

  /** Counts from now on. */
  Omissions(SparkSession session) {
    this.session = session;
    SparkInternals.watchMetrics(
        session, (label, total) -> totalsByLabel.merge(label, total, Math::max));
  }

  List<String> lines() throws TimeoutException {
    SparkInternals.awaitListeners(session);
    Map<Count, Long> totals = new EnumMap<>(Count.class);
    for (Count count : EnumSet.complementOf(EnumSet.of(Count.FILES_READ))) {
      totals.put(count, totalsByLabel.getOrDefault(count.label(), 0L));
    }
    totals.values().removeIf(total -> total == 0);
    return lines(totals);
  }

  /** A line for each kind. */
  static List<String> lines(Map<Count, Long> totals) {
    return totals.entrySet().stream()
        .map(
            total ->
                String.format(
                    Locale.ROOT,
                    "%s: %,d (%s)",
                    StringUtils.capitalize(total.getKey().label()),
                    total.getValue(),
                    HINTS.getOrDefault(total.getKey(), "rawfiles inspect lists them")))
        .toList();
  }
}
