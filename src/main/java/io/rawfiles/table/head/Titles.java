package io.rawfiles.table.head;

import io.rawfiles.model.Row;
import io.rawfiles.table.Figures;
import io.rawfiles.table.Finding;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Sample;
import io.rawfiles.table.TableLayout;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Passes over titles, comments and keys with their values. Going down, a line takes the place of
 * the one that seemed to hold the names, until the lines above it are plainly a table.
 */
final class Titles {
  private static final int LONG_LIST = 12;

  private final Sample sample;
  private int names;
  private int widest;

  Titles(Sample sample) {
    this.sample = sample;
  }

  /** The fullest line of names; other rows of the header may lie around it. */
  Finding findNames() {
    int start = belowComments();
    names = start;
    widest = sample.line(start).size();
    for (int i = start + 1; i < start + Sample.ROWS && sample.has(i); i++) {
      Line line = sample.line(i);
      if (line.size() > 1 && line.repeats(sample.line(names))) {
        break;
      }
      boolean firstWide = widest == 1 && line.size() > 1;
      boolean rival = firstWide || (line.size() > 1 && displaces(i));
      if ((rival || (i - names) % LONG_LIST == 0) && isTable(sample.lines(names, i), line)) {
        break;
      }
      if (firstWide) {
        Question doubt = doubtsAboutSingleCells(i);
        if (doubt != null) {
          return doubt;
        } else if (!isBorneOut(i)) {
          break;
        }
      }
      names = rival ? i : names;
      widest = Math.max(widest, line.size());
    }
    if (widest == 1) {
      names = belowTitleOfOneColumn(start);
    } else if (names > start && namesItsValuesOnly(names - 1)) {
      names--;
    }
    return new TableLayout(names, names + 1);
  }

  /** The last of the {@code #} lines is the header if it fits the rows and they have no other. */
  private int belowComments() {
    int end = 0;
    while (sample.has(end + 1) && sample.line(end).isComment()) {
      end++;
    }
    if (end == 0 || sample.line(end).isComment()) {
      return 0;
    }
    Line last = sample.line(end - 1);
    Line next = sample.line(end);
    boolean fits =
        last.first().text().startsWith("#")
            && last.size() >= sample.beneath(end - 1).usualSize()
            && !isProse(last);
    boolean rival =
        next.any(sample.beneath(end)::contrasts) && Figures.couldName(next, sample.beneath(end));
    if (!fits || rival) {
      return end;
    }
    // Values such as #1 or #fff may follow a header that begins with the sign too.
    return last.hasTyped() ? 0 : next.gap() > 0 ? end : end - 1;
  }

  /** A sentence that the separator has cut has a space after each comma. */
  private static boolean isProse(Line line) {
    Row row = line.row();
    return row.size() == 1
        ? line.first().words() > 3 || line.hasKeys()
        : IntStream.range(1, row.size()).allMatch(cell -> row.text(cell).startsWith(" "));
  }

  /** Whether a line is a better header than the one held so far. */
  private boolean displaces(int index) {
    Line line = sample.line(index);
    Line held = sample.line(names);
    boolean wider = line.size() > widest;
    boolean apart = line.gap() > 0 || sample.line(index - 1).size() == 1;
    boolean heldIsNoHeader =
        held.hasKeys() || (held.hasTyped() && !Figures.countsYears(held)) || isProse(held);
    boolean keysAndValues = line.hasKeys() && line.any(cell -> !Words.isKey(cell.text()));
    if (keysAndValues || !(wider || (line.size() >= held.size() && (apart || heldIsNoHeader)))) {
      return false;
    }
    Profile beneath = sample.beneath(index);
    // Directly under names, a line with a value that its column holds is their first record.
    boolean record =
        index == names + 1
            && !apart
            && !heldIsNoHeader
            && line.any(cell -> beneath.holds(cell) && cell.look() == Look.TEXT);
    if (record || !Figures.couldName(line, beneath)) {
      return false;
    }
    boolean years =
        line.hasTyped()
            && beneath.typedColumns() > 0
            && (line.gap() > 0 || line.size() > held.size() + 1 || Figures.countsYears(line));
    if (line.any(beneath::contrasts) || (wider && years)) {
      // Directly under names, and as wide, it is rather their units.
      boolean units =
          index == names + 1
              && held.any(beneath::contrasts)
              && line.any(cell -> Words.isUnit(cell.text()));
      return wider || heldIsNoHeader || !units;
    }
    // With nothing but text beneath, only the shape can tell.
    boolean borneOut =
        beneath.usualSize() > widest
            || (!sample.has(index + 1) && (held.hasKeys() || index <= names + 2));
    return wider
        && !line.hasTyped()
        && (borneOut || (held.hasKeys() && apart && line.size() > 2 * widest))
        && (apart || held.hasKeys() || (line.size() > 2 * widest && sample.has(index + 1)));
  }

