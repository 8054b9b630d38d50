package io.rawfiles.schema;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Names;
import io.rawfiles.table.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that one table of a file gives its columns, which are numbered as in the sheet. */
public final class Header {
  private static final int ROWS_FOR_FLAGS = 900;

  private final List<Row> rows;
  private final int firstColumn;
  private final int endColumn;
  private final boolean byPosition;
  private final ColumnSpecs listed;

  /** By column; empty where the header is blank. */
  private final String[] names;

  /** The same before repeats were numbered, and their parts if there are several rows. */
  private final String[] written;

  private final List<List<String>> parts;
  private final int ownWidth;

  /** How far reshaping has moved the values that lie past the header. */
  private final int shift;

  private final Set<String> keys = new HashSet<>();
  private final Set<String> repeated = new HashSet<>();
  private BitSet filled = new BitSet();
  private int rowsToSample;
  private long rowsSampled;
  private @Nullable ReadException twice;

  /** From the rows that make up the header, and the merged ranges that join their cells. */
  public Header(List<Row> rows, List<CellRange> merges, int firstColumn, LayoutOptions options) {
    this.rows = rows;
    this.firstColumn = firstColumn;
    this.byPosition = options.byPosition();
    int width = rows.stream().mapToInt(Row::width).max().orElse(0);
    // A line of text has a last field. A row of a sheet goes on with blank cells.
    this.endColumn = !rows.isEmpty() && Places.isText(rows.get(0)) ? width : Integer.MAX_VALUE;
    this.shift = 0;
    this.listed = options.columns().listed();
    this.parts = rows.size() == 1 ? List.of() : JoinedNames.of(rows, merges, width);
    String[] texts =
        rows.size() == 1
            ? JoinedNames.texts(rows.get(0), width)
            : parts.stream().map(JoinedNames::join).toArray(String[]::new);
    ColumnSpecs aliases = options.columns().aliases();
    this.names =
        aliases.isEmpty()
            ? texts
            : aliases.rename(texts, firstColumn, endColumn, this::doubtAliases);
    this.ownWidth = names.length;
    this.written = names.clone();
    renameRepeats();
    // A blank between names is often a column of rare flags, such as "provisional".
    int runs = 0;
    for (int column = 0; column < width; column++) {
      runs += isNamed(column) && (column == 0 || !isNamed(column - 1)) ? 1 : 0;
    }
    rowsToSample = runs > 1 ? ROWS_FOR_FLAGS : Bounds.HEAD_LINES;
  }

  private void doubtAliases(ReadException fault) {
    twice = fault.offer(Fix.set(Option.COLUMN_ALIASES, "{}").when("To use no aliases"));
  }

  private Header(Header file, String[] names, int firstColumn, int ownWidth, int shift) {
    this.rows = file.rows;
    this.firstColumn = firstColumn;
    this.byPosition = file.byPosition;
    this.listed = file.listed;
    this.endColumn = file.endColumn == Integer.MAX_VALUE ? file.endColumn : names.length;
    this.names = names;
    this.written = file.written;
    this.parts = file.parts;
    this.ownWidth = ownWidth;
    this.shift = shift;
    this.rowsToSample = 0;
    Stream.of(names).forEach(name -> keys.add(Names.key(name)));
  }

  /** This header with columns that an option adds, behind all that its sample has shown. */
  public Header with(List<String> added, Option<?> option) {
    int width = Math.max(Math.max(names.length, firstColumn), filled.length());
    String[] all = new String[width + added.size()];
    Arrays.setAll(
        all,
        column ->
            column >= width ? added.get(column - width) : isNamed(column) ? names[column] : "");
    Set<String> taken = new HashSet<>(keys);
    for (String name : added) {
      if (!taken.add(Names.key(name))) {
        throw ReadException.fault(
            "it has a column "
                + ReadException.quote(name)
                + ", which "
                + option.key()
                + " would add too",
            "Give the added column another name");
      }
    }
    Header wider =
        new Header(this, all, firstColumn, isReshaped() ? ownWidth : width, shift + added.size());
    wider.filled.or(filled);
    return wider;
  }

