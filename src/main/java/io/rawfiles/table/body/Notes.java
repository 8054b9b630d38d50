package io.rawfiles.table.body;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Profile;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Tells the notes below a table from its last records, however sparse those are. */
final class Notes {
  private static final int SENTENCE_LENGTH = 60;
  private static final int SENTENCE_WORDS = 6;

  /** What a line is, seen alone. */
  enum Verdict {
    RECORD,
    /** A record, unless it stands among notes. */
    SPARSE_RECORD,
    UNSURE,
    NOTE,
    BLANK
  }

  private final Profile profile;
  private final int width;
  private final int lastColumn;

  /** {@code named} are the columns that the header names. */
  Notes(Profile profile, Set<Integer> named) {
    this.profile = profile;
    this.width = Math.max(named.size(), profile.usualSize());
    this.lastColumn =
        Stream.concat(named.stream(), profile.usedColumns().stream()).reduce(0, Math::max);
  }

  /** Whether it is a {@link Verdict#RECORD} does not depend on {@code apart}, a gap above. */
  Verdict judge(Line line, boolean apart) {
    if (line.size() == 0) {
      return width > 1 ? Verdict.BLANK : Verdict.RECORD;
    }
    Cell first = line.first();
    boolean named = Words.namesANote(first.text()) && !isUsual(first, Words::namesANote);
    if (width == 1 && line.size() == 1) {
      boolean odd =
          named
              && (profile.contrasts(first)
                  || first.text().startsWith("```")
                  || first.text().contains(":"));
      return !odd
          ? Verdict.RECORD
          : apart || first.text().equals("```") ? Verdict.NOTE : Verdict.SPARSE_RECORD;
    }
    boolean marked =
        named
            || (first.look() != Look.NUMBER
                && Words.marksANote(first.text())
                && !isUsual(first, Words::marksANote));
    if (first.column() == profile.keyColumn() && profile.agrees(first)) {
      return Verdict.RECORD;
    }
    int agreeing = line.count(profile::agrees);
    int clashing = line.count(this::clashes);
    boolean sentence = line.any(this::isSentence);
    if ((line.size() > 1 && profile.isFull(line)) || line.size() >= width) {
      if ((agreeing > 0 && !(named && clashing > 0)) || (clashing == 0 && !named)) {
        return Verdict.RECORD;
      }
      return (marked && (apart || clashing > 0))
              || (sentence && clashing > 0 && line.size() < profile.usualSize())
          ? Verdict.NOTE
          : apart ? Verdict.UNSURE : Verdict.SPARSE_RECORD;
    }
    if (agreeing > clashing && (agreeing > 1 || !(marked || sentence))) {
      return Verdict.RECORD;
    }
    if (marked
        || (sentence
            && (apart
                || (first.column() <= profile.keyColumn()
                    && (profile.typedColumns() > 0 || first.text().endsWith(".")))))) {
      return agreeing > 0 && !marked && !apart ? Verdict.SPARSE_RECORD : Verdict.NOTE;
    }
    if (first.column() > lastColumn) {
      // A stray cell beside the table is a value with no place, and the read says so.
      return Verdict.SPARSE_RECORD;
    }
    if (clashing > 0) {
      return apart || line.size() > 1 || first.words() > 1 ? Verdict.NOTE : Verdict.UNSURE;
    }
    boolean alike = !line.any(cell -> !resembles(cell));
    if (!apart) {
      boolean odd =
          !alike
              && line.size() == 1
              && first.words() > 3
              && profile.typedColumns() > 0
              && profile.loners().isEmpty();
      return !odd
          ? Verdict.SPARSE_RECORD
          : first.words() >= SENTENCE_WORDS ? Verdict.NOTE : Verdict.UNSURE;
    }
    boolean sparseIsUsual = 4 * profile.loners().size() > profile.records().size();
    return !alike
        ? Verdict.NOTE
        : first.words() <= 2 || line.size() > 1 || sparseIsUsual
            ? Verdict.SPARSE_RECORD
            : Verdict.UNSURE;
  }

  /** Text among numbers, other than a code such as A17 or a word that the column has. */
  private boolean clashes(Cell cell) {
    boolean code =
        cell.look() == Look.TEXT
            && cell.words() == 1
            && StringUtils.containsAny(cell.text(), "0123456789");
    return profile.contrasts(cell) && !code && !profile.holds(cell);
  }

  private boolean isUsual(Cell cell, Predicate<String> test) {
    return values(cell.column()).map(Cell::text).anyMatch(test);
  }

  private boolean isSentence(Cell cell) {
    boolean stop =
        cell.text().endsWith(".") && cell.words() > 3 && !isUsual(cell, text -> text.endsWith("."));
    return stop
        || (cell.text().length() >= SENTENCE_LENGTH
            && cell.words() >= SENTENCE_WORDS
            && 2 * cell.text().length() > 3 * longest(cell));
  }

  private boolean resembles(Cell cell) {
    int words = values(cell.column()).mapToInt(Cell::words).max().orElse(0);
    boolean sameKind =
        !cell.look().isTyped()
            || isUsual(cell, text -> StringUtils.containsAny(text, "0123456789"));
    return profile.records().isEmpty()
        || (sameKind
            && cell.words() <= words + 2
            && cell.text().length() <= 2 * longest(cell) + 12);
  }

  private int longest(Cell cell) {
    return values(cell.column()).mapToInt(value -> value.text().length()).max().orElse(0);
  }

  private Stream<Cell> values(int column) {
    Stream<Cell> lone =
        profile.loners().stream().map(Line::first).filter(cell -> cell.column() == column);
    // Headings among the records say nothing of their values, unless they are many.
    return 4 * profile.loners().size() > profile.records().size()
        ? Stream.concat(profile.cells(column).stream(), lone)
        : profile.cells(column).stream();
  }

  /**
   * Where the notes begin among a table's last lines; their number if there are none. A line that
   * may be a record or a note is a question.
   */
  static int startOfNotes(List<Judged> lines) {
    int records = lines.size();
    while (records > 0 && lines.get(records - 1).verdict() != Verdict.RECORD) {
      records--;
    }
    int notes = records;
    while (notes < lines.size() && lines.get(notes).verdict() != Verdict.NOTE) {
      notes++;
    }
    boolean noted = notes < lines.size();
    while (notes > records
        && (lines.get(notes - 1).verdict() == Verdict.BLANK
            || (noted && lines.get(notes - 1).verdict() == Verdict.UNSURE))) {
      notes--;
    }
    for (int i = records; i < notes; i++) {
      Judged line = lines.get(i);
      boolean loneAboveNote =
          noted && i == notes - 1 && line.line().size() == 1 && !lines.get(notes).apart();
      if (line.verdict() == Verdict.UNSURE
          || loneAboveNote
          || (noted && line.apart() && line.verdict() != Verdict.BLANK)) {
        throw ask(lines, i, notes).toError();
      }
    }
    return notes;
  }

  private static Question ask(List<Judged> lines, int index, int notes) {
    List<Fix> readings = new ArrayList<>();
    readings.add(
        Fix.set(Option.SKIP_FOOTER, lines.size() - index).when("To end the table above it"));
    if (notes < lines.size()) {
      readings.add(
          Fix.set(Option.SKIP_FOOTER, lines.size() - notes).when("To keep it, and not the notes"));
    }
    readings.add(Fix.set(Option.SKIP_FOOTER, 0).when("To keep every row"));
    return new Question(
        lines.get(index).line(), "may be a record, or the first note below the table", readings);
  }
}
