package io.rawfiles.bench;

import static io.rawfiles.bench.SparkRead.CSV;
import static io.rawfiles.bench.SparkRead.MULTI_LINE_CSV;
import static io.rawfiles.bench.SparkRead.RAWFILES;
import static io.rawfiles.bench.SparkRead.SPARK_EXCEL;
import static io.rawfiles.bench.SparkRead.toNoop;

import io.rawfiles.bench.Inputs.Recipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Everything that is measured, in the order of the table. */
final class Scenarios {
  private static final Recipe CSV_LARGE = csv("csv-large", 8, 250_000, Shape.ORDERS);
  private static final Recipe CSV_SINGLE = csv("csv-single", 1, 2_000_000, Shape.ORDERS);
  private static final Recipe CSV_SMALL = csv("csv-small", 2_000, 100, Shape.ORDERS);
  private static final Recipe XLSX_LARGE = xlsx("xlsx-large", 4, 200_000, Shape.ORDERS);
  private static final Recipe XLSX_SMALL = xlsx("xlsx-small", 500, 200, Shape.ORDERS);
  private static final Recipe XLSX_MEDIUM = xlsx("xlsx-medium", 4, 75_000, Shape.ORDERS);
  private static final Recipe DRIFTING =
      csv("drifting", 100, 5_000, Shape.ORDERS.first(10), Shape.ORDERS.first(11), Shape.ORDERS);

  private static final SparkRead BY_SIZE = RAWFILES.with("partitioning=size");
  private static final List<SparkRead> CSV_READS = List.of(RAWFILES, CSV, MULTI_LINE_CSV);
  private static final String TYPES =
      "order_id long, customer string, city string, ordered_on date, sku string, quantity int,"
          + " price decimal(10,2), total double, status string, discount double, email string,"
          + " note string";

  private final Inputs inputs;
  private final List<Scenario> all = new ArrayList<>();

  private Scenarios(Inputs inputs) {
    this.inputs = inputs;
  }

  static List<Scenario> all(Inputs inputs) {
    Scenarios scenarios = new Scenarios(inputs);
    scenarios.addFolders();
    scenarios.addTextShapes();
    scenarios.addWorkbookShapes();
    scenarios.addQueries();
    scenarios.addJobs();
    return scenarios.all;
  }

  private void addFolders() {
    read("csv-large", "8 files of 250,000 rows", CSV_LARGE, CSV_READS);
    read(
        "csv-single", "2,000,000 rows, by size", CSV_SINGLE, List.of(BY_SIZE, CSV, MULTI_LINE_CSV));
    read("csv-small", "2,000 files of 100 rows", CSV_SMALL, List.of(RAWFILES, CSV));
    read("csv-small-size", "the same, by size", CSV_SMALL, List.of(BY_SIZE, CSV));
    workbooks("4 files of 200,000 rows", XLSX_LARGE, RAWFILES, LibraryRead.FASTEXCEL);
    workbooks("500 files of 200 rows, by size", XLSX_SMALL, BY_SIZE, LibraryRead.FASTEXCEL);
  }

  private void addTextShapes() {
    read("wide", "500 columns", csv("wide", 4, 7_500, Shape.WIDE), CSV_READS);
    Recipe quoted = new Recipe("quoted", 4, 200_000, CsvWriter.ALL_QUOTED, Shape.ORDERS);
    read("quoted", "every field quoted", quoted, CSV_READS);
    Recipe longText = csv("long-text", 4, 20_000, Shape.LONG_TEXT);
    read("long-text", "2 kB multi-line fields", longText, List.of(RAWFILES, MULTI_LINE_CSV));
    read("korean", "mostly Korean, UTF-8", csv("korean", 4, 200_000, Shape.KOREAN), CSV_READS);
    read(
        "cp949",
        "the same in CP949",
        new Recipe("cp949", 4, 200_000, CsvWriter.CP949, Shape.KOREAN),
        CSV_READS.stream().map(read -> read.with("encoding=" + CsvWriter.CP949_NAME)).toList());
    Recipe gzip = new Recipe("gzip", 4, 150_000, CsvWriter.GZIP, Shape.ORDERS);
    read("gzip", "4 compressed files", gzip, CSV_READS);
  }

