package io.rawfiles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.ingest.session.Failures;
import java.io.PrintWriter;
import java.util.List;
import org.apache.hadoop.security.UserGroupInformation;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The rawfiles command. It runs by itself, or under spark-submit. */
@Command(name = "rawfiles", description = "Reads CSV and Excel files as one table.")
public final class RawFilesCommand {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ShowCommand.class,
          PreviewCommand.class,
          InspectCommand.class,
          SchemaCommand.class,
          DraftCommand.class,
          IngestCommand.class,
          HistoryCommand.class,
          VerifyCommand.class,
          ConvertCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private RawFilesCommand() {}

  public static void main(String[] args) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    if (System.getProperty("user.name").equals("?")) {
      // A container's user may have no name, and Hadoop's login then fails.
      System.setProperty("user.name", "rawfiles");
      UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser("rawfiles"));
    }
    int status;
    try (Progress progress = new Progress(err)) {
      // Java cannot tell whether standard error is a terminal, so bin/rawfiles says it.
      if (Boolean.getBoolean("rawfiles.progress")) {
        progress.start();
      }
      status = run(progress.around(out), progress.around(err), args);
    }
    // A cluster manager takes any exit for a failure; Spark's own hook stops the session.
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine line = new CommandLine(new RawFilesCommand());
    // Reading a command's annotations is slow, so the others are added only for the help.
    String name = args.length == 0 ? "" : args[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(name))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              err.println("rawfiles: " + Terminal.safe(Failures.message(failure)));
              return 1;
            })
        .execute(args);
  }
}
