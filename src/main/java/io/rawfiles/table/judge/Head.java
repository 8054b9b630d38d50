package io.rawfiles.table.judge;

import io.rawfiles.table.Line;
import io.rawfiles.table.Question;
import io.rawfiles.table.Words;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/**
 * What stands above a table's records.
 *
 * @param ignored the header's lines that give no names
 * @param doubt what the user must decide before this reading may be used
 * @param nextTable the row at which another table's names were seen; 0 if none were
 */
public record Head(
    List<Line> titles,
    List<Line> names,
    List<Line> ignored,
    @Nullable Question doubt,
    long nextTable) {
  public static final Head NONE = new Head(List.of(), List.of(), List.of(), null, 0);

  public List<Line> lines() {
    return ListUtils.union(ListUtils.union(titles, names), ignored);
  }

  /** The number of its last row; 0 if it has none. */
  public long end() {
    return Math.max(endOf(titles), Math.max(endOf(names), endOf(ignored)));
  }

  private static long endOf(List<Line> lines) {
    return lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
  }

  /** How many names its fullest line has. */
  public int size() {
    return most(Line::size);
  }

  public int lastColumn() {
    return most(line -> line.last().column());
  }

  private int most(ToIntFunction<Line> measure) {
    int most = 0;
    for (Line line : names) {
      most = Math.max(most, measure.applyAsInt(line));
    }
    return most;
  }

  /** Whether a line is the header again. In a single column, the name may well be a value too. */
  public boolean repeats(Line line) {
    return line.size() > 1
        && names.stream().anyMatch(line::repeats)
        && line.distinct(cell -> true) > 1;
  }

  /** Whether it is any of the head's lines again. */
  public boolean echoes(Line line) {
    return lines().stream().anyMatch(line::repeats);
  }

  /** The title line nearest above the names. */
  public @Nullable String title() {
    List<String> texts = titles.isEmpty() ? List.of() : titleTexts();
    return texts.isEmpty() ? null : texts.get(texts.size() - 1);
  }

  /** That line, and those above it for as long as the nearer ones are mere remarks. */
  public List<String> titleTexts() {
    List<Line> lines = titles.stream().filter(line -> !line.isRule()).toList();
    int first = Math.max(0, lines.size() - 1);
    while (first > 0 && !lines.get(first).apart() && isRemark(lines.get(first))) {
      first--;
    }
    return lines.stream().skip(first).map(Line::joined).toList();
  }

  private static boolean isRemark(Line line) {
    return line.hasKeys() || line.isComment() || Words.isBracketed(line.joined());
  }
}
