package io.rawfiles.cli;

import io.rawfiles.ingest.Difference;
import io.rawfiles.ingest.History;
import io.rawfiles.ingest.IngestOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** Compares a table with its ledger. */
@Command(
    name = "verify",
    description =
        "Count a table's rows and compare them with its ledger. Exits with 1 if they differ.")
final class VerifyCommand extends LedgerCommand {
  @Override
  int run(
      CommandSpark spark,
      IngestOptions given,
      Map<String, @Nullable Object> report,
      PrintWriter out)
      throws IOException {
    List<Difference> differences = History.verify(spark.engine(), spark, table, given);
    report.put("status", differences.isEmpty() ? "ok" : "differs");
    report.put("differences", differences.stream().map(History::fields).toList());
    if (!json) {
      differences.forEach(difference -> out.println(Terminal.safe(difference.toString())));
      out.println(
          differences.isEmpty()
              ? "The table matches its ledger"
              : "To load every file again in place of its rows, run ingest once with --reload '*'");
    }
    return differences.isEmpty() ? 0 : 1;
  }
}
