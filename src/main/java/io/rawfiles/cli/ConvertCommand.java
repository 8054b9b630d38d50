package io.rawfiles.cli;

import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.files.StoreClients;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.parquet.ParquetFile;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.PathText;
import io.rawfiles.write.EarlierOutput;
import io.rawfiles.write.WriteException;
import io.rawfiles.write.WriteOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.Strings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reads files as one table and writes that as a workbook or a Parquet file. */
@Command(
    name = "convert",
    description = "Write the table as an Excel workbook or a Parquet file, with inferred types.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand extends ReadCommand {

  @Parameters(index = "0", paramLabel = "SOURCE", description = "A file, folder or glob.")
  String source;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A name that ends in .xlsx or .parquet, or a folder for workbooks.")
  String output;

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
  int run(PrintWriter out) throws IOException, TimeoutException {
    // Else every number would become text. Inference changes no value.
    if (schema == null) {
      options.putIfAbsent("inferSchema", "true");
    }
    if (Strings.CI.endsWith(output, ".parquet")) {
      return toParquet(out);
    }
    // A folder gets a workbook for each partition, so there the files stay apart.
    if (WriteOptions.namesOneFile(output)) {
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
        .save(output);

    out.println("Wrote " + Terminal.safe(PathText.shown(output)));
    omissions.lines().forEach(out::println);
    return 0;
  }

  /** Needs no Spark. The file appears whole, or not at all. */
  private int toParquet(PrintWriter out) throws IOException {
    if (mode == Mode.APPEND || !writeOptions.isEmpty()) {
      throw wrongArguments(
          "A Parquet file takes no write options, and no rows can be appended to it");
    }
    Map<String, String> read = AnyCase.mapOf(options);
    read.put("path", source);
    FolderRequest request = new FolderRequest(new CommandSpark().engine(), read, false);
    LookCommand.requireNoInput(output, request);
    FileSystem store = Store.fileSystem(FileLister.parse(output), request.hadoop());
    Path target = store.makeQualified(FileLister.parse(output));
    if (store.exists(target) && (mode == Mode.ERROR || store.getFileStatus(target).isDirectory())) {
      throw new WriteException(
          output, "it exists", "Name another file, or set --mode overwrite to replace a file");
    }
    Shape shape = Shape.find(request, request.columnsOf(schema), false).shape();
    List<FilePart> parts =
        request.survey().readable(shape.fromFiles(), request.files()).stream()
            .map(file -> new FilePart(file, TextRange.WHOLE))
            .toList();
    Map<ReadListener.Count, Long> counts = new EnumMap<>(ReadListener.Count.class);
    counts.put(ReadListener.Count.FILES_SKIPPED, (long) request.files().size() - parts.size());
    counts.put(ReadListener.Count.SUBFOLDERS_NOT_READ, (long) request.unreadFolders());
    ParquetFile.Content content =
        new ParquetFile.Content(
            parts,
            shape,
            request.options(),
            (part, outcomes) ->
                Receipt.Part.of(part.file(), 0, outcomes)
                    .notRead()
                    .forEach((count, total) -> counts.merge(count, total, Long::sum)));
    Path draft = new Path(target.getParent(), "." + target.getName() + "." + UUID.randomUUID());
    try {
      ParquetFile.write(content, request.newOpener(), draft);
      store.delete(target, false);
      if (!store.rename(draft, target)) {
        throw new WriteException(
            output, "the finished file cannot be moved there", "Check the folder's rights");
      }
    } finally {
      store.delete(draft, false);
    }
    out.println("Wrote " + Terminal.safe(PathText.shown(output)));
    counts.values().removeIf(total -> total == 0);
    Omissions.lines(counts).forEach(out::println);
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
        new EarlierOutput(output, hadoop).sourcesAmong(listed, mode == Mode.OVERWRITE);
    if (sources.size() == listed.size()) {
      return new String[] {source};
    }
    // Named one by one, they would lose their key=value folders and their rules in fileOptions.
    if (sources.stream().anyMatch(file -> file.relativePath().contains("/"))) {
      throw new WriteException(
          output, "it lies among the source's folders", "Write to a path outside the source");
    }
    out.println("Not reading the earlier output as a source");
    return sources.stream().map(ListedFile::path).toArray(String[]::new);
  }
}