  /** A header of just these columns, in this order, and then those that an option adds. */
  public Header only(int[] columns, List<String> added, Option<?> option) {
    String[] kept = IntStream.of(columns).mapToObj(this::nameOf).toArray(String[]::new);
    int own = (int) IntStream.of(columns).filter(column -> inFile(column) >= 0).count();
    return new Header(this, kept, 0, own, shift + kept.length - names.length).with(added, option);
  }

  /** Makes the first column stand for all that come before the first name. */
  public void joinUnnamed() {
    filled.clear(firstColumn, firstNamed());
    filled.set(firstColumn);
  }

  /** Whether options have added columns. */
  public boolean isReshaped() {
    return ownWidth < names.length;
  }

  /** Where a column stands in the file; negative for one that was added. */
  public int inFile(int column) {
    if (column >= names.length) {
      return column - shift;
    }
    return column < ownWidth ? column : -1;
  }

  /** The name, with a number if a column has it already. */
  public String freeName(String name) {
    return keys.contains(name) ? name + "_" + Names.freeSuffix(name, 2, keys) : name;
  }

  /** The column that an option names, also as {@code normalizeNames} would write it. */
  public int columnOf(String name, Option<?> option) {
    for (UnaryOperator<String> form :
        List.<UnaryOperator<String>>of(Names::key, Names::snakeCase)) {
      String wanted = form.apply(Names.clean(name));
      for (int column = firstColumn; column < names.length; column++) {
        if (!wanted.isEmpty() && form.apply(nameOf(column)).equals(wanted)) {
          return column;
        }
      }
    }
    ColumnSpec spec = listed.named(name);
    int asListed =
        spec == null
            ? -1
            : List.of(listed.rename(names, firstColumn, endColumn, fault -> {}))
                .indexOf(spec.name());
    if (asListed >= 0) {
      return asListed;
    }
    ColumnSpec renamed = listed.answering(Names.clean(name));
    if (renamed != null && List.of(names).contains(renamed.name())) {
      return List.of(names).indexOf(renamed.name());
    }
    if (Names.isGenerated(name)
        && !isNamed(firstColumn + Names.positionOf(name))
        && !isBeyond(firstColumn + Names.positionOf(name))) {
      return firstColumn + Names.positionOf(name);
    }
    List<String> own =
        IntStream.range(firstColumn, names.length)
            .filter(column -> isNamed(column) || column < firstNamed())
            .mapToObj(this::nameOf)
            .toList();
    ReadException fault =
        ReadException.fault(
            "%s names %s, but the columns are %s"
                .formatted(option.key(), ReadException.quote(name), Names.listed(own)),
            "Correct the name, or set columnAliases");
    throw rows.isEmpty() ? fault : Places.atRow(fault, rows.get(0));
  }

  /** A column's name in so many parts: one for each row of the header, and the rest in the last. */
  public List<String> tiersOf(int column, int tiers) {
    List<String> all = new ArrayList<>(Collections.nCopies(tiers, ""));
    if (tiers == 1 || !isNamed(column) || column >= parts.size()) {
      all.set(tiers - 1, isNamed(column) ? written[column] : nameOf(column));
    } else {
      List<String> own = parts.get(column);
      IntStream.range(0, tiers - 1).forEach(tier -> all.set(tier, own.get(tier)));
      all.set(tiers - 1, JoinedNames.join(own.subList(tiers - 1, own.size())));
    }
    return all;
  }

  /** The columns before those that options have added. */
  public int ownWidth() {
    return ownWidth;
  }

  public int firstNamed() {
    int column = 0;
    while (column < names.length && !isNamed(column)) {
      column++;
    }
    return column;
  }

