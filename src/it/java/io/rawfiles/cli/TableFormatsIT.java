package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rawfiles.RawFiles;
import io.rawfiles.ingest.TableFormat;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.iceberg.MetadataColumns;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"DELTA", "ICEBERG"})
class TableFormatsIT extends TableFormatFixture {
  private static final String REPLACE = "-oonFileChange=replace";
  private static final String MERGE = "-omergeSchema=true";

  TableFormatsIT(TableFormat format) {
    super(format);
  }

  @Test
  void replacesOnlyTheChangedFilesRowsInOneCommit() throws IOException {
    write("a.csv", "id\n1\n2\n");
    write("a.csv.1", "id\n3\n");
    write("it's.csv", "id\n4\n");
    assertThat(ingest(0)).contains("Added 3 files, 4 rows");
    write("a.csv", "id\n5\n");
    write("it's.csv", "id\n");
    write("new.csv", "id\n6\n");
    assertThat(ingest(1)).contains("onFileChange=replace");
    long commits = commits();
    assertThat(ingest(0, REPLACE)).contains("Added 3 files, 2 rows");
    assertThat(rows()).containsExactly("3", "5", "6");
    assertThat(commits()).isEqualTo(commits + 1);

    source = Files.move(source, folder.resolve("moved"));
    write("a.csv", "");
    zip("7");
    ingest(0, REPLACE);
    assertThat(rows()).containsExactly("3", "6", "7");
    zip("88");
    ingest(0, REPLACE);
    assertThat(rows()).containsExactly("3", "6", "88");
  }

  @Test
  void doesNotRepeatABatchThatOnlyTheTableCommitted() throws IOException {
    write("a.csv", "id\n1\n");
    ingest(0);
    forgetCommit(0);
    assertThat(history()).containsExactly("a.csv,loaded,1");
    write("a.csv", "id\n22\n");
    ingest(0, REPLACE);
    assertThat(rows()).containsExactly("22");
    forgetCommit(1);
    write("a.csv", "id\n333\n");
    ingest(0, "-oonFileChange=reread");
    assertThat(rows()).containsExactly("22", "333");
    assertThat(history()).containsExactly("a.csv,replaced,1", "a.csv,loaded,1", "a.csv,loaded,1");
  }

  @Test
  void addsColumnsOfAnyNameAndCastsNoValue() throws IOException {
    write("a.csv", "id\n1\n");
    ingest(0);
    write("b.csv", "Price ($),id,${x}.`y`\n0.50,2,z\n");
    assertThat(ingest(1)).contains("mergeSchema");
    write("a.csv", "id\n11\n");
    ingest(0, MERGE, REPLACE);
    assertThat(loads.table(format, table).columns())
        .containsExactly("id", "_source", "Price ($)", "${x}.`y`");
    assertThat(rows()).containsExactly("11,null,null", "2,0.50,z");

    write("c.csv", "id,at\n3,2024-01-31 10:00:00\n");
    assertThat(ingest(1, "--schema", "id INT")).contains("'id' is STRING in TABLE");
    assertThat(ingest(1, "--schema=id STRING", "-osourceColumn=origin"))
        .contains("Keep the sourceColumn");
    assertThat(ingest(1, "--schema", "id STRING, at TIMESTAMP_NTZ")).contains("mergeSchema");
    assertThat(ingest(0, MERGE, "--schema", "id STRING, at TIMESTAMP_NTZ"))
        .contains("New columns: at");
    assertThat(rows()).contains("3,null,null,2024-01-31T10:00");
  }

  @Test
  void refusesAStateThatIsNotThisTables() throws IOException {
    write("a.csv", "id\n1\n");
    Path state = folder.resolve("state");
    ingest(0, "--state", state);
    assertThat(loads.ingest(1, source, table)).contains("already holds files");
    assertThat(ingest(1, "--state", folder.resolve("lost"))).contains("has rows from SOURCE");
    Path first = table;
    table = folder.resolve("other");
    ingest(0);
    assertThat(loads.ingest(1, source, table)).contains("--format " + format);
    assertThat(ingest(1, "--state", state)).contains("is the state of");
    table = first;
    FileUtils.deleteDirectory(table.toFile());
    assertThat(ingest(1, "--state", state)).contains("TABLE is not there");
    assertThat(loads.ingest(1, source, "db.sales", "--format", format))
        .contains("needs a folder for its state");
  }

