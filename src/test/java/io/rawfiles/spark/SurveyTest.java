package io.rawfiles.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.testing.RemoteStore.Request;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;

class SurveyTest extends JobTest {
  private static final String MERGE = "mergeSchema=true";

  @Test
  void withTypesAndBadFilesAFileIsReadTwice() {
    store.write("in/a.csv", "id,n\n1,2\n");
    store.write("in/b.csv", "id,n\n2,2.5\n");
    store.write("in/c.csv", "id,n\nx,y\n3,\"4\n");

    Dataset<Row> table = read("inferSchema=true", badFiles);

    assertThat(FolderTest.lines(table)).containsExactly("1|2.0", "2|2.5");
    assertThat(opens("in/b.csv")).isEqualTo(2);
    assertThat(opens("in/c.csv")).isOne();
    assertThat(opens("in/a.csv")).as("with a look at its header").isEqualTo(3);
  }

  @Test
  void filesThatAddColumnsAreNotReadAgainForTheirTypes() {
    store.write("in/a.csv", "id,n\n1,2.5\n");
    store.write("in/b.csv", "id,n,day\n2,3,2024-01-05\n");
    store.write("in/c.csv", "id,n,junk\nx,y,z\n3,4,\"5\n");
    store.write("in/d.csv", "id,n\n4,5\n");

    Dataset<Row> table = read("inferSchema=true", MERGE, badFiles);

    assertThat(FolderTest.lines(table))
        .containsExactly("1|2.5|null", "2|3.0|2024-01-05", "4|5.0|null");
    assertThat(Stream.of("a", "b", "d").map(name -> opens("in/" + name + ".csv"))).containsOnly(3);
  }

  @Test
  void theSoundPartsOfABadFileGiveNoTypes() {
    job.session.conf().set("spark.sql.files.maxPartitionBytes", "10000");
    store.write("in/a.csv", "id,city\n1,Lyon\n");
    store.write("in/b.csv", "id,city\n" + "x9,Oslo\n".repeat(9000) + "x9,Oslo,more\n");
    store.write("in/c.csv", "id,city\n2,Bonn\n");

    Dataset<Row> table = read("inferSchema=true", "partitioning=size", "totalRows=keep", badFiles);

    assertThat(table.schema().catalogString()).isEqualTo("struct<id:bigint,city:string>");
    assertThat(table.count()).isEqualTo(2);
  }

  @Test
  void hintsTypeSomeColumnsAsASchemaWould() {
    store.write("in/zip=00501/a.csv", "sku,Unit Price,qty\n100,007,5\n");
    String hints = "schemaHints=SKU string, `unit price` INT, zip INT, later DATE";

    assertThat(read(hints, "inferSchema=true").schema().catalogString())
        .isEqualTo("struct<sku:string,Unit Price:int,qty:bigint,later:date,zip:int>");
    assertThat(FolderTest.lines(read(hints))).containsExactly("100|7|5|null|501");
    assertThat(read("schemaHints=`Unit Price` INT", "normalizeNames=true").schema().catalogString())
        .isEqualTo("struct<sku:string,unit_price:int,qty:string,zip:string>");
    assertThatThrownBy(() -> reader(hints).schema("sku INT").load(store.uri("in")).schema())
        .hasMessageContaining("different types");
  }

  @Test
  void aHintDoesNotRewriteAKeptType() {
    store.write("in/a.csv", "id,sku\n1,100\n");
    read(job.keptSchema(), "inferSchema=true");
    store.write("in/b.csv", "id,sku\n2,A-200\n");

    assertThat(read(job.keptSchema(), "schemaHints=sku STRING, slip INT").count()).isEqualTo(2);
    assertThat(read(job.keptSchema()).columns()).containsExactly("id", "sku");
    assertThatThrownBy(() -> read(job.keptSchema()).count())
        .hasMessageContainingAll("--reload '*'", "schemaHints=sku STRING");
  }

  @Test
  void aStreamsTableKeepsItsShape() throws Exception {
    store.write("in/a.csv", "id,price\n1,2\n");
    job.run(job.keptSchema(), MERGE, badFiles);
    store.write("in/b.csv", "id,price,coupon\n2,2,X\n");
    store.write("in/c.csv", "id\n3\n");
    store.write("in/contacts.csv", "name,iban\nStores,XX00\n");
    store.write("in/d.csv", "id,unit price,coupon\n4,2,Y\n");

    job.run(job.keptSchema(), MERGE, badFiles, "mode=PERMISSIVE");
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2", "3");
    assertThatThrownBy(() -> read(job.keptSchema(), MERGE, "pathGlobFilter=d.csv").count())
        .hasMessageContainingAll(
            "columnAliases={\"price\":[\"unit price\"]}", "schemaHints=`unit price` STRING")
        .hasMessageNotContaining("mergeSchema");

    job.run(job.keptSchema(), MERGE, badFiles, "schemaHints=`unit price` STRING");
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "2", "3", "4");
    assertThat(read(job.keptSchema()).columns())
        .containsExactly("id", "price", "coupon", "unit price");
  }

  @Test
  void aStrayThatSortsFirstDoesNotShapeAStreamsTable() {
    store.write("in/contacts.csv", "name,iban\nStores,XX00\n");
    store.write("in/orders-1.csv", "id,price\n1,2\n");
    store.write("in/orders-2.csv", "id,price\n2,2\n");

    assertThat(job.reader(MERGE).load(store.uri("in")).columns()).containsExactly("id", "price");
    assertThat(read(MERGE).columns()).containsExactly("name", "iban", "id", "price");
  }

  @Test
  void aSchemaDoesNotStopMergingAndASlipInItIsNotKept() throws Exception {
    store.write("in/a.csv", "id,price\n1,2\n");
    Path second = store.write("in/b.csv", "id,price,discount\n2,2,0.5\n");
    String[] options = {job.keptSchema(), MERGE, "inferSchema=true"};
    assertThatThrownBy(
            () -> reader(options).schema("id INT, pirce INT").load(store.uri("in")).count())
        .hasMessageContaining("the header lacks the schema's 'pirce'");

    job.run(job.reader(options).schema("id INT, price INT").load(store.uri("in")));
    Files.delete(second);

    assertThat(job.column("discount")).containsExactlyInAnyOrder(null, "0.5");
    assertThat(job.reader(options).schema("id INT, price INT").load(store.uri("in")).columns())
        .containsExactly("id", "price", "discount");
  }

  @Test
  void namesThatDifferInPunctuationGetAliasesFirst() {
    store.write("in/a.csv", "id,unit_price,Ship-To\n1,2,x\n");
    store.write("in/b.csv", "id,Unit price,ship to\n2,3,y\n");
    String aliases = "columnAliases={\"unit_price\":[\"Unit price\"],\"Ship-To\":[\"ship to\"]}";

    assertThat(read("operation=inspect").select("message").collectAsList().get(1).getString(0))
        .containsSubsequence(aliases, "mergeSchema=true");
    assertThat(FolderTest.lines(read(aliases))).containsExactly("1|2|x", "2|3|y");
  }

  private int opens(String path) {
    return Collections.frequency(store.requests(Request.OPEN), path);
  }

  private Dataset<Row> read(String... options) {
    return reader(options).load(store.uri("in"));
  }
}
