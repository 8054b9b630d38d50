package io.rawfiles.format.csv;

import io.rawfiles.options.CsvOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where the fields of aligned text begin, in characters.
 *
 * @param width where the last field ends; {@code Integer.MAX_VALUE} if the starts were found
 * @param firstLine the first line of the table, above which lines are titles and stay whole
 * @param plain whether gaps wider than a space leave no doubt that the text has columns
 */
record Alignment(List<Integer> starts, int width, long firstLine, boolean plain) {
  private static final Pattern RULE = Pattern.compile("(?=.*[-=]{3})[-= ]+");
  private static final Pattern WORD = Pattern.compile("[^ ]+");
  private static final int LEAST_LINES = 3;

  static Alignment of(List<Integer> widths) {
    List<Integer> starts = new ArrayList<>();
    int width = 0;
    for (int own : widths) {
      starts.add(width);
      width += own;
    }
    return new Alignment(starts, width, 1, true);
  }

  boolean isFound() {
    return width == Integer.MAX_VALUE;
  }

  static boolean isRule(String line) {
    return RULE.matcher(line).matches();
  }

  /** From the first lines of a file: by a rule of dashes, or else by what is blank in each line. */
  static Alignment find(List<String> lines, CsvOptions options) {
    int skipped = (int) Math.min(lines.size(), options.skippedLines());
    for (int at = skipped; at < lines.size(); at++) {
      List<Integer> starts = isRule(lines.get(at)) ? startsOfWords(lines.get(at)) : List.of();
      if (starts.size() > 1) {
        int top = at > skipped && !lines.get(at - 1).isBlank() ? at - 1 : at;
        // Only the lines of a header stand above a rule, and those fit its columns.
        while (top > skipped && !lines.get(top - 1).isBlank() && fits(lines.get(top - 1), starts)) {
          top--;
        }
        return new Alignment(starts, Integer.MAX_VALUE, top + 1L, true);
      }
    }
    int first = skipped;
    int end = skipped;
    for (int from = skipped, to = skipped; to <= lines.size(); to++) {
      if (to == lines.size() || lines.get(to).isBlank()) {
        first = to - from > end - first ? from : first;
        end = first == from ? to : end;
        from = to + 1;
      }
    }
    // A title is one text, with no wide gap in it.
    while (first + LEAST_LINES < end
        && !hasGap(lines.get(first))
        && hasGap(lines.get(first + 1))
        && options.header()
        && options.skippedLines() == 0
        && !fitsTheRest(lines.subList(first, end), options)) {
      first++;
    }
    return byBlanks(lines.subList(first, end), first + 1L, options.header());
  }

  private static boolean fitsTheRest(List<String> lines, CsvOptions options) {
    Alignment rest = byBlanks(lines.subList(1, lines.size()), 0, options.header());
    return fits(lines.get(0), rest.starts())
        && lines.get(0).length() > rest.starts().get(rest.starts().size() - 1);
  }

  static boolean hasGap(String line) {
    return line.strip().contains("  ");
  }

  private static boolean fits(String line, List<Integer> starts) {
    int[] characters = line.codePoints().toArray();
    return starts.stream()
        .allMatch(at -> at == 0 || at > characters.length || characters[at - 1] == ' ');
  }

  private static List<Integer> startsOfWords(String line) {
    List<Integer> starts = new ArrayList<>();
    for (Matcher word = WORD.matcher(line); word.find(); ) {
      starts.add(starts.isEmpty() ? 0 : word.start());
    }
    return starts;
  }

  private static Alignment byBlanks(List<String> block, long firstLine, boolean header) {
    List<String> lines = block.stream().filter(line -> !isRule(line)).toList();
    BitSet used = new BitSet();
    lines.forEach(line -> used.or(usedBy(line)));
    BitSet names = header && !lines.isEmpty() ? usedBy(lines.get(0)) : used;
    List<Integer> starts = new ArrayList<>(List.of(0));
    boolean plain = false;
    for (int gap = used.nextClearBit(Math.max(0, used.nextSetBit(0))); gap < used.length(); ) {
      int start = used.nextSetBit(gap);
      int end = used.nextClearBit(start);
      boolean named = !names.get(start, end).isEmpty();
      // One space with no name behind it lies inside a value, as in a date and its time.
      if (named || start - gap > 1) {
        // In the middle of the gap, so that later values may be wider on either side.
        starts.add((gap + start) / 2 + 1);
      }
      plain |= named && start - gap > 1 && !names.get(0, gap).isEmpty();
      gap = end;
    }
    return new Alignment(
        starts, Integer.MAX_VALUE, firstLine, plain && lines.size() >= LEAST_LINES);
  }

  private static BitSet usedBy(String line) {
    BitSet used = new BitSet();
    int[] characters = line.codePoints().toArray();
    IntStream.range(0, characters.length).filter(at -> characters[at] != ' ').forEach(used::set);
    return used;
  }
}
