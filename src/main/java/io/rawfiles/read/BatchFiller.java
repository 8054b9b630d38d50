package io.rawfiles.read;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.Observer;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.ValueOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.reshape.Unpivot;
import io.rawfiles.schema.Header;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.TypeSurvey;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves the rows of one table into batches. */
final class BatchFiller {
  private final RowCursor rows;
  private final RowWriter writer;
  private final DerivedColumns derived;
  private final TypeSurvey.@Nullable Intake survey;
  private final boolean keepEmptyRows;

  private final Header header;
  private final Deque<Row> firstRows;

  /** Set for the fast path of unpivot, which applies when every value stays plain text. */
  private final int @Nullable [] turnedSlots;

  private boolean sampling;
  private boolean started;
  private @Nullable Row waiting;
  private long emptyRowsWaiting;

  BatchFiller(
      OpenTable table,
      ColumnMatch match,
      ReadPlan plan,
      Outcome outcome,
      Consumer<ValueFault> faults,
      TypeSurvey.@Nullable Intake survey) {
    ValueOptions values = match.options().values();
    ReadException fault = match.headerFault();
    Observer observer = plan.options().observer();
    boolean strict = values.mode() == ReadOptions.Mode.FAILFAST || plan.table().steady();
    if (fault != null && (strict || observer.wants(Observer.Wish.VALUE_FAULTS))) {
      throw fault;
    } else if (fault != null) {
      outcome.notice(fault.detail());
    } else if (!match.missing().isEmpty() && match.options().columns().listed().isEmpty()) {
      outcome.notice("it lacks " + Names.listed(match.missing()) + ", which will be null");
    }
    // A header that shares no name with the table may be the first record, so it is treated as a
    // row.
    this.firstRows =
        new ArrayDeque<>(fault != null && match.sharesNoName() ? match.header().rows() : List.of());
    this.rows = table.rows();
    this.derived = new DerivedColumns(table, plan, outcome);
    this.survey = survey;
    this.header = match.header();
    this.sampling = observer.isPresent();
    this.writer = new RowWriter(plan, match, outcome, faults, !derived.isEmpty());
    this.keepEmptyRows = values.keepEmptyRows();
    this.turnedSlots =
        rows instanceof Unpivot && survey == null && !derived.needsEachRow()
            ? writer.plainSlots()
            : null;
  }

  /** Adds rows until the batch is full or has {@code most}; returns false when none are left. */
  boolean fill(RowBatch batch, long most) throws IOException {
    boolean more = addRows(batch, most);
    derived.complete(batch);
    return more;
  }

  private boolean addRows(RowBatch batch, long most) throws IOException {
    while (!batch.isFull() && batch.rows() < most) {
      Row row = waiting != null ? waiting : firstRows.isEmpty() ? rows.next() : firstRows.remove();
      if (row == null) {
        return false;
      }
      if (keepEmptyRows && addEmptyRowAbove(row, batch)) {
        continue;
      }
      if (writer.needsEmptyBatch(row) && batch.rows() > 0) {
        waiting = row;
        return true;
      }
      waiting = null;
      // Lets the header list its unnamed columns.
      sampling = sampling && header.sample(row);
      int before = batch.rows();
      writer.write(row, batch);
      if (derived.needsEachRow() && batch.rows() > before) {
        derived.complete(row, batch);
      }
      if (survey != null && batch.rows() > before) {
        survey.add(row);
      }
      if (turnedSlots != null && batch.rows() > before && rows instanceof Unpivot unpivot) {
        unpivot.turnRestInto(batch, turnedSlots, most);
      }
    }
    return true;
  }

  private boolean addEmptyRowAbove(Row row, RowBatch batch) {
    if (waiting == null) {
      emptyRowsWaiting = started ? row.emptyRowsAbove() : 0;
      started = true;
    }
    waiting = emptyRowsWaiting > 0 ? row : null;
    if (waiting != null) {
      batch.keepRow(row.number() - emptyRowsWaiting--);
    }
    return waiting != null;
  }
}
