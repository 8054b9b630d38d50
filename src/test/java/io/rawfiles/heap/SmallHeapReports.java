package io.rawfiles.heap;

import static io.rawfiles.testing.LocalSpark.reader;
import static io.rawfiles.testing.LocalSpark.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

/** No step holds its table: two of these at once are more than the heap. */
class SmallHeapReports extends SmallHeap {
  private static final int ROWS = 1_000_000;
  private static final String NOTE = "x".repeat(320);

  @Test
  void unpivot() throws IOException {
    Dataset<Row> table =
        read(
            "unpivot={\"keep\":[\"id\",\"note\"],\"names\":[\"month\"],\"value\":\"sales\"}",
            "id,note,Jan,Feb,Mar\n",
            row -> row + "," + NOTE + ",1,," + row % 2 + "\n");

    assertThat(rows(table.selectExpr("count(*)", "sum(int(sales))", "count_if(month = 'Feb')")))
        .containsExactly(List.of("6000000", "3000000", "2000000"));
  }

  @Test
  void fillDown() throws IOException {
    Dataset<Row> table =
        read(
            "fillDown=[\"batch\"]",
            "batch,id,note\n",
            row -> (row % 10 == 0 ? "Batch " + row / 10 : "") + "," + row + "," + NOTE + "\n");

    assertEachHasItsBatch(table);
  }

  @Test
  void headingColumns() throws IOException {
    Dataset<Row> table =
        read(
            "headingColumns=[\"batch\"]",
            "id,note,qty\n",
            row -> (row % 10 == 0 ? "Batch " + row / 10 + ",,\n" : "") + row + "," + NOTE + ",1\n");

    assertEachHasItsBatch(table);
  }

  private Dataset<Row> read(String option, String header, IntFunction<Object> line)
      throws IOException {
    return reader(option).load(twice(Content.of(header).each(ROWS, line).plain()));
  }

  private static void assertEachHasItsBatch(Dataset<Row> table) {
    assertThat(rows(table.selectExpr("count(*)", "count_if(batch = 'Batch ' || (int(id) div 10))")))
        .containsExactly(List.of("2000000", "2000000"));
  }
}
