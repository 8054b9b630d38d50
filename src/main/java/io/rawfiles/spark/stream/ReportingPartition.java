package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.checkpoint.SkipNote;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.read.ColumnMatch;
import io.rawfiles.read.Outcome;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.session.SharedState;
import io.rawfiles.survey.FilePart;
import io.rawfiles.text.PathText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A partition whose task tells the checkpoint what became of its files. */
final class ReportingPartition extends FilePartition {
  private static final long serialVersionUID = 1L;

  private final Map<String, SkipNote> skipNotes = new HashMap<>();
  private final @Nullable Receipt receipt;
  private final SharedState<?> store;

  /**
   * @param notesOfBatch by path, the note to leave for each file that may be skipped
   * @param receipt null if no ledger is kept
   */
  ReportingPartition(
      List<FilePart> parts,
      Map<String, SkipNote> notesOfBatch,
      @Nullable Receipt receipt,
      SharedState<?> store) {
    super(parts);
    parts.forEach(part -> skipNotes.computeIfAbsent(part.file().path(), notesOfBatch::get));
    this.receipt = receipt;
    this.store = store;
  }

  @Override
  public Listener begin() {
    Configuration hadoop = store.opener().hadoop();
    List<Receipt.Part> read = new ArrayList<>();
    FilePart last = parts().get(parts().size() - 1);
    return (part, outcomes) -> {
      if (!noteSkip(part, outcomes, hadoop) && receipt != null) {
        read.add(count(part, outcomes));
      }
      if (receipt != null && part.equals(last)) {
        receipt.write(hadoop, read);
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

  private static Receipt.Part count(FilePart part, List<Outcome> outcomes) {
    long rows = 0;
    Map<Count, Long> notRead = new EnumMap<>(Count.class);
    Set<String> columnsLeftOut = new LinkedHashSet<>();
    for (Outcome outcome : outcomes) {
      rows += outcome.rows();
      for (Count count : Count.values()) {
        if (count != Count.FILES_READ && outcome.total(count) > 0) {
          notRead.merge(count, outcome.total(count), Long::sum);
        }
      }
      ColumnMatch match = outcome.match();
      columnsLeftOut.addAll(match == null ? List.of() : match.leftOut());
    }
    return new Receipt.Part(
        PathText.withoutPasswords(part.file().path()),
        part.range().offset(),
        System.currentTimeMillis(),
        rows,
        notRead,
        List.copyOf(columnsLeftOut));
  }
}