  /** This header under the names that {@code columns} gives. */
  public Header listedAs(ColumnSpecs listed) {
    if (listed.isEmpty()) {
      return this;
    }
    String[] renamed = listed.rename(names, firstColumn, endColumn, fault -> twice = fault);
    check();
    Header header =
        new Header(this, renamed, firstColumn, isReshaped() ? ownWidth : renamed.length, shift);
    header.filled = filled;
    header.repeated.addAll(repeated);
    header.rowsToSample = rowsToSample;
    return header;
  }

  /** Throws what is wrong with the rows, now that they are known to be the header. */
  public void check() {
    if (rows.isEmpty() && twice != null) {
      throw twice;
    }
    for (Row row : rows) {
      ReadException fault = row.fault() == null ? twice : row.fault();
      if (fault != null) {
        throw Places.atRow(fault, row);
      }
    }
  }

  private void renameRepeats() {
    for (String name : names) {
      keys.add(Names.key(name));
    }
    if (keys.size() == names.length) {
      return;
    }
    Map<String, Integer> nextSuffix = new HashMap<>();
    for (int column = 0; column < names.length; column++) {
      String name = names[column];
      Integer suffix = name.isEmpty() ? null : nextSuffix.putIfAbsent(Names.key(name), 2);
      if (suffix != null) {
        repeated.add(Names.key(name));
        int free = Names.freeSuffix(name, suffix, keys);
        names[column] = name + "_" + free;
        keys.add(Names.key(names[column]));
        nextSuffix.put(Names.key(name), free + 1);
      }
    }
  }

  /** Null with {@code header=false}. */
  public @Nullable Row firstRow() {
    return rows.isEmpty() ? null : rows.get(0);
  }

  public List<Row> rows() {
    return rows;
  }

  public int firstColumn() {
    return firstColumn;
  }

  /** The columns from column A to the header's last cell or field. */
  public int width() {
    return names.length;
  }

  public boolean hasRepeats() {
    return !repeated.isEmpty();
  }

  /** Whether the file gives the column a name that another has too. */
  public boolean isRepeated(int column) {
    return column < written.length && repeated.contains(Names.key(written[column]));
  }

  public boolean isNamed(int column) {
    return column < names.length && !names[column].isEmpty();
  }

  /** Whether the column lies past the last field of a text file's header. */
  public boolean isBeyond(int column) {
    return column >= endColumn;
  }

  public String nameOf(int column) {
    if (isNamed(column)) {
      return names[column];
    }
    return freeName(Names.generated(inFile(column) - firstColumn));
  }

  public List<String> named() {
    return Arrays.stream(names).filter(name -> !name.isEmpty()).toList();
  }

  /** Notes which columns a data row uses. Returns false once enough rows have been seen. */
  public boolean sample(Row row) {
    rowsSampled += rowsSampled == 0 ? 1 : 1 + row.emptyRowsAbove();
    if (rowsSampled <= rowsToSample) {
      for (int cell = 0; cell < row.size(); cell++) {
        if (!row.isBlank(cell) && !isBeyond(row.column(cell))) {
          filled.set(row.column(cell));
        }
      }
      if (rows.isEmpty() && row.width() > 0) {
        filled.set(row.width() - 1);
      }
    }
    return rowsSampled < rowsToSample;
  }

  /** Whether values in the first rows can add to {@link #columns()}. */
  public boolean needsSample() {
    return rowsToSample > 0 && endColumn > named().size();
  }

  /** The named columns, and the blank ones in which the sampled rows have a value. */
  public List<String> columns() {
    return present().mapToObj(this::nameOf).toList();
  }

  public IntStream present() {
    BitSet present = (BitSet) filled.clone();
    for (int column = 0; column < names.length; column++) {
      present.set(column, present.get(column) || isNamed(column));
    }
    if (byPosition && !present.isEmpty()) {
      present.set(firstColumn, present.length());
    }
    return present.stream();
  }
}
