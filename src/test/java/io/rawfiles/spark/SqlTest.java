package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.LocalSpark;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTest extends FolderTest {
  private final SparkSession session = LocalSpark.newSession();

  private List<String> sql(String statement) {
    return lines(session.sql(statement.replace("$in", folder.path())));
  }

  @AfterEach
  void dropTable() {
    sql("DROP TABLE IF EXISTS orders");
  }

  @Test
  void aViewTakesOptionsAndShowsTheSource() {
    folder.with("a.csv", "id\nNA\n");
    sql(
        "CREATE TEMP VIEW v USING rawfiles OPTIONS (path '$in', sourceColumn 'src', nullValue"
            + " 'NA')");
    assertThat(sql("SELECT id, src.row_number FROM v")).containsExactly("null|2");
  }

  @Test
  void aTableSeesNewFilesButNotNewColumnsSilently() {
    folder.with("k=1/a.csv", "id,city\n#1,Lyon\n");
    sql("CREATE TABLE orders USING rawfiles COMMENT '#' OPTIONS (path '$in')");
    assertThat(sql("SELECT * FROM orders")).containsExactly("#1|Lyon|1");
    folder.with("k=2/b.csv", "city,id\nOslo,2\n");
    assertThat(sql("SELECT k, city FROM orders")).containsExactly("1|Lyon", "2|Oslo");
    folder.with("k=3/c.csv", "id,city,colour\n3,Bonn,red\n");
    assertThatThrownBy(() -> sql("SELECT count(*) FROM orders"))
        .hasMessageContainingAll("c.csv", "colour");
    assertThat(sql("SELECT count(*) FROM orders WHERE k < 3")).containsExactly("2");
  }

  @Test
  void aTablesListedColumnsAreTheUsersChoice() {
    folder.with("a.csv", "id,city\n1,Lyon\nx,Oslo\n");
    sql(
        "CREATE TABLE orders (id INT) USING rawfiles OPTIONS (mode 'DROPMALFORMED') LOCATION"
            + " '$in'");
    assertThat(sql("SELECT id + 1 FROM orders")).containsExactly("2");
  }

  @Test
  void aTableCanHoldAReport() {
    folder.with("a.csv", "id\n1\n");
    sql("CREATE TABLE orders USING rawfiles OPTIONS (path '$in', operation 'inspect')");
    assertThat(sql("SELECT row_count, status FROM orders")).containsExactly("1|ok");
  }

  @Test
  void theCatalogReadsAPathWithItsSettingsAsOptions() {
    folder.with("a.csv", "id\nNA\n");
    sql("SET spark.sql.catalog.rawfiles=io.rawfiles.spark.RawFilesCatalog");
    sql("SET spark.sql.catalog.rawfiles.nullValue=NA");
    assertThat(sql("SELECT id, _metadata.file_name FROM rawfiles.`$in/*.csv`"))
        .containsExactly("null|a.csv");
    assertThatThrownBy(() -> sql("DROP TABLE rawfiles.`$in`")).hasMessageContaining("only reads");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEMP VIEW", "TABLE"})
  void refreshingListsTheFilesOfACachedTableAgain(String kind) {
    folder.with("a.csv", "id\n1\n");
    sql("CREATE " + kind + " orders USING rawfiles OPTIONS (path '$in')");
    sql("CACHE TABLE orders");
    folder.with("b.csv", "id\n2\n");
    sql("REFRESH TABLE orders");
    assertThat(sql("SELECT * FROM orders")).containsExactly("1", "2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEMP VIEW orders", "TABLE orders", "TABLE orders (id STRING)"})
  void aLaterFolderThatTheGuessedTypeWouldChangeIsAnError(String table) {
    folder.with("zip=10001/a.csv", "id\n1\n");
    sql("CREATE " + table + " USING rawfiles OPTIONS (path '$in')");
    assertThat(sql("SELECT zip + 1 FROM orders")).containsExactly("10002");
    folder.with("zip=00501/a.csv", "id\n2\n");
    for (String filter : List.of("true", "zip = 501")) {
      assertThatThrownBy(() -> sql("SELECT zip FROM orders WHERE " + filter))
          .hasMessageContainingAll("zip=00501", "string");
    }
  }

  @Test
  void aQuerysOptionsOnAPathApplyOrAreRefused() {
    folder.with("a.csv", "id\nNA\n").with("b.csv", "id,city\n2,Oslo\n");
    sql("SET spark.sql.catalog.rawfiles=io.rawfiles.spark.RawFilesCatalog");
    String path = "rawfiles.`" + folder.path() + "`";
    assertThat(lines(session.read().option("pathGlobFilter", "a*").table(path)))
        .containsExactly("NA");
    assertThatThrownBy(() -> lines(session.read().option("mergeSchema", true).table(path)))
        .hasMessageContaining("catalog's settings");
  }

  @Test
  void theListedColumnsOfATableAreFixed() {
    folder.with("a.csv", "id,city\n1,Lyon\n");
    SparkSession session = LocalSpark.newSession();
    session.sql(
        "CREATE TABLE fixed (id INT) USING rawfiles OPTIONS (path '%s', mergeSchema 'true')"
            .formatted(folder.path()));
    try {
      assertThat(lines(session.table("fixed"))).containsExactly("1");
    } finally {
      session.sql("DROP TABLE fixed");
    }
  }
}
