package io.rawfiles.cli;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.nio.file.Files;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The arguments that say how to read. */
final class ReadArguments {
  final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description =
          "A read option; repeat it for more. fileOptions=@FILE takes the rules from a file.")
  void setOptions(Map<String, String> given) throws IOException {
    options.putAll(given);
    String rules = options.get("fileOptions");
    if (rules != null && rules.startsWith("@")) {
      options.put("fileOptions", Files.readString(java.nio.file.Path.of(rules.substring(1))));
    }
  }

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "Columns and types, such as 'id BIGINT, day DATE'.")
  @Nullable String schema;

  FolderRequest request(String... paths) {
    Map<String, String> all = new TreeMap<>(options);
    all.put(
        paths.length == 1 ? "path" : "paths",
        paths.length == 1 ? paths[0] : Json.MAPPER.valueToTree(paths).toString());
    return new FolderRequest(new CommandSpark().engine(), all, false);
  }

  /** An output must not replace a file that was read. */
  static void requireNoInput(String output, FolderRequest request) throws IOException {
    org.apache.hadoop.fs.Path path = FileLister.parse(output);
    String qualified = Store.fileSystem(path, request.hadoop()).makeQualified(path).toString();
    if (request.listing().files().stream().anyMatch(file -> file.path().equals(qualified))) {
      throw new IOException(
          PathText.shown(output) + " is among the files that are read. Name another.");
    }
  }

  /** Those of the options that mean nothing to a read. One that is wrong is left to the read. */
  List<String> ignored() {
    try {
      ReadOptions.SessionDefaults any =
          new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false);
      return ReadOptions.parse(options, any).unknownKeys();
    } catch (ReadException reportedByTheRead) {
      return List.of();
    }
  }
}
