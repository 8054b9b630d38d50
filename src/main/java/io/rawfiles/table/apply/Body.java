package io.rawfiles.table.apply;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Reason;
import io.rawfiles.model.Role;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.LayoutOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Grid;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Lookahead;
import io.rawfiles.table.judge.Head;
import io.rawfiles.table.judge.Openings;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows below a table's head, without its notes and its repeated headers. A row that is not
 * {@linkplain UsualRow usual} starts a run, which is held until a usual row shows it to lie inside
 * the table, or the table ends.
 *
 * <p>Of a file that is cut, each part takes the rows from one usual row to another, so no run is
 * split and the parts give the rows of the whole.
 */
public final class Body implements RowCursor {
  /** A plain read marks only this many headings, which is enough to suggest headingColumns. */
  private static final int HEADINGS_FOR_ADVICE = 16;

  /** When a run of unusual rows grows too long, only its last tenth stays buffered. */
  private static final int HELD_BACK_OF = 10;

  private final Table table;
  private final LayoutOptions options;
  private final ReadListener listener;
  private final Lookahead rows;
  private final UsualRow usual;
  private final Ending ending;
  private final Deque<Row> ready = new ArrayDeque<>();
  private final long recordsUpTo;
  private long headingsToMark;

  private long endLine = Long.MAX_VALUE;

  /** From this row on, every row is examined, and the fast path is not used. */
  private long watched;

  private long soughtLine;
  private long lastRow;
  private long count;
  private long countOfEarlierPages;
  private boolean started;
  private boolean ended;
  private long opening;

  /**
   * @param recordsUpTo the last of the rows that are records whatever they hold
   * @param rescan null unless the table is in text
   */
  public Body(
      Table table,
      ReadOptions all,
      long recordsUpTo,
      ReadListener listener,
      @Nullable Rescan rescan) {
    this.table = table;
    this.options = all.headers();
    this.listener = listener;
    this.recordsUpTo = recordsUpTo;
    this.ending = new Ending(table, options, listener, rescan);
    this.usual = new UsualRow(table.head(), table.firstRows(), table.grid().usualGap());
    this.rows = table.grid().rows();
    boolean foreseen =
        table.head().nextTable() > 0 && !Boolean.FALSE.equals(options.stopAtEmptyRow());
    this.watched = foreseen ? table.head().nextTable() : Long.MAX_VALUE;
    boolean needed = all.observer().isPresent() || !options.report().headingColumns().isEmpty();
    this.headingsToMark = needed ? Long.MAX_VALUE : HEADINGS_FOR_ADVICE;
  }

  Table table() {
    return table;
  }

  ReadListener listener() {
    return listener;
  }

  /** The row at which the next table's names were seen, once this one has ended; else 0. */
  long opening() {
    return opening;
  }

  /** The cursor beneath must stand at the range's start, and run on past its end. */
  public void restrict(TextRange range) {
    endLine = range.endLine();
    if (!range.contains(1)) {
      soughtLine = range.firstLine();
      started = true;
      count = RecordCount.UNKNOWN;
    }
    watched = soughtLine > 0 ? 0 : Math.min(watched, endLine);
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (ready.isEmpty() && !ended) {
      Row row = rows.next();
      if (row == null) {
        return null;
      }
      if (row.number() < watched && isUsual(row)) {
        count++;
        started = true;
        return row;
      }
      if (soughtLine == 0) {
        followRun(row);
        continue;
      }
      if (isBorder(row, soughtLine)) {
        soughtLine = 0;
        watched = endLine;
        keepUnlessBorder(row);
      }
      lastRow = row.number();
    }
    return ready.poll();
  }

  private boolean isUsual(Row row) {
    return row.number() > recordsUpTo
        ? usual.test(row) || row.fault() != null || row.spanLength() >= Bounds.LONG_ROW_BYTES
        : !(Boolean.TRUE.equals(options.stopAtEmptyRow()) && isBelowGap(row));
  }

  /**
   * A split must start at an ordinary record. We cannot see the row above the first one, so we
   * never start there.
   */
  private boolean isBorder(Row row, long line) {
    return lastRow >= line && isUsual(row);
  }

