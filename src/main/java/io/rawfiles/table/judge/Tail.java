package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Words;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Where the records end among a table's last lines. Each line must show for itself that it is no
 * record, however plainly the one above it is a note.
 *
 * <pre>
 * Spain  | 1420 | 48
 * Chile  |      |          a name among names: a record
 *
 * Source: the bank         a gap and a label: a note
 * </pre>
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
      // A clear note stays a note, even if a doubtful line follows it.
      doubtful =
          scores[i] > Bounds.MARGIN_TO_LEAVE_OUT && lines.get(notes - 1).size() == 1 ? i : doubtful;
    }
    return new Tail(notes, doubtful, surely);
  }

  public boolean isAllRecords(int lines) {
    return notes == lines && doubtful < 0;
  }

  /** Whether the line is a record whatever stands around it. Totals are judged elsewhere. */
  private static boolean isPlainlyRecord(
      Line line, Columns columns, Head head, boolean aboveNames) {
    if (aboveNames && echoes(line, head)) {
      return false;
    }
    Evidence signs = new TailSigns(line, columns, head).all();
    boolean total =
        line.size() > 1
            && ((Words.mentionsTotal(line.first().text()) && line.last().is(Look.NUMBER))
                || line.any(cell -> columns.of(cell).addUpTo(cell)));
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
      boolean title = aboveNames && i >= titles;
      signs.add(
          new TailSigns(line, columns, head)
              .all()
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
        signs.get(i - first).remove(Sign.IDENTIFIED, Sign.HELD);
      }
      if (apart || belowNote || (title && !head.titles().isEmpty())) {
        signs.get(i - first).remove(Sign.UNMARKED);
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

  private static boolean echoes(Line line, Head head) {
    return head.echoes(line) || head.titles().stream().anyMatch(line::beginsLike);
  }
}
