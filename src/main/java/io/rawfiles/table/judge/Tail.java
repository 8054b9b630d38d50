package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Where the records end among a table's last lines. Each line must show for itself that it is no
 * record, however plainly the one above it is a note.
 *
 * @param notes the first line that is left out; their number if none is
 * @param doubtful the first line that may be either, or -1
 * @param surely the first line from which all are notes beyond doubt
 */
public record Tail(int notes, int doubtful, int surely) {
  /** {@code aboveNames} says that a header follows the lines, so that they may be its titles. */
  public static Tail of(List<Line> lines, Columns columns, Head head, boolean aboveNames) {
    int first = lines.size();
    while (first > 0
        && (lines.get(first - 1).size() == 1
            || !isPlainlyRecord(lines.get(first - 1), columns, head, aboveNames))) {
      first--;
    }
    double[] scores = weigh(lines, first, columns, head, aboveNames);
    int notes = lines.size();
    int surely = lines.size();
    double best = 0;
    double sum = 0;
    for (int i = lines.size() - 1; i >= first; i--) {
      sum += scores[i];
      notes = sum > best ? i : notes;
      best = Math.max(best, sum);
      surely = surely == i + 1 && scores[i] >= Bounds.MARGIN_TO_LEAVE_OUT ? i : surely;
    }
    int doubtful = notes < surely ? notes : -1;
    for (int i = notes - 1; i >= first && scores[i] > -Bounds.MARGIN_TO_KEEP; i--) {
      doubtful = i;
    }
    for (int i = notes - 1; i >= first; i--) {
      // A plain note is not returned as a record for the sake of a doubtful line beneath it.
      doubtful =
          scores[i] > Bounds.MARGIN_TO_LEAVE_OUT && lines.get(notes - 1).size() == 1 ? i : doubtful;
    }
    return new Tail(notes, doubtful, surely);
  }

  public boolean isAllRecords(int lines) {
    return notes == lines && doubtful < 0;
  }

  /** Whether no neighbour could make a note of it. A total has a role of its own. */
  private static boolean isPlainlyRecord(
      Line line, Columns columns, Head head, boolean aboveNames) {
    if (aboveNames && echoes(line, head)) {
      return false;
    }
    Evidence signs = signs(line, columns, head);
    boolean total =
        Words.mentionsTotal(line.first().text()) && line.last().is(Look.NUMBER) && line.size() > 1;
    return total
        || signs.has(Sign.IDENTIFIED)
        || (signs.has(Sign.FULL) && line.any(columns::agrees) && !signs.has(Sign.NOTE_LABEL));
  }

  private static double[] weigh(
      List<Line> lines, int first, Columns columns, Head head, boolean aboveNames) {
    int titles = lines.size() - 1;
    while (titles > first && !lines.get(titles).apart()) {
      titles--;
    }
    List<Evidence> signs = new ArrayList<>();
    double[] scores = new double[lines.size()];
    boolean apart = false;
    for (int i = first; i < lines.size(); i++) {
      Line line = lines.get(i);
      apart |= line.apart();
      boolean belowNote = i > first && scores[i - 1] > 0;
      boolean title = aboveNames && i >= titles && (apart || !head.titles().isEmpty());
      signs.add(
          signs(line, columns, head)
              .add(Sign.GAP_ABOVE, apart)
              .add(Sign.BELOW_NOTE, belowNote)
              .add(Sign.WRAPPED, belowNote && !line.apart() && breaksOff(lines.get(i - 1).last()))
              .add(Sign.ABOVE_NAMES, title)
              .add(
                  Sign.ECHO,
                  aboveNames
                      ? echoes(line, head)
                      : line.isComment() && head.titles().stream().anyMatch(Line::isComment)));
      if (title && line.apart() && echoes(line, head)) {
        signs.get(i - first).remove(Sign.IDENTIFIED);
      }
      scores[i] = signs.get(i - first).weigh(Claim.NOTE);
    }
    for (int i = lines.size() - 2; i >= first; i--) {
      boolean aboveNote =
          scores[i + 1] > 0 && !(signs.get(i - first).has(Sign.LIKE) && lines.get(i + 1).apart());
      scores[i] = signs.get(i - first).add(Sign.ABOVE_NOTE, aboveNote).weigh(Claim.NOTE);
    }
    return scores;
  }

  private static boolean breaksOff(Cell note) {
    String text = note.text();
    return text.length() >= Bounds.WRAPPED_LENGTH
        ? !text.endsWith(".")
        : Words.isUnfinished(text) || StringUtils.countMatches(text, '"') % 2 == 1;
  }

  /** "Year 2020" is like "Year 2019". */
  private static boolean echoes(Line line, Head head) {
    String text = line.first().text().replaceAll("\\d", "0");
    return head.echoes(line)
        || head.titles().stream()
            .anyMatch(title -> title.first().text().replaceAll("\\d", "0").equals(text));
  }