  @Test
  void addsToATableInACatalogThatHasOtherRows() throws IOException {
    String name = format == TableFormat.DELTA ? "spark_catalog.default.sales" : "lake.db.sales";
    loads.session().sql("CREATE TABLE " + name + " USING " + format + " AS SELECT 'x' note, 7L ID");
    Object[] arguments = {
      source,
      name,
      "--format",
      format,
      "--state",
      folder.resolve("state"),
      "--schema=id INT",
      REPLACE
    };
    write("a.csv", "id\n1\n");
    loads.ingest(0, arguments);
    write("a.csv", "id\n22\n");
    loads.ingest(0, arguments);
    assertThat(Loads.lines(loads.session().table(name).drop("_source")))
        .containsExactly("null,22", "x,7");
  }

  @Test
  void reloadsSomeFilesUnderOtherOptionsInOneCommit() throws IOException {
    write("a.csv", "id\nn/a\n1\n");
    write("b.csv", "id\nn/a\n");
    ingest(0);
    long commits = commits();
    assertThat(ingest(0, "--reload=a*", "-onullValue=n/a")).contains("Added 1 file, 2 rows");
    assertThat(rows()).containsExactly("1", "n/a", "null");
    assertThat(commits()).isEqualTo(commits + 1);
    assertThat(history()).containsExactly("a.csv,replaced,2", "b.csv,loaded,1", "a.csv,loaded,2");
  }

  @Test
  void replacesATypeOnlyWithAllItsRows() throws IOException {
    String infer = "-oinferSchema=true";
    Object[] widen = {infer, "--reload=*", "-oschemaHints=sku STRING"};
    write("a.csv", "sku,n\n100,1\n");
    zip("7", "sku,n\n7,7\n");
    ingest(0, infer);
    write("b.csv", "sku,n\nA-200,2\n");
    assertThat(ingest(1, infer)).contains("--reload '*'", "schemaHints=sku STRING");
    assertThat(history()).containsExactly("a.csv,loaded,1", "z.zip,loaded,1");

    Files.move(source.resolve("a.csv"), folder.resolve("a.csv"));
    assertThat(ingest(1, widen)).contains("No type can change", "a.csv");
    assertThat(ingest(3, infer, "-obadFilesPath=" + folder.resolve("bad"))).contains("b.csv");
    assertThat(rows()).containsExactly("100,1", "7,7");

    Files.move(folder.resolve("a.csv"), source.resolve("a.csv"));
    long commits = commits();
    assertThat(ingest(0, widen)).contains("Added 3 files, 3 rows");
    assertThat(commits()).isEqualTo(commits + 1);
    // As after a kill just past the table's commit.
    forgetCommit(2);
    Files.delete(table.resolve("_rawfiles/schema/schema-2.json"));
    write("c.csv", "sku,n\nB-1,3\n");
    assertThat(ingest(0, infer)).contains("Added 1 file, 1 row");
    assertThat(rows()).containsExactly("100,1", "7,7", "A-200,2", "B-1,3");
  }

  @Test
  void keepsATablesPartitionsAndPropertiesThroughANewType() throws IOException {
    String name =
        createTable(
            "(sku INT COMMENT 'ours', shop STRING)", "PARTITIONED BY (shop)", "'team'='sales'");
    write("a.csv", "sku,shop\n1,Lyon\n");
    ingestInto(name, "schema", "sku INT, shop STRING");
    write("b.csv", "sku,shop\nA,Oslo\n");
    ingestInto(name, "schema", "sku STRING, shop STRING", "reload", "*");
    assertThat(rowsOf(name)).containsExactly("1,Lyon", "A,Oslo");
    assertThat(Loads.lines(loads.session().sql("DESCRIBE TABLE EXTENDED " + name)))
        .contains("sku,string,ours", "# Partition Information,,")
        .anyMatch(line -> line.contains("team=sales"));
  }

