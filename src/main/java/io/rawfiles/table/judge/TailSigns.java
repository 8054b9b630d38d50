package io.rawfiles.table.judge;

import io.rawfiles.model.Row;
import io.rawfiles.table.Bounds;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Columns;
import io.rawfiles.table.Evidence;
import io.rawfiles.table.Line;
import io.rawfiles.table.Look;
import io.rawfiles.table.Sign;
import io.rawfiles.table.Values;
import io.rawfiles.table.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Measures one of a table's last lines alone, for what makes it a note or a record. */
public final class TailSigns {
  private final Line line;
  private final Columns columns;
  private final Head head;
  private final Cell first;
  private final String text;
  private final Values values;
  private final boolean keyed;
  private final boolean footnote;
  private final String mark;

  TailSigns(Line line, Columns columns, Head head) {
    this.line = line;
    this.columns = columns;
    this.head = head;
    this.first = line.first();
    this.text = first.text();
    this.values = columns.of(first);
    this.keyed = first.column() <= columns.key();
    this.footnote = isFootnote();
    this.mark = footnote ? text : findMark();
  }

  /** Whether its first value passes a test that no other value of the column does. */
  private boolean isOdd(Predicate<String> test) {
    return test.test(text) && !values.anyBut(first, other -> test.test(other.text()));
  }

  /** A mark in a cell of its own, and its text in the next. */
  private boolean isFootnote() {
    return keyed
        && line.size() == 2
        && text.length() <= 2
        && !values.anyBut(first, Cell::isMeasure)
        && !values.anyBut(first, other -> other.text().length() <= Bounds.SEVERAL)
        && line.last().is(Look.TEXT)
        && (columns.contrasts(line.last()) || columns.of(line.last()).dwarfs(line.last()));
  }

  private String findMark() {
    if (line.isRule() || (line.size() == 1 && isOdd(Words::isBracketed))) {
      return text.substring(0, 1);
    }
    // In a plain table, "9 Bartlet Street Andover" is an address.
    if (text.matches("[\\dA-Z]+ \\p{L}.*[^.]") && !line.apart() && !isInReport()) {
      return "";
    }
    int type = Character.getType(text.charAt(0));
    return isOdd(
            other -> Character.getType(other.charAt(0)) == type && !Words.markOf(other).isEmpty())
        ? Words.markOf(text)
        : "";
  }

  /** A column of settings holds numbers and words alike. */
  private boolean isMisfit(Cell cell) {
    Values column = columns.of(cell);
    return column.contrasts(cell)
        ? cell.equals(first) || line.apart() || !column.anyBut(cell, other -> other.is(Look.TEXT))
        : cell.isTyped() && column.isTyped() && !column.agrees(cell);
  }

  Evidence all() {
    boolean marked = !mark.isEmpty();
    // In a list of settings, "note" is a key like the others.
    boolean setting =
        line.size() > 1
            && !line.apart()
            && StringUtils.isAllLowerCase(text)
            && values.anyBut(first, other -> StringUtils.isAllLowerCase(other.text()));
    boolean label = !setting && isOdd(Words::labelsANote);
    boolean word = label || (!setting && isOdd(Words::beginsLikeANote));
    boolean onlyKeys = !line.any(cell -> !Words.isKey(cell.text())) && isOdd(Words::isKey);
    boolean unlike =
        (values.isTyped() || values.coded())
            ? first.is(Look.TEXT) && !values.identifies(first) && !values.holds(first)
            : (values.isStrayFigure(first) && !footnote)
                || (onlyKeys && line.any(columns::contrasts));
    // A few words among numbers say why one is missing, with or without a colon.
    boolean brief =
        unlike
            && !(onlyKeys && line.size() > 1)
            && first.words() < Bounds.PHRASE_WORDS
            && !text.endsWith(":");
    boolean keys =
        (!label || text.endsWith(":"))
            && !brief
            && (isOdd(Words::isKey) || (line.size() > 1 && line.cells().get(1).text().equals(":")));
    boolean plain = keyed && !unlike && !marked && !text.endsWith(":");
    Evidence signs =
        new Evidence()
            .add(
                Sign.IDENTIFIED,
                keyed && !marked && (values.identifies(first) || isUnsplit(line, columns)))
            .add(
                Sign.FIGURES,
                line.count(cell -> !cell.equals(first) && columns.agrees(cell))
                    > (unlike && line.apart() ? 1 : 0))
            .add(Sign.OUTSIDE, first.column() > Math.max(columns.last(), head.lastColumn()))
            .add(Sign.UNLIKE, unlike)
            .add(
                Sign.EXCUSE,
                brief && !word && !marked && (!keyed || Character.isLowerCase(text.charAt(0))))
            .add(Sign.HELD, keyed && values.holds(first))
            .add(
                Sign.UNMARKED,
                plain && !label && !line.isComment() && !line.last().text().endsWith("."))
            .add(
                Sign.SECOND_VALUE,
                plain && !line.apart() && !line.isCutSentence() && line.any(this::isShortText))
            .add(Sign.NOTE_WORD, word)
            .add(Sign.NOTE_LABEL, label)
            .add(Sign.LABEL_BORNE_OUT, label && (values.isOutgrownBy(first) || isInReport()))
            .add(Sign.KEYS, keys)
            .add(Sign.MARK, marked)
            .add(Sign.MARK_IN_USE, marked && (line.isRule() || footnote || isMarkUsed()))
            .add(Sign.COMMENT, line.isComment())
            .add(Sign.STANDS_OUT, columns.standsOut(line));
    // "Key West" and "Contact lenses" are names.
    boolean name =
        !label && line.size() == 1 && head.titles().isEmpty() && text.matches("\\p{L}+ \\p{L}+");
    return addLength(signs, unlike, (word && !name) || marked, keys);
  }

