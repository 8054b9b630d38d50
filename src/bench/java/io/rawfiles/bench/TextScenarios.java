package io.rawfiles.bench;

import static io.rawfiles.bench.Inputs.Recipe.csv;
import static io.rawfiles.bench.SparkRead.BY_SIZE;
import static io.rawfiles.bench.SparkRead.MULTI_LINE_CSV;
import static io.rawfiles.bench.SparkRead.RAWFILES;

import io.rawfiles.bench.Inputs.Recipe;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Whole folders of delimited text. */
final class TextScenarios {
  static final Recipe CSV_LARGE = csv("csv-large", 8, 250_000, Shape.ORDERS);
  static final Recipe CSV_SINGLE = csv("csv-single", 1, 2_000_000, Shape.ORDERS);
  static final Recipe CSV_SMALL = csv("csv-small", 2_000, 100, Shape.ORDERS);

  private TextScenarios() {}

  static void addTo(Scenarios all) {
    read(all, "8 files of 250,000 rows", CSV_LARGE, RAWFILES);
    read(all, "2,000,000 rows, by size", CSV_SINGLE, BY_SIZE);
    read(all, "2,000 files of 100 rows", CSV_SMALL, RAWFILES);
    all.againstCsv("csv-small-size", "the same, by size", CSV_SMALL, BY_SIZE, SparkRead::allOf);
    read(
        all,
        "20,000 files of 10 rows, by size",
        csv("csv-many", 20_000, 10, Shape.ORDERS),
        BY_SIZE);
    read(all, "2,000 columns", csv("csv-wide", 8, 1_000, Shape.wide(2_000)), RAWFILES);
    read(all, "500 columns", csv("wide", 4, 7_500, Shape.wide(500)), RAWFILES);
    Recipe quoted = new Recipe("quoted", 4, 200_000, CsvWriter.ALL_QUOTED, Shape.ORDERS);
    read(all, "every field quoted", quoted, RAWFILES);
    read(all, "most fields empty", csv("sparse", 4, 500_000, Shape.SPARSE), RAWFILES);
    all.add(
        "long-text",
        "2 kB multi-line fields, which only multiLine reads",
        csv("long-text", 4, 20_000, Shape.LONG_TEXT),
        folder -> List.of(RAWFILES.allOf(folder), MULTI_LINE_CSV.allOf(folder)));
    read(all, "mostly Korean, UTF-8", csv("korean", 4, 200_000, Shape.KOREAN), RAWFILES);
    all.againstCsv(
        "cp949",
        "the same in CP949",
        new Recipe("cp949", 4, 200_000, CsvWriter.CP949, Shape.KOREAN),
        RAWFILES,
        (read, folder) -> read.with("encoding=" + CsvWriter.CP949_NAME).allOf(folder));
    Recipe gzip = new Recipe("gzip", 4, 150_000, CsvWriter.GZIP, Shape.ORDERS);
    read(all, "4 compressed files", gzip, RAWFILES);
    all.add(
        "zip",
        "the same files, each in a zip archive",
        new Recipe("zip", gzip.files(), gzip.rows(), CsvWriter.ZIP, Shape.ORDERS),
        folder ->
            List.of(
                RAWFILES.allOf(folder),
                RAWFILES.named("rawfiles, gzip").allOf(all.inputs().folder(gzip))));
    String rules =
        IntStream.range(0, 100)
            .mapToObj(
                rule ->
                    String.format(
                        Locale.ROOT, "\"orders-*%02d.csv\":{\"encoding\":\"UTF-8\"}", rule))
            .collect(Collectors.joining(",", "fileOptions={", "}"));
    all.add(
        "rules",
        "csv-small by size, with 100 rules of which one matches each file",
        CSV_SMALL,
        folder ->
            List.of(
                BY_SIZE.with(rules).allOf(folder),
                BY_SIZE.named("rawfiles, no rules").allOf(folder)));
  }

  private static void read(Scenarios all, String description, Recipe recipe, SparkRead ours) {
    all.againstCsv(recipe.name(), description, recipe, ours, SparkRead::allOf);
  }
}
