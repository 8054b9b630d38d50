package io.rawfiles.reshape;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Figure;
import io.rawfiles.text.Json;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the rows that {@code dropRows} names, and the totals that stand above their rows. Both
 * have by now given their values to the headings and to {@code fillDown}.
 */
final class DroppedRows extends RowCursor.Step {
  private final Header header;
  private final DropRules rules;
  private final boolean dropsTotals;
  private final boolean keepsLabels;
  private final ReadListener listener;
  private final Figure figure = new Figure();
  private final BitSet filledByRecords = new BitSet();

  /** By column, the first total with a text in it. */
  private final SortedMap<Integer, Row> filledByTotals = new TreeMap<>();

  DroppedRows(Shaped table, LayoutOptions layout, ReadListener listener) {
    super(table.rows());
    this.header = table.header();
    this.rules = DropRules.of(header, layout.report());
    this.dropsTotals = layout.totalRows().leavesOut();
    this.keepsLabels = !layout.report().headingColumns().isEmpty();
    this.listener = listener;
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (Row row = rows.next(); row != null; row = rows.next()) {
      if (dropsTotals && row.role() == Role.TOTAL) {
        noteLabels(row);
      } else if (rules.test(row)) {
        listener.leftOut(row, Reason.DROP_ROWS);
      } else {
        for (int cell = 0; cell < row.size() && dropsTotals; cell++) {
          if (!filledByRecords.get(row.column(cell)) && !row.isBlank(cell)) {
            filledByRecords.set(row.column(cell));
          }
        }
        return row;
      }
    }
    askAboutLostLabels();
    return null;
  }

  private void noteLabels(Row total) {
    for (int cell = 0; cell < total.size() && !keepsLabels; cell++) {
      if (!filledByTotals.containsKey(total.column(cell))
          && !total.isBlank(cell)
          && (cell == 0
              || !figure.read(total.bytes(), total.start(cell), total.end(cell), false))) {
        filledByTotals.put(total.column(cell), total.copy());
      }
    }
  }

  private void askAboutLostLabels() {
    filledByTotals.keySet().removeIf(filledByRecords::get);
    if (!filledByTotals.isEmpty()) {
      Row first = Objects.requireNonNull(filledByTotals.get(filledByTotals.firstKey()));
      List<String> names = filledByTotals.keySet().stream().map(header::nameOf).toList();
      filledByTotals.clear();
      listener.ask(
          first,
          ReadException.fault(
              "only rows of totals have values in %s, which would be lost with them"
                  .formatted(Names.listed(names)),
              Fix.set(Option.FILL_DOWN, Json.MAPPER.valueToTree(names))
                  .when("To give each record those of its total"),
              Fix.set(Option.TOTAL_ROWS, "keep").when("To keep the totals")));
    }
  }
}
