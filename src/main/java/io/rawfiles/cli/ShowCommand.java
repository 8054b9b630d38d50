package io.rawfiles.cli;

import io.rawfiles.report.TableStart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.text.Printable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints a table's first rows. */
@Command(name = "show", description = "Print the first rows of the table.")
final class ShowCommand extends LookCommand {
  /** The lines that the rule under the names spans. */
  private static final int RULED_LINES = 100;

  @Option(
      names = "--limit",
      paramLabel = "ROWS",
      defaultValue = "20",
      description = "How many rows to print (default: ${DEFAULT-VALUE}).")
  int limit;

  @Override
  int run(PrintWriter out) {
    if (limit < 0 || limit == Integer.MAX_VALUE) {
      throw wrongArguments("--limit cannot be " + limit);
    }
    FolderRequest request = request();
    TableStart first = TableStart.of(request, request.columnsOf(schema), limit + 1);
    int rows = first.rows().size();

    lines(first, limit).forEach(out::println);
    out.println(
        rows > limit
            ? "(the first " + Printable.count(limit, "row") + "; --limit shows more)"
            : "(" + Printable.count(rows, "row") + ")");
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
