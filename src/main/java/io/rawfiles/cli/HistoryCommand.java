package io.rawfiles.cli;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.ingest.History;
import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.ingest.TableFormat;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the ledger of a table. */
@Command(name = "history", description = "List every version of a file that ingest has met.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class HistoryCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "TABLE", description = "The table, as ingest was given it.")
  String table;

  @Option(names = "--state", paramLabel = "FOLDER", description = "The state, if ingest had one.")
  @Nullable String state;

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description = "A setting of the store, such as fs.s3a.endpoint=...")
  Map<String, String> options = new LinkedHashMap<>();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Map<String, @Nullable Object> report = new LinkedHashMap<>();
    try {
      // The table may be of any format, and only Delta needs settings.
      CommandSpark spark = new CommandSpark(() -> TableFormat.DELTA.sessionSettings(state != null));
      List<Ledger.FileVersion> lines =
          History.read(
              spark.engine(),
              spark,
              table,
              new IngestOptions(TableFormat.PARQUET, state, null, null, options));
      report.put("status", "ok");
      report.put("error", null);
      if (json) {
        report.put("files", lines.stream().map(HistoryCommand::fields).toList());
      } else {
        print(lines, out);
      }
      return 0;
    } catch (IOException | RuntimeException failure) {
      report.put("status", "failed");
      report.put("error", RawFilesCommand.message(failure));
      throw failure;
    } finally {
      if (json) {
        out.println(Terminal.json(report));
      }
    }
  }

  private static Map<String, @Nullable Object> fields(Ledger.FileVersion line) {
    Map<String, @Nullable Object> fields = History.fields(line);
    fields.computeIfPresent("loaded_at", (key, time) -> time.toString());
    return fields;
  }

  private static void print(List<Ledger.FileVersion> lines, PrintWriter out) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("STATUS", "AT", "ROWS", "LEFT OUT", "SHA-256", "FILE"));
    for (Ledger.FileVersion line : lines) {
      Map<String, @Nullable Object> fields = fields(line);
      fields.computeIfPresent("sha256", (key, hash) -> hash.toString().substring(0, 12));
      rows.add(
          List.of("status", "loaded_at", "rows", "rows_left_out", "sha256", "file_path").stream()
              .map(name -> Objects.toString(fields.get(name), "-"))
              .toList());
    }
    List<String> aligned = Terminal.align(rows, "  ");
    out.println(aligned.get(0));
    for (int i = 0; i < lines.size(); i++) {
      out.println(aligned.get(i + 1));
      String message = lines.get(i).fate().message();
      if (message != null) {
        out.println("  " + Terminal.safe(message));
      }
    }
  }
}
