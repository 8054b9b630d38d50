package io.rawfiles.cli;

import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.text.AnyCase;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that takes a read's options and schema. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class ReadCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  final Map<String, String> options = AnyCase.map();

  @Option(
      names = {"-o", "--option"},
      paramLabel = "KEY=VALUE",
      description =
          "A read option; repeat it for more. fileOptions=@FILE takes the rules from a file.")
  void setOptions(Map<String, String> given) throws IOException {
    options.putAll(given);
    String rules = options.get("fileOptions");
    if (rules != null && rules.startsWith("@")) {
      options.put("fileOptions", Files.readString(Path.of(rules.substring(1))));
    }
  }

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "Columns and types, such as 'id BIGINT, day DATE'.")
  @Nullable String schema;

  /** Returns the exit status. */
  abstract int run(PrintWriter out) throws Exception;

  @Override
  public final Integer call() throws Exception {
    for (String key : ignored()) {
      String line = "rawfiles: there is no option " + key + ", so it is ignored";
      spec.commandLine().getErr().println(Terminal.safe(line));
    }
    return run(spec.commandLine().getOut());
  }

  ParameterException wrongArguments(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  /** Those of the options that mean nothing to a read. One that is wrong is left to the read. */
  private List<String> ignored() {
    try {
      ReadOptions.SessionDefaults any =
          new ReadOptions.SessionDefaults(ZoneOffset.UTC, false, false);
      return ReadOptions.parse(options, any).unknownKeys();
    } catch (ReadException reportedByTheRead) {
      return List.of();
    }
  }
}
