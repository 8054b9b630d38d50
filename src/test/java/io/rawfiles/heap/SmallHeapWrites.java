package io.rawfiles.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writes of more text than the heap holds. */
class SmallHeapWrites extends SmallHeap {
  @TempDir private Path out;

  @Test
  void threeMillionRowsOfDistinctStringsGoOnInFurtherSheets() {
    Dataset<Row> table = distinctStrings(3_000_000, 200);
    table.write().format("rawfiles").save(out + "/a.xlsx");

    Dataset<Row> read = readBack(table, "a.xlsx");
    assertThat(
            read.selectExpr("_metadata.sheet_name AS sheet", "id")
                .groupBy("sheet")
                .max("id")
                .orderBy("sheet")
                .collectAsList())
        .map(row -> row.mkString("|"))
        .containsExactly("Sheet1|1048574", "Sheet1 (2)|2097149", "Sheet1 (3)|2999999");
  }

  @Test
  void aMillionRowsReplaceAMillionInATemplate() {
    distinctStrings(1_000_000, 20).write().format("rawfiles").save(out + "/template.xlsx");
    Dataset<Row> table = distinctStrings(1_000_000, 700);
    table
        .write()
        .format("rawfiles")
        .option("template", out + "/template.xlsx")
        .option("dataAddress", "Sheet1")
        .save(out + "/a.xlsx");

    readBack(table, "a.xlsx");
  }

  @Test
  void interleavedSheetsAndFoldersOfLongTextTakeNoMore() {
    Dataset<Row> table = distinctStrings(25_000, 30_000);
    table
        .write()
        .format("rawfiles")
        .partitionBy("folder")
        .option("sheetColumn", "sheet")
        .save(out + "/parts");

    readBack(table, "parts");
  }

  @Test
  void aWorkbookTakesTenThousandSheetsAndNoMore() {
    save(10_000);
    assertThatThrownBy(() -> save(10_001)).hasStackTraceContaining("more than 10000 sheets");

    assertThat(LocalSpark.reader("sheetName=9999").load(out + "/a.xlsx").first().get(0))
        .isEqualTo("9999");
  }

  private void save(int sheets) {
    LocalSpark.newSession()
        .range(sheets)
        .write()
        .format("rawfiles")
        .option("sheetColumn", "id")
        .mode("overwrite")
        .save(out + "/a.xlsx");
  }

  private static Dataset<Row> distinctStrings(int rows, int length) {
    return LocalSpark.newSession()
        .range(0, rows, 1, 2)
        .selectExpr(
            "id",
            "rpad(string(id), " + length + ", ' and so on') AS text",
            "id % 101 AS sheet",
            "id % 5 AS folder");
  }

  private Dataset<Row> readBack(Dataset<Row> table, String name) {
    Dataset<Row> read =
        LocalSpark.reader("sheetName=*").schema(table.schema()).load(out + "/" + name);
    assertThat(checksum(read)).isEqualTo(checksum(table));
    return read;
  }

  private static Row checksum(Dataset<Row> table) {
    return table.selectExpr("count(*)", "bit_xor(xxhash64(id, text, sheet, folder))").first();
  }
}
