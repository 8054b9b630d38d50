package io.rawfiles.bench;

import static io.rawfiles.bench.Inputs.Recipe.csv;
import static io.rawfiles.bench.SparkRead.CSV_MODES;
import static io.rawfiles.bench.SparkRead.RAWFILES;
import static io.rawfiles.bench.SparkRead.toNoop;
import static io.rawfiles.bench.TextScenarios.CSV_LARGE;
import static io.rawfiles.bench.TextScenarios.CSV_SINGLE;

import io.rawfiles.bench.Inputs.Recipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructType;

/** Queries that do more, or less, than read every column as text. */
final class QueryScenarios {
  private static final Recipe DRIFTING =
      csv("drifting", 100, 5_000, Shape.ORDERS.first(10), Shape.ORDERS.first(11), Shape.ORDERS);

  private static final String INFER = "inferSchema=true";

  private QueryScenarios() {}

  static void addTo(Scenarios all) {
    typed(all, "typed", "csv-large with a typed schema", CSV_LARGE, Shape.ORDER_TYPES);
    typed(
        all,
        "doubles",
        "17-digit numbers as DOUBLE",
        csv("doubles", 4, 100_000, Shape.LONG_NUMBERS),
        String.join(" double, ", Shape.LONG_NUMBERS.header()) + " double");
    typed(
        all,
        "dates",
        "a dateFormat, and ISO times with offsets",
        csv("dates", 4, 250_000, Shape.TIMES),
        "id long, day date, time timestamp",
        "dateFormat=" + Shape.DAY_PATTERN);
    all.againstCsv(
        "infer",
        "csv-large with inferSchema, and the read",
        CSV_LARGE,
        RAWFILES,
        (read, folder) -> byValue(read.with(INFER).allOf(folder)::time, read.with(INFER), folder));
    all.add(
        "xlsx-infer",
        "xlsx-large's inference alone, against one read",
        WorkbookScenarios.XLSX_LARGE,
        folder ->
            List.of(
                byValue(() -> RAWFILES.with(INFER).load(folder), RAWFILES.with(INFER), folder),
                byValue(RAWFILES.allOf(folder)::time, RAWFILES.named("rawfiles, a read"), folder)));
    all.againstCsv(
        "two-columns",
        "two of csv-large's twelve columns",
        CSV_LARGE,
        RAWFILES,
        (read, folder) -> toNoop(read.name(), () -> read.load(folder).select("city", "total")));
    all.againstCsv(
        "count",
        "count() of csv-large",
        CSV_LARGE,
        RAWFILES,
        (read, folder) ->
            Contender.of(
                read.name(),
                () -> read.load(folder).count(),
                () -> new Digest(read.load(folder).count(), 0)));
    all.againstCsv(
        "show",
        "show() of csv-single",
        CSV_SINGLE,
        RAWFILES,
        (read, folder) ->
            Contender.of(
                read.name(),
                () -> read.load(folder).showString(20, 20, false),
                () -> Digest.of(read.load(folder).limit(20))));
    all.againstCsv(
        "inspect",
        "csv-large; the peer counts rows per file",
        CSV_LARGE,
        RAWFILES,
        QueryScenarios::rowsPerFile);
    all.add(
        "merge-schema",
        "100 files, 3 headers; the peer is told which file has which",
        DRIFTING,
        folder ->
            Contender.against(
                RAWFILES.with("mergeSchema=true").allOf(folder),
                CSV_MODES.stream()
                    .map(
                        mode ->
                            toNoop(
                                mode.name() + ", unionByName",
                                () -> unionOfEachHeader(mode, folder)))));
  }

  private static void typed(
      Scenarios all,
      String name,
      String description,
      Recipe recipe,
      String schema,
      String... options) {
    all.againstCsv(
        name,
        description,
        recipe,
        RAWFILES,
        (read, folder) ->
            toNoop(
                read.name(),
                () -> read.with(options).reader().schema(schema).load(folder.toString())));
  }

  private static Contender rowsPerFile(SparkRead read, Path folder) {
    return toNoop(
        read.name(),
        () ->
            read == RAWFILES
                ? read.with("operation=inspect").load(folder).select("file_name", "row_count")
                : read.load(folder).select("_metadata.file_name").groupBy("file_name").count());
  }

  /** Readers infer different types, so their values are compared in the same ones. */
  private static Contender byValue(Contender.Job job, SparkRead read, Path folder) {
    Column[] typed =
        Stream.of(StructType.fromDDL(Shape.ORDER_TYPES).fields())
            .map(field -> functions.col(field.name()).cast(field.dataType()).as(field.name()))
            .toArray(Column[]::new);
    return Contender.of(read.name(), job, () -> Digest.of(read.load(folder).select(typed)));
  }

  private static Dataset<Row> unionOfEachHeader(SparkRead read, Path folder) throws IOException {
    List<Path> files = Inputs.files(folder);
    int headers = DRIFTING.shapes().length;
    return IntStream.range(0, headers)
        .mapToObj(
            first ->
                Stream.iterate(first, i -> i < files.size(), i -> i + headers)
                    .map(i -> files.get(i).toString())
                    .toArray(String[]::new))
        .map(paths -> read.reader().load(paths))
        .reduce((left, right) -> left.unionByName(right, true))
        .orElseThrow();
  }
}
