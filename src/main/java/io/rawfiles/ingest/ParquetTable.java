package io.rawfiles.ingest;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.options.ListingOptions;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.DataStreamWriter;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.types.StructType;

/** A folder that Spark's file sink writes. Only Spark reads its log; other readers list it. */
record ParquetTable(Folder folder, StateFolder state, Configuration hadoop) implements TargetTable {
  private static final String LOG = "_spark_metadata";

  @Override
  public boolean exists() throws IOException {
    List<String> names = folder.names();
    return names.contains(LOG) && names.contains(StateFolder.INSIDE_TABLE);
  }

  @Override
  public boolean has(String query, long batch) throws IOException {
    List<String> log = folder.child(LOG).names();
    return log.contains(Long.toString(batch)) || log.contains(batch + ".compact");
  }

  /** A file that was there before this run may be somebody else's, so it is only moved away. */
  @Override
  public void removeUncommitted(boolean ofThisRun) throws IOException {
    if (!exists()) {
      return;
    }
    Set<String> committed =
        FileLister.list(hadoop, List.of(folder.path().toString()), ListingOptions.DEFAULT)
            .files()
            .stream()
            .map(ListedFile::name)
            .collect(Collectors.toSet());
    FileSystem store = folder.store();
    Folder aside = state.folder().child("uncommitted");
    for (String name : folder.names()) {
      if (name.startsWith("part-") && !committed.contains(name)) {
        boolean removed =
            ofThisRun
                ? store.delete(folder.file(name), false)
                : store.mkdirs(aside.path())
                    && store.rename(folder.file(name), aside.file(name + ".uncommitted"));
        if (!removed) {
          throw new IOException("Cannot remove " + folder.child(name) + ", left by a failed run.");
        }
      }
    }
  }

  @Override
  public StreamingQuery start(DataStreamWriter<Row> writer, StructType columns, Run run)
      throws IOException, TimeoutException {
    // The sink would take a new checkpoint's first batches for those that it has, and drop them.
    if (state.begun() == 0 && !folder.child(LOG).names().isEmpty()) {
      throw new IOException(
          "The checkpoint in %s is gone. Restore it, or name a new TABLE."
              .formatted(state.folder()));
    }
    return writer.format("parquet").start(folder.path().toString());
  }
}
