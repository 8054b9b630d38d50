package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Measures the lines at the top of a table, each alone and several as one header. */
final class HeadSigns {
  private final Grid grid;
  private final Core core;
  private final Columns columns;
  private final List<Integer> filled;
  private final boolean headerGiven;

  HeadSigns(Grid grid, Core core, boolean headerGiven) {
    this.grid = grid;
    this.core = core;
    this.columns = core.columns();
    this.headerGiven = headerGiven;
    this.filled =
        columns.records().isEmpty()
            ? grid.line(core.anchor()).cells().stream().map(Cell::column).toList()
            : columns.filled();
  }

  Evidence of(int index) {
    Line line = grid.line(index);
    Fit fit = new Fit(line, columns);
    Evidence signs = fit.signs();
    boolean lone = line.size() == 1 && Math.max(filled.size(), grid.line(core.anchor()).size()) > 1;
    boolean left = line.first().column() <= columns.key();
    Line below = grid.has(index + 1) ? grid.line(index + 1) : null;
    boolean outdone =
        below != null
            && left
            && below.size() > line.size() + 1
            && !columns.isKeyless(below)
            && new Fit(below, columns).namesTheColumns();
    boolean full = isFull(line) && !outdone;
    boolean prose =
        line.isCutSentence() || (line.size() == 1 && columns.of(line.first()).dwarfs(line.first()));
    boolean adjoins = line.last().column() - line.first().column() < line.size();
    signs
        .add(Sign.LONE, lone)
        .add(Sign.LONE_AT_LEFT, lone && left)
        .add(Sign.SEVERAL_CELLS, line.size() > 1)
        .add(Sign.FULL, !full ? 0 : lone ? 1 : 2, 2)
        .add(Sign.SPARSE, left && !lone && !Bounds.isHalf(line.size() - 1, filled.size()))
        .add(Sign.SPREAD, !lone && !full && !(left && adjoins))
        .add(Sign.RUNS_ON, !lone && !full && left && adjoins)
        .add(
            Sign.AT_BOTH_ENDS,
            left && !adjoins && line.size() == 2 && line.last().column() == columns.last())
        .add(
            Sign.OUTSIDE,
            line.last().column()
                > Math.max(columns.last(), grid.line(core.anchor()).last().column()))
        .add(Sign.REMARK, isRemark(line))
        .add(Sign.TAGS, line.isRule() || isTagged(line))
        .add(
            Sign.PAIR,
            line.size() == 2
                && index < core.anchor()
                && core.anchor() > 2
                && columns.contrasts(line.first()))
        .add(
            Sign.COMMENT,
            line.isComment() && (prose || !full || (line.size() == 1 && line.first().words() > 1)))
        .add(Sign.PROSE, prose && line.size() == 1)
        .add(
            Sign.UNFINISHED,
            line.size() > 1
                && line.any(cell -> cell.is(Look.TEXT) && Words.isUnfinished(cell.text())))
        .add(Sign.FROZEN, line.number() <= grid.hints().frozenRows().getAsLong())
        .add(
            Sign.MERGED,
            lone
                && !left
                && index < core.anchor()
                && isMergedOverColumns(line, grid.line(index + 1)))
        .add(Sign.DECLARED, line.size() > 1 && !fit.isRecord() && grid.hints().declares(line))
        .add(Sign.KNOWN, index == core.known());
    addNeighbours(signs, index, fit);
    return signs;
  }

