package io.rawfiles.read;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Row;
import io.rawfiles.options.Observer;
import io.rawfiles.options.ReadOptions.Mode;
import io.rawfiles.text.Slice;
import io.rawfiles.value.Misfit;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.ValueParser;
import io.rawfiles.value.written.CellText;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Puts each cell of a row in its place in a batch, and applies the mode to those that have none.
 */
final class RowWriter {
  private static final int UNUSED = -1;
  private static final int NEEDS_CARE = -2;
  private static final int LONG_ROW_BYTES = 1 << 20;

  private final ReadPlan plan;
  private final ColumnMatch match;
  private final Outcome outcome;
  private final Consumer<ValueFault> faults;
  private final BitSet reported = new BitSet();
  private final Mode mode;

  /** By column of the file: the slot for text that goes in as it is, or one of the constants. */
  private final int[] textSlots;

  private final @Nullable ValueParser[] parsers;
  private final CellText text = new CellText();
  private final boolean mayBorrow;
  private final boolean takesText;
  private final boolean takesNothing;
  private final boolean limitsText;

  private final StringBuilder rescued = new StringBuilder();

  /** {@code addsText} says that the caller adds text of its own to the rows. */
  RowWriter(
      ReadPlan plan,
      ColumnMatch match,
      Outcome outcome,
      Consumer<ValueFault> faults,
      boolean addsText) {
    this.mayBorrow = !addsText && plan.rescuedSlot() == ReadPlan.NO_SLOT;
    this.plan = plan;
    this.match = match;
    this.outcome = outcome;
    this.faults = faults;
    this.mode = match.options().values().mode();
    this.textSlots = new int[match.width()];
    this.parsers = new ValueParser[match.width()];
    boolean anyText = false;
    for (int column = 0; column < textSlots.length; column++) {
      int target = match.targetOf(column);
      if (target < 0) {
        textSlots[column] = target == ColumnMatch.LEFT_OUT ? UNUSED : NEEDS_CARE;
      } else if (plan.isTyped(target)) {
        textSlots[column] = NEEDS_CARE;
        parsers[column] =
            ValueParser.of(
                match.options().columns().listed().named(columnAt(target).name()),
                columnAt(target).type(),
                match.options().formats(),
                plan.isInferred(target),
                outcome.separator());
      } else {
        textSlots[column] = plan.slotOf(target) == ReadPlan.NO_SLOT ? UNUSED : plan.slotOf(target);
        anyText |= textSlots[column] != UNUSED;
      }
    }
    this.takesText = anyText;
    this.takesNothing = Arrays.stream(textSlots).allMatch(slot -> slot == UNUSED);
    this.limitsText =
        plan.table().columns().stream().anyMatch(column -> column.type().length() > 0);
  }

  /**
   * By column, its slot or a negative number; null if any value needs more than to be put there.
   */
  int @Nullable [] plainSlots() {
    return limitsText || ArrayUtils.contains(textSlots, NEEDS_CARE) ? null : textSlots;
  }

  /** A long row is not copied, so it must be alone in its batch. Rescued text would join it. */
  boolean needsEmptyBatch(Row row) {
    return row.spanLength() >= LONG_ROW_BYTES && mayBorrow;
  }

  void write(Row row, RowBatch batch) {
    // A count, or a pass that only checks the file.
    if (takesNothing && !limitsText && row.width() <= textSlots.length && row.fault() == null) {
      batch.keepRow(row.number());
      return;
    }
    int firstByte = 0;
    int shift = 0;
    if (needsEmptyBatch(row)) {
      batch.borrow(row.bytes());
    } else {
      int spanStart = row.spanStart();
      firstByte = batch.addBytes(row.bytes(), spanStart, takesText ? row.spanEnd() : spanStart);
      shift = firstByte - spanStart;
    }
    int base = batch.index(batch.rows(), 0);
    ReadException malformed = row.fault();
    int cells = malformed == null ? row.size() : row.size() - 1;
    for (int cell = writeText(row, cells, shift, batch.values(), base); cell < cells; cell++) {
      int column = row.column(cell);
      if ((column >= textSlots.length || textSlots[column] == NEEDS_CARE)
          && row.end(cell) > row.start(cell)) {
        writeWithCare(row, cell, batch, base);
      }
    }
    if (limitsText) {
      checkLengths(row, cells, batch.values(), base);
    }
    if (malformed != null) {
      reject(row, cells, () -> malformed);
    }
    if (rescued.isEmpty()) {
      batch.keepRow(row.number());
    } else {
      finishFaulty(row, batch, firstByte);
    }
  }

