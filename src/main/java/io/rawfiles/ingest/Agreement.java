package io.rawfiles.ingest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether a table is as its state left it. The table is the truth: a state may have been restored
 * from a backup, and a table rolled back or made anew.
 *
 * @param progress with a killed run's last batch counted, if the table has it
 * @param differences empty if the two agree
 */
record Agreement(Progress progress, List<Difference> differences) {
  /** The end of a sentence that names the repair. */
  static final String REPAIR =
      "load every file again in place of its rows, run once with reload='*' (--reload '*')";

  static Agreement of(TargetTable table, StateFolder state) throws IOException {
    Progress progress = state.progress();
    if (!table.exists()) {
      return new Agreement(progress, List.of());
    }
    String version = table.version();
    if (version != null && version.equals(progress.tableVersion()) && progress.pending() == null) {
      return new Agreement(progress, List.of());
    }
    if (!progress.hasBegun()) {
      return new Agreement(progress, List.of());
    }
    TargetTable.LastCommit last = table.lastCommit(progress.id());
    String mark = last.mark();
    if (mark != null && mark.equals(progress.pending())) {
      return new Agreement(progress.committed(version), List.of());
    } else if (mark == null
        ? progress.finished() == 0 && last.complete()
        : mark.equals(progress.mark())) {
      return new Agreement(progress.at(version), List.of());
    }
    // The marks do not match, so compare the table's rows with the ledger.
    List<Difference> differences =
        new ArrayList<>(table.compare(state.ledger(progress.finished())));
    if (!differences.isEmpty()
        && progress.pending() != null
        && state.hasPlanned(progress.finished() + 1)
        && mark == null
        && table.compare(state.ledger(progress.finished() + 1)).isEmpty()) {
      return new Agreement(progress.committed(version), List.of());
    }
    differences.removeIf(difference -> !last.complete() && !difference.isSurplus());
    return new Agreement(differences.isEmpty() ? progress.at(version) : progress, differences);
  }

  /** How many batches the table has. This writes nothing, and does not fail on a difference. */
  static long committed(TargetTable table, StateFolder state) throws IOException {
    Progress progress = state.progress();
    return (progress.pending() == null ? progress : of(table, state).progress()).finished();
  }

  IOException refusal() {
    boolean surplus = differences.stream().allMatch(Difference::isSurplus);
    return new IOException(
        "TABLE does not match its ledger, as happens when %s. %s. To %s."
            .formatted(
                surplus
                    ? "the state is restored from a backup"
                    : "a table is rolled back, made anew or loses files",
                Difference.listed(differences),
                REPAIR));
  }
}
