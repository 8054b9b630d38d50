package io.rawfiles.report;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.read.FileTables;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.OpenTable;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ReadPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table of a file as the layout finds it, whether or not its columns fit those of the others.
 *
 * @param columns null if the reading did not get that far
 * @param failure what ended the reading; a question of layout does not
 */
record FoundTable(
    Outcome outcome, @Nullable List<String> columns, @Nullable ReadException failure) {

  /** Reads a file to its end, whatever is wrong with it. A preview also gets the given rows. */
  static List<FoundTable> allOf(ReadPlan plan, InputFile input, Set<Long> shown) {
    List<Outcome> outcomes = new ArrayList<>();
    Map<Outcome, List<String>> columns = new HashMap<>();
    Map<Outcome, ReadException> failures = new HashMap<>();
    try (FileTables tables = new FileTables(input, plan.options(), outcomes::add)) {
      for (boolean more = true; more; ) {
        try {
          OpenTable table = tables.next(plan.index(), TextRange.WHOLE, true);
          more = table != null;
          if (table != null) {
            columns.put(tables.outcome(), readThrough(table, tables, shown));
          }
        } catch (ReadException failure) {
          failures.put(tables.outcome(), failure);
        }
      }
    }
    return outcomes.stream()
        .map(outcome -> new FoundTable(outcome, columns.get(outcome), failures.get(outcome)))
        .toList();
  }

  /** Returns the table's columns, of which the unnamed ones show only in its rows. */
  private static List<String> readThrough(OpenTable table, FileTables tables, Set<Long> shown) {
    try {
      boolean sampling = true;
      for (Row row = table.rows().next(); row != null; row = table.rows().next()) {
        if (shown.contains(row.number()) && !table.header().isReshaped()) {
          tables.outcome().show(row);
        }
        sampling = sampling && table.header().sample(row);
      }
    } catch (IOException | RuntimeException failure) {
      tables.skipOrThrow(failure);
    }
    return table.header().columns();
  }
}