  /** Places the text that goes in as it is, and returns the first cell that needs care. */
  private int writeText(Row row, int cells, int shift, long[] values, int base) {
    int[] columns = row.columns();
    long[] slices = row.slices();
    int firstForCare = cells;
    for (int cell = cells - 1; cell >= 0; cell--) {
      int slot = columns[cell] < textSlots.length ? textSlots[columns[cell]] : NEEDS_CARE;
      if (slot >= 0) {
        values[base + slot] = Slice.moved(slices[cell], shift);
      } else if (slot == NEEDS_CARE) {
        firstForCare = cell;
      }
    }
    return firstForCare;
  }

  private void writeWithCare(Row row, int cell, RowBatch batch, int base) {
    int column = row.column(cell);
    int target = match.targetOf(column);
    ValueParser parser = target < 0 ? null : parsers[column];
    if (parser != null) {
      if (text.moveTo(row, cell) && !parser.parse(text, batch, base + plan.slotOf(target))) {
        reject(row, cell, () -> unfit(row, cell, target, parser.advice(), parser.widerType()));
      }
    } else if (target == ColumnMatch.FROM_FOLDER
        ? !match.agreesWithFolder(row, cell)
        : target != ColumnMatch.LEFT_OUT
            && (!row.isBlank(cell) || match.header().isNamed(column))) {
      reject(row, cell, () -> match.noPlace(row, cell));
    }
  }

  /** The text is in its place by now, and is taken out again if it is too long. */
  private void checkLengths(Row row, int cells, long[] values, int base) {
    for (int cell = 0; cell < cells; cell++) {
      int target = match.targetOf(row.column(cell));
      int length = target < 0 ? 0 : columnAt(target).type().length();
      if (length > 0
          && row.end(cell) - row.start(cell) > length
          && !columnAt(target).type().hasRoomFor(row.text(cell))) {
        int tooLong = cell;
        reject(
            row,
            cell,
            () -> unfit(row, tooLong, target, "Give the column a longer type", ColumnType.STRING));
        if (plan.slotOf(target) != ReadPlan.NO_SLOT) {
          values[base + plan.slotOf(target)] = RowBatch.UNSET;
        }
      }
    }
  }

  private void reject(Row row, int cell, Supplier<ReadException> fault) {
    if (mode == Mode.FAILFAST) {
      throw Places.atCell(fault.get(), row, cell);
    }
    String name = match.nameOf(row.column(cell));
    if (plan.options().observer().wants(Observer.Wish.VALUE_FAULTS)) {
      report(row, cell, name, fault);
    }
    JsonStringEncoder json = JsonStringEncoder.getInstance();
    json.quoteAsString(name, rescued.append(rescued.isEmpty() ? "{\"" : ",\""));
    json.quoteAsString(row.text(cell), rescued.append("\":\""));
    rescued.append('"');
  }

  private void report(Row row, int cell, String name, Supplier<ReadException> fault) {
    int column = row.column(cell);
    int target = match.targetOf(column);
    boolean malformed = row.fault() != null && cell == row.size() - 1;
    String cause;
    if (!malformed && target >= 0) {
      cause = ValueFault.misfit(columnAt(target).type());
    } else if (malformed || target == ColumnMatch.FROM_FOLDER || !match.header().isNamed(column)) {
      cause = fault.get().problem();
    } else if (reported.get(column)) {
      return;
    } else {
      // An unknown column is reported once, which leaves room for the file's other faults.
      reported.set(column);
      cause = "the table has no such column";
    }
    faults.accept(
        new ValueFault(outcome, row.number(), malformed ? null : name, row.text(cell), cause));
  }

  private void finishFaulty(Row row, RowBatch batch, int firstByte) {
    if (mode == Mode.DROPMALFORMED) {
      batch.dropRow(firstByte);
      outcome.leftOut(row, Reason.MALFORMED);
    } else {
      if (plan.rescuedSlot() != ReadPlan.NO_SLOT) {
        int index = batch.index(batch.rows(), plan.rescuedSlot());
        batch.setText(index, rescued.append('}').toString());
      }
      batch.keepRow(row.number());
      outcome.count(ReadListener.Count.ROWS_RESCUED);
    }
    rescued.setLength(0);
  }

  private Column columnAt(int target) {
    return plan.table().columns().get(target);
  }

  private ReadException unfit(Row row, int cell, int target, String advice, ColumnType wider) {
    ReadException fault =
        Misfit.fault(columnAt(target), plan.isInferred(target), row, cell, advice, match.options());
    if (plan.options().streaming().schemaLocation() != null
        && target >= plan.table().stated()
        && plan.options().columns().listed().isEmpty()) {
      fault.offer(
          plan.options()
              .values()
              .hinting(List.of(columnAt(target).name()), wider)
              .when(
                  "To change the type in a table, run ingest once with reload='*' (--reload '*')"
                      + " and, in that run"));
    }
    return fault.offer(ColumnMatch.LENIENT_MODES.toArray(Fix[]::new));
  }
}