  private boolean isBelowGap(Row row) {
    return started && row.emptyRowsAbove() > table.grid().usualGap();
  }

  private void followRun(Row first) throws IOException {
    List<Row> run = new ArrayList<>();
    long bytes = 0;
    int sinceGap = Bounds.SEVERAL;
    for (Row taken = first; taken != null; taken = rows.next()) {
      boolean plain =
          taken.number() <= recordsUpTo
              || taken.fault() != null
              || taken.spanLength() >= Bounds.LONG_ROW_BYTES;
      Row row = plain ? taken : taken.kept();
      Row above = run.isEmpty() ? null : run.get(run.size() - 1);
      boolean blankAbove =
          above != null && started && filled(above) == 0 && table.head().size() > 1;
      boolean apart = blankAbove || isBelowGap(row);
      if (apart && Boolean.TRUE.equals(options.stopAtEmptyRow())) {
        leaveOutRest(run, row);
        return;
      }
      sinceGap = apart ? 0 : sinceGap + 1;
      boolean setOff =
          sinceGap < Bounds.SEVERAL
              || (above != null
                  && filled(above) == 1
                  && !(usual.hasFigureColumn(above) && usual.hasFigureColumn(row)));
      if (!plain && mayHoldNames(row, setOff) && endsAtNames(run, row, blankAbove)) {
        return;
      }
      if (isUsual(row)) {
        keepInside(run, true);
        keepUnlessBorder(row);
        lastRow = row.number();
        return;
      }
      lastRow = row.number();
      started |= filled(row) > 0 || table.head().size() < 2;
      if (started) {
        run.add(row);
      } else {
        listener.leftOut(row, Reason.BELOW_HEADER);
      }
      bytes += row.spanLength();
      if (run.size() >= Bounds.HELD_ROWS || bytes >= Bounds.RUN_BYTES) {
        // A run this long is made of sparse records, though its last rows may be notes.
        keepInside(run.subList(0, run.size() - run.size() / HELD_BACK_OF), true);
        rows.putBack(run);
        return;
      }
    }
    finish(run);
  }

  private static int filled(Row filledRow) {
    Row row = filledRow.unfilled();
    int filled = 0;
    for (int cell = 0; cell < row.size() && filled < 2; cell++) {
      filled += Line.isBlank(row, cell) ? 0 : 1;
    }
    return filled;
  }

  /** Whether the row is the header again or another table's, in which case the run is settled. */
  private boolean endsAtNames(List<Row> run, Row row, boolean blankAbove) throws IOException {

    Line line = table.grid().lineOf(row, blankAbove ? 1 + table.grid().usualGap() : 0);
    boolean again = table.head().repeats(line);
    boolean mayOpen = !Boolean.FALSE.equals(options.stopAtEmptyRow());
    if (!again && !(mayOpen && opens(line, run))) {
      return false;
    }
    Ending.Parts parts = ending.aboveNames(run, new RecordCount(count, countOfEarlierPages));
    keepInside(parts.records(), false);
    parts.notes().forEach(note -> listener.leftOut(note, Reason.NOTE));
    List<Row> titles = new ArrayList<>(parts.titles());
    titles.add(row);
    if (mayOpen && (!again || ending.hasOtherTitle(parts.titles()))) {
      rows.putBack(titles);
      opening = row.number();
      ended = true;
      return true;
    }
    if (table.head().titles().isEmpty() && ending.hasOtherTitle(parts.titles())) {
      // If the sheet is known to be one table, only that table's own title can repeat.
      keepInside(titles.subList(0, titles.size() - 1), false);
    }
    for (Row next = rows.peek(0);
        next != null && table.head().echoes(table.lineOf(next));
        next = rows.peek(0)) {
      titles.add(Objects.requireNonNull(rows.next()));
    }
    titles.forEach(title -> listener.leftOut(title, Reason.REPEATED_HEADER));
    lastRow = titles.get(titles.size() - 1).number();
    countOfEarlierPages += count;
    count = 0;
    return true;
  }

