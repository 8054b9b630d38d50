package io.rawfiles.cli;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.Store;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import picocli.CommandLine.Parameters;

/** A command that looks at files, and needs no Spark for it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class LookCommand extends ReadCommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or globs.")
  String[] paths;

  FolderRequest request() {
    Map<String, String> all = AnyCase.mapOf(options);
    all.put(
        paths.length == 1 ? "path" : "paths",
        paths.length == 1 ? paths[0] : Json.MAPPER.valueToTree(paths).toString());
    return new FolderRequest(new CommandSpark().engine(), all, false);
  }

  /** An output must not replace a file that was read. */
  static void requireNoInput(String output, FolderRequest request) throws IOException {
    Path path = FileLister.parse(output);
    String qualified = Store.fileSystem(path, request.hadoop()).makeQualified(path).toString();
    if (request.listing().files().stream().anyMatch(file -> file.path().equals(qualified))) {
      throw new IOException(
          PathText.shown(output) + " is among the files that are read. Name another.");
    }
  }
}
