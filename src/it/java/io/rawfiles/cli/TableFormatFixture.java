package io.rawfiles.cli;

import io.rawfiles.IngestResult;
import io.rawfiles.RawFiles;
import io.rawfiles.ingest.TableFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A source folder and a table in one format, with the steps that tests take on them. */
abstract class TableFormatFixture {
  @TempDir static Path warehouse;
  static Loads loads;
  static int tables;

  final TableFormat format;
  @TempDir Path folder;
  Path source;
  Path table;

  TableFormatFixture(TableFormat format) {
    this.format = format;
  }

  @BeforeAll
  static void startSpark() {
    loads = new Loads(warehouse);
  }

  @BeforeEach
  void makeFolders() throws IOException {
    source = Files.createDirectory(folder.resolve("in box!"));
    table = folder.resolve("the table");
  }

  String createTable(String columns, String clauses, String properties) {
    String name = (format == TableFormat.DELTA ? "default.t" : "lake.db.t") + ++tables;
    String create = "CREATE TABLE %s %s USING %s %s TBLPROPERTIES (%s)";
    loads.session().sql(create.formatted(name, columns, format, clauses, properties));
    return name;
  }

  Map<String, String> options(String... keysAndValues) {
    Map<String, String> options = new HashMap<>();
    options.put("format", format.toString());
    options.put("state", folder.resolve("state").toString());
    for (int i = 0; i < keysAndValues.length; i += 2) {
      options.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return options;
  }

  IngestResult ingestInto(String name, String... keysAndValues) throws IOException {
    return RawFiles.ingest(loads.session(), source.toString(), name, options(keysAndValues));
  }

  List<String> rowsOf(String name) {
    return Loads.lines(loads.session().table(name).drop("_source"));
  }

  List<String> history() throws IOException {
    return RawFiles.history(loads.session(), table.toString())
        .selectExpr("substring_index(file_path, '/', -1)", "status", "rows")
        .collectAsList()
        .stream()
        .map(row -> row.mkString(","))
        .toList();
  }

  void write(String name, String text) throws IOException {
    Files.writeString(source.resolve(name), text);
  }

  /** An archive whose one member is named for its one row. */
  void zip(String id) throws IOException {
    zip(id, "id\n" + id + "\n");
  }

  void zip(String id, String text) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(Files.newOutputStream(source.resolve("z.zip")))) {
      out.putNextEntry(new ZipEntry(id + ".csv"));
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  String ingest(int status, Object... more) {
    return loads.ingest(
        status,
        Stream.concat(Stream.of(source, table, "--format", format), Stream.of(more)).toArray());
  }

  List<String> rows() {
    return Loads.lines(loads.table(format, table).drop("_source"));
  }

  long commits() throws IOException {
    String log = format == TableFormat.DELTA ? "_delta_log" : "metadata";
    try (Stream<Path> files = Files.list(table.resolve(log))) {
      return files.filter(file -> file.toString().endsWith(".json")).count();
    }
  }

  /** Leaves the checkpoint as a kill just after the table's commit would. */
  void forgetCommit(int batch) throws IOException {
    Path checkpoint = table.resolve("_rawfiles/checkpoint-" + format);
    String[] kept = checkpoint.toFile().list((any, name) -> name.startsWith("progress-"));
    if (kept.length == 0) {
      Files.delete(checkpoint.resolve("commits/" + batch));
      return;
    }
    Path progress = checkpoint.resolve(kept[0]);
    Files.writeString(
        progress,
        Files.readString(progress)
            .replace(
                "\"finished\":" + (batch + 1) + ",\"mark\"",
                "\"finished\":" + batch + ",\"pending\""));
  }
}
