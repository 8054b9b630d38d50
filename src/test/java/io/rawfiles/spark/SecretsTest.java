package io.rawfiles.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.rawfiles.testing.LocalSpark;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.WriterAppender;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every read has a secret in its path, its workbook password and its store's settings. */
class SecretsTest {
  private static final String SECRET = "hunter2";
  private static final String[] OPTIONS = {
    "workbookPassword=" + SECRET, "fs.remote.account.key=" + SECRET, "unknownOption=" + SECRET
  };

  private final StringWriter log = new StringWriter();
  private final Logger root = (Logger) LogManager.getRootLogger();
  private final Appender appender = WriterAppender.newBuilder().setName("t").setTarget(log).build();
  private final Level usualLevel = root.getLevel();
  @TempDir Path folder;
  private StreamJob job;
  private String path;

  @BeforeEach
  void captureTheLog() {
    job = new StreamJob(folder);
    job.store.write("in/a.csv", "id,city\n1,Lyon\n");
    job.store.write("in/b.csv", "id\n2\n");
    job.store.write("in/old/c.csv", "id\n3\n");
    path = job.store.uri("in").replace("://", "://ann:" + SECRET + "@");
    appender.start();
    root.addAppender(appender);
    Configurator.setRootLevel(Level.INFO);
  }

  @AfterEach
  void theLogHoldsNoSecret() {
    Configurator.setRootLevel(usualLevel);
    root.removeAppender(appender);
    assertThat(log.toString()).contains("unknownOption");
    assertNoSecret(log.toString());
  }

  @Test
  void plansAndRows() {
    Dataset<Row> table = load(path).selectExpr("_metadata.file_path", "input_file_name()");
    assertNoSecret(LocalSpark.rows(table) + table.queryExecution().toString());
  }

  @Test
  void messages() {
    assertFailsWithoutSecret(() -> load(path + "/nowhere"));
    Dataset<Row> table = load(path);
    for (Request failing : List.of(Request.READ, Request.OPEN, Request.LIST, Request.STATUS)) {
      job.store.inject(
          (request, key, position) -> {
            if (request == failing) {
              throw new IOException("Access denied: " + path);
            }
          });
      assertFailsWithoutSecret(() -> load(path));
    }
    job.store.heal();
    job.store.write("in/b.csv", "id\n\"\n");
    assertFailsWithoutSecret(table::count);
  }

  @Test
  void streamsAndCheckpoints() throws Exception {
    job.store.write("in/b.csv", "id\n\"\n");
    assertFailsWithoutSecret(() -> job.run(job.reader(OPTIONS).load(path)));
    job.store.write("in/b.csv", "id\n22\n");
    Dataset<Row> rows = job.reader(OPTIONS).load(path);
    StreamingQuery query = job.run(rows);
    assertThat(job.column("id")).containsExactlyInAnyOrder("1", "22");
    assertNoSecret(rows.queryExecution().analyzed() + query.lastProgress().json());
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertNoSecret(Files.readString(file, ISO_8859_1));
      }
    }
  }

  private Dataset<Row> load(String from) {
    return LocalSpark.reader(OPTIONS).options(RemoteStore.SETTINGS).load(from);
  }

  private void assertFailsWithoutSecret(ThrowingCallable read) {
    String trace = ExceptionUtils.getStackTrace(catchThrowable(read));
    assertThat(trace).contains(job.store.uri("in"));
    assertNoSecret(trace);
  }

  private static void assertNoSecret(String text) {
    assertThat(text.lines().filter(line -> line.contains(SECRET))).isEmpty();
  }
}
