package io.rawfiles.table.judge;

import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Claim;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Line;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A last line that may state the number of records, as {@code TRL,4} does. It is weighed like any
 * other row that would be left out.
 *
 * @param counts the whole numbers in it
 * @param weight of its signs, before its count is compared with the records
 */
public record Trailer(List<Long> counts, double weight) {
  private static final Pattern WHOLE = Pattern.compile("\\d{1,15}");
  private static final Pattern SHORT_CODE = Pattern.compile("[A-Z]{1,7}");

  /** Null if nothing sets the line off from the records, or it holds no count. */
  public static @Nullable Trailer of(Line line, Columns columns) {
    Cell first = line.first();
    Values keys = columns.of(first);
    String label = Words.key(StringUtils.strip(first.text(), ":#*= "));
    boolean likeARecord = isLikeARecord(line, columns);
    List<Cell> numbers =
        line.where(
            cell ->
                WHOLE.matcher(cell.text()).matches()
                    && !cell.equals(first)
                    && !(likeARecord && countsFromZero(columns.of(cell))));
    boolean sparse = line.size() <= Bounds.SEVERAL;
    String phrase = Words.countIn(line.joined());
    boolean phrased =
        phrase != null && WHOLE.matcher(phrase).matches() && sparse && !keys.identifies(first);
    boolean worded = Words.TRAILERS.contains(label) && !keys.holds(first);
    boolean code = isCode(first) && sparse && !Words.mentionsTotal(first.text());
    boolean loneCode = isCode(first) && !keys.anyBut(first, Trailer::isCode);
    boolean unlike =
        keys.contrasts(first)
            || breaksOneValue(first, keys)
            || (worded && loneCode && label.length() > 1);
    boolean misplaced = numbers.stream().anyMatch(cell -> columns.of(cell).isStrayFigure(cell));
    boolean apart = line.apart() && label.length() > 1;
    boolean setOff = unlike || misplaced || apart || (phrased && line.size() == 1);
    if (!setOff || !(phrased || (!numbers.isEmpty() && (worded || (code && unlike))))) {
      return null;
    }
    Evidence signs =
        new Evidence()
            .add(
                Sign.TRAILER_WORD,
                phrased
                    ? line.joined().length() < Bounds.PHRASE_LENGTH || line.size() == 1
                    : worded)
            .add(Sign.LONG_TRAILER_WORD, worded && label.length() > 1)
            .add(Sign.UNLIKE, unlike)
            .add(Sign.STRAY_FIGURE, misplaced)
            .add(Sign.GAP_ABOVE, apart)
            .add(Sign.FULL, !phrased && !(worded && loneCode) && likeARecord);
    return new Trailer(
        phrased
            ? List.of(Long.valueOf(phrase))
            : numbers.stream().map(cell -> Long.valueOf(cell.text())).toList(),
        signs.weigh(Claim.TRAILER));
  }

  private static boolean isCode(Cell cell) {
    return SHORT_CODE.matcher(cell.text()).matches();
  }

  /** As T does below a column of D. */
  private static boolean breaksOneValue(Cell key, Values keys) {
    List<String> others =
        keys.cells().stream().map(Cell::text).filter(text -> !text.equals(key.text())).toList();
    return !keys.isTyped()
        && !keys.holds(key)
        && keys.cells().size() > 2
        && others.stream().distinct().count() == 1;
  }

  /** The last ID of such a column always equals the number of records above it. */
  private static boolean countsFromZero(Values column) {
    List<Cell> ids = column.cells();
    return ids.size() > 1 && ids.get(0).value() == 0 && ids.get(1).value() == 1;
  }

  private static boolean isLikeARecord(Line line, Columns columns) {
    return line.size() >= columns.usualSize()
        && !line.any(cell -> columns.contrasts(cell) || columns.of(cell).isStrayFigure(cell));
  }

  /** Whether it is a trailer even if its count is wrong. */
  public boolean isCertain() {
    return weight >= Bounds.MARGIN_TO_LEAVE_OUT;
  }

  /** The weight once the count has been compared with the records. */
  public double weight(boolean countIsRight) {
    return weight + (countIsRight ? Sign.RIGHT_COUNT.weight(Claim.TRAILER) : 0);
  }

  /** Writers count the header, the trailer itself and the titles, or do not. */
  public boolean isRight(long rows, long lineNumber) {
    return counts.stream()
        .anyMatch(
            count ->
                count == rows
                    || (isCertain()
                        && (count == rows + 1 || count == rows + 2 || count == lineNumber)));
  }
}