  @Test
  void writesTheFirstDayOfTheCalendar() throws IOException {
    write("a.csv", "born,seen\n0001-01-01,0001-01-01 00:00:00\n");
    ingest(0, "--schema=born DATE, seen TIMESTAMP");
    write("b.csv", "born,seen\n1500-03-01,1500-03-01 10:00:00\n");
    ingest(0, "--schema=born DATE, seen TIMESTAMP", "--reload=a.csv");
    assertThat(Loads.lines(loads.table(format, table).selectExpr("string(born)", "string(seen)")))
        .containsExactly("0001-01-01,0001-01-01 00:00:00", "1500-03-01,1500-03-01 10:00:00");
  }

  @Test
  void leavesDeltaToFillItsOwnColumns() throws Exception {
    assumeTrue(format == TableFormat.DELTA);
    SparkSession spark = loads.session();
    io.delta.tables.DeltaTable.create(spark)
        .location(table.toString())
        .property("delta.feature.allowColumnDefaults", "supported")
        .addColumn(
            io.delta.tables.DeltaTable.columnBuilder(spark, "twice")
                .dataType("INT")
                .generatedAlwaysAs("id * 2")
                .build())
        .addColumn("id", "INT")
        .addColumn("state", "STRING")
        .execute();
    spark.sql("ALTER TABLE delta.`" + table + "` ALTER COLUMN state SET DEFAULT 'new'");
    write("a.csv", "id\n1\n");
    ingest(0, "--schema=id INT");
    assertThat(rows()).containsExactly("2,1,new");
    write("a.csv", "id\n22\n");
    ingest(0, "--schema=id INT", REPLACE);
    assertThat(rows()).containsExactly("44,22,new");
    assertThat(ingest(1, "--schema=id STRING", "--reload=*")).contains("'twice' does not come");
  }

