package io.rawfiles.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.StreamOptions;
import io.rawfiles.options.columns.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/**
 * Works out, under {@code replaceBy}, which rows of a batch stay and which of the table's go. It
 * leaves them as the views {@code rawfiles_winners} and {@code rawfiles_losers}.
 *
 * <p>For each key, one file wins: that with the greatest {@code sequenceBy}, or else the last. All
 * its rows with that key stay, so the rows of one file never replace each other.
 */
final class KeyReplacement implements AutoCloseable {
  private static final String BEST_OF_BATCH =
      """
      SELECT * FROM (
        SELECT *, dense_rank() OVER (%1$s ORDER BY rawfiles_sequence DESC, %2$s DESC) AS rawfiles_rank
        FROM (SELECT *, max(%3$s) OVER (PARTITION BY %4$s) AS rawfiles_sequence FROM rawfiles_batch))
      WHERE rawfiles_rank = 1
      """;

  private static final String MERGE =
      """
      MERGE INTO %1$s t
      USING (SELECT %2$s.file_path AS path, false AS old, struct(*) AS row, NULL AS gone FROM rawfiles_winners
             UNION ALL SELECT path, true, NULL, struct(*) FROM rawfiles_losers) s
      ON s.old AND t.%2$s.file_path = s.path AND %3$s
      WHEN MATCHED THEN DELETE
      WHEN NOT MATCHED AND NOT s.old THEN INSERT (%4$s) VALUES (%5$s)
      """;

  private final SparkSession spark;
  private final Batch batch;
  private final List<String> keys;
  private final String source;
  private final String file;
  private final Dataset<Row> winners;
  private final @Nullable String table;

  /** {@code table} is its name in SQL; null if it is new, or is written anew. */
  KeyReplacement(Dataset<Row> rows, Batch batch, @Nullable String table) throws IOException {
    StreamOptions options = batch.run().request().options().streaming();
    this.spark = rows.sparkSession();
    this.batch = batch;
    this.table = table;
    this.source = SqlTable.quoted(batch.run().sourceColumn());
    this.file = fileOfRow(batch, source + ".file_path");
    this.keys = new ArrayList<>();
    for (String key : Objects.requireNonNull(options.replaceBy())) {
      keys.add(columnOf(rows, key, Option.REPLACE_BY));
    }
    String sequence =
        options.sequenceBy() == null
            ? "0"
            : columnOf(rows, options.sequenceBy(), Option.SEQUENCE_BY);
    rows.createOrReplaceTempView("rawfiles_batch");
    spark
        .createDataset(batch.replaced(), Encoders.STRING())
        .createOrReplaceTempView("rawfiles_replaced");
    String byKey = "PARTITION BY " + (keys.isEmpty() ? "true" : String.join(", ", keys));
    String byKeyAndFile =
        Stream.concat(keys.stream(), Stream.of(file)).collect(Collectors.joining(", "));
    String best = BEST_OF_BATCH.formatted(byKey, file, sequence, byKeyAndFile);
    if (table != null && options.sequenceBy() != null) {
      String later =
          "t.%1$s > b.rawfiles_sequence OR (t.%1$s IS NOT NULL AND b.rawfiles_sequence IS NULL)";
      best =
          "SELECT b.* FROM (%s) b LEFT ANTI JOIN (%s) t ON %s AND (%s)"
              .formatted(
                  best, tableRows("NOT"), sameKey("t.%s <=> b.%<s"), later.formatted(sequence));
    }
    winners = spark.sql(best).drop("rawfiles_rank", "rawfiles_sequence").persist();
    winners.createOrReplaceTempView("rawfiles_winners");
  }

