package io.rawfiles.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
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
  public Integer call() throws TimeoutException {
    if (limit < 0 || limit == Integer.MAX_VALUE) {
      throw new ParameterException(spec.commandLine(), "--limit cannot be " + limit);
    }
    Omissions omissions = new Omissions(ReadArguments.session());
    Dataset<Row> table = read.reader().load(paths);
    List<Row> rows = asText(table).takeAsList(limit + 1);
    List<List<String>> cells = new ArrayList<>(List.of(List.of(table.columns())));
    rows.stream().limit(limit).map(ShowCommand::texts).forEach(cells::add);

    PrintWriter out = spec.commandLine().getOut();
    List<String> lines = Terminal.align(cells, " | ");
    out.println(lines.get(0));
    int widest = lines.stream().limit(RULED_LINES).mapToInt(Terminal::width).max().orElse(0);
    out.println("-".repeat(Math.min(200, widest)));
    lines.stream().skip(1).forEach(out::println);
    out.println(
        rows.size() > limit
            ? "(the first " + Terminal.count(limit, "row") + "; --limit shows more)"
            : "(" + Terminal.count(rows.size(), "row") + ")");
    omissions.lines().forEach(out::println);
    return 0;
  }

  /** Typed values are printed as Spark writes them, in the session's time zone. */
  private static Dataset<Row> asText(Dataset<Row> table) {
    return table.select(
        Arrays.stream(table.columns())
            .map(name -> functions.col("`" + name.replace("`", "``") + "`").cast("string"))
            .toArray(Column[]::new));
  }

  private static List<String> texts(Row row) {
    return IntStream.range(0, row.length())
        .mapToObj(i -> row.isNullAt(i) ? "NULL" : row.getString(i))
        .toList();
  }
}
