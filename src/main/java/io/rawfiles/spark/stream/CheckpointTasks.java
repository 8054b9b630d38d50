package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.checkpoint.Revision;
import io.rawfiles.checkpoint.SkipNote;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.model.TextRange;
import io.rawfiles.read.ColumnMatch;
import io.rawfiles.read.Outcome;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.plan.TellsOfOutcomes;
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
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Adds the tasks that write to the checkpoint to those that a scan's own factory knows. */
record CheckpointTasks(PartitionReaderFactory files) implements PartitionReaderFactory {
  /** A partition without rows, whose task applies a revision. */
  record Revising(Revision revision, SharedState<?> store) implements InputPartition {}

  /**
   * A partition whose task tells the checkpoint what became of its files.
   *
   * @param skipNotes by path, the note to leave for each file that it may skip
   * @param receipt null if no ledger is kept
   */
  record Reporting(
      FilePartition files,
      Map<String, SkipNote> skipNotes,
      @Nullable Receipt receipt,
      SharedState<?> store)
      implements InputPartition {
    Reporting {
      Map<String, SkipNote> ofBatch = skipNotes;
      Map<String, SkipNote> own = new HashMap<>();
      files.parts().forEach(part -> own.computeIfAbsent(part.file().path(), ofBatch::get));
      skipNotes = own;
    }

    @Override
    public String[] preferredLocations() {
      return files.preferredLocations();
    }

    private BiConsumer<FilePart, List<Outcome>> newListener() {
      List<Receipt.Part> read = new ArrayList<>();
      FilePart last = files.parts().get(files.parts().size() - 1);
      return (part, outcomes) -> {
        Configuration hadoop = store.opener().hadoop();
        if (!noteSkip(part, outcomes, hadoop) && receipt != null) {
          read.add(count(part, outcomes));
        }
        if (receipt != null && part.equals(last)) {
          receipt.write(hadoop, read);
        }
      };
    }

    /** A file that has given rows cannot be owed. The restart finds out what is wrong with it. */
    private boolean noteSkip(FilePart part, List<Outcome> outcomes, Configuration hadoop) {
      for (Outcome outcome : outcomes) {
        if (outcome.status() == Outcome.Status.SKIPPED) {
          ReadException problem = Objects.requireNonNull(outcome.error());
          if (problem.kind() != ReadException.Kind.MISSING
              || outcomes.stream().anyMatch(any -> any.rows() > 0)
              || !part.range().equals(TextRange.WHOLE)) {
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

  @Override
  public boolean supportColumnarReads(InputPartition partition) {
    return files.supportColumnarReads(partition);
  }

  @Override
  public PartitionReader<ColumnarBatch> createColumnarReader(InputPartition partition) {
    return open(partition, files::createColumnarReader);
  }

  @Override
  public PartitionReader<InternalRow> createReader(InputPartition partition) {
    return open(partition, files::createReader);
  }

  private static <T> PartitionReader<T> open(
      InputPartition partition, Function<InputPartition, PartitionReader<T>> factory) {
    if (partition instanceof Revising task) {
      task.revision().apply(task.store().opener().hadoop());
      return factory.apply(new FilePartition(List.of()));
    }
    if (!(partition instanceof Reporting task)) {
      return factory.apply(partition);
    }
    PartitionReader<T> reader = factory.apply(task.files());
    if (reader instanceof TellsOfOutcomes teller) {
      teller.onFinish(task.newListener());
    }
    return reader;
  }
}
