package io.rawfiles.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.rawfiles.RawFiles;
import io.rawfiles.ingest.TableFormat;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The ledger stays true to a Delta or Iceberg table, whatever is done to either. */
@ParameterizedClass
@EnumSource(names = {"DELTA", "ICEBERG"})
class TableTruthIT extends TableFormatFixture {
  private static final String BY_ID = "-oreplaceBy=[\"id\"]";

  TableTruthIT(TableFormat format) {
    super(format);
  }

  /** Iceberg has a metadata table of this name. */
  @BeforeEach
  void nameTheTableHistory() {
    table = folder.resolve("history");
  }

  @Test
  void aRestoredStateIsNoticedAndRepaired() throws IOException {
    load("a", "1,x");
    administrator().backUpState();
    load("b", "2,y");
    administrator().restoreState();
    deliver("c", "3,z");
    assertThat(ingest(1)).contains("b.csv", "restored", "--reload '*'");
    assertThat(loads.run("verify", 1, table))
        .contains("b.csv: the ledger has 0 rows, and the table 1");
    ingest(0, "--reload=*");
    assertRows("1,x", "2,y", "3,z");
  }

  @Test
  void aRollbackIsNoticedWithNoNewFileThoughTheCountsAgree() throws Exception {
    load("a", "1,x");
    long version = administrator().version();
    load("a", "1,y", "-oonFileChange=replace");
    administrator().rollBackTo(version);
    assertThat(ingest(1)).contains("a.csv", "another version");
    ingest(0, "--reload=*");
    assertRows("1,y");
  }

  @Test
  void aDeletedDataFileIsNoticedAndRepairedAndTheOtherRowsStay() throws IOException {
    load("a", "1,x");
    Collection<File> lost = dataFiles();
    load("archived", "2,y");
    Files.delete(source.resolve("archived.csv"));
    lost.forEach(File::delete);
    assertThat(ingest(1)).contains("lost 1 data file", "--reload '*'");
    deliver("c", "3,z");
    assertThat(ingest(1)).contains("lost 1 data file");
    assertThat(loads.run("verify", 1, table)).contains("lost 1 data file");
    ingest(0, "--reload=*");
    assertRows("1,x", "2,y", "3,z");
  }

  @Test
  void aRepairSaysWhichRowsItCouldNotBringBack() throws IOException {
    load("a", "1,x");
    long version = administrator().version();
    load("b", "2,y");
    administrator().rollBackTo(version);
    Files.move(source.resolve("b.csv"), folder.resolve("b.csv"));
    assertThat(ingest(1, "--reload=*")).contains("still differs", "b.csv: the ledger has 1 row");
    load("c", "3,z");
    Files.move(folder.resolve("b.csv"), source.resolve("b.csv"));
    ingest(0, "--reload=*");
    assertRows("1,x", "2,y", "3,z");
  }

  @Test
  void aFileThatARestoredStateForgotIsNotDoubledWhenItComesBack() throws IOException {
    load("a", "1,x");
    administrator().backUpState();
    zip("b", "id,text\n2,y\n");
    ingest(0);
    administrator().restoreState();
    Files.move(source.resolve("z.zip"), folder.resolve("z.zip"));
    assertThat(ingest(1, "--reload=*")).contains("cannot load again", "z.zip");
    Files.move(folder.resolve("z.zip"), source.resolve("z.zip"));
    ingest(0, "--reload=*");
    assertRows("1,x", "2,y");
  }

  @Test
  void aMovedDeltaTableCarriesOnAndAnIcebergTableMustMoveBack() throws IOException {
    load("a", "1,x");
    deliver("b", "2,y");
    Path home = table;
    table = Files.move(home, folder.resolve("moved"));
    if (format == TableFormat.ICEBERG) {
      assertThat(ingest(1)).contains("cannot be moved");
      table = Files.move(table, home);
    }
    ingest(0);
    assertRows("1,x", "2,y");
  }

