package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.columns.Names;
import io.rawfiles.schema.Header;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.apply.Table;
import io.rawfiles.text.Json;
import io.rawfiles.text.WhiteSpace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Takes the headings out of the rows, and gives each record those that it stands under.
 *
 * <pre>
 * item     | cost
 * Travel   |            item | cost | area   | kind
 *   Air    |       to   Lyon | 310  | Travel | Air
 *     Lyon | 310
 * </pre>
 *
 * A heading with no record beneath it stays a row, since its text would be lost.
 */
final class Headings extends RowCursor.Step {
  /**
   * A heading whose records have not ended.
   *
   * @param indents whether they lie deeper than it does, so that a row which does not ends them
   * @param lastRow of a total's rows; 0 for a heading with no figures
   */
  private record Open(String text, Depth depth, boolean indents, long lastRow) {}

  private static final Pattern WORDS_BEFORE = Pattern.compile("(\\S+ ){1,2}");
  private static final Pattern WORD_AFTER = Pattern.compile("\\W* \\S+");

  private final Header header;
  private final Table table;
  private final List<String> names;
  private final boolean dropsTotals;
  private final LongUnaryOperator lastRowUnder;
  private final WiderRow wider;

  /** Outermost first. {@link #values} has a cell for each. */
  private final List<Open> open = new ArrayList<>();

  private final Row values = new Row(Limits.NONE);

  /** Whether any heading so far has had its records indented. */
  private boolean isTree;

  /** That of the last record, if it came after the last heading. */
  private @Nullable Depth lastRecord;

  /** A row that was read to see what the heading above it is. */
  private @Nullable Row waiting;

  private Headings(
      Shaped shaped,
      Header header,
      Table table,
      List<String> names,
      boolean dropsTotals,
      LongUnaryOperator lastRowUnder) {
    super(Parents.among(shaped.rows(), table.columns()));
    this.header = header;
    this.table = table;
    this.names = names;
    this.dropsTotals = dropsTotals;
    this.lastRowUnder = lastRowUnder;
    this.wider = new WiderRow(header, names.size());
  }

  static Shaped lift(
      Shaped shaped,
      Table table,
      List<String> names,
      boolean dropsTotals,
      LongUnaryOperator lastRowUnder) {
    Header header = shaped.header().with(names, Option.HEADING_COLUMNS);
    boolean inColumns = Leaves.areSpread(table.columns(), shaped.header());
    Shaped lifted =
        new Shaped(header, new Headings(shaped, header, table, names, dropsTotals, lastRowUnder));
    return inColumns ? Leaves.gather(lifted) : lifted;
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (true) {
      Row row = waiting == null ? rows.next() : waiting;
      waiting = null;
      if (row == null) {
        return null;
      }
      closeTotalsAbove(row);
      if (isTotalAbove(row)) {
        return totalAbove(row);
      } else if (row.role() == Role.HEADING) {
        Row heading = row.kept();
        if (isEmptyRecord(heading)) {
          return record(heading);
        } else if (!opens(heading)) {
          return alone(heading);
        }
      } else if (row.role() == Role.TOTAL) {
        Row total = total(row);
        if (!dropsTotals) {
          return total;
        }
      } else {
        return record(row);
      }
    }
  }

  private boolean isTotalAbove(Row row) {
    return row.role() == Role.TOTAL && lastRowUnder.applyAsLong(row.number()) > 0;
  }

  private void closeTotalsAbove(Row row) {
    for (int level = open.size() - 1; level >= 0; level--) {
      if (open.get(level).lastRow() > 0 && open.get(level).lastRow() < row.number()) {
        closeFrom(level);
      }
    }
  }

  /** A total above its rows is their heading. It goes on as a row too, for {@code fillDown}. */
  private Row totalAbove(Row total) {
    closeIndentsAbove(total);
    if (open.size() == names.size()) {
      throw tooDeep(total);
    }
    push(total, labelOf(total), false, lastRowUnder.applyAsLong(total.number()));
    return wider.of(total, values);
  }

  /** The name of a total, and not its code or the name of the group that it lies in. */
  private int labelOf(Row total) {
    return ownLine(total).cells().stream()
        .filter(cell -> cell.is(Look.TEXT) && !cell.isCode())
        .filter(cell -> open.stream().noneMatch(outer -> outer.text().equals(cell.text())))
        .mapToInt(cell -> total.cellAt(cell.column()))
        .findFirst()
        .orElse(WiderRow.firstValue(total));
  }

  /**
   * A line with no figures among its siblings, under a heading that is further out than they are.
   */
  private boolean isEmptyRecord(Row line) throws IOException {
    Depth depth = Depth.of(line);
    return depth.equals(lastRecord)
        && line.emptyRowsAbove() == 0
        && !line.unfilled().firstStyle().bold()
        && !line.unfilled().firstStyle().filled()
        && !open.isEmpty()
        && innermost().lastRow() == 0
        && depth.isBelow(innermost().depth())
        && !indentsNext(depth);
  }

  private boolean indentsNext(Depth depth) throws IOException {
    waiting = rows.next();
    return waiting != null && WiderRow.firstValue(waiting) >= 0 && Depth.of(waiting).isBelow(depth);
  }

  /** A numbered heading lies where its words do, as its number may be left off the next one. */
  private Depth depthOf(Row heading) {
    Depth depth = Depth.of(heading);
    Line line = ownLine(heading);
    return isNumbered(line)
        ? new Depth(
            line.last().column(),
            depth.indent() + line.first().text().replaceAll("\\.$|[^.]", "").length(),
            depth.outline())
        : depth;
  }

