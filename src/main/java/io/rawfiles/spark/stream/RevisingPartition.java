package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Revision;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.session.SharedState;
import java.util.List;

/** A partition without files, whose task applies a revision. */
final class RevisingPartition extends FilePartition {
  private static final long serialVersionUID = 1L;

  private final Revision revision;
  private final SharedState<?> store;

  RevisingPartition(Revision revision, SharedState<?> store) {
    super(List.of());
    this.revision = revision;
    this.store = store;
  }

  @Override
  public Listener begin() {
    revision.apply(store.opener().hadoop());
    return super.begin();
  }
}
