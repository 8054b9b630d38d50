package io.rawfiles.cli;

import io.rawfiles.ingest.TableFormat;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.iceberg.Table;
import org.apache.iceberg.hadoop.HadoopTables;

/** Does to a Delta or Iceberg table, and to its state, what an administrator may do. */
record Administrator(Loads loads, TableFormat format, Path table, Path state, Path backup) {
  void backUpState() throws IOException {
    replace(backup.toFile(), state.toFile());
  }

  void restoreState() throws IOException {
    replace(state.toFile(), backup.toFile());
  }

  /** A Delta version, or the ID of an Iceberg snapshot. */
  long version() {
    return format == TableFormat.DELTA
        ? loads.session().sql("DESCRIBE HISTORY delta.`%s`".formatted(table)).first().getLong(0)
        : iceberg().currentSnapshot().snapshotId();
  }

  void rollBackTo(long version) {
    if (format == TableFormat.DELTA) {
      loads.session().sql("RESTORE TABLE delta.`%s` TO VERSION AS OF %d".formatted(table, version));
    } else {
      iceberg().manageSnapshots().rollbackTo(version).commit();
    }
  }

  private Table iceberg() {
    return new HadoopTables().load(table.toString());
  }

  private static void replace(File folder, File with) throws IOException {
    FileUtils.deleteDirectory(folder);
    FileUtils.copyDirectory(with, folder);
  }
}
