package io.rawfiles.read;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.TypeSurvey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one file, or a range of a text file, as batches of the table's rows. */
public final class FileReader implements AutoCloseable {
  private final ReadPlan plan;
  private final InputFile input;
  private final TextRange range;
  private final FileTables tables;

  private @Nullable BatchFiller filler;
  private @Nullable TypeSurvey survey;
  private Consumer<ValueFault> faults = fault -> {};

  /** Each outcome is handed over when it begins, and is complete when the next one does. */
  public FileReader(ReadPlan plan, InputFile input, TextRange range, Consumer<Outcome> outcomes) {
    this.plan = plan;
    this.input = input;
    this.range = range;
    this.tables = new FileTables(input, plan.options(), outcomes);
  }

  /** Reads a file to its end, whatever is wrong with it, and keeps none of its rows. */
  public static List<Outcome> inspect(ReadPlan plan, InputFile input, Consumer<ValueFault> faults) {
    List<Outcome> outcomes = new ArrayList<>();
    try (FileReader reader = new FileReader(plan, input, TextRange.WHOLE, outcomes::add)) {
      reader.faults = faults;
      reader.readDespiteErrors(plan.newBatch(0), () -> {});
    }
    // An archive has no outcome of its own; each member has one.
    outcomes.removeIf(outcome -> outcome.isArchive);
    return outcomes;
  }

  /** Reads to the end, and says each time that the batch has new rows. */
  public void readDespiteErrors(RowBatch batch, Runnable filled) {
    for (boolean more = true; more; ) {
      try {
        more = next(batch, Long.MAX_VALUE);
        if (more) {
          filled.run();
        }
      } catch (ReadException inItsOutcome) {
        // The other sheets may be sound.
      }
    }
  }

  /** Refills the batch with 1 to {@code most} rows of one sheet; false at the end of the file. */
  public boolean next(RowBatch batch, long most) {
    batch.clear();
    while (batch.rows() == 0) {
      OpenTable table = filler == null ? tables.next(plan.index(), range, true) : null;
      try {
        if (table != null) {
          ColumnMatch match = new ColumnMatch(table, plan, input);
          outcome().match = match;
          filler = new BatchFiller(table, match, plan, outcome(), faults, surveyOf(match));
        } else if (filler == null) {
          return false;
        }
        filler = filler.fill(batch, most) ? filler : null;
      } catch (IOException | RuntimeException failure) {
        filler = null;
        batch.clear();
        tables.skipOrThrow(failure);
      }
    }
    outcome().add(batch);
    return true;
  }

  /** Reads to the end, and shows the survey each row that the table would get. */
  public void survey(TypeSurvey types, RowBatch scratch) {
    survey = types;
    while (next(scratch, Long.MAX_VALUE)) {
      // BatchFiller has already passed the rows to the survey.
    }
  }

  private TypeSurvey.@Nullable Intake surveyOf(ColumnMatch match) {
    if (survey == null) {
      return null;
    }
    String sheetName = outcome().sheet();
    return survey
    .new Intake(
        outcome().file() + (sheetName == null ? "" : ", sheet " + ReadException.quote(sheetName)),
        IntStream.range(0, match.width())
            .map(match::targetOf)
            .map(target -> target >= 0 && plan.isInferred(target) ? target : -1),
        match.options().formats(),
        outcome().separator());
  }

  /** The outcome of the table that the last batch came from. */
  public Outcome outcome() {
    return tables.outcome();
  }

  @Override
  public void close() {
    tables.close();
  }
}
