package io.rawfiles.cli;

import io.rawfiles.files.ListedFile;
import io.rawfiles.ingest.StateFolder;
import io.rawfiles.ingest.session.Failures;
import io.rawfiles.model.Column;
import io.rawfiles.report.Fault;
import io.rawfiles.report.Inspection;
import io.rawfiles.report.Inspections;
import io.rawfiles.report.Report;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.PathText;
import io.rawfiles.text.Printable;
import io.rawfiles.write.WriteOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Says what a read would make of each file. */
@Command(
    name = "inspect",
    description = "Check every file as a read would. Exits with 1 if the read would fail.")
final class InspectCommand extends LookCommand {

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
  int run(PrintWriter out) throws IOException {
    if (faults != null && !WriteOptions.namesOneFile(faults)) {
      throw wrongArguments("--faults needs a name that ends in .xlsx");
    }
    if (state != null && table == null) {
      throw wrongArguments("--state needs --table");
    }
    Map<String, @Nullable Object> all = new LinkedHashMap<>();
    all.put("status", "failed");
    all.put("error", null);
    all.put("tables", List.of());
    try {
      Predicate<ListedFile> taken = takenByTable();
      FolderRequest request = request().withOperation("inspect");
      List<ListedFile> files = request.files().stream().filter(taken.negate()).toList();
      List<Column> columns = request.columnsOf(schema);
      Report report = Report.of(request, columns);
      List<Inspection> tables = report.collect(request, files, Inspection.class);
      Inspections folder = new Inspections(tables);
      if (json) {
        all.put("tables", Report.plain(tables));
      } else {
        new InspectionReport(folder).lines(report.plan().table().names()).forEach(out::println);
      }
      if (table == null) {
        folder.requireReadable(request, columns);
      }
      if (faults != null) {
        writeFaults(request.withOperation("faults"), files, faults, out);
      }
      all.put("status", folder.wouldFail() ? "failed" : "ok");
      out.println(json ? Terminal.json(all) : folder.summary());
      if (!json && folder.wouldFail() && files.size() > 1) {
        out.println(
            Terminal.safe("For one spec with the answers for all files, run: " + draftCommand()));
      }
      return folder.wouldFail() ? 1 : 0;
    } catch (Exception failure) {
      if (json) {
        all.put("error", Failures.message(failure));
        out.println(Terminal.json(all));
      }
      throw failure;
    }
  }

  private String draftCommand() {
    return Stream.concat(
            Stream.of(paths), specFile == null ? Stream.of() : Stream.of("--spec", specFile))
        .map(word -> Printable.forShell(PathText.shown(word)))
        .collect(Collectors.joining(" ", "rawfiles draft ", ""));
  }

  /** Takes on the options of the table's next run, and tells the files that it would pass over. */
  private Predicate<ListedFile> takenByTable() throws IOException {
    if (table == null) {
      return file -> false;
    }
    StateFolder kept = StateFolder.find(request().hadoop(), table, state);
    options.putAll(kept.readOptions(options));
    return kept.taken();
  }

  private void writeFaults(
      FolderRequest request, List<ListedFile> files, String path, PrintWriter out)
      throws IOException {
    requireNoInput(path, request);
    List<Fault> found =
        Report.of(request, request.columnsOf(schema)).collect(request, files, Fault.class);
    FaultsWorkbook.write(found, path, request.hadoop());
    if (!json) {
      String wrote =
          "Wrote " + Printable.count(found.size(), "fault") + " to " + PathText.shown(path);
      out.println(Terminal.safe(wrote));
    }
  }
}
