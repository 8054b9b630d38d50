package io.rawfiles.read;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Column;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.schema.DerivedValue;
import io.rawfiles.value.RowBatch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills the columns that come from a file's name, a title or a fact about a row. */
final class DerivedColumns {
  private record Varying(DerivedValue value, Function<Row, @Nullable String> text, int slot) {}

  private final List<Varying> varying = new ArrayList<>();
  private final List<Integer> constantSlots = new ArrayList<>();
  private final RowBatch constants;
  private final BitSet texts = new BitSet();

  DerivedColumns(OpenTable table, ReadPlan plan, Outcome outcome) {
    ColumnSpecs listed = table.options().columns().listed();
    List<Column> columns = listed.isEmpty() ? List.of() : plan.table().columns();
    this.constants = RowBatch.ofOneRow(listed.all().size());
    for (int column = 0; column < columns.size(); column++) {
      ColumnSpec spec = listed.named(columns.get(column).name());
      if (spec == null || spec.origin() == Origin.COLUMN) {
        continue;
      }
      DerivedValue value =
          new DerivedValue(spec, columns.get(column).type(), table.options().formats());
      int slot = plan.slotOf(column);
      if (!spec.origin().isPerRow()) {
        texts.set(constantSlots.size(), !plan.isTyped(column));
        writeConstant(spec, value, outcome);
        constantSlots.add(slot);
      } else if (slot != ReadPlan.NO_SLOT) {
        varying.add(new Varying(value, textOf(spec, table), slot));
      }
    }
  }

  private static Function<Row, @Nullable String> textOf(ColumnSpec spec, OpenTable table) {
    if (spec.origin() == Origin.ROLE) {
      return row -> row.role().toString();
    }
    int column = table.header().columnOf(String.valueOf(spec.lookup().of()), Option.COLUMNS);
    return row -> {
      int own = row.originOf(column);
      String fact = own < 0 ? null : table.facts().of(row, own, spec.origin());
      // A text is displayed as it is.
      int cell = fact == null && spec.origin() == Origin.DISPLAYED ? row.cellAt(column) : -1;
      return cell < 0 ? fact : row.text(cell);
    };
  }

  private void writeConstant(ColumnSpec spec, DerivedValue value, Outcome outcome) {
    Row cell = outcome.cells.get(spec.name());
    String text =
        switch (spec.origin()) {
          case SHEET_NAME -> outcome.sheet();
          case TITLE -> outcome.titles.isEmpty() ? null : String.join("\n", outcome.titles);
          case CELL, LABEL -> outcome.cell(spec.name());
          default -> spec.textIn(outcome.file());
        };
    value.write(text, cell == null ? CellKind.TEXT : cell.kind(0), constants, constantSlots.size());
  }

  boolean isEmpty() {
    return varying.isEmpty() && constantSlots.isEmpty();
  }

  boolean needsEachRow() {
    return !varying.isEmpty();
  }

  /** Completes the batch's last row, which was made of this one. */
  void complete(Row row, RowBatch batch) {
    for (Varying column : varying) {
      try {
        int index = batch.index(batch.rows() - 1, column.slot());
        column.value().write(column.text().apply(row), CellKind.TEXT, batch, index);
      } catch (ReadException e) {
        throw Places.atRow(e, row);
      }
    }
  }

  /** Gives all rows of the batch the values that are the same for the whole table. */
  void complete(RowBatch batch) {
    for (int i = 0; i < constantSlots.size(); i++) {
      if (constantSlots.get(i) != ReadPlan.NO_SLOT && !constants.isNull(i)) {
        batch.repeat(constantSlots.get(i), constants, i, texts.get(i));
      }
    }
  }
}
