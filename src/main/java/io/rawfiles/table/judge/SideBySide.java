package io.rawfiles.table.judge;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Tells tables that stand beside one another from one table with empty columns between its parts.
 */
public final class SideBySide {
  /**
   * The columns of one table, both inclusive, and the row at which it ends.
   *
   * @param listHead if it is a list under one name, the row of that name; else 0. Read alone, the
   *     list would have the name as its title and its first record as its header
   */
  public record Block(int firstColumn, int lastColumn, long lastRow, long listHead) {
    boolean holds(Cell cell) {
      return cell.column() >= firstColumn && cell.column() <= lastColumn;
    }
  }

  /** Filled columns between two empty ones, both inclusive, and the lines cut down to them. */
  private record Strip(int first, int last, List<Line> lines) {
    long lastRow() {
      return lines.get(lines.size() - 1).number();
    }
  }

  private static final int LAST_ROW = 1 << 20;

  private SideBySide() {}

  /** The tables that share the head's rows, from left to right; one or none if it is alone. */
  public static List<Block> find(Grid grid, Head head) {
    int top = head.titles().size();
    if (!hasRoom(grid, head)) {
      return List.of();
    }
    List<Line> band = new ArrayList<>();
    for (int i = top;
        grid.has(i)
            && (grid.line(i).number() <= head.end()
                || !grid.line(i).apart()
                || band.size() == head.names().size());
        i++) {
      band.add(grid.line(i));
    }
    List<Strip> strips = stripsOf(band);
    boolean lists =
        head.doubt() == null
            && head.end() == band.get(0).number()
            && strips.stream().allMatch(strip -> isNamedList(strip, head.end()))
            && strips.stream().mapToLong(Strip::lastRow).distinct().count() > 1;
    long listHead = lists ? head.end() : 0;
    List<Block> blocks = new ArrayList<>();
    List<Line> left = List.of();
    for (Strip strip : strips) {
      if (blocks.isEmpty() || lists || isOwnTable(strip.lines(), left)) {
        int first = blocks.isEmpty() ? 0 : strip.first();
        blocks.add(new Block(first, strip.last(), strip.lastRow(), listHead));
        left = strip.lines();
      } else {
        Block before = blocks.remove(blocks.size() - 1);
        long lastRow = Math.max(strip.lastRow(), before.lastRow());
        blocks.add(new Block(before.firstColumn(), strip.last(), lastRow, listHead));
        left = cropped(band, before.firstColumn(), strip.last());
      }
    }
    return blocks.size() < 2 ? blocks : extended(blocks, grid, top + band.size(), band.get(0));
  }

  private static List<Strip> stripsOf(List<Line> band) {
    BitSet used = new BitSet();
    band.forEach(line -> line.cells().forEach(cell -> used.set(cell.column())));
    List<Strip> strips = new ArrayList<>();
    for (int first = used.nextSetBit(0);
        first >= 0;
        first = used.nextSetBit(used.nextClearBit(first))) {
      int last = used.nextClearBit(first) - 1;
      strips.add(new Strip(first, last, cropped(band, first, last)));
    }
    return strips;
  }

  /** The tables go on below empty rows, until a line has a value between them. */
  private static List<Block> extended(List<Block> found, Grid grid, int below, Line names) {
    List<Block> blocks = new ArrayList<>(found);
    int end = below;
    for (;
        grid.has(end)
            && !grid.line(end).any(cell -> found.stream().noneMatch(block -> block.holds(cell)));
        end++) {
      Line line = grid.line(end);
      blocks.replaceAll(
          block ->
              line.any(block::holds)
                  ? new Block(
                      block.firstColumn(), block.lastColumn(), line.number(), block.listHead())
                  : block);
    }
    long recent = grid.line(Math.max(0, end - Bounds.SAMPLE)).number();
    // Only one may go on past the rows in view.
    boolean endless =
        !grid.has(end)
            && !grid.isWhole()
            && blocks.stream().filter(block -> block.lastRow() >= recent).count() > 1;
    if (endless) {
      throw tooLong(blocks, names);
    }
    return blocks;
  }