  private void addWorkbookShapes() {
    Recipe inline = new Recipe("xlsx-inline", 4, 50_000, XlsxWriter.INLINE_STRINGS, Shape.ORDERS);
    xlsxShape("inline strings", inline);
    xlsxShape("all-distinct strings", xlsx("xlsx-distinct", 4, 30_000, Shape.DISTINCT_STRINGS));
    xlsxShape("17-digit numbers", xlsx("xlsx-numbers", 4, 30_000, Shape.LONG_NUMBERS));
    xlsxShape("two formulas a row", xlsx("xlsx-formulas", 4, 50_000, Shape.FORMULAS));
    Recipe xls = new Recipe("xls", 4, 50_000, new XlsWriter(), Shape.ORDERS);
    workbooks("4 files of 50,000 rows", xls, RAWFILES, LibraryRead.HSSF);
    add(
        "xlsb",
        "4 files of 75,000 rows",
        new Recipe("xlsb", XLSX_MEDIUM.files(), XLSX_MEDIUM.rows(), new XlsbWriter(), Shape.ORDERS),
        folder ->
            List.of(
                RAWFILES.allOf(folder),
                RAWFILES.named("rawfiles, xlsx").allOf(inputs.folder(XLSX_MEDIUM))));
  }

  private void addQueries() {
    query(
        "typed",
        "csv-large with a typed schema",
        CSV_LARGE,
        (read, folder) ->
            toNoop(read.name(), () -> read.reader().schema(TYPES).load(folder.toString())));
    query(
        "two-columns",
        "two of csv-large's twelve columns",
        CSV_LARGE,
        (read, folder) -> toNoop(read.name(), () -> read.load(folder).select("city", "total")));
    query(
        "count",
        "count() of csv-large",
        CSV_LARGE,
        (read, folder) ->
            Contender.of(
                read.name(),
                () -> read.load(folder).count(),
                () -> new Digest(read.load(folder).count(), 0)));
    query(
        "show",
        "show() of csv-single",
        CSV_SINGLE,
        (read, folder) ->
            Contender.of(
                read.name(),
                () -> read.load(folder).showString(20, 20, false),
                () -> Digest.of(read.load(folder).limit(20))));
    query("inspect", "csv-large; the peer counts rows per file", CSV_LARGE, Scenarios::rowsPerFile);
    add(
        "merge-schema",
        "100 files, 3 headers; the peer is told which file has which",
        DRIFTING,
        folder ->
            List.of(
                RAWFILES.with("mergeSchema=true").allOf(folder),
                toNoop("Spark CSV, unionByName", () -> unionOfEachHeader(folder))));
  }

  private void addJobs() {
    String classPath = System.getProperty("java.class.path");
    add(
        "cold",
        "csv-large as a JVM's first read",
        CSV_LARGE,
        each(
            List.of(RAWFILES, CSV),
            (read, folder) -> new FreshJvmRead(read, folder, classPath, 3)));
    query(
        "stream",
        "csv-large with Trigger.AvailableNow",
        CSV_LARGE,
        (read, folder) -> new StreamRead(read, folder, inputs));
    all.add(new Scenario("idle-stream", "nothing new among 100,000 files", this::idleStream));
    tenfold(csv("tenfold-csv", 2, 150_000, Shape.ORDERS));
    tenfold(xlsx("tenfold-xlsx", 2, 40_000, Shape.ORDERS));
    sparkExcel("spark-excel-large", XLSX_LARGE, RAWFILES);
    sparkExcel("spark-excel-small", XLSX_SMALL, BY_SIZE);
  }

