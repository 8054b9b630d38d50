package io.rawfiles.cli;

import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.ingest.TableFormat;
import io.rawfiles.ingest.session.Failures;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that reads the ledger of a table. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class LedgerCommand implements Callable<Integer> {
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

  /** Returns the exit status. {@code report} is what {@code --json} prints. */
  abstract int run(
      CommandSpark spark,
      IngestOptions given,
      Map<String, @Nullable Object> report,
      PrintWriter out)
      throws IOException;

  @Override
  public final Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Map<String, @Nullable Object> report = new LinkedHashMap<>();
    report.put("status", "ok");
    report.put("error", null);
    try {
      // The table may be of any format, and only Delta needs settings.
      CommandSpark spark = new CommandSpark(() -> TableFormat.DELTA.sessionSettings(state != null));
      return run(
          spark, new IngestOptions(TableFormat.PARQUET, state, null, null, options), report, out);
    } catch (IOException | RuntimeException failure) {
      report.put("status", "failed");
      report.put("error", Failures.message(failure));
      throw failure;
    } finally {
      if (json) {
        out.println(Terminal.json(report));
      }
    }
  }
}