  /** Whether lines that would be left out have a column of like values, or are a long list. */
  private boolean isTable(List<Line> lines, Line next) {
    List<Line> records =
        lines.stream().skip(1).filter(line -> line.size() >= Math.min(2, widest)).toList();
    if (2 * records.stream().filter(Line::hasKeys).count() >= records.size()) {
      return false;
    }
    Profile profile = new Profile(records);
    for (int column : profile.usedColumns()) {
      long alike = profile.cells(column).stream().filter(profile::agrees).count();
      if (alike >= (widest == 1 ? 3 : 2)
          && 5 * alike >= 4L * profile.records().size()
          && 2 * profile.records().size() >= records.size()) {
        return true;
      }
    }
    boolean uniform =
        records.stream().filter(line -> line.size() == lines.get(0).size()).count() * 5
            >= 4L * records.size();
    // Keys have values of all kinds; a short list of texts under a wide table's may be keys too.
    boolean mayBeKeys = records.stream().anyMatch(Line::hasTyped) || next.size() >= 2 * widest;
    int least = widest == 2 && mayBeKeys ? LONG_LIST : 2;
    return widest > 1
        && uniform
        && records.size() >= least
        && (widest == 2 || !lines.get(0).hasTyped());
  }

  /** Single cells above a wider line are titles, unless they may be a list with a stray entry. */
  private @Nullable Question doubtsAboutSingleCells(int index) {
    Line line = sample.line(index);
    Line above = sample.line(index - 1);
    Profile beneath = sample.beneath(index);
    boolean doubtful;
    if (!isBorneOut(index)) {
      doubtful = index <= 3 && !line.hasTyped();
    } else if (index >= LONG_LIST / 2 && beneath.records().size() < 3) {
      doubtful =
          !line.any(beneath::contrasts)
              && sample.lines(0, index).stream().noneMatch(Titles::isProse);
    } else {
      doubtful =
          line.gap() == 0
              && beneath.typedColumns() == 0
              && !line.hasTyped()
              && above.first().column() == line.first().column()
              && (isProse(line)
                  || (above.first().words() == 1 && !above.hasKeys() && line.size() < 4));
    }
    return doubtful
        ? RecordsAbove.ask(sample.line(0), line, "may be a title, or part of the table")
        : null;
  }

  private boolean isBorneOut(int index) {
    Line line = sample.line(index);
    if (!sample.has(index + 1)) {
      return index < LONG_LIST / 2 && (line.size() > 2 || (line.gap() > 0 && index == 1));
    }
    List<Line> below = sample.lines(index + 1, index + 1 + Sample.ROWS);
    long wide = below.stream().filter(other -> other.size() > 1).count();
    boolean fields =
        line.row().fieldCount() > sample.line(index - 1).row().fieldCount()
            && below.get(0).row().fieldCount() == line.row().fieldCount();
    return fields || wide > 2 || (wide > 0 && 4 * wide >= below.size());
  }

  /** In a single column, a title has an empty row beneath it and is longer than the name. */
  private int belowTitleOfOneColumn(int start) {
    for (int i = start + 1; i <= start + LONG_LIST / 2 && sample.has(i + 1); i++) {
      Line line = sample.line(i);
      boolean titled =
          sample.lines(start, i).stream()
              .allMatch(title -> title.first().words() > 1 || title.hasKeys());
      if (line.gap() > 0 && !line.hasTyped() && sample.line(i + 1).gap() == 0) {
        boolean shorter =
            titled && line.first().words() <= 2 && sample.line(start).first().words() > 2;
        if (line.any(sample.beneath(i)::contrasts)
            || (shorter && !sample.line(start).first().text().endsWith("?"))) {
          return i;
        }
      }
    }
    return start;
  }

  /** A series has a name over its values and none over its keys. */
  private boolean namesItsValuesOnly(int index) {
    Line line = sample.line(index);
    Line next = sample.line(index + 1);
    return next.gap() == 0
        && line.first().column() > next.first().column()
        && 2 * line.size() + 1 >= next.size()
        && !line.hasTyped()
        && (!Figures.couldName(next, sample.beneath(index + 1))
            || (next.size() == 2 && sample.beneath(index + 1).typedColumns() == 0));
  }
}