  private static Contender rowsPerFile(SparkRead read, Path folder) {
    return toNoop(
        read.name(),
        () ->
            read == RAWFILES
                ? read.with("operation=inspect").load(folder).select("file_name", "row_count")
                : read.load(folder).select("_metadata.file_name").groupBy("file_name").count());
  }

  private static Dataset<Row> unionOfEachHeader(Path folder) throws IOException {
    List<Path> files = Inputs.files(folder);
    int headers = DRIFTING.shapes().length;
    return IntStream.range(0, headers)
        .mapToObj(
            first ->
                Stream.iterate(first, i -> i < files.size(), i -> i + headers)
                    .map(i -> files.get(i).toString())
                    .toArray(String[]::new))
        .map(paths -> CSV.reader().load(paths))
        .reduce((left, right) -> left.unionByName(right, true))
        .orElseThrow();
  }

  private List<Contender> idleStream() throws Exception {
    Path folder = inputs.folder(csv("one-row", 100_000, 1, Shape.ORDERS));
    String kept = "schemaLocation=" + inputs.emptyFolder("schema");
    StreamRead stream =
        new StreamRead(BY_SIZE.with("maxFilesPerTrigger=5000", kept), folder, inputs);
    return List.of(new IdleStreamRun(stream), IdleStreamRun.bareListing(folder));
  }

  private void tenfold(Recipe once) {
    Recipe tenTimes =
        new Recipe(once.name(), once.files(), once.rows() * 10, once.writer(), once.shapes());
    all.add(
        new Scenario(
            once.name(),
            "2 files of " + once.rows() / 1000 + ",000 rows; lower is better",
            () ->
                List.of(
                    RAWFILES.allOf(inputs.folder(once)),
                    RAWFILES.named("rawfiles, ten times the rows").allOf(inputs.folder(tenTimes))),
            (small, large) -> Math.round((double) large.rows() / small.rows()) == 10));
  }

  private void sparkExcel(String name, Recipe recipe, SparkRead ours) {
    String classPath = System.getenv("SPARK_EXCEL_CLASS_PATH");
    add(
        name,
        recipe.name() + "; the peer runs once, in its own JVM",
        recipe,
        folder ->
            List.of(
                Contender.of(
                    ours.name(),
                    ours.allOf(folder)::time,
                    () -> FreshJvmRead.textDigest(ours, folder)),
                new FreshJvmRead(SPARK_EXCEL, folder, classPath, 1)));
  }

  private void read(String name, String description, Recipe recipe, List<SparkRead> reads) {
    add(name, description, recipe, each(reads, SparkRead::allOf));
  }

  private void query(
      String name, String description, Recipe recipe, BiFunction<SparkRead, Path, Contender> job) {
    add(name, description, recipe, each(CSV_READS, job));
  }

  private void xlsxShape(String description, Recipe recipe) {
    workbooks(description, recipe, RAWFILES, LibraryRead.FASTEXCEL);
  }

  private void workbooks(String description, Recipe recipe, SparkRead ours, LibraryRead peer) {
    add(
        recipe.name(),
        description,
        recipe,
        folder -> List.of(ours.allOf(folder), peer.allOf(folder)));
  }

  private void add(
      String name, String description, Recipe recipe, Function<Path, List<Contender>> contenders) {
    all.add(new Scenario(name, description, () -> contenders.apply(inputs.folder(recipe))));
  }

  private static Function<Path, List<Contender>> each(
      List<SparkRead> reads, BiFunction<SparkRead, Path, Contender> job) {
    return folder -> reads.stream().map(read -> job.apply(read, folder)).toList();
  }

  private static Recipe csv(String name, int files, int rows, Shape... shapes) {
    return new Recipe(name, files, rows, CsvWriter.PLAIN, shapes);
  }

  private static Recipe xlsx(String name, int files, int rows, Shape shape) {
    return new Recipe(name, files, rows, XlsxWriter.SHARED_STRINGS, shape);
  }
}
