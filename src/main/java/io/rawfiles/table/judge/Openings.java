package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Periods;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the line at which another table begins.
 *
 * <pre>
 * Kiel | 4
 * Rome | late             one word among numbers: a record
 *
 * day  | fund  | price    a gap, and names over other columns: another table
 * </pre>
 */
public final class Openings {
  private Openings() {}

  /**
   * Whether a line holds the names of another table than the one above it.
   *
   * @param before the last lines above it
   * @param below has the lines beneath it, from the index {@code first} on
   */
  public static boolean opens(
      Line line, List<Line> before, Head table, Columns records, Grid below, int first) {
    boolean reordered = reorders(line, table.names(), records);
    // Most lines end here, at the cost of a cell or two.
    boolean apart = line.apart();
    boolean titled = false;
    for (int i = before.size() - 1;
        i >= 0 && !apart && (before.get(i).size() == 1 || before.get(i).hasKeys());
        i--) {
      titled = true;
      apart = before.get(i).apart();
    }
    boolean likeTheHeader = !apart && isLikeTheHeader(line, table, records);
    boolean unfinished =
        !apart
            && !likeTheHeader
            && (line.any(cell -> records.agrees(cell) && !cell.isYear())
                || (line.distinct(records::contrasts) == 1 && !titled));
    if (!reordered && (unfinished || isPlainlyRecord(line, records))) {
      return false;
    }
    boolean justWords = !reordered && !line.any(cell -> cell.isTyped() || records.contrasts(cell));
    if (justWords && (!(apart || titled) || isAmongWords(line, records, below, first))) {
      return false;
    }
    List<Line> lines = below.lines(first, first + Bounds.LIST);
    Columns beneath =
        new Columns(lines.stream().filter(other -> !table.repeats(other)).toList(), false);
    Fit fit = new Fit(line, beneath);
    boolean legend =
        line.size() == 2
            && beneath.typed().isEmpty()
            && line.first().text().length() <= Bounds.SEVERAL;
    // But for signatures, notes do not come as lines of three cells, one beneath the other.
    boolean grid =
        apart
            && line.size() >= Bounds.SEVERAL
            && !lines.isEmpty()
            && lines.get(0).size() == line.size()
            && !Words.beginsLikeANote(line.first().text());
    return fit.signs()
        .add(Sign.GAP_ABOVE, apart)
        .add(Sign.BELOW_TITLE, titled)
        .add(Sign.LIKE_THE_HEADER, likeTheHeader)
        .add(
            Sign.NAMES_BENEATH,
            fit.namesTheColumns() || (records.isKeyless(line) && Periods.areSteps(line, beneath)))
        .add(Sign.FOREIGN, new Fit(line, records).hasNames() || records.isKeyless(line))
        .add(
            Sign.OTHER_COLUMNS,
            Bounds.isHalf(line.size(), beneath.usualSize()) && differ(records, beneath, table))
        .add(
            Sign.HELD,
            !line.first().isTyped()
                && (records.of(line.first()).holds(line.first())
                    || records.of(line.first()).identifies(line.first())))
        .add(
            Sign.SAME_KEY_NAME,
            !line.first().isTyped()
                && table.names().stream()
                    .anyMatch(
                        names ->
                            names.size() > 1 && names.first().text().equals(line.first().text())))
        .add(Sign.REORDERED, reordered)
        .add(
            Sign.NO_RECORDS,
            beneath.records().size() < (beneath.typed().isEmpty() && !grid ? Bounds.SEVERAL : 1)
                || beneath.usualSize() < 2)
        .add(Sign.NOTE_WORD, Words.labelsANote(line.first().text()) || line.isComment())
        .add(Sign.MARK, legend || (line.isCutSentence() && beneath.typed().isEmpty()))
        .add(Sign.DECLARED, below.hints().declares(line))
        .supports(Claim.OPENING);
  }

  /**
   * Whether a line has only words, in place of all the figures, and is worded as the header is: it
   * has two of its names, or begins with a usual name for keys.
   */
  private static boolean isLikeTheHeader(Line line, Head table, Columns records) {
    if (table.names().isEmpty()
        || line.any(cell -> !cell.is(Look.TEXT))
        || !line.any(records::contrasts)) {
      return false;
    }
    Line names = table.names().get(table.names().size() - 1);
    int shared =
        line.count(
            cell -> {
              Cell name = names.at(cell.column());
              return name != null
                  && name.text().equals(cell.text())
                  && !records.of(cell).holds(cell);
            });
    return shared > 1
        || (Words.namesTheKeys(line.first().text())
            && !records.of(line.first()).holds(line.first())
            && line.size() >= records.usualSize());
  }

