package io.rawfiles.cli;

import io.rawfiles.ingest.Tally;
import io.rawfiles.text.Printable;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what a run of {@code ingest} added and what it left, in lines or as one JSON object. */
record IngestReport(PrintWriter out, boolean json) {
  void add(Tally.Batch batch) {
    if (!json) {
      out.println(
          "Batch " + batch.id() + ": " + summary(batch.files(), batch.rows(), batch.waiting()));
    }
  }

  /**
   * @param error null if the run reached its end
   */
  void end(Tally tally, @Nullable String error) {
    if (json) {
      out.println(Terminal.json(tally.fields(error)));
    } else if (error == null) {
      out.println("Added " + summary(tally.files(), tally.rows(), tally.waiting()));
      columns("New columns: ", tally.newColumns());
      columns("Columns left out by the schema: ", tally.columnsLeftOut());
      Omissions.lines(tally.notRead()).forEach(out::println);
      if (!tally.duplicates().isEmpty()) {
        out.println(
            Printable.count(tally.duplicates().size(), "duplicate")
                + (tally.skipsDuplicates()
                    ? " left out:"
                    : " loaded (-o onDuplicateFile=skip leaves them out):"));
        tally.duplicates().forEach((file, why) -> indented(file + ": " + why));
      }
      if (!tally.owed().isEmpty()) {
        out.println(
            Printable.count(tally.owed().size(), "file")
                + " skipped, to be tried at the next run:");
        tally.owed().values().forEach(this::indented);
      }
    }
  }

  private void columns(String label, List<String> names) {
    if (!names.isEmpty()) {
      out.println(label + Terminal.safe(String.join(", ", names)));
    }
  }

  private void indented(String line) {
    out.println("  " + Terminal.safe(line));
  }

  private static String summary(long files, long rows, long waiting) {
    return Printable.count(files, "file")
        + ", "
        + Printable.count(rows, "row")
        + (waiting == 0 ? "" : " (" + Printable.count(waiting, "file") + " waiting)");
  }
}
