package io.rawfiles.table.body;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Row;
import io.rawfiles.table.Cell;
import io.rawfiles.table.Line;
import io.rawfiles.table.Words;
import io.rawfiles.text.Bytes;
import io.rawfiles.text.WhiteSpace;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Picks out, from a few bytes, the rows that may be something other than a record. This is all that
 * the rows in the middle of a table pay for the layout rules.
 */
final class Cues {
  private static final int STEM = 3;
  private static final BitSet STARTS = new BitSet();
  private static final BitSet ENDS = new BitSet();
  private static final Set<String> FIRST_WORDS = new HashSet<>();

  /** From here on lie the scripts that put no space behind a word. */
  private static final char FIRST_EAST_ASIAN = 0x2E80;

  static {
    Stream.of(Words.TOTALS, Words.NOTES, List.of("\uFEFF", "```"))
        .flatMap(List::stream)
        .flatMap(
            word -> Stream.of(word, word.toUpperCase(Locale.ROOT), StringUtils.capitalize(word)))
        .forEach(
            word -> {
              STARTS.set(startOf(word));
              FIRST_WORDS.add(firstWord(RepeatedHeader.key(word)));
            });
    for (String word : Words.TOTALS) {
      byte[] bytes = word.getBytes(UTF_8);
      ENDS.set(stem(bytes, bytes.length - STEM, bytes.length));
    }
  }

  private final BitSet starts = (BitSet) STARTS.clone();
  private final Set<String> names = new HashSet<>();
  private final int fields;
  private final int leastCells;
  private final long usualGap;
  private final boolean digitFirst;

  /** {@code firstRows} follow the header. */
  Cues(List<Line> header, List<Row> firstRows) {
    for (Line line : header) {
      for (Cell cell : line.cells()) {
        starts.set(startOf(cell.text()));
        names.add(RepeatedHeader.key(cell.text()));
      }
    }
    fields = header.stream().mapToInt(line -> line.row().fieldCount()).max().orElse(0);
    leastCells = Math.min(3, header.stream().mapToInt(Line::size).max().orElse(1));
    long gap = firstRows.size() > 2 ? Long.MAX_VALUE : 0;
    int digits = 0;
    for (Row row : firstRows) {
      gap = Math.min(gap, row.emptyRowsAbove());
      digits += row.size() > 0 && startsWithDigit(row, 0) ? 1 : 0;
    }
    usualGap = gap;
    digitFirst = 2 * digits > firstRows.size();
  }

  /** The empty rows that stand between all records, as in text with doubled line ends. */
  long usualGap() {
    return usualGap;
  }

  boolean needsALook(Row filled) {
    Row row = filled.unfilled();
    int last = row.size() - 1;
    if (last + 1 < leastCells || filled.emptyRowsAbove() > usualGap || row.sums() > 0) {
      return true;
    }
    byte[] bytes = row.bytes();
    int start = row.start(0);
    int end = row.end(0);
    if (start < end && bytes[start] <= ' ') {
      start = WhiteSpace.skip(bytes, start, end);
    }
    if (start == end) {
      return !startsWithDigit(row, last);
    }
    if (starts.get(stem(bytes, start, end)) && isNameOrMark(Line.text(bytes, start, end))) {
      return true;
    }
    if (Bytes.isDigit(bytes[start])) {
      return row.fieldCount() < fields && !startsWithDigit(row, last);
    }
    if ((digitFirst && !isCode(bytes, start, end)) || bytes[start] == '*') {
      return bytes[start] != '-' || !Bytes.isDigit(bytes[Math.min(start + 1, end - 1)]);
    }
    end = WhiteSpace.skipBack(bytes, start, end);
    return (ENDS.get(stem(bytes, Math.max(start, end - STEM), end))
            && Words.endsInTotal(Line.text(bytes, start, end)))
        || (!startsWithDigit(row, last)
            && last > 0
            && (row.fieldCount() < fields || (row.isBlank(last) && row.isBlank(1))));
  }

  /** Keys such as ORD-17 under order_id share a stem with a name in every row. */
  private boolean isNameOrMark(String text) {
    String key = RepeatedHeader.key(text);
    return names.contains(key) || FIRST_WORDS.contains(firstWord(key));
  }

  private static String firstWord(String text) {
    int end = 0;
    while (end < text.length()
        && text.charAt(end) < FIRST_EAST_ASIAN
        && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return StringUtils.left(text, Math.max(1, end));
  }

  /** Such as A17, which may stand among plain numbers. */
  private static boolean isCode(byte[] bytes, int start, int end) {
    int at = start;
    while (at < end && bytes[at] != ' ') {
      at++;
    }
    return at == end && Bytes.isDigit(bytes[end - 1]);
  }

  private static boolean startsWithDigit(Row row, int cell) {
    return row.end(cell) > row.start(cell) && Bytes.isDigit(row.bytes()[row.start(cell)]);
  }

  private static int startOf(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    return stem(bytes, 0, bytes.length);
  }

  /** A hash of the first three bytes that ignores the case of ASCII letters. */
  private static int stem(byte[] bytes, int from, int to) {
    int stem = 0;
    for (int at = from; at < Math.min(to, from + STEM); at++) {
      stem = stem << Byte.SIZE | ((bytes[at] | 0x20) & 0xFF);
    }
    return (stem * 0x9E3779B1) >>> 18;
  }
}