  /**
   * SQL for the file that a row came from. A member's rows belong to its archive, whose path ends
   * before "!/". A folder whose name ends in "!" looks the same, so those are passed over.
   */
  private static String fileOfRow(Batch batch, String path) {
    Set<String> folders = new TreeSet<>();
    Stream.concat(
            batch.run().state().ledger(batch.number() - 1).stream().map(Ledger.FileVersion::path),
            batch.partitions().stream().flatMap(List::stream).map(part -> part.file().uri()))
        .forEach(
            known -> {
              for (int end = known.indexOf("!/"); end >= 0; end = known.indexOf("!/", end + 1)) {
                folders.add(HexFormat.of().formatHex(known.substring(0, end + 2).getBytes(UTF_8)));
              }
            });
    return folders.stream()
        .map(folder -> " + int(startswith(%s, string(X'%s')))".formatted(path, folder))
        .collect(Collectors.joining("", "substring_index(" + path + ", '!/', 1", ")"));
  }

  private static String columnOf(Dataset<Row> rows, String name, Option<?> option)
      throws IOException {
    if (!ColumnChanges.byName(rows.schema()).containsKey(name)) {
      throw new IOException(
          "%s names %s, but the columns are %s."
              .formatted(
                  option.key(), ReadException.quote(name), Names.listed(List.of(rows.columns()))));
    }
    return SqlTable.quoted(name);
  }

  /**
   * The rows that ingest loaded, and that the batch does or does {@code NOT} replace by their file.
   */
  private String tableRows(String not) {
    return "SELECT * FROM %s WHERE %s.file_path IS NOT NULL AND %s %s IN (SELECT value FROM rawfiles_replaced)"
        .formatted(table, source, file, not);
  }

  private String sameKey(String pattern) {
    return keys.isEmpty()
        ? "true"
        : keys.stream().map(pattern::formatted).collect(Collectors.joining(" AND "));
  }

  Dataset<Row> winners() {
    return winners;
  }

  private String outdated() {
    return "SELECT t.* FROM (%s) t LEFT SEMI JOIN (SELECT DISTINCT %s FROM rawfiles_winners) w ON %s"
        .formatted(
            tableRows("NOT"),
            keys.isEmpty() ? "1" : String.join(", ", keys),
            sameKey("t.%s <=> w.%<s"));
  }

  /** Tells the ledger, before the commit, how many rows each file loses. */
  void writeReceipt() {
    String count =
        "SELECT %1$s, unix_millis(%2$s.file_modification_time), %3$scount(*) FROM (%4$s) GROUP BY"
            + " 1, 2";
    List<String> queries = new ArrayList<>();
    queries.add(count.formatted(file, source, "", "SELECT * FROM rawfiles_batch"));
    queries.add(count.formatted(file, source, "-", "SELECT * FROM rawfiles_winners"));
    if (table != null) {
      queries.add(count.formatted(file, source, "", outdated()));
    }
    List<Receipt.Loss> losses =
        spark
            .sql(
                "SELECT a, b, sum(c) FROM (%s) AS counts(a, b, c) GROUP BY 1, 2 HAVING sum(c) > 0"
                    .formatted(String.join(" UNION ALL ", queries)))
            .collectAsList()
            .stream()
            .map(row -> new Receipt.Loss(row.getString(0), row.getLong(1), row.getLong(2)))
            .toList();
    Objects.requireNonNull(batch.notes().receipt())
        .write(batch.run().request().hadoop(), List.of(), losses);
  }

  /** The one statement that deletes the losers and inserts the winners. */
  String merge(String columns, Function<String, String> values) {
    String gone =
        Stream.concat(
                Stream.of(source + ".file_path AS path"),
                IntStream.range(0, keys.size()).mapToObj(i -> keys.get(i) + " AS key" + i))
            .collect(Collectors.joining(", "));
    spark
        .sql("SELECT DISTINCT %s FROM (%s UNION ALL %s)".formatted(gone, outdated(), tableRows("")))
        .localCheckpoint()
        .createOrReplaceTempView("rawfiles_losers");
    String sameKey =
        Stream.concat(
                Stream.of("true"),
                IntStream.range(0, keys.size())
                    .mapToObj(i -> "t.%s <=> s.gone.key%d".formatted(keys.get(i), i)))
            .collect(Collectors.joining(" AND "));
    return MERGE.formatted(table, source, sameKey, columns, values.apply("s.row."));
  }

  @Override
  public void close() {
    winners.unpersist();
  }
}