  private boolean opens(Line line, List<Row> run) {
    Head head = table.head();
    Grid below = table.grid().anew();
    List<Line> before =
        table.linesOf(run.subList(Math.max(0, run.size() - Bounds.LIST), run.size()));
    boolean opens =
        line.number() == head.nextTable()
            || (started && Openings.opens(line, before, head, table.columnsAbove(line), below, 0));
    // The lines of a page's top may look like names too, but the header follows them.
    return opens
        && !((line.hasKeys() || !ending.hasOtherTitle(List.of(line.row())))
            && below.lines(0, Bounds.SEVERAL).stream().anyMatch(head::repeats));
  }

  /** Whether a row of several cells stands where names might, or looks as they do. */
  private boolean mayHoldNames(Row row, boolean setOff) {
    return filled(row) > 1
        && (setOff
            || usual.mayBeName(row.unfilled())
            || row.number() == table.head().nextTable()
            || (Bounds.isMost(row.size(), table.head().size()) && usual.lacksFigures(row)));
  }

  private void finish(List<Row> run) throws IOException {
    Ending.Parts parts = ending.atEnd(run, new RecordCount(count, countOfEarlierPages));
    keepInside(parts.records(), false);
    parts.notes().forEach(note -> listener.leftOut(note, Reason.NOTE));
    ended = true;
  }

  private void leaveOutRest(List<Row> run, Row first) throws IOException {
    finish(run);
    for (Row row = first; row != null; row = rows.next()) {
      listener.leftOut(row, Reason.BELOW_EMPTY_ROW);
    }
  }

  /** Takes the rows out of the list. {@code aboveRecord} says that one follows the last. */
  private void keepInside(List<Row> run, boolean aboveRecord) {
    int last = run.size();
    while (!aboveRecord && last > 0 && filled(run.get(last - 1)) < 2) {
      last--;
    }
    for (int i = 0; i < run.size(); i++) {
      Row row = run.get(i);
      if (i < last
          && headingsToMark > 0
          && table.head().lastColumn() > 0
          && (filled(row) == 1 || (row.unfilled().size() == 2 && (aboveRecord || i < last - 1)))) {
        headingsToMark--;
        if (isHeading(table.lineOf(row))) {
          row.setRole(Role.HEADING);
          listener.saw(row, Role.HEADING);
        }
      }
      keep(row);
    }
    run.clear();
  }

  /** One cell where the records' keys are, or further left, that is no ID among IDs. */
  private boolean isHeading(Line line) {
    Columns columns = table.columns();
    if (line.size() == 2) {
      return isNumberedHeading(line, columns);
    }
    return line.size() == 1
        && columns.usualSize() > 1
        && (columns.standsOut(line)
            || isBesideCodes(line, columns)
            || (line.first().column() <= columns.key()
                && !columns.of(line.first()).identifies(line.first()))
            || (line.first().isYear()
                && !columns.of(line.first()).anyBut(line.first(), Cell::isYear)
                && line.first().column() <= columns.key()));
  }

  /** As "1 | SITE" is above "1.1 | Survey | 300". */
  private static boolean isNumberedHeading(Line line, Columns columns) {
    String number = line.first().text() + ".";
    return columns.usualSize() > 2
        && line.first().column() <= columns.key()
        && line.first().isCode()
        && line.last().is(Look.TEXT)
        && !columns.of(line.last()).isTyped()
        && (columns.standsOut(line)
            || columns
                .of(line.first())
                .anyBut(line.first(), code -> code.text().startsWith(number)));
  }

  /** A name with no code, where every record has both before its figures. */
  private static boolean isBesideCodes(Line line, Columns columns) {
    return columns.isKeyless(line)
        && columns.at(columns.key()).coded()
        && line.first().is(Look.TEXT)
        && !columns.typed().isEmpty()
        && line.first().column() < columns.typed().get(0);
  }

  private void keepUnlessBorder(Row row) {
    ended = isBorder(row, endLine);
    if (!ended) {
      keep(row);
    }
  }

  private void keep(Row row) {
    count++;
    started = true;
    ready.add(row);
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
