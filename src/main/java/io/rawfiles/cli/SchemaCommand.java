package io.rawfiles.cli;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.options.Ddl;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.SourceField;
import io.rawfiles.value.Obstacle;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a table's schema. Its remarks are SQL comments, so that all of it can be pasted. */
@Command(
    name = "schema",
    description = "Print the table's schema as DDL; with -o inferSchema=true, with types.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SchemaCommand implements Runnable {
  @Spec CommandSpec spec;
  @Mixin ReadArguments read;

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files, folders or globs.")
  String[] paths;

  @Override
  public void run() {
    FolderRequest request = read.request(paths);
    Shape.Found found = Shape.find(request, request.columnsOf(read.schema), true);
    List<String> columns = new ArrayList<>(found.shape().columns().stream().map(Ddl::of).toList());
    String source = request.options().sourceColumn();
    if (source != null) {
      columns.add(
          Stream.of(SourceField.values())
              .map(field -> Ddl.of(field.column()).replaceFirst(" ", ": "))
              .collect(Collectors.joining(", ", Ddl.name(source) + " STRUCT<", ">")));
    }
    PrintWriter out = spec.commandLine().getOut();
    out.println(columns.stream().map(Terminal::safe).collect(Collectors.joining(",\n")));
    found
        .obstacles()
        .forEach((column, obstacle) -> out.println(Terminal.safe(remark(column, obstacle))));
  }

  private static String remark(String column, Obstacle obstacle) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "%s is a string because %s %s (%s)"
            .formatted(
                column,
                quote(obstacle.value().text()),
                obstacle.reason(),
                obstacle.value().place()));
    obstacle.fixes().forEach(fix -> sentences.add(fix.toString()));
    return "-- " + String.join(". ", sentences) + ".";
  }
}
