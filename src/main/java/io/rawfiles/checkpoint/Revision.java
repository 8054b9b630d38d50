package io.rawfiles.checkpoint;

import io.rawfiles.files.StoreErrors;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * How an unfinished batch differs, on a restart, from its record.
 *
 * <p>If the sink committed the batch just before a crash, it skips the second attempt, and the old
 * record is the true one. The driver cannot tell. So a task of the batch applies the revision,
 * which happens exactly when the sink does read the batch again.
 */
public record Revision(
    String location, EntryName revised, LogEntry entry, List<String> missingFiles)
    implements Serializable {
  /** Records the batch as it now is, or fails it for a file that it may not go without. */
  public void apply(Configuration hadoop) {
    if (!missingFiles.isEmpty()) {
      throw StoreErrors.gone(missingFiles.get(0));
    }
    EntryName name = EntryName.unique(revised.kind(), revised.batch(), revised.revision() + 1);
    new JsonFolder(hadoop, location).create(name.text(), entry);
  }
}
