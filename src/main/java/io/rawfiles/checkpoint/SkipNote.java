package io.rawfiles.checkpoint;

import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * Takes a file out of its batch when a task finds it gone, so that it arrives if it comes back. The
 * task writes the note, because the sink may commit before the driver hears of the skip.
 */
public record SkipNote(String location, long batch, LoggedFile file) implements Serializable {
  public void write(Configuration hadoop) {
    new JsonFolder(hadoop, location)
        .create(
            EntryName.unique(EntryName.Kind.SKIPPED, batch, 0).text(),
            LogEntry.of(List.of(), List.of(file)));
  }
}
