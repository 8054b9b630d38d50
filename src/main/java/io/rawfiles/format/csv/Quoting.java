package io.rawfiles.format.csv;

import static io.rawfiles.options.CsvOptions.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Row;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.text.Bytes;
import java.util.BitSet;

/**
 * The rare ways in which a field protects its text. A scan notes the cells that use one, and they
 * are rewritten in place once their record is whole.
 */
final class Quoting {
  private static final byte[] FORMULA = "=\"".getBytes(UTF_8);

  /** Where exports are joined end to end, a byte-order mark stands before a line's first quote. */
  private static final byte[] MARKED = "\uFEFF\"".getBytes(UTF_8);

  private final TextWindow window;
  private final Borders borders;
  private final int quote;
  private final int escape;
  private final BitSet escaped = new BitSet();
  private final BitSet wrapped = new BitSet();
  private boolean noQuoteCloses;

  Quoting(TextWindow window, Borders borders, CsvOptions options) {
    this.window = window;
    this.borders = borders;
    this.quote = options.quote();
    this.escape = options.escape();
    window.mark(quote == NONE ? escape : quote);
  }

  void noteEscapes(int cell) {
    escaped.set(cell);
  }

  void forgetFrom(int cell) {
    escaped.clear(cell, Math.max(cell, escaped.length()));
    wrapped.clear(cell, Math.max(cell, wrapped.length()));
  }

  boolean isEscaped(int open, int at) {
    int run = at;
    while (run - 1 > open && window.bytes()[run - 1] == escape) {
      run--;
    }
    return (at - run) % 2 == 1;
  }

  /** The first quote that a separator or line end follows, or else the window's limit. */
  int looseClose(int open) {
    int at = noQuoteCloses ? window.limit() : window.nextMark(open + 1);
    while (at < window.limit() && !closesField(at)) {
      at = window.nextMark(at + 1);
    }
    // Or each further line would search to the end again.
    noQuoteCloses = at == window.limit() && window.ended();
    return at;
  }

  boolean closesField(int at) {
    return window.bytes()[at] == quote && borders.endsField(borders.skipSpaces(at + 1));
  }

  /** Returns where to scan on after a mark that does not end the unquoted field that it is in. */
  int pass(int at, int fieldStart, int cell) {
    int value = window.bytes()[at];
    if (value == escape && quote == NONE && protectedLength(at + 1) > 0) {
      escaped.set(cell);
      return at + 1 + protectedLength(at + 1);
    }
    if (value != quote || at + 1 != fieldStart + openingLength(fieldStart)) {
      return at + 1;
    }
    wrapped.set(cell);
    int close = window.nextMark(at + 1);
    while (borders.isSeparator(close)) {
      close = window.nextMark(close + 1);
    }
    // A survey for cuts takes a quote behind a separator for an opening one, and must be right.
    return closesField(close) && !borders.isSeparator(close - 1) ? close + 1 : at + 1;
  }

  void rewrite(Row row) {
    for (int cell = escaped.nextSetBit(0); cell >= 0; cell = escaped.nextSetBit(cell + 1)) {
      unescape(row, cell, escape);
      unwrap(row, cell);
    }
    for (int cell = wrapped.nextSetBit(0); cell >= 0; cell = wrapped.nextSetBit(cell + 1)) {
      unwrap(row, cell);
    }
    escaped.clear();
    wrapped.clear();
  }

  /** How many bytes from here an escape before them makes plain text. */
  private int protectedLength(int at) {
    int value = window.bytes()[at];
    if (at < window.limit() && (value == escape || value == quote)) {
      return 1;
    }
    if (quote != NONE) {
      return 0;
    }
    return borders.isSeparator(at) ? borders.separatorLength() : borders.lineEndLength(at);
  }

  private void unescape(Row row, int cell, int escapeInUse) {
    byte[] bytes = row.bytes();
    int end = row.end(cell);
    int to = row.start(cell);
    int from = to;
    long quotes = Bytes.repeat(quote);
    long escapes = Bytes.repeat(escapeInUse);
    while (from < end) {
      long word = Bytes.word(bytes, from);
      int wordEnd = from + Long.BYTES;
      if (wordEnd <= end && (Bytes.matches(word, quotes) | Bytes.matches(word, escapes)) == 0) {
        Bytes.setWord(bytes, to, word);
        to += Long.BYTES;
        from = wordEnd;
      }
      while (from < Math.min(wordEnd, end)) {
        int value = bytes[from];
        from += value == quote || (value == escapeInUse && protectedLength(from + 1) > 0) ? 1 : 0;
        bytes[to++] = bytes[from++];
      }
    }
    row.narrow(cell, row.start(cell), to);
  }

  private int openingLength(int at) {
    if (borders.startsWith(FORMULA, at)) {
      return FORMULA.length;
    }
    return borders.startsWith(MARKED, at) ? MARKED.length : 0;
  }

  /** Makes {@code 00123} of {@code ="00123"}, but leaves a formula such as {@code ="a"&"b"}. */
  private void unwrap(Row row, int cell) {
    byte[] bytes = row.bytes();
    int start = row.start(cell) + openingLength(row.start(cell));
    int last = row.end(cell) - 1;
    if (quote != '"' || start == row.start(cell) || start > last) {
      return;
    }
    int at = start;
    while (at < last && (bytes[at] != quote || bytes[at + 1] == quote)) {
      at += bytes[at] == quote ? 2 : 1;
    }
    if (at == last && bytes[last] == quote) {
      row.narrow(cell, start, last);
      unescape(row, cell, NONE);
    }
  }
}
