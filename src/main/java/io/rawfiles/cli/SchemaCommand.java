package io.rawfiles.cli;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.options.columns.Ddl;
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

/** Prints a table's schema. Its remarks are SQL comments, so that all of it can be pasted. */
@Command(
    name = "schema",
    description = "Print the table's schema as DDL; with -o inferSchema=true, with types.")
final class SchemaCommand extends LookCommand {

  @Override
  int run(PrintWriter out) {
    FolderRequest request = request();
    Shape.Found found = Shape.find(request, request.columnsOf(schema), true);
    List<String> columns = new ArrayList<>(found.shape().columns().stream().map(Ddl::of).toList());
    String source = request.options().sourceColumn();
    if (source != null) {
      columns.add(
          Stream.of(SourceField.values())
              .map(field -> Ddl.of(field.column()).replaceFirst(" ", ": "))
              .collect(Collectors.joining(", ", Ddl.name(source) + " STRUCT<", ">")));
    }
    out.println(columns.stream().map(Terminal::safe).collect(Collectors.joining(",\n")));
    found
        .obstacles()
        .forEach((column, obstacle) -> out.println(Terminal.safe(remark(column, obstacle))));
    return 0;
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
