package io.rawfiles.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Local files in one JVM, and the three ways to read them from SQL. */
class LocalIT extends ReadChecks {
  @Test
  void readsThroughATemporaryView() throws IOException {
    String orders = upload(SAMPLES.resolve("orders"), "view");
    spark.sql("CREATE TEMPORARY VIEW orders_view USING rawfiles OPTIONS (path '" + orders + "')");

    assertHoldsTheOrders("orders_view");
  }

  @Test
  void readsThroughATable() throws IOException {
    String orders = upload(SAMPLES.resolve("orders"), "external");
    spark.sql("CREATE TABLE orders_table USING rawfiles OPTIONS (path '" + orders + "')");

    assertHoldsTheOrders("orders_table");
  }

  @Test
  void readsAPathThroughTheCatalog() throws IOException {
    assertHoldsTheOrders("rawfiles.`" + upload(SAMPLES.resolve("orders"), "catalog") + "`");
  }

  private void assertHoldsTheOrders(String table) {
    assertThat(lines(spark.sql("SELECT postcode FROM " + table + " ORDER BY order_id")))
        .containsExactly("00501", "02134", "01067", "04109", "00544", "07030");
  }
}
