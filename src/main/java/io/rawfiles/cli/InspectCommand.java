package io.rawfiles.cli;

import io.rawfiles.files.ListedFile;
import io.rawfiles.ingest.StateFolder;
import io.rawfiles.model.Column;
import io.rawfiles.report.Fault;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Inspections;
import io.rawfiles.report.Report;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.PathText;
import io.rawfiles.write.WriteOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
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

  @Option(names = "--json", description = "Print the report as one JSON object.")
  boolean json;

  @Option(
      names = "--faults",
      paramLabel = "OUT.xlsx",
      description = "Also write every fault to a workbook, for the files' sender.")
  @Nullable String faults;

  @Option(
      names = "--table",
      paramLabel = "TABLE",
      description = "Judge the files as the next ingest into this table would.")
  @Nullable String table;

  @Option(names = "--state", paramLabel = "FOLDER", description = "The --state of that ingest.")
  @Nullable String state;

  @Override
  public Integer call() throws IOException {
    if (faults != null && !WriteOptions.namesOneFile(faults)) {
      throw new ParameterException(spec.commandLine(), "--faults needs a name that ends in .xlsx");
    }
    if (state != null && table == null) {
      throw new ParameterException(spec.commandLine(), "--state needs --table");
    }
    PrintWriter out = spec.commandLine().getOut();
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    all.put("status", "failed");
    all.put("error", null);
    all.put("tables", List.of());
    try {
      Predicate<ListedFile> taken = takenByTable();
      FolderRequest request = read.request(paths).withOperation("inspect");
      List<ListedFile> files = request.files().stream().filter(taken.negate()).toList();
      List<Column> schema = request.columnsOf(read.schema);
      Report report = Report.of(request, schema);
      List<Inspection> tables = report.collect(request, files, Inspection.class);
      Inspections folder = new Inspections(tables);
      if (json) {
        all.put("tables", Report.plain(tables));
      } else {
        new InspectionReport(folder).lines(report.plan().table().names()).forEach(out::println);
      }
      if (table == null) {
        folder.requireReadable(request, schema);
      }
      if (faults != null) {
        writeFaults(request.withOperation("faults"), files, faults);
      }
      all.put("status", folder.wouldFail() ? "failed" : "ok");
      out.println(json ? Terminal.json(all) : folder.summary());
      if (!json) {
        SuggestedRules.lines(tables).forEach(out::println);
      }
      return folder.wouldFail() ? 1 : 0;
    } catch (Exception failure) {
      if (json) {
        all.put("error", RawFilesCommand.message(failure));
        out.println(Terminal.json(all));
      }
      throw failure;
    }
  }

  /** Takes on the options of the table's next run, and tells the files that it would pass over. */
  private Predicate<ListedFile> takenByTable() throws IOException {
    if (table == null) {
      return file -> false;
    }
    Configuration hadoop = read.request(paths).hadoop();
    StateFolder kept = StateFolder.find(hadoop, table, state);
    read.options.putAll(kept.readOptions(read.options));
    return kept.taken(hadoop);
  }

  private void writeFaults(FolderRequest request, List<ListedFile> files, String path)
      throws IOException {
    ReadArguments.requireNoInput(path, request);
    List<Fault> found =
        Report.of(request, request.columnsOf(read.schema)).collect(request, files, Fault.class);
    FaultsWorkbook.write(found, path, request.hadoop());
    if (!json) {
      String wrote =
          "Wrote " + Terminal.count(found.size(), "fault") + " to " + PathText.shown(path);
      spec.commandLine().getOut().println(Terminal.safe(wrote));
    }
  }
}
