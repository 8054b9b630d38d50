package io.rawfiles.cli;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.ingest.History;
import io.rawfiles.ingest.IngestOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Prints the ledger of a table. */
@Command(name = "history", description = "List every version of a file that ingest has met.")
final class HistoryCommand extends LedgerCommand {
  @Override
  int run(
      CommandSpark spark,
      IngestOptions given,
      Map<String, @Nullable Object> report,
      PrintWriter out)
      throws IOException {
    List<Ledger.FileVersion> lines = History.read(spark.engine(), spark, table, given);
    if (json) {
      report.put("files", lines.stream().map(HistoryCommand::fields).toList());
    } else {
      print(lines, out);
    }
    return 0;
  }

  private static Map<String, @Nullable Object> fields(Ledger.FileVersion line) {
    Map<String, @Nullable Object> fields = History.fields(line);
    fields.computeIfPresent("loaded_at", (key, time) -> time.toString());
    return fields;
  }

  private static void print(List<Ledger.FileVersion> lines, PrintWriter out) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("STATUS", "AT", "ROWS", "LEFT OUT", "REPLACED", "SHA-256", "FILE"));
    for (Ledger.FileVersion line : lines) {
      Map<String, @Nullable Object> fields = fields(line);
      fields.computeIfPresent("sha256", (key, hash) -> hash.toString().substring(0, 12));
      rows.add(
          List.of(
                  "status",
                  "loaded_at",
                  "rows",
                  "rows_left_out",
                  "rows_replaced",
                  "sha256",
                  "file_path")
              .stream()
              .map(name -> Objects.toString(fields.get(name), "-"))
              .toList());
    }
    List<String> aligned = Terminal.align(rows, "  ");
    out.println(aligned.get(0));
    for (int i = 0; i < lines.size(); i++) {
      out.println(aligned.get(i + 1));
      String message = lines.get(i).result().message();
      if (message != null) {
        out.println("  " + Terminal.safe(message));
      }
    }
  }
}
