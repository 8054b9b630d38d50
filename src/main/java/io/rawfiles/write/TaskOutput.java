package io.rawfiles.write;

import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The workbooks of one attempt at a task, written one after another. They are left in the staging
 * folder under names of their own, and count only if the driver is handed this attempt's list.
 */
public final class TaskOutput implements Closeable {
  private final WritePlan plan;
  private final FileSystem store;
  private final Configuration hadoop;
  private final int task;
  private final List<String> staged = new ArrayList<>();
  private List<@Nullable String> partition = List.of();
  private @Nullable WorkbookWriter workbook;

  public TaskOutput(WritePlan plan, Configuration hadoop, int task) {
    this.plan = plan;
    this.store = Store.fileSystem(new Path(plan.staging()), hadoop);
    this.hadoop = hadoop;
    this.task = task;
  }

  /**
   * Adds a row. Rows with the same partition values must come together, and within those the rows
   * of each sheet.
   *
   * @param values each a String, Boolean, Number, LocalDate, LocalDateTime, Instant or null
   */
  public void add(
      List<@Nullable String> partitionValues, @Nullable String sheet, @Nullable Object[] values) {
    try {
      WorkbookWriter current = workbook;
      if (current == null || !partitionValues.equals(partition)) {
        stageWorkbook();
        partition = partitionValues;
        current = startWorkbook();
      }
      current.add(sheet, values);
    } catch (IOException e) {
      throw WriteException.storage(plan.options().path(), e);
    } catch (ReadException e) {
      throw plan.options().refuse(e);
    }
  }

  /** Returns a line for each staged file: its name, a space, and its path below the target. */
  public List<String> finish() {
    try {
      // As in Spark, a table without rows still gets one file, for its columns.
      if (workbook == null && plan.partitionColumns().isEmpty()) {
        startWorkbook();
      }
      stageWorkbook();
      return staged;
    } catch (IOException e) {
      throw WriteException.storage(plan.options().path(), e);
    } catch (ReadException e) {
      throw plan.options().refuse(e);
    }
  }

  @Override
  public void close() {
    try {
      IOUtils.close(workbook);
    } catch (IOException e) {
      throw WriteException.storage(plan.options().path(), e);
    }
  }

  private WorkbookWriter startWorkbook() throws IOException {
    workbook = new WorkbookWriter(plan.options(), plan.columns(), plan.earlier(), hadoop);
    return workbook;
  }

  private void stageWorkbook() throws IOException {
    if (workbook == null) {
      return;
    }
    String name = UUID.randomUUID().toString();
    try (OutputStream file =
        new BufferedOutputStream(store.create(new Path(plan.staging(), name)), 1 << 16)) {
      workbook.finish(file);
    }
    close();
    // Spark does not wait for the other tasks of a failed job, or for a speculative attempt.
    if (!store.exists(new Path(plan.staging(), WriteTarget.UNDER_WAY))) {
      store.delete(new Path(plan.staging()), true);
      throw plan.options()
          .refuse(
              "the write has ended, or this executor does not see the driver's files",
              "On a cluster, write to a store that all machines share");
    }
    String part =
        String.format(Locale.ROOT, "part-%05d-%s-c%03d.xlsx", task, plan.id(), staged.size());
    staged.add(name + " " + PartitionFolders.of(plan.partitionColumns(), partition) + part);
  }
}
