package io.rawfiles.survey;

import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.checkpoint.SkipNote;
import io.rawfiles.files.FileOpener;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What the tasks of one batch tell the file log: which files had gone, and what the others gave.
 *
 * @param skipNotes by path, the note to leave for each file that may be skipped
 * @param receipt null if no ledger is kept
 */
public record TaskNotes(Map<String, SkipNote> skipNotes, @Nullable Receipt receipt)
    implements Serializable {

  /** Only what the task that reads these parts needs. */
  public TaskNotes forParts(List<FilePart> parts) {
    Map<String, SkipNote> own = new HashMap<>();
    parts.forEach(part -> own.computeIfAbsent(part.file().path(), skipNotes::get));
    return new TaskNotes(own, receipt);
  }

  /**
   * Returns what must hear of each part that the task has read to its end.
   *
   * @param opener opens the files, and has the settings of the log's store
   */
  public BiConsumer<FilePart, List<Outcome>> begin(List<FilePart> parts, FileOpener opener) {
    List<Receipt.Part> read = new ArrayList<>();
    FilePart last = parts.get(parts.size() - 1);
    return (part, outcomes) -> {
      if (!noteSkip(part, outcomes, opener.hadoop()) && receipt != null) {
        // The ledger's hash was taken before the read, and must be that of the bytes that were
        // read.
        opener.requireUnchanged(part.file());
        read.add(Receipt.Part.of(part.file(), part.range().offset(), outcomes));
      }
      if (receipt != null && part.equals(last)) {
        receipt.write(opener.hadoop(), read, List.of());
      }
    };
  }

  /**
   * Only a file that had gone before it gave a row can leave its batch. Any other skip fails the
   * batch, and the restart then surveys that file again.
   */
  private boolean noteSkip(FilePart part, List<Outcome> outcomes, Configuration hadoop) {
    for (Outcome outcome : outcomes) {
      if (outcome.status() == Outcome.Status.SKIPPED) {
        ReadException problem = Objects.requireNonNull(outcome.error());
        if (problem.kind() != ReadException.Kind.MISSING
            || outcomes.stream().anyMatch(any -> any.rows() > 0)
            || !part.range().isWhole()) {
          throw problem;
        }
        Objects.requireNonNull(skipNotes.get(part.file().path())).write(hadoop);
        return true;
      }
    }
    return false;
  }
}