  @Test
  void addsANameWithASpaceToADeltaTableThatMapsById() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    String name = createTable("(id STRING)", "", "'delta.columnMapping.mode'='id'");
    write("a.csv", "id,unit price\n1,2\n");
    assertThat(ingestInto(name, "mergeSchema", "true").newColumns()).contains("unit price");
    assertThat(rowsOf(name)).containsExactly("1,2");
  }

  @Test
  void refusesIcebergsOwnNamesUntilAnAliasRenamesThem() throws Exception {
    assumeTrue(format == TableFormat.ICEBERG);
    for (String name : List.of("_file", "_pos", "_deleted", "_spec_id", "_partition", "_row_id")) {
      assertThat(MetadataColumns.isMetadataColumn(name)).isTrue();
      write("a.csv", "id," + name + "\n1,x\n");
      assertThat(ingest(1)).contains("Iceberg keeps the name '" + name + "'");
    }
    ingest(0, "-ocolumnAliases={\"original_row_id\":[\"_row_id\"]}");
    assertThat(rows()).containsExactly("1,x");
  }

  @Test
  void refusesAHadoopCatalogOnAnObjectStore() {
    assumeTrue(format == TableFormat.ICEBERG);
    assertThat(loads.ingest(1, source, "s3a://tables/sales", "--format=iceberg"))
        .contains("can lose commits on s3a", "REST");
    SparkSession spark = loads.session();
    spark.conf().set("spark.sql.catalog.cloud", "org.apache.iceberg.spark.SparkCatalog");
    spark
        .conf()
        .set("spark.sql.catalog.cloud.catalog-impl", "org.apache.iceberg.hadoop.HadoopCatalog");
    spark.conf().set("spark.sql.catalog.cloud.warehouse", "gs://tables");
    assertThatThrownBy(() -> RawFiles.ingest(spark, "" + source, "cloud.db.sales", options()))
        .hasMessageContaining("can lose commits on gs");
  }

  @Test
  void findsANameInTheCallersCatalog() throws IOException {
    assumeTrue(format == TableFormat.ICEBERG);
    write("a.csv", "id\n1\n");
    SparkSession spark = loads.session();
    String catalog = "spark.sql.catalog.spark_catalog";
    spark.conf().set(catalog, "org.apache.iceberg.spark.SparkSessionCatalog");
    spark.conf().set(catalog + ".catalog-impl", "org.apache.iceberg.hadoop.HadoopCatalog");
    spark.conf().set(catalog + ".warehouse", folder.resolve("own").toString());
    RawFiles.ingest(spark, source.toString(), "default.mine", options());
    assertThat(folder.resolve("own/default/mine/metadata")).isNotEmptyDirectory();

    SparkSession other = loads.session();
    other.sql("CREATE NAMESPACE lake.shop");
    other.sql("USE lake.shop");
    Map<String, String> options = options("state", folder.resolve("other state").toString());
    RawFiles.ingest(other, source.toString(), "`my sales`", options);
    assertThat(other.table("`my sales`").count()).isEqualTo(1);
    write("b.csv", "id\n2\n");
    RawFiles.ingest(other, source.toString(), "`my sales`", options);
    assertThat(other.table("`my sales`").count()).isEqualTo(2);
    assertThat(RawFiles.history(other, "`my sales`", options).count()).isEqualTo(2);
  }

  @Test
  void refusesToPassByAMetastoreThatTheSessionDoesNotUse() {
    SparkSession spark = loads.session();
    spark.conf().set("hive.metastore.uris", "thrift://127.0.0.1:1");
    assertThatThrownBy(() -> RawFiles.ingest(spark, "" + source, "shop.sales", options()))
        .hasMessageContaining(
            format == TableFormat.DELTA ? "catalogImplementation" : "Iceberg catalog");
  }

  @Test
  void noticesALostStateBehindAGlobOrAFile() throws IOException {
    write("a.csv", "id\n1\n");
    write("b.csv", "id\n2\n");
    Path all = source;
    source = all.resolve("a*.csv");
    ingest(0);
    FileUtils.deleteDirectory(table.resolve("_rawfiles").toFile());
    assertThat(ingest(1)).contains("has rows from SOURCE");
    source = all.resolve("a.csv");
    assertThat(ingest(1)).contains("has rows from SOURCE");
    source = all.resolve("b*.csv");
    ingest(0);
    assertThat(rows()).containsExactly("1", "2");
  }

  @Test
  void refusesAStateThatTheTablesCleanUpWouldDelete() throws IOException {
    write("a.csv", "id\n1\n");
    assertThat(ingest(1, "--state", table.resolve("job/_state"))).contains("lies inside TABLE");
    assertThat(ingest(1, "--state", table)).contains("lies inside TABLE");
    String name = createTable("(id STRING)", "", "'team'='sales'");
    Row location =
        loads
            .session()
            .sql("DESCRIBE TABLE EXTENDED " + name)
            .where("col_name = 'Location'")
            .first();
    assertThatThrownBy(() -> ingestInto(name, "state", location.getString(1) + "/state"))
        .hasMessageContaining("lies inside TABLE");
  }

  @Test
  void createsAnEmptyTableWhileItsFilesAreTooYoung() throws IOException {
    write("a.csv", "id\n1\n");
    assertThat(ingest(0, "-ominFileAge=1h")).contains("1 file waiting");
    assertThat(rows()).isEmpty();
    ingest(0);
    assertThat(rows()).containsExactly("1");
  }

  /** Release 0.2.0 wrote it in two batches, from a folder that has since moved. */
  @Test
  void carriesOnWithADeltaTableOfAnEarlierRelease() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    FileUtils.copyDirectory(new File("src/it/resources/delta-v2"), table.toFile());
    for (String name : List.of("a", "b")) {
      write(name + ".csv", "id\n" + name + "\n");
      Files.setLastModifiedTime(
          source.resolve(name + ".csv"), FileTime.fromMillis(1_700_000_000_000L));
    }
    forgetCommit(1);
    assertThat(ingest(0)).contains("Added 0 files");
    write("a.csv", "id\nc\n");
    ingest(0, REPLACE);
    assertThat(rows()).containsExactly("b", "c");
    assertThat(history())
        .containsExactly("a.csv,replaced,null", "b.csv,loaded,null", "a.csv,loaded,1");
    ingest(0, "--reload=b.csv");
    assertThat(rows()).containsExactly("b", "c");
    assertThat(history()).endsWith("b.csv,replaced,null", "a.csv,loaded,1", "b.csv,loaded,1");
  }
}
