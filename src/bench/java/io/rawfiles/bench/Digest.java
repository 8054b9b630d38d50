package io.rawfiles.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.concat_ws;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.crc32;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sum;

import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** What a reader saw: a count, and a checksum of the values that ignores the order of the rows. */
record Digest(long rows, long checksum) {
  static final Digest EMPTY = new Digest(0, 0);

  private static final String SEPARATOR = "\t";

  static Digest of(Dataset<Row> table) {
    Column[] texts =
        Arrays.stream(table.columns())
            .map(name -> coalesce(table.col(name).cast("string"), lit("")))
            .toArray(Column[]::new);
    Column checksum = crc32(concat_ws(SEPARATOR, texts).cast("binary"));
    Row totals = table.agg(count(lit(1)), coalesce(sum(checksum), lit(0L))).first();
    return new Digest(totals.getLong(0), totals.getLong(1));
  }

  static Digest ofRow(String[] texts) {
    CRC32 checksum = new CRC32();
    checksum.update(String.join(SEPARATOR, texts).getBytes(UTF_8));
    return new Digest(1, checksum.getValue());
  }

  Digest plus(Digest other) {
    return new Digest(rows + other.rows, checksum + other.checksum);
  }
}
