package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Line;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A last line that is unlike the records and states their number, as {@code TRL,4} does.
 *
 * @param counts the whole numbers in it
 * @param plain whether it is a trailer even if none of them is right
 */
public record Trailer(List<Long> counts, boolean plain) {
  private static final Pattern WHOLE = Pattern.compile("\\d{1,15}");
  private static final Pattern SHORT_CODE = Pattern.compile("[A-Z]{1,7}");

  public static @Nullable Trailer of(Line line, Columns columns) {
    Cell first = line.first();
    Values keys = columns.of(first);
    String phrase = Words.countIn(line.joined());
    List<Cell> numbers =
        line.where(cell -> WHOLE.matcher(cell.text()).matches() && !cell.equals(first));
    boolean sparse = line.size() <= Bounds.SEVERAL;
    boolean unlike =
        keys.contrasts(first)
            || (!keys.isTyped()
                && !keys.holds(first)
                && columns.records().size() > 2
                && keys.cells().stream()
                        .map(Cell::text)
                        .filter(text -> !text.equals(first.text()))
                        .distinct()
                        .count()
                    == 1);
    boolean misplaced = numbers.stream().anyMatch(cell -> columns.of(cell).isStrayFigure(cell));
    String label = Words.key(StringUtils.strip(first.text(), ":#*= "));
    boolean worded = Words.TRAILERS.contains(label) && !keys.holds(first);
    if (phrase != null
        && WHOLE.matcher(phrase).matches()
        && sparse
        && !keys.identifies(first)
        && (unlike || line.apart() || line.size() == 1 || misplaced)) {
      return new Trailer(
          List.of(Long.valueOf(phrase)),
          line.joined().length() < Bounds.PHRASE_LENGTH && (unlike || line.apart()));
    }
    boolean code = SHORT_CODE.matcher(first.text()).matches();
    boolean odd =
        unlike
            || misplaced
            || (line.apart() && label.length() > 1)
            || (code
                && label.length() > 1
                && !keys.anyBut(first, other -> SHORT_CODE.matcher(other.text()).matches()));
    boolean plain =
        (worded && odd)
            || (code && unlike && misplaced && sparse && !Words.mentionsTotal(first.text()));
    return numbers.isEmpty() || !(plain || (unlike && code && line.size() == 2))
        ? null
        : new Trailer(numbers.stream().map(cell -> Long.valueOf(cell.text())).toList(), plain);
  }

  /** Writers count the header, the trailer itself and the titles, or do not. */
  public boolean isRight(long rows, long lineNumber) {
    return counts.stream()
        .anyMatch(
            count ->
                count == rows
                    || (plain && (count == rows + 1 || count == rows + 2 || count == lineNumber)));
  }
}
