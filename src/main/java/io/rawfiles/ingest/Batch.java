package io.rawfiles.ingest;

import io.rawfiles.checkpoint.IntakeOptions;
import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.ingest.folder.RunLock;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.TaskNotes;
import java.util.List;
import java.util.Objects;

/**
 * One batch that a table is to commit.
 *
 * @param number counts from 1
 * @param mark a unique text that is stored with the commit, so that a later run can find it
 * @param replaced the {@code file_path} values whose rows must leave the table as these enter
 */
record Batch(
    Run run,
    long number,
    String mark,
    List<List<FilePart>> partitions,
    TaskNotes notes,
    List<String> replaced) {

  /**
   * What all batches of a run share.
   *
   * @param committed how many batches the table had when the run began
   * @param differences where the table and the ledger disagreed, which this run puts right
   */
  record Run(
      FolderRequest request,
      Shape shape,
      StateFolder state,
      IntakeOptions.Sink sink,
      RunLock lock,
      long committed,
      List<Difference> differences) {

    boolean repairs() {
      return !differences.isEmpty();
    }

    String sourceColumn() {
      return Objects.requireNonNull(request.options().sourceColumn());
    }

    List<Ledger.FileVersion> ledger() {
      return Ledger.read(request.hadoop(), state.log(), committed);
    }
  }
}