  private static Evidence signs(Line line, Columns columns, Head head) {
    Cell first = line.first();
    String text = first.text();
    Values values = columns.of(first);
    Predicate<Predicate<String>> odd =
        test -> test.test(text) && !values.anyBut(first, other -> test.test(other.text()));
    boolean keyed = first.column() <= columns.key();
    boolean footnote =
        keyed
            && line.size() == 2
            && text.length() <= 2
            && !values.anyBut(first, Cell::isMeasure)
            && !values.anyBut(first, other -> other.text().length() <= Bounds.SEVERAL)
            && line.last().is(Look.TEXT)
            && (columns.contrasts(line.last()) || columns.of(line.last()).dwarfs(line.last()));
    String mark =
        footnote
            ? text
            : line.isRule() || (line.size() == 1 && odd.test(Words::isBracketed))
                ? "" + text.charAt(0)
                : odd.test(label -> isMarkedLike(label, text)) ? Words.markOf(text) : "";
    boolean label = odd.test(Words::labelsANote);
    boolean identified =
        keyed
            && !footnote
            && (values.identifies(first) || isUnsplit(line, columns))
            && mark.isEmpty();
    Cell longest =
        line.cells().stream()
            .max(Comparator.comparingInt(cell -> cell.text().length()))
            .orElseThrow();
    int misfits =
        line.count(
            cell ->
                columns.contrasts(cell)
                    || (cell.isTyped() && columns.of(cell).isTyped() && !columns.agrees(cell)));
    boolean full =
        Bounds.isMost(line.size(), columns.usualSize())
            && (line.size() > 1 || (head.size() == 1 && !line.apart()))
            && misfits <= line.count(columns::agrees)
            && !line.isRule();
    boolean cut =
        line.isCutSentence()
            && misfits > 0
            && columns.records().stream().noneMatch(Line::isCutSentence);
    boolean prose = !full && (columns.of(longest).dwarfs(longest) || cut);
    boolean unlike =
        values.isTyped() || values.coded()
            ? first.is(Look.TEXT) && !values.identifies(first) && !values.holds(first)
            : values.isStrayFigure(first) && !footnote;
    boolean word = label || odd.test(Words::beginsLikeANote);
    // A few words among numbers say why one is missing, with or without a colon.
    boolean brief = unlike && first.words() < Bounds.PHRASE_WORDS && !text.endsWith(":");
    boolean keys = (!label || text.endsWith(":")) && !brief && (odd.test(Words::isKey) || (line.size() > 1 && line.cells().get(1).text().equals(":")));
    boolean sentence =
        longest.text().endsWith(".")
            ? !mark.isEmpty() || longest.words() >= Bounds.PHRASE_WORDS
            : longest.words() >= Bounds.SENTENCE_WORDS;
    return new Evidence()
        .add(Sign.IDENTIFIED, identified)
        .add(Sign.FULL, full)
        .add(
            Sign.FIGURES,
            !(unlike && line.apart())
                && line.any(cell -> !cell.equals(first) && columns.agrees(cell)))
        .add(Sign.OUTSIDE, first.column() > Math.max(columns.last(), head.lastColumn()))
        .add(Sign.UNLIKE, unlike)
        .add(
            Sign.LIKE,
            !(unlike
                    || prose
                    || word
                    || keys
                    || !mark.isEmpty()
                    || odd.test(value -> Character.isLowerCase(value.charAt(0))))
                && first.words() <= Bounds.PHRASE_WORDS
                && !text.endsWith("."))
        .add(Sign.NOTE_WORD, word)
        .add(Sign.NOTE_LABEL, label)
        .add(Sign.KEYS, keys)
        .add(Sign.MARK, !mark.isEmpty())
        .add(
            Sign.MARK_IN_USE,
            !mark.isEmpty() && (line.isRule() || footnote || isUsed(mark, line, columns, head)))
        .add(Sign.COMMENT, line.isComment())
        .add(
            Sign.PROSE,
            prose
                && (keyed || unlike || line.apart())
                && (longest.equals(first)
                    || cut
                    || (unlike && columns.contrasts(longest))
                    || word
                    || !mark.isEmpty()))
        .add(
            Sign.SENTENCE,
            sentence
                && (!mark.isEmpty()
                    || (keyed
                        && longest.equals(first)
                        && !columns.typed().isEmpty()
                        && (prose
                            || (first.words() > Bounds.PHRASE_WORDS
                                && odd.test(value -> value.endsWith(".")))))))
        .add(Sign.STANDS_OUT, columns.standsOut(line));
  }

  private static boolean isMarkedLike(String text, String other) {
    return Character.getType(text.charAt(0)) == Character.getType(other.charAt(0)) && !Words.markOf(text).isEmpty();
  }

  /** A record that was written with another separator is one field that begins with its key. */
  public static boolean isUnsplit(Line line, Columns columns) {
    if (line.row().fieldCount() != 1 || columns.usualSize() < Bounds.SEVERAL) {
      return false;
    }
    String text = line.first().text();
    String[] fields = StringUtils.split(text, " ;|,");
    String shape = fields.length == 0 ? "" : fields[0].replaceAll("\\d+", "0");
    return ",;|"
            .chars()
            .anyMatch(
                other ->
                    StringUtils.countMatches(text, (char) other) == columns.usualSize() - 1
                        && !text.contains((char) other + " "))
        || (fields.length >= columns.usualSize()
            && shape.length() > 2
            && shape.contains("0")
            && columns
                .at(columns.key())
                .anyBut(line.first(), key -> key.text().replaceAll("\\d+", "0").equals(shape)));
  }

  private static boolean isUsed(String mark, Line note, Columns columns, Head head) {
    return Stream.concat(head.lines(), columns.records().stream())
        .anyMatch(
            line ->
                line.number() != note.number()
                    && line.any(
                        cell ->
                            cell.text().endsWith(mark)
                                && (Character.isLetterOrDigit(mark.charAt(0))
                                    ? cell.is(Look.TEXT) && cell.isCode()
                                        || cell.text().equals(mark)
                                    : true)));
  }
}