  /** An empty row among records of words alone, all of one width, begins no table. */
  private static boolean isAmongWords(Line line, Columns records, Grid below, int first) {
    return line.size() == records.usualSize()
        && below.has(first)
        && below.line(first).size() == line.size()
        && !below.line(first).any(Cell::isTyped)
        && !below.hints().declares(line);
  }

  private static boolean isPlainlyRecord(Line line, Columns records) {
    return line.first().column() <= records.key()
        && line.any(cell -> records.agrees(cell) && (cell.isMeasure() || cell.equals(line.first())))
        && !records.contrasts(line.first());
  }

  /** The same names in another order would put the values beneath them in the wrong columns. */
  private static boolean reorders(Line line, List<Line> header, Columns records) {
    if (line.any(records::agrees)) {
      return false;
    }
    Set<String> names = new HashSet<>();
    header.forEach(tier -> tier.cells().forEach(cell -> names.add(Words.key(cell.text()))));
    int known = line.distinct(cell -> !cell.isTyped() && names.contains(Words.key(cell.text())));
    return known > 1
        && (line.any(records::contrasts)
            ? Bounds.isHalf(known - 1, line.size() - 1)
            : known == line.size() && known == names.size());
  }

  private static boolean differ(Columns above, Columns beneath, Head table) {
    if (above.records().isEmpty()) {
      return false;
    }
    for (int column : beneath.filled()) {
      Values upper = above.at(column);
      Values lower = beneath.at(column);
      if (column > Math.max(above.last(), table.lastColumn())
          || (upper.isTyped() && lower.isWords())
          || (upper.isWords() && lower.isTyped())) {
        return true;
      }
    }
    return above.typed().isEmpty()
        && above.records().stream().allMatch(record -> record.size() > beneath.used().size());
  }

  /**
   * Whether the lines above a table's names are a table too, and no preamble of titles and keys.
   *
   * @param chosen whether an option or an earlier table has put a header at their start
   */
  static boolean areATable(List<Line> block, Line names, boolean chosen) {
    boolean list = block.stream().allMatch(line -> line.size() == 1);
    List<Line> lines =
        block.stream().filter(line -> (list || line.size() > 1) && !line.isComment()).toList();
    if (lines.size() < 2) {
      return false;
    }
    Line first = lines.get(0);
    List<Line> records =
        lines.stream()
            .skip(1)
            .filter(
                line ->
                    list
                        ? !line.apart() && line.first().words() < Bounds.PHRASE_WORDS
                        : line.first().column() <= first.first().column())
            .toList();
    if (list && !Bounds.isMost(records.size() + 1, lines.size())) {
      return false;
    }
    boolean measured = records.stream().anyMatch(line -> line.any(Cell::isMeasure));
    if (chosen && measured) {
      return true;
    }
    Columns columns = new Columns(records, list);
    int least = list ? Bounds.SEVERAL : 2;
    boolean typed =
        columns.typed().stream()
            .map(columns::at)
            .map(
                values ->
                    values.cells().stream()
                        .filter(cell -> values.agrees(cell) && !cell.isYear())
                        .count())
            .anyMatch(
                count ->
                    count >= least
                        && (first.size() > 2
                            ? Bounds.isHalf(count, records.size())
                            : Bounds.isMost(count, records.size())));
    boolean mixed =
        records.stream().anyMatch(line -> line.last().isTyped())
            && records.stream().anyMatch(line -> line.last().is(Look.TEXT));
    boolean pairs =
        !list
            && Bounds.isMost(lines.stream().filter(line -> line.size() == 2).count(), lines.size());
    boolean named =
        (!first.any(Cell::isMeasure) || Periods.countColumns(first))
            && records.stream().allMatch(line -> Bounds.isMost(first.size(), line.size()));
    boolean summary =
        measured
            && first.distinct(cell -> true) > 1
            && (first.size() > Bounds.SEVERAL
                || (!pairs
                    && !first.any(cell -> StringUtils.containsAny(cell.text(), "0123456789"))));
    return new Evidence()
        .add(Sign.NAMES_BENEATH, named && !list)
        .add(Sign.HAS_RECORDS, records.size() >= (list ? Bounds.LIST : summary ? 1 : 2))
        .add(Sign.TYPED_COLUMN, typed)
        .add(Sign.LONG, records.size() >= Bounds.LIST)
        .add(Sign.VERY_LONG, records.size() >= Bounds.LONG_LIST)
        .add(Sign.KEYS, Bounds.isHalf(lines.stream().filter(Line::hasKeys).count(), lines.size()))
        .add(
            Sign.ADJOINS,
            !typed && !list && !names.apart() && block.get(block.size() - 1).size() > 1)
        .add(Sign.PAIRS, pairs)
        .add(Sign.MIXED_VALUES, mixed && !typed && !list)
        .add(Sign.WIDER_BENEATH, pairs && names.size() > Bounds.SEVERAL)
        .supports(Claim.TABLE);
  }
}
