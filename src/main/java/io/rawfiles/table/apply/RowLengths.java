package io.rawfiles.table.apply;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which numbers of fields are normal in this file, judging by the rows seen so far. Seeing more
 * rows can only make an uneven row acceptable, never the reverse, and seeing a row twice changes
 * nothing. So every split of a file accepts the same rows.
 */
final class RowLengths {
  /** Only the lines up to this one can show that empty fields beyond the header are usual. */
  static final int COUNTED_LINES = 100_000;

  /** Enough of a set of lines to tell whether it has one besides any given line. */
  private static final class Lines {
    private long first;
    private boolean several;

    void add(long line) {
      first = first == 0 ? line : first;
      several |= line != first;
    }

    boolean hasBesides(long line) {
      return several || (first != 0 && first != line);
    }
  }

  private final Table table;
  private final Columns columns;
  private final Shifts shifts;
  private final int width;

  /** Short records that fit their columns and end in a value. */
  private final Lines trimmed = new Lines();

  /** Lines of one field that may be headings. */
  private final Lines headings = new Lines();

  /** For each column, the records without a value in it. */
  private final Lines[] gaps;

  /** The columns in which at most one record has been seen to lack a value. */
  private final BitSet full = new BitSet();

  private boolean oftenShort;
  private boolean oftenLong;

  // The run of neighbouring lines with one number of fields, up to the line last seen.
  private long lastLine;
  private int lastFields;
  private int run;

  RowLengths(Table table, Shifts shifts, int width) {
    this.table = table;
    this.columns = table.columns();
    this.shifts = shifts;
    this.width = width;
    this.gaps = Stream.generate(Lines::new).limit(width).toArray(Lines[]::new);
    full.set(0, width);
    int[] fields = columns.records().stream().mapToInt(line -> line.row().fieldCount()).toArray();
    long fewer = IntStream.of(fields).filter(count -> count < width).count();
    long more = IntStream.of(fields).filter(count -> count > width).count();
    long even = fields.length - fewer - more;
    oftenShort = fewer > 1 && Bounds.isHalf(fewer, fields.length);
    oftenLong = even < 2 || !Bounds.isNearlyAll(even, fields.length - 1);
    columns.records().forEach(this::see);
    columns.singleCellLines().forEach(this::see);
    if (!table.firstRows().isEmpty() && table.firstRows().get(0).fieldCount() == 1) {
      // Directly below the header, even a single one is a heading.
      headings.several = true;
    }
  }

  /** Whether rows with this many fields are known to be normal in this file. */
  boolean isUsual(int fields) {
    return fields > width
        ? oftenLong
        : oftenShort || trimmed.several || (fields == 1 && headings.several);
  }

  /** Whether the rows seen so far leave no reason to doubt this uneven record. */
  boolean excuse(Line line) {
    long own = line.number();
    int fields = line.row().fieldCount();
    if (isUsual(fields) || fields > width) {
      return isUsual(fields);
    }
    boolean setOff = fields == 1 && line.row().emptyRowsAbove() > table.grid().usualGap();
    if (trimmed.hasBesides(own) || (mayHead(line) && (setOff || headings.hasBesides(own)))) {
      return true;
    }
    long others = columns.records().stream().filter(other -> other.number() != own).count();
    return (others < 2 || !shifts.hasMisfit(line))
        && (others < Bounds.FULL_ROWS
            || full.stream().allMatch(at -> line.at(at) != null || gaps[at].hasBesides(own)));
  }

  /** Returns whether the row may have changed what counts as normal. */
  boolean see(Row row) {
    if (row.fault() != null) {
      return false;
    }
    int fields = row.fieldCount();
    run = row.number() == lastLine + 1 && fields == lastFields ? run + 1 : 1;
    lastLine = row.number();
    lastFields = fields;
    // Excel gives each block of 16 rows the width of its widest.
    if (run >= Bounds.LIST && fields > 1) {
      oftenShort |= fields < width;
      oftenLong |= fields > width && lastLine <= COUNTED_LINES;
    }
    boolean telling = fields < width || lacksAFullColumn(row);
    if (telling) {
      see(table.lineOf(row));
    }
    return telling || fields > width;
  }

  /** Takes in how many of the counted lines are even, and how many longer. */
  void count(long even, long longer) {
    oftenLong |= !Bounds.isNearlyAll(even, even + longer - 1);
  }

  private boolean lacksAFullColumn(Row row) {
    for (int column = full.nextSetBit(0); column >= 0; column = full.nextSetBit(column + 1)) {
      int cell = row.cellAt(column);
      if (cell < 0 || row.isBlank(cell)) {
        return true;
      }
    }
    return false;
  }

  private void see(Line line) {
    int fields = line.row().fieldCount();
    if (!Shifts.isRecord(line) || line.row().fault() != null) {
      return;
    }
    if (mayHead(line)) {
      if (fields < width) {
        headings.add(line.number());
      }
      return;
    }
    if (fields < width && line.last().column() == fields - 1 && !shifts.hasMisfit(line)) {
      trimmed.add(line.number());
    }
    for (int column = full.nextSetBit(0); column >= 0; column = full.nextSetBit(column + 1)) {
      if (line.at(column) == null) {
        gaps[column].add(line.number());
        full.set(column, !gaps[column].several);
      }
    }
  }

  boolean mayHead(Line line) {
    return line.size() == 1 && !columns.of(line.first()).identifies(line.first());
  }
}