  /** Without the columns that options have added. */
  private Line ownLine(Row row) {
    Line line = table.lineOf(row);
    return new Line(row, line.where(cell -> cell.column() < header.ownWidth()), 0, false);
  }

  private static boolean isNumbered(Line heading) {
    return heading.size() == 2 && heading.last().is(Look.TEXT);
  }

  /** Opens the heading, unless the row that follows is not beneath it. */
  private boolean opens(Row heading) throws IOException {
    Depth depth = depthOf(heading);
    while (!open.isEmpty() && innermost().lastRow() == 0 && !depth.isBelow(innermost().depth())) {
      closeFrom(open.size() - 1);
    }
    Row row = waiting == null ? rows.next() : waiting;
    while (row != null
        && (WiderRow.firstValue(row) < 0
            || (dropsTotals && row.role() == Role.TOTAL && !isTotalAbove(row)))) {
      row = rows.next();
    }
    waiting = row;
    if (row == null) {
      return false;
    }
    Depth next = row.role() == Role.HEADING ? depthOf(row) : Depth.of(row);
    boolean deeper = next.isBelow(depth);
    if (!deeper && (row.role() == Role.HEADING || (isTree && row.role() != Role.TOTAL))) {
      return false;
    }
    if (open.size() == names.size()) {
      throw tooDeep(heading);
    }
    // A record that leaves a named column empty is not thereby indented.
    boolean unnamed = depth.column() < header.firstNamed() && !header.rows().isEmpty();
    boolean indents = deeper && (unnamed || next.column() == depth.column());
    isTree |= indents && row.role() != Role.HEADING;
    push(heading, WiderRow.firstValue(heading), indents, 0);
    return true;
  }

  private Row record(Row row) {
    if (WiderRow.firstValue(row) < 0) {
      return wider.of(row, new Row(Limits.NONE));
    }
    closeIndentsAbove(row);
    lastRecord = Depth.of(row);
    return wider.of(row, values);
  }

  private void closeIndentsAbove(Row row) {
    while (!open.isEmpty()
        && innermost().indents()
        && !Depth.of(row).isBelow(innermost().depth())) {
      closeFrom(open.size() - 1);
    }
  }

  /** "Total Sales" is the last row of "Sales", so that "Gross profit" below it is not one. */
  private Row total(Row row) {
    for (int level = open.size() - 1; level >= 0; level--) {
      Open heading = open.get(level);
      if (!(heading.indents() && Depth.of(row).isBelow(heading.depth()))
          && isTotalOf(row, heading.text())) {
        closeFrom(level + 1);
        Row total = wider.of(row, values);
        closeFrom(level);
        return total;
      }
    }
    return dropsTotals ? row : record(row);
  }

  /** As "Total Sales", "Total for Sales" and "Sales total" are of "Sales". */
  static boolean isTotalOf(Row row, String heading) {
    if (row.role() != Role.TOTAL) {
      return false;
    }
    String label = Line.text(row, WiderRow.firstValue(row));
    String bare = Strings.CS.removeEnd(label, ":");
    return (Strings.CI.endsWith(bare, heading)
            && WORDS_BEFORE.matcher(Strings.CI.removeEnd(bare, heading)).matches())
        || (Strings.CI.startsWith(label, heading)
            && WORD_AFTER.matcher(label.substring(heading.length())).matches());
  }

  /** A heading that cannot be a value of its column gives a row of nothing but headings. */
  private Row alone(Row heading) {
    if (open.size() == names.size() || !table.columns().contrasts(table.lineOf(heading).first())) {
      return record(heading);
    }
    push(heading, WiderRow.firstValue(heading), false, 0);
    int added = heading.cellAt(header.ownWidth());
    heading.remove(0, added < 0 ? -added - 1 : added);
    Row row = wider.of(heading, values);
    closeFrom(open.size() - 1);
    return row;
  }

  /** The value is without its indentation, which has said all that it had to. */
  private void push(Row heading, int cell, boolean indents, long lastRow) {
    int level = open.size();
    Line line = ownLine(heading);
    boolean numbered = lastRow == 0 && isNumbered(line);
    lastRecord = null;
    if (numbered) {
      byte[] text = line.joined().getBytes(UTF_8);
      values.add(level, CellKind.TEXT, text, 0, text.length);
    } else {
      values.addFrom(heading, cell, level);
    }
    int end = values.end(level);
    values.narrow(level, WhiteSpace.skip(values.bytes(), values.start(level), end), end);
    open.add(
        new Open(
            Line.text(heading, numbered ? heading.cellAt(line.last().column()) : cell),
            depthOf(heading),
            indents,
            lastRow));
  }

  private Open innermost() {
    return open.get(open.size() - 1);
  }

  private void closeFrom(int level) {
    open.subList(level, open.size()).clear();
    values.truncate(level);
  }

  private ReadException tooDeep(Row heading) {
    List<String> more = new ArrayList<>(names);
    more.add(header.freeName("level_" + (names.size() + 1)));
    String problem =
        "the heading %s stands under %s, which makes %d levels, but headingColumns has %d"
            .formatted(
                ReadException.quote(Line.text(heading, WiderRow.firstValue(heading))),
                Names.listed(open.stream().map(Open::text).toList()),
                more.size(),
                names.size());
    return Places.atRow(
        ReadException.fault(
            problem,
            Fix.set(Option.HEADING_COLUMNS, Json.MAPPER.valueToTree(more))
                .when("To give each level a column")),
        heading);
  }
}
