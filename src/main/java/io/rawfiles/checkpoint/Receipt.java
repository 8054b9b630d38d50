package io.rawfiles.checkpoint;

import io.rawfiles.model.ReadListener.Count;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * How a task tells the ledger what it has read. It writes this before the sink can commit, so the
 * counts of a committed batch outlast any kill. A sink does not run a committed batch again, so the
 * last attempt that left receipts is the one in the table.
 */
public record Receipt(String location, long batch, int attempt) implements Serializable {
  /**
   * A file, or its range from an offset on, that was read to its end.
   *
   * @param time epoch milliseconds
   * @param notRead the counts that are not 0
   */
  public record Part(
      String path,
      long offset,
      long time,
      long rows,
      Map<Count, Long> notRead,
      List<String> columnsLeftOut) {

    /** Adds up the parts of one file. */
    public Part plus(Part other) {
      Map<Count, Long> sums = new EnumMap<>(Count.class);
      sums.putAll(notRead);
      other.notRead.forEach((count, total) -> sums.merge(count, total, Long::sum));
      return new Part(
          path,
          offset,
          Math.max(time, other.time),
          rows + other.rows,
          sums,
          Stream.concat(columnsLeftOut.stream(), other.columnsLeftOut.stream())
              .distinct()
              .toList());
    }

    LoggedFile countInto(LoggedFile file) {
      long leftOut =
          notRead.getOrDefault(Count.ROWS_LEFT_OUT, 0L)
              + notRead.getOrDefault(Count.ROWS_DROPPED, 0L);
      List<String> remarks = new ArrayList<>();
      if (file.fate() != null) {
        remarks.add(file.fate().message());
      }
      if (!columnsLeftOut.isEmpty()) {
        remarks.add("Columns left out: " + String.join(", ", columnsLeftOut) + ".");
      }
      String message = remarks.isEmpty() ? null : String.join(" ", remarks);
      return file.with(new Fate(Fate.Status.LOADED, time, rows, leftOut, message));
    }
  }

  record Stored(List<Part> parts) {}

  public void write(Configuration hadoop, List<Part> parts) {
    new JsonFolder(hadoop, location)
        .create(EntryName.unique(EntryName.Kind.RECEIPT, batch, attempt).text(), new Stored(parts));
  }
}
