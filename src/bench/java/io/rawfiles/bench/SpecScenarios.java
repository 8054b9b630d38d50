package io.rawfiles.bench;

import static io.rawfiles.bench.SparkRead.BY_SIZE;
import static io.rawfiles.bench.SparkRead.RAWFILES;

import io.rawfiles.RawFiles;
import io.rawfiles.bench.Inputs.Recipe;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** What a spec, its draft and a cell's facts cost beside a plain read, and aligned text. */
final class SpecScenarios {
  private static final int FIELD = 24;

  /** Every field is padded to the same width. */
  private record Aligned() implements TableWriter {
    @Override
    public String extension() {
      return "txt";
    }

    @Override
    public void write(Iterable<Object[]> rows, OutputStream file) throws IOException {
      for (Object[] row : rows) {
        String line =
            Stream.of(row)
                .map(cell -> StringUtils.rightPad(Objects.toString(cell, ""), FIELD))
                .collect(Collectors.joining("", "", "\n"));
        file.write(line.getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private SpecScenarios() {}

  static void addTo(Scenarios all) {
    String columns =
        Stream.of(Shape.ORDER_TYPES.split(", "))
            .map(column -> "\"%s\":{\"type\":\"%s\"}".formatted((Object[]) column.split(" ")))
            .collect(Collectors.joining(",", "columns={", "}"));
    for (Recipe recipe : List.of(TextScenarios.CSV_LARGE, TextScenarios.CSV_SMALL)) {
      all.add(
          "spec-" + recipe.name(),
          "under columns, against the same read with a schema",
          recipe,
          folder ->
              List.of(
                  BY_SIZE.with(columns).allOf(folder),
                  SparkRead.toNoop(
                      "rawfiles, a schema",
                      () -> BY_SIZE.reader().schema(Shape.ORDER_TYPES).load(folder.toString()))));
      all.add(
          new Scenario(
              "draft-" + recipe.name(),
              "draft, against one plain read",
              () -> {
                Path folder = all.inputs().folder(recipe);
                return List.of(
                    draft(all.inputs(), folder),
                    BY_SIZE.named("rawfiles, a plain read").allOf(folder));
              },
              (ours, plain) -> ours.rows() == plain.rows()));
    }
    for (String fact : List.of("link", "fill")) {
      SparkRead read =
          RAWFILES.with(
              "columns={\"x\":{\"from\":\"%s\",\"of\":\"sku\"}}".formatted(fact),
              "otherColumns=add");
      all.add(
          new Scenario(
              "xlsx-" + fact,
              "with that fact about a column, against a plain read",
              () ->
                  Stream.of(read, RAWFILES.named("rawfiles, a plain read"))
                      .map(own -> own.allOf(all.inputs().folder(WorkbookScenarios.XLSX_MEDIUM)))
                      .toList(),
              (ours, plain) -> ours.rows() == plain.rows()));
    }
    fixedWidth(all);
  }

  private static Contender draft(Inputs inputs, Path folder) {
    Callable<String> spec = () -> RawFiles.draft(SparkRead.session(), folder.toString(), Map.of());
    return Contender.of(
        "rawfiles",
        spec::call,
        () -> {
          Path file = Files.writeString(inputs.cache().resolve("drafted.yaml"), spec.call());
          return new Digest(RAWFILES.with("spec=" + file).load(folder).count(), 0);
        });
  }

  private static void fixedWidth(Scenarios all) {
    int fields = 10;
    String[] cuts =
        IntStream.range(0, fields)
            .mapToObj(i -> "trim(substring(value, %d, %d)) c%d".formatted(i * FIELD + 1, FIELD, i))
            .toArray(String[]::new);
    all.add(
        "fixed-width",
        "a million aligned lines, against Spark's text reader with substring and trim",
        new Recipe("fixed-width", 4, 250_000, new Aligned(), Shape.ORDERS.first(fields)),
        folder -> {
          Callable<Dataset<Row>> peer =
              () -> SparkRead.session().read().text(folder.toString()).selectExpr(cuts);
          return List.of(
              RAWFILES
                  .with("fixedWidth=" + Collections.nCopies(fields, FIELD), "header=false")
                  .allOf(folder),
              SparkRead.toNoop("Spark text", peer));
        });
  }
}
