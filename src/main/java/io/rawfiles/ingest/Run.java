package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions.Sink;
import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Column;
import io.rawfiles.spark.stream.IngestLink;
import io.rawfiles.survey.FolderRequest;
import java.util.Collection;
import java.util.List;

/** What the stream, the table and the report of one run must know of each other. */
final class Run extends IngestLink {
  final FolderRequest request;
  final StateFolder state;
  final Tally tally;

  /** How many batches the table had when the run began. */
  final long committed;

  private final Sink sink;
  private volatile List<String> replaced = List.of();
  private volatile List<Column> columns = List.of();

  Run(FolderRequest request, StateFolder state, Sink sink, Tally tally, long committed) {
    this.request = request;
    this.state = state;
    this.sink = sink;
    this.tally = tally;
    this.committed = committed;
  }

  /** The {@code file_path} values whose rows the running batch replaces. */
  List<String> replaced() {
    return replaced;
  }

  /** The files' columns in the batches that this run has committed; none without any. */
  List<Column> columns() {
    return columns;
  }

  @Override
  public Sink sink() {
    return sink;
  }

  @Override
  public void looked(Intake intake, int unreadFolders) {
    tally.left(intake, unreadFolders);
  }

  @Override
  public void duplicate(ListedFile file, String message) {
    tally.duplicate(file, message, request.options().streaming().skipDuplicates());
  }

  @Override
  public void planned(List<String> replacedByBatch) {
    replaced = replacedByBatch;
  }

  @Override
  public void committed(long batch, List<Column> ofBatch, Collection<Receipt.Part> files) {
    columns = ofBatch;
    tally.add(batch, files);
  }
}
