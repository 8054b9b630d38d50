package io.rawfiles.reshape;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.apply.Table;
import java.io.IOException;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** A table's names and rows, as one step hands them to the next. */
public record Shaped(Header header, RowCursor rows) {
  /**
   * Applies the steps that the options ask for, in their order. With none, nothing changes.
   *
   * @param lastRowUnder gives the last of the rows that a total stands above, or 0
   * @param cleaning trims values and makes nulls: after indentation and empty cells have been seen,
   *     and before names become values
   */
  public Shaped reshaped(
      Table table,
      LayoutOptions layout,
      LongUnaryOperator lastRowUnder,
      UnaryOperator<RowCursor> cleaning,
      ReadListener listener)
      throws IOException {
    ReportOptions options = layout.report();
    boolean dropsTotals = layout.totalRows().leavesOut();
    Shaped shaped = this;
    if (options.titleColumn() != null) {
      shaped = TitleColumn.add(shaped.sampled(), options.titleColumn(), table.head().title());
    }
    if (!options.headingColumns().isEmpty()) {
      shaped =
          Headings.lift(
              shaped.sampled(), table, options.headingColumns(), dropsTotals, lastRowUnder);
    }
    if (!options.fillDown().isEmpty()) {
      shaped = FillDown.fill(shaped, options.fillDown());
    }
    shaped = new Shaped(shaped.header(), cleaning.apply(shaped.rows()));
    if (dropsTotals || !options.dropRows().isEmpty()) {
      shaped = new Shaped(shaped.header(), new DroppedRows(shaped, layout, listener));
    }
    if (options.unpivot() != null) {
      shaped = Unpivot.turn(shaped, options.unpivot());
    }
    return shaped;
  }

  /** Added columns follow the table's own, so those that only their values reveal must be known. */
  private Shaped sampled() throws IOException {
    Lookahead ahead = new Lookahead(rows);
    boolean sampling = header.needsSample();
    for (int i = 0; sampling; i++) {
      Row row = ahead.peek(i);
      sampling = row != null && header.sample(row);
    }
    return new Shaped(header, ahead);
  }
}
