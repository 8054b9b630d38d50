package io.rawfiles.checkpoint;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.read.ColumnMatch;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
      List<String> columnsLeftOut,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
          List<String> sheetsNotRead) {

    /** From the outcomes of its tables. */
    public static Part of(ListedFile file, long offset, List<Outcome> outcomes) {
      long rows = 0;
      Map<Count, Long> notRead = new EnumMap<>(Count.class);
      Set<String> columnsLeftOut = new LinkedHashSet<>();
      Set<String> sheetsNotRead = new LinkedHashSet<>();
      for (Outcome outcome : outcomes) {
        rows += outcome.rows();
        for (Count count : Count.values()) {
          if (count != Count.FILES_READ && outcome.total(count) > 0) {
            notRead.merge(count, outcome.total(count), Long::sum);
          }
        }
        ColumnMatch match = outcome.match();
        columnsLeftOut.addAll(match == null ? List.of() : match.leftOut());
        sheetsNotRead.addAll(outcome.unreadSheets());
      }
      return new Part(
          LoggedFile.pathOf(file),
          offset,
          System.currentTimeMillis(),
          rows,
          notRead,
          List.copyOf(columnsLeftOut),
          List.copyOf(sheetsNotRead));
    }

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
          Stream.concat(columnsLeftOut.stream(), other.columnsLeftOut.stream()).distinct().toList(),
          sheetsNotRead);
    }

    LoggedFile countInto(LoggedFile file) {
      long leftOut =
          notRead.getOrDefault(Count.ROWS_LEFT_OUT, 0L)
              + notRead.getOrDefault(Count.ROWS_DROPPED, 0L);
      List<String> remarks = new ArrayList<>();
      if (file.result() != null) {
        remarks.add(file.result().message());
      }
      if (!columnsLeftOut.isEmpty()) {
        remarks.add("Columns left out: " + String.join(", ", columnsLeftOut) + ".");
      }
      if (!sheetsNotRead.isEmpty()) {
        remarks.add("Sheets not read: " + String.join(", ", sheetsNotRead) + ".");
      }
      String message = remarks.isEmpty() ? null : String.join(" ", remarks);
      return file.with(new LoadResult(LoadResult.Status.LOADED, time, rows, leftOut, message));
    }
  }

  /**
   * The rows of one version of a file that later rows with the same key have replaced.
   *
   * @param uri as in the {@code file_path} of those rows
   */
  public record Loss(String uri, long modified, long rows) implements Serializable {}

  record Stored(
      List<Part> parts,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
          List<Loss> losses) {}

  public void write(Configuration hadoop, List<Part> parts, List<Loss> losses) {
    new JsonFolder(hadoop, location)
        .create(
            EntryName.unique(EntryName.Kind.RECEIPT, batch, attempt).text(),
            new Stored(parts, losses));
  }
}
