package io.rawfiles.bench;

import static io.rawfiles.bench.SparkRead.CSV_MODES;
import static io.rawfiles.bench.SparkRead.RAWFILES;
import static io.rawfiles.bench.SparkRead.toNoop;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.last;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.when;

import io.rawfiles.bench.Inputs.Recipe;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.expressions.Window;

/** Reports made tidy by an option, against the query that does the same and a plain read. */
final class ReportScenarios {
  private static final int GROUP_ROWS = 20;

  private static final Shape MONTHS =
      new Shape(
          List.of("shop Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")),
          random ->
              Stream.concat(
                      Stream.of("Shop " + random.nextInt(50_000)),
                      IntStream.range(0, 12).mapToObj(month -> random.nextLong(100_000)))
                  .toArray());

  /** Writes orders in groups, with the customer as a heading or else in the first row only. */
  private record Grouped(boolean headed) implements TableWriter {
    @Override
    public String extension() {
      return "csv";
    }

    @Override
    public void write(Iterable<Object[]> rows, OutputStream file) throws IOException {
      List<Object[]> grouped = new ArrayList<>();
      int record = -1;
      for (Object[] row : rows) {
        if (record % GROUP_ROWS == 0 && headed) {
          Object[] heading = new Object[row.length];
          heading[0] = row[1];
          grouped.add(heading);
        } else if (record % GROUP_ROWS > 0 && !headed) {
          row[1] = null;
        }
        grouped.add(row);
        record++;
      }
      CsvWriter.PLAIN.write(grouped, file);
    }
  }

  private ReportScenarios() {}

  static void addTo(Scenarios all) {
    all.againstCsv(
        "amounts",
        "100 files of 8,000 rows with a name and twelve amounts",
        Recipe.csv("amounts", 100, 8_000, MONTHS),
        RAWFILES,
        SparkRead::allOf);
    againstQuery(
        all,
        "a million rows of twelve months, against Spark's unpivot",
        Recipe.csv("unpivot", 4, 250_000, MONTHS),
        "unpivot={\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}",
        table -> table.unpivot(new Column[] {col("shop")}, "month", "sales"));
    grouped(
        all,
        "fill-down",
        false,
        "fillDown=[\"customer\"]",
        table -> withLast(table, "customer", col("customer")));
    Column isHeading = col("sku").isNull();
    grouped(
        all,
        "headings",
        true,
        "headingColumns=[\"account\"]",
        table ->
            withLast(table, "account", when(isHeading, col("order_id")))
                .where(col("sku").isNotNull()));
  }

  private static void grouped(
      Scenarios all,
      String name,
      boolean headed,
      String option,
      UnaryOperator<Dataset<Row>> query) {
    Recipe recipe = new Recipe(name, 4, 250_000, new Grouped(headed), Shape.ORDERS);
    againstQuery(all, "a million rows in groups of 20, against a window", recipe, option, query);
    all.add(
        new Scenario(
            name + "-cost",
            "the same, against a read without the option",
            () ->
                Stream.of(RAWFILES.with(option), RAWFILES.named("rawfiles, a plain read"))
                    .map(read -> read.allOf(all.inputs().folder(recipe)))
                    .toList(),
            (ours, plain) -> ours.rows() <= plain.rows()));
  }

  private static void againstQuery(
      Scenarios all,
      String description,
      Recipe recipe,
      String option,
      UnaryOperator<Dataset<Row>> query) {
    all.add(
        recipe.name(),
        description,
        recipe,
        folder ->
            Contender.against(
                RAWFILES.with(option).allOf(folder),
                CSV_MODES.stream()
                    .map(read -> toNoop(read.name(), () -> query.apply(read.load(folder))))));
  }

  /** Sets a column to the last value so far in each row's file. */
  private static Dataset<Row> withLast(Dataset<Row> table, String name, Column value) {
    return table
        .withColumn("file", col("_metadata.file_name"))
        .withColumn("offset", col("_metadata.file_block_start"))
        .withColumn("line", monotonically_increasing_id())
        .withColumn(
            name, last(value, true).over(Window.partitionBy("file").orderBy("offset", "line")))
        .drop("file", "offset", "line");
  }
}
