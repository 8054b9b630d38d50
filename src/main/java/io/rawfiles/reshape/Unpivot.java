package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ReportOptions;
import io.rawfiles.schema.Header;
import io.rawfiles.schema.Names;
import java.io.IOException;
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
final class Unpivot extends RowCursor.Step {
  /** Up to this size the rows of a record share one copy of its bytes and the names. */
  private static final int SHARED_BYTES = 16 << 10;

  private final Header header;
  private final int[] keep;
  private final BitSet kept = new BitSet();
  private final int tiers;
  private final int valueColumn;

  /** A cell for each tier of each column's name; worked out as the columns are met. */
  private final Row names = new Row(Limits.NONE);

  private final Row turned = new Row(Limits.NONE);
  private Row record = new Row(Limits.NONE);
  private int keptCells;
  private boolean shares;
  private int recordShift;
  private int namesShift;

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
      if (shares) {
        turned.repeatBytes();
      }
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
      add(record, stray, recordShift, valueColumn + 1 + past);
    }
    return turned;
  }

  private void start(Row row) {
    record = row;
    boolean spoilt = row.fault() != null;
    firstStray = row.size() - (spoilt ? 1 : 0);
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
    endColumn = spoilt ? row.column(row.size() - 1) : Math.max(header.width(), row.width());
    cell = 0;
    nameColumns();
    shares = row.spanLength() + names.spanLength() <= SHARED_BYTES;
    if (shares) {
      recordShift = turned.addBytesOf(row);
      namesShift = turned.addBytesOf(names);
    }
  }

  private void add(Row source, int own, int shift, int out) {
    if (shares) {
      turned.addMoved(source, own, shift, out);
    } else {
      turned.addFrom(source, own, out);
    }
  }

  private boolean turnNextColumn() {
    while (column < endColumn) {
      int at = column++;
      while (cell < firstStray && record.column(cell) < at) {
        cell++;
      }
      boolean filled = cell < firstStray && record.column(cell) == at;
      // Where the header leaves a column without a name, only its values give rows.
      boolean wanted =
          header.isNamed(at) || header.rows().isEmpty() || (filled && !record.isBlank(cell));
      if (wanted && !kept.get(at)) {
        if (shares) {
          turned.setSize(keptCells);
        } else {
          turned.truncate(keptCells);
        }
        for (int tier = 0, name = at * tiers; tier < tiers; tier++, name++) {
          if (names.end(name) > names.start(name)) {
            add(names, name, namesShift, keep.length + tier);
          }
        }
        if (filled) {
          add(record, cell, recordShift, valueColumn);
        }
        return true;
      }
    }
    return false;
  }

  private int sourceOf(int out) {
    return out < keep.length ? keep[out] : column - 1;
  }

  private void nameColumns() {
    while (names.size() < endColumn * tiers) {
      int at = names.size() / tiers;
      for (String part :
          kept.get(at) ? Collections.nCopies(tiers, "") : header.tiersOf(at, tiers)) {
        byte[] text = part.getBytes(UTF_8);
        names.add(names.size(), CellKind.TEXT, text, 0, text.length);
      }
    }
  }
}
