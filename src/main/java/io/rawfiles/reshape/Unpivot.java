package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.Header;
import io.rawfiles.text.Slice;
import io.rawfiles.value.RowBatch;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a row of each cell outside the columns to keep, with its column's name beside its value.
 *
 * <pre>
 * shop | Jan | Feb        shop | month | sales
 * Kiel | 4   |       to   Kiel | Jan   | 4
 *                         Kiel | Feb   |
 * </pre>
 *
 * It must be the last step, as each row is made by changing the one before.
 */
public final class Unpivot extends RowCursor.Step {
  /** Up to this size the rows of a record can share one copy of its bytes and the names. */
  private static final int SHARED_BYTES = 16 << 10;

  private final Header header;
  private final int[] keep;
  private final BitSet kept = new BitSet();
  private final int tiers;
  private final int valueColumn;

  /** A cell for each tier of each column's name; worked out as the columns are met. */
  private final Row names = new Row(Limits.NONE);

  /** By column, as far as those: whether it gives a row even where a record has no value. */
  private boolean[] alwaysTurns = new boolean[0];

  private final Row turned = new Row(Limits.NONE);
  private Row record = new Row(Limits.NONE);
  private int keptCells;

  /** The record's cells from this one on have no place, and so spoil each of its rows. */
  private int firstStray;

  private int column;
  private int endColumn;
  private int cell;

  private Unpivot(Shaped table, int[] keep, int tiers) {
    super(table.rows());
    this.header = table.header();
    this.keep = keep;
    this.tiers = tiers;
    this.valueColumn = keep.length + tiers;
    IntStream.of(keep).forEach(kept::set);
    turned.setOrigins(
        out -> out < keep.length || out == valueColumn ? header.inFile(sourceOf(out)) : -1);
  }

  static Shaped turn(Shaped table, ReportOptions.Unpivot options) {
    Header header = table.header();
    int[] keep =
        IntStream.concat(
                options.keep().stream().mapToInt(name -> header.columnOf(name, Option.UNPIVOT)),
                IntStream.range(header.ownWidth(), header.width()))
            .distinct()
            .toArray();
    int tiers = options.names().size();
    if (tiers > Math.max(1, header.rows().size())) {
      throw ReadException.fault(
          "unpivot has %d names, but the header has rows for only %d"
              .formatted(tiers, Math.max(1, header.rows().size())),
          "Give unpivot one name for each row of the header, or set headerRows");
    }
    if (!header.rows().isEmpty()
        && header.named().size() == IntStream.of(keep).filter(header::isNamed).count()) {
      throw ReadException.fault(
          "unpivot keeps all of " + Names.listed(header.named()) + ", so no column is left to turn",
          "Leave the columns that are to become rows out of its keep");
    }
    List<String> added =
        Stream.concat(options.names().stream(), Stream.of(options.value())).toList();
    return new Shaped(header.only(keep, added, Option.UNPIVOT), new Unpivot(table, keep, tiers));
  }

  @Override
  public @Nullable Row next() throws IOException {
    if (turnNextColumn()) {
      turned.setEmptyRowsAbove(0);

    } else {
      Row row = rows.next();
      if (row == null) {
        return null;
      }
      start(row);
      // With no column to turn, the record still gives a row, of what is kept.
      if (WiderRow.firstValue(row) < 0 || !turnNextColumn()) {
        column = endColumn;
      }
    }
    for (int stray = firstStray; stray < record.size(); stray++) {
      int past = Math.max(0, record.column(stray) - header.width());
      turned.addFrom(record, stray, valueColumn + 1 + past);
    }
    return turned;
  }

  private void start(Row row) {
    record = row;
    boolean malformed = row.fault() != null;
    firstStray = row.size() - (malformed ? 1 : 0);
    while (firstStray > 0 && header.isBeyond(row.column(firstStray - 1))) {
      firstStray--;
    }
    turned.startAs(row, 0, 0);
    for (int out = 0; out < keep.length; out++) {
      int own = row.cellAt(keep[out]);
      if (own >= 0 && own < firstStray) {
        turned.addFrom(row, own, out);
      }
    }
    keptCells = turned.size();
    column = header.firstColumn();
    endColumn = malformed ? row.column(row.size() - 1) : Math.max(header.width(), row.width());
    cell = 0;
    nameColumns();
  }

  private boolean turnNextColumn() {
    int at = nextColumn();
    if (at < 0) {
      return false;
    }
    turned.truncate(keptCells);
    for (int tier = 0, name = at * tiers; tier < tiers; tier++, name++) {
      if (names.end(name) > names.start(name)) {
        turned.addFrom(names, name, keep.length + tier);
      }
    }
    if (isFilled(at)) {
      turned.addFrom(record, cell, valueColumn);
    }
    return true;
  }

  /**
   * Adds the record's next rows to a batch of text whose last row is the one just returned. Making
   * each a {@link Row} first takes a third longer.
   *
   * @param slots by column of a row, negative for those that are not wanted
   */
  public void turnRestInto(RowBatch batch, int[] slots, long most) {
    if (firstStray < record.size() || record.spanLength() + names.spanLength() > SHARED_BYTES) {
      return;
    }
    int recordShift =
        batch.addBytes(record.bytes(), record.spanStart(), record.spanEnd()) - record.spanStart();
    int namesShift = batch.addBytes(names.bytes(), 0, names.spanEnd());
    long[] values = batch.values();
    int width = batch.index(1, 0);
    for (int at; !batch.isFull() && batch.rows() < most && (at = nextColumn()) >= 0; ) {
      int base = batch.index(batch.rows(), 0);
      for (int out = 0; out <= valueColumn; out++) {
        int slot = slots[out];
        if (slot < 0) {
          continue;
        }
        if (out < keep.length) {
          values[base + slot] = values[base - width + slot];
        } else if (out < valueColumn) {
          long name = names.slices()[at * tiers + out - keep.length];
          values[base + slot] =
              Slice.length(name) > 0 ? Slice.moved(name, namesShift) : RowBatch.UNSET;
        } else if (isFilled(at)) {
          values[base + slot] = Slice.moved(record.slices()[cell], recordShift);
        }
      }
      batch.keepRow(record.number());
    }
  }

  /** Moves on to the record's next column that gives a row; negative if there is none. */
  private int nextColumn() {
    while (column < endColumn) {
      int at = column++;
      while (cell < firstStray && record.column(cell) < at) {
        cell++;
      }
      if (alwaysTurns[at] || (isFilled(at) && !kept.get(at) && !record.isBlank(cell))) {
        return at;
      }
    }
    return -1;
  }

  private boolean isFilled(int at) {
    return cell < firstStray && record.column(cell) == at;
  }

  private int sourceOf(int out) {
    return out < keep.length ? keep[out] : column - 1;
  }

  private void nameColumns() {
    int known = alwaysTurns.length;
    if (known < endColumn) {
      alwaysTurns = Arrays.copyOf(alwaysTurns, endColumn);
    }
    for (int at = known; at < endColumn; at++) {
      alwaysTurns[at] = !kept.get(at) && (header.isNamed(at) || header.rows().isEmpty());
      for (String part :
          kept.get(at) ? Collections.nCopies(tiers, "") : header.tiersOf(at, tiers)) {
        byte[] text = part.getBytes(UTF_8);
        names.add(names.size(), CellKind.TEXT, text, 0, text.length);
      }
    }
  }
}