  private boolean isInReport() {
    return !head.titles().isEmpty()
        || head.names().size() > 1
        || columns.records().stream()
            .allMatch(record -> record.row().fieldCount() > line.row().fieldCount());
  }

  private boolean isShortText(Cell cell) {
    Values column = columns.of(cell);
    return !cell.equals(first) && cell.is(Look.TEXT) && column.isWords() && !column.dwarfs(cell);
  }

  /** The signs of how full it is, and how long its texts are. */
  private Evidence addLength(Evidence signs, boolean unlike, boolean announced, boolean keys) {
    Cell longest =
        Collections.max(line.cells(), Comparator.comparingInt(cell -> cell.text().length()));
    int misfits = line.count(this::isMisfit);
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
    boolean sentence =
        longest.text().endsWith(".")
            ? !mark.isEmpty() || longest.words() >= Bounds.PHRASE_WORDS
            : longest.words() >= Bounds.SENTENCE_WORDS;
    boolean oddStop = first.words() > Bounds.PHRASE_WORDS && isOdd(value -> value.endsWith("."));
    boolean leads = longest.equals(first);
    return signs
        .add(Sign.FULL, full)
        .add(
            Sign.LIKE,
            !(unlike
                    || prose
                    || announced
                    || keys
                    || isOdd(value -> Character.isLowerCase(value.charAt(0))))
                && first.words() <= Bounds.PHRASE_WORDS
                && !text.endsWith("."))
        .add(
            Sign.PROSE,
            prose
                && (keyed || unlike || line.apart())
                && (leads || cut || announced || (unlike && columns.contrasts(longest))))
        .add(
            Sign.SENTENCE,
            sentence
                && (!mark.isEmpty()
                    || (keyed && leads && !columns.typed().isEmpty() && (prose || oddStop))));
  }

  /**
   * A record that was written with another separator has few fields, and its values inside them.
   */
  public static boolean isUnsplit(Line line, Columns columns) {
    Row row = line.row();
    int size = columns.usualSize();
    if (row.fieldCount() < 1
        || !Bounds.isHalf(size, 4L * row.fieldCount())
        || size < Bounds.SEVERAL) {
      return false;
    }
    String text =
        IntStream.range(0, row.size()).mapToObj(row::text).collect(Collectors.joining(" "));
    String[] fields = StringUtils.split(text, " ;|,\t");
    String shape = fields.length == 0 ? "" : shapeOf(fields[0]);
    return hasOtherSeparator(text, size)
        || (fields.length >= size
            && shape.length() > 2
            && shape.contains("0")
            && columns
                .at(columns.key())
                .anyBut(line.first(), key -> shapeOf(key.text()).equals(shape)));
  }

  /** Whether some separator, with no space after it, would split a text into so many fields. */
  public static boolean hasOtherSeparator(String text, int fields) {
    return ",;|\t"
        .chars()
        .anyMatch(
            other ->
                StringUtils.countMatches(text, (char) other) == fields - 1
                    && !text.contains((char) other + " "));
  }

  private static String shapeOf(String key) {
    return key.replaceAll("\\d+", "0");
  }

  /** A letter or digit marks only what is no plain word or number. */
  private boolean isMarkUsed() {
    boolean symbol = !Character.isLetterOrDigit(mark.charAt(0));
    Predicate<Cell> bears =
        cell ->
            cell.text().endsWith(mark)
                && (symbol || cell.text().equals(mark) || (cell.is(Look.TEXT) && cell.isCode()));
    return Stream.concat(head.lines().stream(), columns.records().stream())
        .anyMatch(other -> other.number() != line.number() && other.any(bears));
  }
}
