package io.rawfiles.cli;

import io.rawfiles.model.ReadException;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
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
          "A read option; repeat it for more. fileOptions=@FILE takes the rules from a file, and a"
              + " second fileOptions adds to the first.")
  void setOptions(List<String> given) throws IOException {
    // picocli passes all the values so far, each time that it has met one more.
    options.clear();
    for (String setting : given) {
      String key = StringUtils.substringBefore(setting, '=');
      if (key.equals(setting)) {
        throw wrongArguments("-o takes KEY=VALUE, not " + Terminal.safe(setting));
      }
      String value = setting.substring(key.length() + 1);
      if (key.equalsIgnoreCase("fileOptions")) {
        String rules =
            value.startsWith("@") ? Files.readString(Path.of(value.substring(1))) : value;
        options.merge(key, rules, Json::merged);
      } else {
        options.put(key, value);
      }
    }
  }

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A YAML file of options and columns, such as draft writes.")
  @Nullable String specFile;

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "Columns and types, such as 'id BIGINT, day DATE'.")
  @Nullable String schema;

  /** Returns the exit status. */
  abstract int run(PrintWriter out) throws Exception;

  @Override
  public final Integer call() throws Exception {
    if (specFile != null) {
      options.put("spec", specFile);
    }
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
