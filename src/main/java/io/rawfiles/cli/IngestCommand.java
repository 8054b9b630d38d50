package io.rawfiles.cli;

import io.rawfiles.ingest.Ingest;
import io.rawfiles.ingest.IngestOptions;
import io.rawfiles.ingest.TableFormat;
import io.rawfiles.ingest.Tally;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Adds the files that are new since the last run to a table. */
@Command(
    name = "ingest",
    description = "Add the rows of new files to a table. Exits with 3 if a file was skipped.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class IngestCommand implements Callable<Integer> {
  private static final int FILE_OWED = 3;

  @Spec CommandSpec spec;
  @Mixin ReadArguments read;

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
  public Integer call() throws Exception {
    IngestOptions options = new IngestOptions(format, state, read.schema, reload, read.options);
    try {
      options.requireFitForFormat();
    } catch (IllegalArgumentException e) {
      throw new ParameterException(spec.commandLine(), e.getMessage(), e);
    }
    IngestReport report = new IngestReport(spec.commandLine().getOut(), json);
    Tally tally = new Tally(report::add);
    try {
      CommandSpark spark = new CommandSpark(() -> format.sessionSettings(state != null));
      new Ingest(spark.engine(), spark, options, tally).run(source, table);
    } catch (Exception failure) {
      report.end(tally, RawFilesCommand.message(failure));
      throw failure;
    }
    report.end(tally, null);
    return tally.owed().isEmpty() ? 0 : FILE_OWED;
  }
}