  /** The signs that a line has from those above and below it. */
  private void addNeighbours(Evidence signs, int index, Fit fit) {
    Line line = grid.line(index);
    Line above = index == 0 ? null : grid.line(index - 1);
    Line below = grid.has(index + 1) ? grid.line(index + 1) : null;
    boolean lone = signs.has(Sign.LONE);
    boolean left = line.first().column() <= columns.key();
    boolean gapBelow = below != null && below.apart();
    boolean belowNames =
        above != null
            && !above.hasKeys()
            && !above.isComment()
            && (above.size() > 1 || isFull(above));
    if (headerGiven && !belowNames) {
      signs.remove(Sign.FIGURES, Sign.IDENTIFIED);
    }
    if (lone && index > core.anchor() && hasLikeSingleCell(line)) {
      signs.remove(Sign.KEYLESS, Sign.A_NAME);
    }
    signs
        .add(
            Sign.NO_RECORDS,
            below == null && index > 0 && !line.apart() && line.size() < Bounds.SEVERAL)
        .add(
            Sign.NAMES_BELOW_GAP,
            index == core.anchor() && index > 0 && line.apart() && fit.namesTheColumns())
        .add(
            Sign.FULLER,
            left
                && above != null
                && line.size() > above.size() + (columns.isKeyless(above) ? 1 : 0))
        .add(
            Sign.NAMES_THE_KEY,
            left
                && !lone
                && below != null
                && !gapBelow
                && columns.isKeyless(below)
                && line.size() > 1
                && below.size() > line.size()
                && !signs.has(Sign.FULL)
                && below.first().column() == line.cells().get(1).column())
        .add(
            Sign.GAP_BELOW,
            gapBelow
                && !(lone && left && !columns.singleCellLines().isEmpty() && index > core.anchor()))
        .add(Sign.NAMED_INDEX, lone && left && above != null && namesTheIndex(line, above))
        .add(
            Sign.BELOW_TIERS,
            !left
                && (fit.hasNames() || gapBelow)
                && index > 1
                && isTier(index - 1)
                && (isTier(index - 2) || grid.line(index - 2).size() > 1)
                && !fit.hasFigures())
        .add(
            Sign.RECORD_BELOW_NAMES,
            belowNames
                && left
                && !lone
                && !fit.hasNames()
                && !signs.has(Sign.UNITS)
                && !line.isRule())
        .add(
            Sign.IN_LIST,
            left
                && !lone
                && index != core.anchor()
                && !columns.contrasts(line.first())
                && continuesAList(index))
        .add(Sign.CUT_SENTENCE, line.isCutSentence() && !(below != null && below.isCutSentence()));
  }

  private boolean continuesAList(int index) {
    Line line = grid.line(index);
    return index >= Bounds.SEVERAL
        && grid.lines(index - Bounds.SEVERAL, index).stream()
            .allMatch(
                other ->
                    other.size() == line.size() && other.first().column() == line.first().column());
  }

  /** A lone cell is no part of the header if its column has others among the records. */
  private boolean hasLikeSingleCell(Line line) {
    return columns.singleCellLines().stream()
        .anyMatch(
            other ->
                other.number() > line.number() && other.first().column() == line.first().column());
  }

  /** The names of groups begin with a capital where the names beneath them do. */
  private boolean isRemark(Line line) {
    return line.any(HeadSigns::isLowerCase)
        && !grid.line(core.anchor()).any(HeadSigns::isLowerCase);
  }

  private static boolean isLowerCase(Cell cell) {
    return Character.isLowerCase(cell.text().charAt(0));
  }

  private boolean isTier(int index) {
    Line line = grid.line(index);
    return line.size() > 1
        ? new Fit(line, columns).hasNames()
        : columns.isKeyless(line)
            && (line.apart() || line.first().isTyped() || Words.isUnit(line.first().text()));
  }

  /** The first column often has no name. */
  private boolean isFull(Line line) {
    List<Integer> needed = filled.size() > 1 ? filled.subList(1, filled.size()) : filled;
    return Bounds.isMost(
        needed.stream().filter(column -> line.at(column) != null).count(), needed.size());
  }

  /** A title is merged too, but stands further above the names. */
  private boolean isMergedOverColumns(Line line, Line below) {
    return grid.hints().merges().get().stream()
        .anyMatch(
            range ->
                range.firstRow() == line.number()
                    && range.firstColumn() == line.first().column()
                    && range.lastColumn() <= columns.last()
                    && below.number() <= range.lastRow() + 2
                    && line.first().words() <= Bounds.SENTENCE_WORDS);
  }

  /** As in "#adm1 | #sector | #affected". */
  private boolean isTagged(Line line) {
    return line.size() > 1
        && !line.any(
            cell ->
                !cell.is(Look.TEXT)
                    || !cell.text().startsWith("#")
                    || columns.of(cell).anyBut(cell, other -> other.text().startsWith("#")));
  }