  /** Only one of the tables can be read past the rows in view, so they must be read one by one. */
  private static ReadException tooLong(List<Block> blocks, Line names) {
    ReadException question =
        ReadException.fault(
            "%d tables stand side by side, and are too long to be told apart by tableIndex"
                .formatted(blocks.size()),
            Places.isText(names.row()) ? "Save each in a file of its own" : "");
    for (Block block : Places.isText(names.row()) ? List.<Block>of() : blocks) {
      String range =
          Places.address(names.number(), block.firstColumn())
              + ":"
              + Places.address(LAST_ROW, block.lastColumn());
      question.offer(Fix.set(Option.DATA_ADDRESS, range).when("To read " + range));
    }
    Fix one = Fix.set(Option.LAYOUT, "plain").and(Option.SKIP_ROWS, names.number() - 1);
    return Places.atRow(question.offer(one.when("If it is all one table")), names.row());
  }

  /** Whether the names leave a column out, or the first rows reach well past them. */
  private static boolean hasRoom(Grid grid, Head head) {
    Line names = head.names().get(head.names().size() - 1);
    boolean room = names.last().column() - names.first().column() >= names.size();
    for (int ahead = 0; !room && ahead < Bounds.LIST; ahead++) {
      Row row = grid.peek(ahead);
      room = row != null && row.size() > 0 && row.column(row.size() - 1) > head.lastColumn() + 2;
    }
    return room;
  }

  private static List<Line> cropped(List<Line> band, int first, int last) {
    return band.stream()
        .map(
            line ->
                new Line(
                    line.row(),
                    line.where(cell -> cell.column() >= first && cell.column() <= last),
                    0,
                    false))
        .filter(line -> line.size() > 0)
        .toList();
  }

  /** One name above several columns, and then rows with no gap that each have a text. */
  private static boolean isNamedList(Strip strip, long headerRow) {
    List<Line> lines = strip.lines();
    Line name = lines.get(0);
    return lines.size() > Bounds.SEVERAL
        && name.number() == headerRow
        && name.size() == 1
        && name.first().column() == strip.first()
        && strip.lastRow() - name.number() < lines.size()
        && lines.stream()
            .skip(1)
            .allMatch(line -> line.size() > 1 && line.any(cell -> cell.is(Look.TEXT)));
  }

  /** It has keys and figures under names of its own, in other rows than the table to its left. */
  private static boolean isOwnTable(List<Line> lines, List<Line> left) {
    List<Line> own = lines.stream().dropWhile(line -> line.size() == 1).toList();
    List<Line> other = left.stream().dropWhile(line -> line.size() == 1).toList();
    if (own.size() < Bounds.SEVERAL || other.size() < Bounds.SEVERAL) {
      return false;
    }
    Line names = own.get(0);
    Columns columns = new Columns(own.subList(1, Math.min(own.size(), Bounds.SAMPLE)), false);
    Values keys = columns.at(columns.first());
    Fit fit = new Fit(names, columns);
    Line last = own.get(own.size() - 1);
    boolean solid = Bounds.isNearlyAll(own.size(), last.number() - names.number() + 1);
    long lastLeft =
        other.stream().filter(line -> line.size() > 1).mapToLong(Line::number).max().orElse(0);
    boolean otherRows =
        names.number() != other.get(0).number()
            || (last.number() != lastLeft
                && !Words.mentionsTotal(left.get(left.size() - 1).first().text()));
    return new Evidence()
        .add(Sign.NAMES_BENEATH, fit.namesTheColumns() && !fit.hasFigures())
        .add(
            Sign.OWN_KEYS,
            keys.look() != Look.NUMBER
                && keys.isSaid()
                && columns.isAlwaysFilled(columns.first())
                && names.first().column() == columns.first())
        .add(Sign.OWN_ROWS, solid && otherRows)
        .add(
            Sign.SAME_KEY_NAME,
            names.first().text().equals(other.get(0).first().text()) && !names.first().isTyped())
        .supports(Claim.OPENING);
  }
}
