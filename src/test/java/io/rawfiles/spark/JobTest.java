package io.rawfiles.spark;

import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.Settings;
import java.nio.file.Path;
import org.apache.spark.sql.DataFrameReader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What tests that read a new store's folder {@code in}, in batches and as a stream, share. */
abstract class JobTest {
  StreamJob job;
  RemoteStore store;
  String badFiles;

  @BeforeEach
  void makeJob(@TempDir Path folder) {
    job = new StreamJob(folder);
    store = job.store;
    badFiles = "badFilesPath=" + store.uri("bad");
  }

  DataFrameReader reader(String... options) {
    return job.session.read().format("rawfiles").options(Settings.of(options));
  }
}