  /** Pandas writes the name of an index in a row of its own. Headings would come again. */
  private boolean namesTheIndex(Line line, Line above) {
    return above.at(line.first().column()) == null
        && (above.equals(grid.line(core.anchor())) || new Fit(above, columns).hasNames())
        && columns.singleCellLines().stream().allMatch(other -> other.number() <= line.number())
        && (Words.namesTheKeys(line.first().text())
            || columns.contrasts(line.first())
            || (isLowerCase(line.first())
                && !columns.of(line.first()).anyBut(line.first(), HeadSigns::isLowerCase)));
  }

  /** Whether a line could be one of the records, and so is never left out on a guess. */
  boolean couldBeRecord(int index) {
    Line line = grid.line(index);
    Fit fit = new Fit(line, columns);
    boolean alike =
        fit.hasFigures()
            || (columns.typed().isEmpty()
                && !grid.line(index + 1).apart()
                && !of(index).has(Sign.PROSE));
    return alike
        && isFull(line)
        && !fit.hasNames()
        && !line.hasKeys()
        && !line.isComment()
        && (line.size() > 1 || filled.size() == 1);
  }

  /**
   * Whether a line is a whole header with a possible record directly beneath it, which no sum of
   * signs further down may overrule.
   */
  boolean couldHeadRecords(int index, int start) {
    Line line = grid.line(index);
    Evidence names = of(index);
    Evidence whole = ofHeader(List.of(line));
    if (!isFull(line)
        || Stream.of(
                Sign.KEYS,
                Sign.COMMENT,
                Sign.DETAILS,
                Sign.FIGURES,
                Sign.CUT_SENTENCE,
                Sign.KEYLESS,
                Sign.TAGS)
            .anyMatch(names::has)
        || whole.has(Sign.UNNAMED)
        || whole.has(Sign.NAMED_TWICE)) {
      return false;
    }
    Evidence next = of(index + 1);
    return index + 1 < start
        && !(next.has(Sign.LONE) && grid.has(index + 2) && grid.line(index + 2).apart())
        && (!next.has(Sign.KEYLESS) || beginsAmongWords(grid.line(index + 1)))
        && Stream.of(
                Sign.UNLIKE,
                Sign.UNITS,
                Sign.STUB,
                Sign.PERIODS,
                Sign.TAGS,
                Sign.STANDS_OUT,
                Sign.FROZEN,
                Sign.DECLARED,
                Sign.GAP_BELOW,
                Sign.KEYS)
            .noneMatch(next::has);
  }

  /** As a record that lacks its ID does. A survey's second row has "Response" again and again. */
  private boolean beginsAmongWords(Line line) {
    Cell first = line.first();
    return columns.of(first).isWords() && line.count(cell -> cell.text().equals(first.text())) == 1;
  }

  /** What is wrong with the names that these lines give together. */
  Evidence ofHeader(List<Line> lines) {
    Map<Integer, Integer> names = new HashMap<>();
    List<Line> tiers = lines.stream().filter(line -> !line.isRule()).toList();
    for (int tier = tiers.size() - 1; tier >= 0; tier--) {
      Line line = tiers.get(tier);
      line.cells().forEach(cell -> names.putIfAbsent(cell.column(), 0));
      int group = 0;
      for (int column = line.first().column();
          column <= Math.max(columns.last(), line.last().column());
          column++) {
        Cell cell = line.at(column);
        group = cell != null ? cell.text().hashCode() : tier == tiers.size() - 1 ? 0 : group;
        int part = group;
        names.computeIfPresent(column, (any, name) -> 31 * name + part);
      }
    }
    long unnamed =
        filled.stream()
            .filter(
                column ->
                    !names.containsKey(column)
                        && (column != columns.key()
                            || (tiers.size() == 1
                                && tiers.get(0).size() == 1
                                && filled.size() > 2)))
            .count();
    return new Evidence()
        .add(Sign.UNNAMED, unnamed, filled.size())
        .add(Sign.MOSTLY_UNNAMED, 2 * unnamed - filled.size(), filled.size())
        .add(
            Sign.NAMED_TWICE,
            2L * (names.size() - Set.copyOf(names.values()).size()),
            names.size());
  }
}
