package io.rawfiles.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.sql.Row;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says what a read would make of each file. */
@Command(
    name = "inspect",
    description = "Check every file as a read would. Exits with 1 if the read would fail.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class InspectCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin ReadArguments read;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or globs.")
  String[] paths;

  @Override
  public Integer call() {
    List<Row> rows = read.reader().option("operation", "inspect").load(paths).collectAsList();
    InspectionReport report = new InspectionReport(rows);
    PrintWriter out = spec.commandLine().getOut();
    report.lines().forEach(out::println);
    if (report.foundNoTable()) {
      // Only a read can say whether that is an error, and why.
      read.reader().load(paths);
    }
    out.println(report.summary());
    return report.errors() > 0 ? 1 : 0;
  }
}
