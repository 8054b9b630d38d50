package io.rawfiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import io.rawfiles.testing.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's calls, into Parquet. Those into Delta and Iceberg are in src/it. */
class RawFilesTest {
  private final SparkSession spark = LocalSpark.newSession();
  @TempDir Path folder;
  private String source;
  private String table;

  @BeforeEach
  void makeFolders() throws IOException {
    source = Files.createDirectory(folder.resolve("in")).toString();
    table = folder.resolve("table").toString();
  }

  @Test
  void worksWithTheCallersSettingsAndLeavesNoneBehind() throws IOException {
    write("a.csv", "at,born\n2024-01-01 09:00:00,0001-01-01\n");
    spark.conf().set("spark.sql.session.timeZone", "Asia/Seoul");
    Object before = spark.conf().getAll();
    Map<String, Object> options =
        Map.of("Schema", "at TIMESTAMP, born DATE", "header", true, "fs.example.secret", "s3cret");
    assertThat(RawFiles.ingest(spark, source, table, options).rows()).isEqualTo(1);
    assertThat(spark.conf().getAll()).isEqualTo(before);
    assertThat(spark.sparkContext().hadoopConfiguration().get("fs.example.secret")).isNull();
    assertThat(SparkSession.active()).isSameAs(spark);
    assertThat(lines(spark.read().parquet(table).selectExpr("unix_seconds(at)", "string(born)")))
        .containsExactly("1704067200,0001-01-01");
  }

  @Test
  void writesZstandardUnlessTheSessionHasACodec() throws IOException {
    write("a.csv", "id\n1\n");
    ingest();
    spark.conf().set("spark.sql.parquet.compression.codec", "gzip");
    write("b.csv", "id\n2\n");
    ingest();
    assertThat(spark.read().parquet(table).inputFiles())
        .extracting(file -> firstColumn(file).getCodec().name())
        .containsExactlyInAnyOrder("ZSTD", "GZIP");
  }

  @Test
  void anOptionMaySetTheSizeOfDictionaries() throws IOException {
    write(
        "a.csv",
        IntStream.range(0, 20_000)
            .mapToObj(row -> "code " + row % 3000)
            .collect(Collectors.joining("\n", "id\n", "\n")));
    RawFiles.ingest(spark, source, table, Map.of("parquet.dictionary.page.size", 1 << 20));
    assertThat(firstColumn(spark.read().parquet(table).inputFiles()[0]).hasDictionaryPage())
        .isTrue();
  }

