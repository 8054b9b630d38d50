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
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a row of each cell outside the columns to keep, with its column's name beside its value.
 */
final class Unpivot implements RowCursor {
  private final RowCursor rows;
  private final Header header;
  private final int[] keep;
  private final BitSet kept = new BitSet();
  private final int tiers;
  private final int valueColumn;

  /** By column of the file, its name in each tier; worked out as the columns are met. */
  private final List<Row> names = new ArrayList<>();

  private final Row turned = new Row(Limits.NONE);
  private @Nullable Row source;
  private int keptCells;
  private int column;
  private int cell;

  private Unpivot(Shaped table, int[] keep, int tiers) {
    this.rows = table.rows();
    this.header = table.header();
    this.keep = keep;
    this.tiers = tiers;
    this.valueColumn = keep.length + tiers;
    IntStream.of(keep).forEach(kept::set);
    turned.setOrigins(out -> out < keep.length ? keep[out] : column - 1);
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
          "unpivot has %d names, but the header has %d rows".formatted(tiers, header.rows().size()),
          "Give unpivot one name for each row of the header, or set headerRows");
    }
    if (!header.rows().isEmpty()
        && header.named().size() == IntStream.of(keep).filter(header::isNamed).count()) {
      throw ReadException.fault(
          "unpivot keeps all of " + Names.listed(header.named()) + ", so no row would be left",
          "Leave the columns that are to become rows out of its keep");
    }
    List<String> added =
        Stream.concat(options.names().stream(), Stream.of(options.value())).toList();
    Header turned = header.only(keep).with(added, Option.UNPIVOT);
    return new Shaped(turned, new Unpivot(table, keep, tiers));
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      Row row = source;
      while (row != null && (column < header.width() || cell < row.size())) {
        int at = column < header.width() ? column : row.column(cell);
        column = at + 1;
        boolean filled = cell < row.size() && row.column(cell) == at;
        cell += filled ? 1 : 0;
        // A column with no name gives rows only for its values.
        if (!kept.get(at) && (header.isNamed(at) || (filled && !row.isBlank(cell - 1)))) {
          return turn(row, at, filled ? cell - 1 : -1);
        }
      }
      source = rows.next();
      if (source == null) {
        return null;
      }
      start(source);
      if (source.fault() != null) {
        Row spoilt = source;
        source = null;
        turned.addFrom(spoilt, spoilt.size() - 1, valueColumn);
        return turned;
      }
    }
  }

  private void start(Row row) {
    turned.startAs(row, 0, 0);
    for (int out = 0; out < keep.length; out++) {
      int own = row.cellAt(keep[out]);
      if (own >= 0 && (row.fault() == null || own < row.size() - 1)) {
        turned.addFrom(row, own, out);
      }
    }
    keptCells = turned.size();
    column = 0;
    cell = 0;
  }

  private Row turn(Row row, int at, int value) {
    if (turned.size() < keptCells
        || (keptCells > 0 && turned.column(keptCells - 1) >= keep.length)) {
      // A null value of the last row took a kept cell with it.
      int[] place = {column, cell};
      start(row);
      column = place[0];
      cell = place[1];
    }
    turned.truncate(keptCells);
    Row name = nameOf(at);
    for (int tier = 0; tier < name.size(); tier++) {
      turned.addFrom(name, tier, name.column(tier));
    }
    if (value >= 0) {
      turned.addFrom(row, value, header.isBeyond(at) ? valueColumn + 1 : valueColumn);
    }
    return turned;
  }

  private Row nameOf(int at) {
    while (names.size() <= at) {
      Row name = new Row(Limits.NONE);
      List<String> parts = header.tiersOf(names.size(), tiers);
      for (int tier = 0; tier < tiers; tier++) {
        byte[] text = parts.get(tier).getBytes(UTF_8);
        if (text.length > 0) {
          name.add(keep.length + tier, CellKind.TEXT, text, 0, text.length);
        }
      }
      names.add(name);
    }
    return names.get(at);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
