package io.rawfiles.spark.plan;

import io.rawfiles.spark.session.SharedState;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.TaskNotes;
import java.util.List;

/** A partition whose task tells the file log what became of its files. */
public final class ReportingPartition extends FilePartition {
  private static final long serialVersionUID = 1L;

  private final TaskNotes notes;
  private final SharedState<?> store;

  /** {@code store} has the settings of the store that the log lies in. */
  public ReportingPartition(List<FilePart> parts, TaskNotes notes, SharedState<?> store) {
    super(parts);
    this.notes = notes.forParts(parts);
    this.store = store;
  }

  @Override
  public Listener begin() {
    return notes.begin(parts(), store.opener())::accept;
  }
}
