package io.rawfiles.cli;

import io.rawfiles.files.ListedFile;
import io.rawfiles.files.StoreClients;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import io.rawfiles.write.EarlierOutput;
import io.rawfiles.write.WriteException;
import io.rawfiles.write.WriteOptions;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads files as one table and writes that as a workbook. */
@Command(
    name = "convert",
    description = "Write the table as an Excel workbook, with inferred types.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand extends ReadCommand {

  @Parameters(index = "0", paramLabel = "SOURCE", description = "A file, folder or glob.")
  String source;

  @Parameters(
      index = "1",
      paramLabel = "OUT.xlsx",
      description = "The workbook, or a folder for workbooks.")
  String workbook;

  @Option(
      names = {"-w", "--write-option"},
      paramLabel = "KEY=VALUE",
      description = "A write option; repeat it for more.")
  Map<String, String> writeOptions = new LinkedHashMap<>();

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "If OUT exists: error (the default), overwrite or append.")
  Mode mode = Mode.ERROR;

  enum Mode {
    ERROR,
    OVERWRITE,
    APPEND
  }

  @Override
  int run(PrintWriter out) throws TimeoutException {
    // Else every number would become text. Inference changes no value.
    if (schema == null) {
      options.putIfAbsent("inferSchema", "true");
    }
    // A folder gets a workbook for each partition, so there the files stay apart.
    if (WriteOptions.namesOneFile(workbook)) {
      options.putIfAbsent("partitioning", "size");
    }
    SparkSession session = new CommandSpark().get();
    String[] paths = sourcePaths(session, out);
    Omissions omissions = new Omissions(session);
    DataFrameReader reader = session.read().format("rawfiles").options(options);
    (schema == null ? reader : reader.schema(schema))
        .load(paths)
        .write()
        .format("rawfiles")
        .options(writeOptions)
        .mode(mode.name())
        .save(workbook);

    out.println("Wrote " + Terminal.safe(PathText.shown(workbook)));
    omissions.lines().forEach(out::println);
    return 0;
  }

  /** The source; or its files one by one, if an earlier output lies among them. */
  private String[] sourcePaths(SparkSession session, PrintWriter out) {
    Map<String, String> read = AnyCase.mapOf(options);
    read.put("path", source);
    ReadRequest request = new ReadRequest(session, read);
    Configuration hadoop = request.sessionHadoop();
    StoreClients.applyOptions(writeOptions, hadoop);
    List<ListedFile> listed = request.listing().files();
    List<ListedFile> sources =
        new EarlierOutput(workbook, hadoop).sourcesAmong(listed, mode == Mode.OVERWRITE);
    if (sources.size() == listed.size()) {
      return new String[] {source};
    }
    // Named one by one, they would lose their key=value folders and their rules in fileOptions.
    if (sources.stream().anyMatch(file -> file.relativePath().contains("/"))) {
      throw new WriteException(
          workbook, "it lies among the source's folders", "Write to a path outside the source");
    }
    out.println("Not reading the earlier output as a source");
    return sources.stream().map(ListedFile::path).toArray(String[]::new);
  }
}