  @Test
  void rowsThatSomebodyDeletesStopNoRunButShowInVerify() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    load("a", "1,x\n2,y");
    loads.session().sql("DELETE FROM delta.`%s` WHERE id = '1'".formatted(table));
    load("b", "3,z");
    assertThat(loads.run("verify", 1, table))
        .contains("a.csv: the ledger has 2 rows, and the table 1");
  }

  @Test
  void laterFilesReplaceRowsWithTheSameKey() throws IOException {
    load("a", "1,old\n2,old\n,old", BY_ID);
    deliver("b", "2,mid\n3,mid");
    load("c", "3,new\n3,new too\n,new", BY_ID);
    assertRows("1,old", "2,mid", "3,new", "3,new too", "null,new");
    assertThat(replaced()).containsExactly(2L, 1L, 0L);
  }

  @Test
  void theMembersOfAnArchiveAreOneFile() throws IOException {
    load("a", "1,old", BY_ID);
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(source.resolve("b.zip")))) {
      for (String member : List.of("x", "y")) {
        zip.putNextEntry(new ZipEntry(member + ".csv"));
        zip.write(("id,text\n1," + member + "\n").getBytes(StandardCharsets.UTF_8));
      }
    }
    ingest(0, BY_ID);
    assertRows("1,x", "1,y");
    load("c", "1,new", BY_ID);
    assertRows("1,new");
    assertThat(replaced()).containsExactly(1L, 2L, 0L);
  }

  @Test
  void aLateOldFileReplacesNothing() throws IOException {
    String sequence = "-osequenceBy=text";
    load("a", "1,2024-02\n2,2024-02", BY_ID, sequence);
    load("b", "1,2024-01\n2,2024-03\n3,2024-01", BY_ID, sequence);
    assertRows("1,2024-02", "2,2024-03", "3,2024-01");
    assertThat(replaced()).containsExactly(1L, 1L);
  }

  @Test
  void aSnapshotReplacesEverythingAndSoDoesItsCorrection() throws IOException {
    String all = "-oreplaceBy=[]";
    load("a", "1,x\n2,y", all);
    load("b", "3,z", all);
    load("b", "4,z\n5,z", all, "-oonFileChange=replace");
    assertRows("4,z", "5,z");
  }

  @Test
  void aFileWithNoRowsLeavesItsMarkToo() throws IOException {
    load("a", "1,x");
    Files.writeString(source.resolve("empty.csv"), "id,text\n");
    ingest(0);
    load("b", "2,y");
    assertRows("1,x", "2,y");
  }

  @Test
  void aDefaultCatalogDoesNotHideADeltaFolder() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    load("a", "1,x");
    deliver("b", "2,y");
    SparkSession session = loads.session();
    session.conf().set("spark.sql.defaultCatalog", "lake");
    RawFiles.ingest(session, source.toString(), table.toString(), Map.of("format", "delta"));
    assertRows("1,x", "2,y");
  }

  @Test
  void aPlainParquetTableIsNoDeltaTable() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    loads.session().sql("CREATE TABLE plain (id STRING, text STRING) USING parquet");
    deliver("a", "1,x");
    assertThat(
            loads.ingest(1, source, "plain", "--format=delta", "--state", folder.resolve("state")))
        .contains("not a Delta table");
  }

  /** Release 0.3.0 wrote it in two batches, and was killed after the second commit. */
  @Test
  void carriesOnWithADeltaTableOfTheLastRelease() throws IOException {
    assumeTrue(format == TableFormat.DELTA);
    FileUtils.copyDirectory(new File("src/it/resources/delta-v3"), table.toFile());
    Files.delete(table.resolve("_rawfiles/checkpoint-delta/commits/1"));
    for (String id : List.of("a", "b", "c")) {
      Files.writeString(source.resolve(id + ".csv"), "id\n" + id + "\n");
    }
    assertThat(ingest(0)).contains("Added 1 file");
    assertRows("a", "b", "c");
  }

  private void deliver(String name, String rows) throws IOException {
    Files.writeString(source.resolve(name + ".csv"), "id,text\n" + rows + "\n");
  }

  private void load(String name, String rows, Object... options) throws IOException {
    deliver(name, rows);
    ingest(0, options);
  }

  private Collection<File> dataFiles() {
    return FileUtils.listFiles(table.toFile(), new String[] {"parquet"}, true);
  }

  private Administrator administrator() {
    return new Administrator(
        loads, format, table, table.resolve("_rawfiles"), folder.resolve("backup"));
  }

  private List<Long> replaced() throws IOException {
    return RawFiles.history(loads.session(), table.toString())
        .select("rows_replaced")
        .as(Encoders.LONG())
        .collectAsList();
  }

  private void assertRows(String... rows) {
    assertThat(rows()).containsExactly(rows);
    assertThat(loads.run("verify", 0, table)).contains("matches");
  }
}