  private static ColumnChunkMetaData firstColumn(String file) throws IOException {
    org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file);
    try (ParquetFileReader reader =
        ParquetFileReader.open(HadoopInputFile.fromPath(path, new Configuration()))) {
      return reader.getRowGroups().get(0).getColumns().get(0);
    }
  }

  /** A notebook's cell that builds its session runs many times. */
  @Test
  void takesASessionThatABuilderHasGivenCoreSettings() throws IOException {
    write("a.csv", "id\n1\n");
    SparkSession.setActiveSession(spark);
    SparkSession.builder().config("spark.jars", "rawfiles.jar").getOrCreate();
    assertThat(ingest().rows()).isEqualTo(1);
  }

  @Test
  void keepsStoreKeysOutOfSparksEvents() throws Exception {
    List<String> shown = new CopyOnWriteArrayList<>();
    SparkListener listener =
        new SparkListener() {
          @Override
          public void onOtherEvent(SparkListenerEvent event) {
            shown.add(event.toString());
          }

          @Override
          public void onJobStart(SparkListenerJobStart event) {
            shown.add(event.toString());
          }
        };
    write("a.csv", "id\n1\n");
    spark.sparkContext().addSparkListener(listener);
    ingest("fs.azure.account.key.shop=hunter2");
    spark.sparkContext().listenerBus().waitUntilEmpty();
    spark.sparkContext().removeSparkListener(listener);
    assertThat(String.join("", shown)).contains("SparkListenerJobStart").doesNotContain("hunter2");
  }

  @Test
  void tellsWhatItAddedAndLeft() throws IOException {
    String badFiles = "badFilesPath=" + folder.resolve("bad");
    write("a.csv", "id,city\n1,Lyon\n2,Oslo\n");
    assertThat(ingest("mergeSchema=true").newColumns()).isEmpty();
    write("a (1).csv", "id,city\n1,Lyon\n2,Oslo\n");
    write("b.csv", "Sales\n\nid,city,zip\n3,Bonn,53111\n");
    write("c.csv", "id,city\n4,\"Leeds\n");
    IngestResult result = ingest("mergeSchema=true", "onDuplicateFile=skip", badFiles);
    assertThat(result.toString())
        .startsWith("{\"status\":\"owed\",\"error\":null,\"batches\":1,\"files\":1,\"rows\":1,");
    assertThat(result.newColumns()).containsExactly("zip");
    assertThat(result.notRead()).isEqualTo(Map.of("rows_left_out", 1L));
    assertThat(result.owed()).singleElement().asString().contains("c.csv, line 2");
    assertThat(result.duplicates()).singleElement().asString().contains("a%20(1).csv", "a.csv");
    assertThat(history("rows", "rows_left_out"))
        .containsExactly(
            "a.csv,loaded,2,0", "a%20(1).csv,duplicate,0,0", "c.csv,owed,0,0", "b.csv,loaded,1,1");
    Row first = RawFiles.history(spark, table).first();
    assertThat(first.<String>getAs("sha256"))
        .isEqualTo(DigestUtils.sha256Hex("id,city\n1,Lyon\n2,Oslo\n"));
    assertThat(first.<Object>getAs("loaded_at")).isNotNull();
  }

  @Test
  void namesTheColumnsThatASchemaLeavesOut() throws IOException {
    write("a.csv", "id,discount\n1,0.1\n");
    assertThat(ingest("schema=id INT").columnsLeftOut()).containsExactly("discount");
    assertThat(history("message")).containsExactly("a.csv,loaded,Columns left out: discount.");
  }

  @Test
  void countsAFileThatSeveralTasksRead() throws IOException {
    spark.conf().set("spark.sql.files.maxPartitionBytes", "20000");
    write("a.csv", "id,city\n" + "1,Lyon\n".repeat(20_000));
    assertThat(ingest("totalRows=keep").files()).isEqualTo(1);
    assertThat(spark.read().parquet(table).inputFiles()).hasSizeGreaterThan(3);
    assertThat(history("rows")).containsExactly("a.csv,loaded,20000");
  }

  @ParameterizedTest
  @CsvSource({
    "table/_rawfiles/checkpoint/progress-3, 1",
    "table/_rawfiles/checkpoint/sources/0/receipt, 1",
    "table/_rawfiles/staging/, 1",
    "table/_commits/, 1",
    "table/_rawfiles/checkpoint/progress-4, 3"
  })
  void theLedgerAddsUpWhereverARunStops(String fatal, long rows) throws IOException {
    RemoteStore store = new RemoteStore(folder);
    RemoteStore.SETTINGS.forEach(spark.conf()::set);
    table = store.uri("table");
    write("a.csv", "id\n1\n");
    ingest();
    write("b.csv", "id\n2\n3\n");
    store.inject(
        (request, path, position) -> {
          if (request == Request.CREATE && path.startsWith(fatal)) {
            throw new IOException("stopped");
          }
        });
    assertThatThrownBy(this::ingest).hasMessageContaining("stopped");
    store.heal();
    assertThat(loadedRows()).isEqualTo(spark.read().parquet(table).count()).isEqualTo(rows);
    assertThat(ingest().rows()).isEqualTo(3 - rows);
    assertThat(loadedRows()).isEqualTo(spark.read().parquet(table).count()).isEqualTo(3);
  }

  @Test
  void previewsAFolderUnderTheOptionsOfItsIngest() throws IOException {
    write("a.csv", "id,city\nx,<Lyon>\n");
    assertThat(RawFiles.preview(spark, source, Map.of("format", "delta", "schema", "id INT")))
        .contains("a.csv", "&lt;Lyon&gt;", "PERMISSIVE");
  }

  @Test
  void failsWithTheCauseItself() throws IOException {
    write("a.csv", "id\n\"1\n");
    assertThatThrownBy(() -> ingest("schema=id INT")).isInstanceOf(ReadException.class);
    assertThatThrownBy(() -> ingest("format=orc")).hasMessageContaining("parquet, delta or");
    assertThatThrownBy(() -> ingest("reload=a*")).hasMessageContaining("needs the format delta");
    assertThatThrownBy(() -> RawFiles.history(spark, source)).hasMessageContaining("No ingest");
  }

  /** Releases 0.1.0 and 0.2.0 wrote these, from a folder that has since moved. */
  @ParameterizedTest
  @ValueSource(strings = {"v1", "v2"})
  void carriesOnWithTheTablesOfEarlierReleases(String version) throws Exception {
    Path stored = Path.of(RawFilesTest.class.getResource("/ingest-" + version).toURI());
    FileUtils.copyDirectory(stored.toFile(), Path.of(table).toFile());
    for (String id : List.of("a", "b", "c")) {
      Path file = write(id + ".csv", "id\n" + id + "\n");
      Files.setLastModifiedTime(file, FileTime.fromMillis(1_700_000_000_000L));
    }
    assertThat(ingest().rows()).isEqualTo(1);
    assertThat(lines(spark.read().parquet(table))).containsExactlyInAnyOrder("a", "b", "c");
    assertThat(history("rows", "length(sha256)"))
        .containsExactly("a.csv,loaded,null,null", "b.csv,loaded,null,null", "c.csv,loaded,1,64");
    write("c.csv", "id\nc\n");
    assertThat(ingest().files()).isZero();
    write("a.csv", "id\na\n");
    assertThatThrownBy(this::ingest).hasMessageContainingAll("a.csv", "onFileChange");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(Path.of(source, name), text);
  }

  private IngestResult ingest(String... options) throws IOException {
    return RawFiles.ingest(spark, source, table, Settings.of(options));
  }

  private long loadedRows() throws IOException {
    return RawFiles.history(spark, table)
        .where("status = 'loaded'")
        .selectExpr("sum(rows)")
        .first()
        .getLong(0);
  }

  private List<String> history(String... columns) throws IOException {
    String all = "substring_index(file_path, '/', -1);status;" + String.join(";", columns);
    return lines(RawFiles.history(spark, table).selectExpr(all.split(";", -1)));
  }

  private static List<String> lines(Dataset<Row> rows) {
    return rows.collectAsList().stream().map(row -> row.mkString(",")).toList();
  }
}
