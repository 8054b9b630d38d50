package io.rawfiles.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
        options.merge(key, rules, ReadCommand::bothRules);
      } else {
        options.put(key, value);
      }
    }
  }

  /** A text that is no object is left for the read to refuse. */
  private static String bothRules(String first, String second) {
    if (!(Json.tree(first) instanceof ObjectNode all)) {
      return first;
    }
    JsonNode more = Json.tree(second);
    for (Map.Entry<String, JsonNode> rule : more.properties()) {
      if (all.get(rule.getKey()) instanceof ObjectNode earlier
          && rule.getValue() instanceof ObjectNode later) {
        earlier.setAll(later);
      } else {
        all.set(rule.getKey(), rule.getValue());
      }
    }
    return more.isObject() ? all.toString() : second;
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
