package io.rawfiles.cli;

import io.rawfiles.ingest.Ingest;
import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.ingest.TableFormat;
import io.rawfiles.ingest.Tally;
import io.rawfiles.ingest.session.Failures;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds the files that are new since the last run to a table. */
@Command(
    name = "ingest",
    description = "Add the rows of new files to a table. Exits with 3 if a file was skipped.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class IngestCommand extends ReadCommand {
  private static final int FILE_OWED = 3;

  @Parameters(index = "0", paramLabel = "SOURCE", description = "A folder or glob.")
  String source;

  @Parameters(
      index = "1",
      paramLabel = "TABLE",
      description = "The table's folder or, with --state, its name in a catalog.")
  String table;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  TableFormat format = TableFormat.PARQUET;

  @Option(
      names = "--state",
      paramLabel = "FOLDER",
      description = "Where to keep the checkpoint of a Delta or Iceberg table.")
  @Nullable String state;

  @Option(
      names = "--reload",
      paramLabel = "GLOB",
      description = "Read these files again, and replace their rows. '*' may change types.")
  @Nullable String reload;

  @Option(names = "--json", description = "Print one JSON object when the run has ended.")
  boolean json;

  @Override
  int run(PrintWriter out) throws Exception {
    IngestOptions asked = new IngestOptions(format, state, schema, reload, options);
    try {
      asked.requireFitForFormat();
    } catch (IllegalArgumentException e) {
      throw wrongArguments(String.valueOf(e.getMessage()));
    }
    IngestReport report = new IngestReport(out, json);
    Tally tally = new Tally(report::add);
    try {
      CommandSpark spark = new CommandSpark(() -> format.sessionSettings(state != null));
      new Ingest(spark.engine(), spark, asked, tally).run(source, table);
    } catch (Exception failure) {
      report.end(tally, Failures.message(failure));
      throw failure;
    }
    report.end(tally, null);
    return tally.owed().isEmpty() ? 0 : FILE_OWED;
  }
}
