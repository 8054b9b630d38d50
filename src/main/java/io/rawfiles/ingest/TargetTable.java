package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Ledger;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table that a run adds to. It takes each batch whole, and remembers the batch's mark. */
interface TargetTable {
  /**
   * The last commit of one state that is still in effect.
   *
   * @param mark null if the table's history shows none
   * @param complete false if the history has been trimmed, so a commit may have been lost from it
   */
  record LastCommit(@Nullable String mark, boolean complete) {}

  boolean exists() throws IOException;

  /**
   * A text that changes whenever the table does; null if only Spark could tell. While it stays the
   * same, the table need not be asked anything else.
   */
  @Nullable String version() throws IOException;

  LastCommit lastCommit(String stateId) throws IOException;

  /** Counts the table's rows, and compares them with the ledger's lines. */
  List<Difference> compare(List<Ledger.FileVersion> ledger) throws IOException;

  /**
   * Refuses a table that has lost a data file. A Parquet table shows that in {@link #lastCommit}.
   */
  default void requireItsFiles() throws IOException {}

  /** Takes the data files that are gone off the table's list, in a commit with this mark. */
  default void dropLostFiles(String mark) throws IOException {}

  /** Finishes or removes what a killed run left. It runs under the lock. */
  default void tidy() throws IOException {}

  /** Refuses column names that would make the table unreadable. */
  default void requireUsable(List<String> newColumns) throws IOException {}

  /** On a new state's first run, refuses a table that an earlier state has already loaded. */
  default void requireNewTo(Batch.Run run) throws IOException {}

  /** Returns the names of the columns that an existing table has gained. */
  List<String> commit(Batch batch) throws IOException;

  /** Runs after the last batch, also if there was none. */
  default void finish(Batch.Run run) throws IOException {}
}
