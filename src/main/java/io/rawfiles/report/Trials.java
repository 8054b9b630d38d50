package io.rawfiles.report;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.HeaderReader;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.value.RowBatch;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Tries the answers to a question on its file, so that only those which get past it are offered.
 */
public final class Trials {
  private Trials() {}

  /** Takes the answers that do not work out of the question. */
  public static void sift(ReadPlan plan, InputFile input, ReadException question) {
    // An answer for the whole read may change the table's columns, which one file cannot show.
    question.withdraw(fix -> fix.isPerFile() && !getsPast(plan, input, question, fix));
  }

  private static boolean getsPast(ReadPlan plan, InputFile input, ReadException question, Fix fix) {
    try {
      ReadOptions options =
          plan.options().forFile(input.id()).with(fix.and(Option.OPERATION, "read"));
      return getsPast(question, () -> new ReadPlan(options, plan.table(), List.of()), input)
          || getsPast(question, () -> alone(input, options), input);
    } catch (ReadException contradictsTheOptions) {
      return false;
    }
  }

  /** A plan for a table of just this file's columns. */
  public static ReadPlan alone(InputFile input, ReadOptions options) {
    List<String> names = HeaderReader.columnsOf(input, options, TableColumns.NONE);
    TableColumns table =
        HeaderReader.merged(TableColumns.NONE, names == null ? List.of() : names, options);
    return new ReadPlan(options, table, List.of());
  }

  /** A further question is no fault of this answer, unless it is the same one again. */
  private static boolean getsPast(
      ReadException question, Supplier<ReadPlan> planned, InputFile input) {
    try {
      ReadPlan plan = planned.get();
      RowBatch batch = plan.newBatch(0);
      try (FileReader reader = new FileReader(plan, input, TextRange.WHOLE, outcome -> {})) {
        while (reader.next(batch, Long.MAX_VALUE)) {
          if (Objects.equals(reader.outcome().sheet(), question.sheet())
              && batch.rowNumber(batch.rows() - 1) > question.row()) {
            break;
          }
        }
      }
      return true;
    } catch (ReadException next) {
      return next.kind() != ReadException.Kind.OPTION
          && !(next.problem().equals(question.problem())
              && next.row() == question.row()
              && Objects.equals(next.sheet(), question.sheet()));
    }
  }
}
