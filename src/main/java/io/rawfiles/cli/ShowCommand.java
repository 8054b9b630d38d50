package io.rawfiles.cli;

import io.rawfiles.report.TableStart;
import io.rawfiles.survey.FolderRequest;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a table's first rows. */
@Command(name = "show", description = "Print the first rows of the table.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ShowCommand implements Callable<Integer> {
  /** The lines that the rule under the names spans. */
  private static final int RULED_LINES = 100;

  @Spec CommandSpec spec;
  @Mixin ReadArguments read;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or globs.")
  String[] paths;

  @Option(
      names = "--limit",
      paramLabel = "ROWS",
      defaultValue = "20",
      description = "How many rows to print (default: ${DEFAULT-VALUE}).")
  int limit;

  @Override
  public Integer call() {
    if (limit < 0 || limit == Integer.MAX_VALUE) {
      throw new ParameterException(spec.commandLine(), "--limit cannot be " + limit);
    }
    FolderRequest request = read.request(paths);
    TableStart first = TableStart.of(request, request.columnsOf(read.schema), limit + 1);
    int rows = first.rows().size();

    PrintWriter out = spec.commandLine().getOut();
    lines(first, limit).forEach(out::println);
    out.println(
        rows > limit
            ? "(the first " + Terminal.count(limit, "row") + "; --limit shows more)"
            : "(" + Terminal.count(rows, "row") + ")");
    Omissions.lines(first.counts()).forEach(out::println);
    return 0;
  }

  /** The names, a rule and the rows. */
  static List<String> lines(TableStart first, int most) {
    List<List<String>> cells = new ArrayList<>(List.of(first.columns()));
    first.rows().stream()
        .limit(most)
        .map(row -> row.stream().map(value -> Objects.toString(value, "NULL")).toList())
        .forEach(cells::add);
    List<String> lines = new ArrayList<>(Terminal.align(cells, " | "));
    int widest = lines.stream().limit(RULED_LINES).mapToInt(Terminal::width).max().orElse(0);
    lines.add(1, "-".repeat(Math.min(200, widest)));
    return lines;
  }
}
