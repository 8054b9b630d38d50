package io.rawfiles.format.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.options.CsvOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a file whose separator is not known yet. Whatever stands in quotes between
 * any two candidates is blanked out, so that it has no vote.
 */
final class LineSample {
  static final String CANDIDATES = ",;\t|";

  /** Stands for a quoted field. */
  static final char QUOTED = '\uFFFC';

  /** So many records of one width from the top of the file leave no doubt. */
  private static final int PLAIN_LINES = 20;

  private static final int VOTING_LINES = 100;
  private static final int MOST_LINES = 1000;
  private static final long SPECIAL = -1;

  /** A record that is not blank, with one character to a byte, and its count of each candidate. */
  static final class Line {
    final String text;
    final boolean afterGap;
    private final int[] counts;

    private Line(String text, boolean afterGap, int[] counts) {
      this.text = text;
      this.afterGap = afterGap;
      this.counts = counts;
    }

    int count(char candidate) {
      return counts[CANDIDATES.indexOf(candidate)];
    }

    boolean isComment() {
      return text.startsWith("#");
    }
  }

  private final String text;
  private final boolean whole;
  private final CsvOptions options;
  private final @Nullable String lineSeparator;

  /** By byte: {@link #SPECIAL}, or for a candidate a 1 in its own quarter of the word. */
  private final long[] weights = new long[CsvOptions.NONE + 1];

  private final List<Line> lines = new ArrayList<>();

  private int at;
  private long lineNumber = 1;
  private int votingLines;
  private int steadyCandidates = -1;
  private boolean noQuoteCloses;

  /** Takes the start of a file as UTF-8, which is all of it if {@code whole}. */
  LineSample(byte[] head, boolean whole, CsvOptions options) {
    String lineEnd = options.lineSeparator();
    this.text = new String(head, ISO_8859_1);
    this.whole = whole;
    this.options = options;
    this.lineSeparator = lineEnd == null ? null : new String(lineEnd.getBytes(UTF_8), ISO_8859_1);
    for (int i = 0; i < CANDIDATES.length(); i++) {
      weights[CANDIDATES.charAt(i)] = 1L << (Character.SIZE * i);
    }
    ("\r\n" + (lineSeparator == null ? "" : lineSeparator))
        .chars()
        .forEach(value -> weights[value] = SPECIAL);
    weights[options.quote()] = SPECIAL;
    weights[options.escape()] = SPECIAL;

    boolean afterGap = false;
    while (at < text.length() && !isEnough()) {
      boolean skipped =
          lineNumber <= options.skippedLines() || text.charAt(at) == options.comment();
      Line line = readLine(afterGap);
      afterGap = !skipped && line.text.isBlank();
      boolean cut = at >= text.length() && !whole && !lines.isEmpty();
      if (!skipped && !afterGap && !cut) {
        add(line);
      }
    }
  }

  List<Line> lines() {
    return lines;
  }

  boolean isEnough() {
    return (lines.size() >= PLAIN_LINES && steadyCandidates != 0)
        || votingLines >= VOTING_LINES
        || lines.size() >= MOST_LINES;
  }

  /** Of the {@code #} lines at the top, only the last can be the header. */
  private void add(Line line) {
    if (lines.size() == 1 && lines.get(0).isComment() && line.isComment()) {
      lines.clear();
      votingLines = 0;
    }
    lines.add(line);
    int present = 0;
    for (int i = 0; i < line.counts.length; i++) {
      present |= line.counts[i] > 0 ? 1 << i : 0;
      steadyCandidates &= line.counts[i] == lines.get(0).counts[i] ? -1 : ~(1 << i);
    }
    steadyCandidates = lines.size() == 1 ? present : steadyCandidates;
    votingLines += present == 0 ? 0 : 1;
  }

  private Line readLine(boolean afterGap) {
    StringBuilder blanked = new StringBuilder();
    int[] counts = new int[CANDIDATES.length()];
    int start = at;
    int copied = at;
    boolean quotes = text.charAt(at) != options.comment();
    for (at = countFrom(at, counts); !endsLine(at); at = countFrom(at + 1, counts)) {
      char value = text.charAt(at);
      int last = at;
      if (value == options.quote() && quotes && startsField(start)) {
        last = closingQuote();
      } else if (value == options.escape() && options.quote() == CsvOptions.NONE) {
        last = Math.min(text.length() - 1, at + Math.max(1, lineEndLength(at + 1)));
      } else if (CANDIDATES.indexOf(value) >= 0) {
        counts[CANDIDATES.indexOf(value)]++;
      }
      if (last > at) {
        blanked.append(text, copied, at).append(QUOTED);
        copied = last + 1;
        for (; at < last; at++) {
          lineNumber += lineNumber <= options.skippedLines() && lineEndLength(at) == 1 ? 1 : 0;
        }
      }
    }
    String rest = text.substring(copied, at);
    at += lineEndLength(at);
    lineNumber++;
    return new Line(blanked.isEmpty() ? rest : blanked + rest, afterGap, counts);
  }

  /** Counts the candidates up to the next special byte, or until a count could overflow. */
  private int countFrom(int from, int[] counts) {
    int end = Math.min(text.length(), from + Character.MAX_VALUE);
    long sums = 0;
    int next = from;
    for (; next < end && weights[text.charAt(next)] != SPECIAL; next++) {
      sums += weights[text.charAt(next)];
    }
    for (int i = 0; i < counts.length; i++) {
      counts[i] += (char) (sums >>> (Character.SIZE * i));
    }
    return next;
  }

  private boolean startsField(int lineStart) {
    int before = at - 1;
    while (before >= lineStart && (text.charAt(before) == ' ' || text.charAt(before) == '=')) {
      before--;
    }
    return before < lineStart || CANDIDATES.indexOf(text.charAt(before)) >= 0;
  }

  /** The quote that closes this one at the edge of a field; this one if there is none. */
  private int closingQuote() {
    for (int next = at + 1; next < text.length() && !noQuoteCloses; next++) {
      char value = text.charAt(next);
      boolean doubled = next + 1 < text.length() && text.charAt(next + 1) == value;
      if (value == options.escape() || (value == options.quote() && doubled)) {
        next++;
      } else if (value == options.quote() && endsField(next + 1)) {
        return next;
      } else if (value == options.quote() && !options.looseQuotes()) {
        return at;
      }
    }
    noQuoteCloses = true;
    return whole ? at : text.length() - 1;
  }

  private boolean endsField(int from) {
    int next = from;
    while (text.startsWith(" ", next)) {
      next++;
    }
    return endsLine(next) || CANDIDATES.indexOf(text.charAt(next)) >= 0;
  }

  private boolean endsLine(int offset) {
    return offset >= text.length() || lineEndLength(offset) > 0;
  }

  private int lineEndLength(int offset) {
    if (lineSeparator != null) {
      return text.startsWith(lineSeparator, offset) ? lineSeparator.length() : 0;
    }
    char value = offset < text.length() ? text.charAt(offset) : 0;
    if (value == '\r') {
      return text.startsWith("\n", offset + 1) ? 2 : 1;
    }
    return value == '\n' ? 1 : 0;
  }
}
