package io.rawfiles.format.csv;

import static io.rawfiles.format.csv.Borders.CUT;

import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.text.Slice;
import io.rawfiles.text.Utf8Text;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Splits UTF-8 text into records (RFC 4180) whose cells are slices of the read buffer.
 *
 * <p>A record that the window cuts is scanned again from its start, so a scan changes no bytes
 * until the record is whole. A badly quoted field spoils only the rest of the line on which its
 * quote opens: that text becomes the last cell of a row with a {@linkplain Row#fault() fault}.
 */
final class CsvTokenizer implements RowCursor {
  /** Room for a line end and a cut character behind the longest row. */
  private static final int SLACK = 16;

  /** The first field of a record whose text cannot be trusted, nor that of any after it. */
  private record Malformed(int cell, int column, int start, ReadException fault) {}

  private final Utf8Text text;
  private final Dialect dialect;
  private final Limits limits;
  private final int plainSeparator;
  private final int quote;
  private final int comment;
  private final boolean hasEscape;
  private final TextWindow window;
  private final Borders borders;
  private final Quoting quoting;
  private final Row row;

  private int position;
  private long line = 1;
  private long endLine = Long.MAX_VALUE;
  private int lineEnds;

  // Within the record being scanned.
  private int column;
  private int fieldStart;
  private int breaksInRecord;
  private long lineOfCutQuote;
  private @Nullable Malformed malformed;

  CsvTokenizer(Utf8Text text, Dialect dialect, int capacity) {
    CsvOptions options = dialect.options();
    this.text = text;
    this.dialect = dialect;
    this.limits = options.limits();
    this.plainSeparator = dialect.plainSeparator();
    this.quote = options.quote();
    this.comment = options.comment();
    this.hasEscape = options.escape() != CsvOptions.NONE;
    this.window = new TextWindow(text, capacity);
    this.borders = new Borders(window, dialect);
    this.quoting = new Quoting(window, borders, options);
    this.row = new Row(limits);
  }

  /** From here on, returns only the records in the range. */
  void restrict(TextRange range) throws IOException {
    endLine = range.endLine();
    if (line < range.firstLine()) {
      position = window.jumpTo(range.offset(), largestWindow());
      boolean pair = position == 2 && borders.lineEndLength(0) == 2;
      lineEnds = LineEnd.of(window.bytes(), pair ? 0 : position - 1, position).below(0);
      line = range.firstLine();
    }
  }

  @Override
  public @Nullable Row next() throws IOException {
    long emptyRows = 0;
    Row record = nextRecord();
    for (; record != null && record.size() == 0; record = nextRecord()) {
      emptyRows++;
    }
    row.setEmptyRowsAbove(emptyRows);
    return record;
  }

  /** Like {@link #next}, but also returns the records that have no value. */
  private @Nullable Row nextRecord() throws IOException {
    try {
      while (line < endLine && !(position == window.limit() && window.ended())) {
        row.reset(line);
        breaksInRecord = 0;
        boolean skipped = window.bytes()[position] == comment;
        int end = skipped ? borders.endOfLine(position) : scanRecord();
        int next = end == CUT ? CUT : borders.skipLineEnd(end);
        if (next == CUT) {
          readMore();
          continue;
        }
        lineEnds = LineEnd.of(window.bytes(), end, next).below(lineEnds);
        if (!skipped) {
          endRecord(end);
        }
        position = next;
        line += breaksInRecord + 1;
        if (!skipped) {
          return row;
        }
      }
      return null;
    } catch (ReadException e) {
      throw e.kind() == ReadException.Kind.FAULT ? e.atLine(line) : e;
    }
  }

  /** Adds all fields but an unquoted last one, and returns the record's end or {@code CUT}. */
  private int scanRecord() {
    byte[] bytes = window.bytes();
    column = 0;
    fieldStart = dialect.leadingSpaces() > 1 ? borders.skipLeadingSpaces(position) : position;
    if (fieldStart > position && dialect.keepsIndentation() && bytes[fieldStart] != quote) {
      fieldStart = position;
    }
    int from = fieldStart;
    while (true) {
      int at = scanPlainFields(from);
      int value = bytes[at];
      if (value == quote && at == fieldStart) {
        from = scanQuoted(at);
        if (from == CUT) {
          return CUT;
        }
        fieldStart = from;
      } else if (borders.endsLine(at)) {
        return at;
      } else if (borders.isSeparator(at)) {
        addField(at);
        column++;
        from = borders.skipLeadingSpaces(at + borders.separatorLength());
        fieldStart = from;
      } else {
        from = quoting.pass(at, fieldStart, row.size());
        breaksInRecord += hasEscape && from > at + 1 && borders.endsLine(at + 1) ? 1 : 0;
        if (malformed == null && startsZeros(at)) {
          spoil(fieldStart, TextFaults.zeros());
        }
      }
    }
  }

  /**
   * The hot loop: adds fields for as long as a plain separator ends them and the row has room, and
   * returns the first other mark. It makes no call, so all that it uses stays in registers.
   */
  private int scanPlainFields(int from) {
    byte[] bytes = window.bytes();
    long[] marks = window.marks();
    int[] columns = row.columns();
    long[] slices = row.slices();
    int size = row.size();
    int next = column;
    int start = fieldStart;
    int block = from >>> 6;
    long bits = marks[block] & (-1L << from);
    int at;
    while (true) {
      while (bits == 0) {
        bits = marks[++block];
      }
      at = block << 6 | Long.numberOfTrailingZeros(bits);
      if (bytes[at] != plainSeparator || size >= slices.length) {
        break;
      }
      bits &= bits - 1;
      columns[size] = next++;
      slices[size] = Slice.of(start, at - start);
      // An empty field is overwritten by the next. A branch here would often be mispredicted.
      size += (start - at) >>> 31;
      start = at + 1;
    }
    row.setSize(size);
    column = next;
    fieldStart = start;
    return at;
  }

  private void addField(int end) {
    if (end > fieldStart) {
      row.addSlice(column, fieldStart, end);
    }
  }

  private void endRecord(int at) {
    if (column >= limits.maxColumns()) {
      throw limits.tooManyColumns();
    }
    if (at - position > limits.maxRowBytes()) {
      throw limits.rowTooLong();
    }
    if (column > 0 || borders.skipSpaces(fieldStart) < at) {
      addField(at);
    }
    row.borrow(window.bytes(), position, at, column + 1);
    row.setLineEnds(lineEnds);
    if (malformed != null) {
      keepAsRawText(malformed, at);
      malformed = null;
    }
    quoting.rewrite(row);
  }

  private void keepAsRawText(Malformed rest, int recordEnd) {
    int end = recordEnd;
    while (end - 2 > rest.start() && startsZeros(end - 3) && startsZeros(end - 2)) {
      end--;
    }
    quoting.forgetFrom(rest.cell());
    row.setSize(rest.cell());
    row.addSlice(rest.column(), rest.start(), end);
    row.setFault(rest.fault());
  }

  /** Adds the field and returns the offset of the separator or line end after it. */
  private int scanQuoted(int open) {
    byte[] bytes = window.bytes();
    boolean escaped = hasEscape;
    boolean controls = false;
    int at = window.nextMark(open + 1);
    for (; at < window.limit(); at = window.nextMark(at + 1)) {
      int value = bytes[at];
      if (value != quote || (hasEscape && quoting.isEscaped(open, at))) {
        controls |= value != plainSeparator;
      } else if (bytes[at + 1] == quote) {
        escaped = true;
        at++;
      } else {
        break;
      }
    }
    int after = at < window.limit() ? borders.skipSpaces(at + 1) : at;
    if (at == window.limit() || !borders.endsField(after)) {
      return scanBadlyQuoted(open, at, after);
    }
    if (escaped) {
      quoting.noteEscapes(row.size());
    }
    if (controls) {
      lookInside(open, at);
    }
    row.addSlice(column, open + 1, at);
    return after;
  }

  private void lookInside(int open, int close) {
    int breaks = borders.countLineEnds(open, close);
    for (int at = open; at < close && malformed == null; at = window.nextMark(at + 1)) {
      if (startsZeros(at)) {
        spoil(open, TextFaults.zeros());
      }
    }
    if (breaks > 0
        && breaksInRecord == 0
        && dialect.doubtsQuotes()
        && borders.countSeparators(open, close) > 0
        && borders.linesAreEquallyWide(position, borders.endOfLine(close))) {
      spoil(open, TextFaults.quotesJoinLines(line + breaks));
    }
    breaksInRecord += breaks;
  }

  private int scanBadlyQuoted(int open, int stray, int after) {
    boolean loose = dialect.options().looseQuotes();
    int close = loose && !borders.isCutAt(after) ? quoting.looseClose(open) : stray;
    boolean closed = close < window.limit();
    if (borders.isCutAt(Math.max(after, close))) {
      lineOfCutQuote = closed ? 0 : line + breaksInRecord;
      return CUT;
    }
    if (loose && closed) {
      lookInside(open, close);
      row.addSlice(column, open + 1, close);
      return borders.skipSpaces(close + 1);
    }
    int end = borders.endOfLine(open);
    int later = stray;
    while (later < end && !quoting.closesField(later)) {
      later = window.nextMark(later + 1);
    }
    boolean backslash = !hasEscape && window.bytes()[stray - 1] == '\\';
    spoil(
        open, closed ? TextFaults.strayQuote(backslash, later < end) : TextFaults.unclosedQuote());
    return end;
  }

  private void spoil(int start, ReadException fault) {
    if (malformed == null) {
      malformed = new Malformed(row.size(), column, start, fault.atLine(line + breaksInRecord));
    }
  }

  /** One NUL alone is text, as database exports have them. */
  private boolean startsZeros(int at) {
    return window.bytes()[at] == 0 && window.bytes()[at + 1] == 0;
  }

  private void readMore() throws IOException {
    if (window.undecodable()) {
      line += borders.countLineEnds(position, window.limit());
      throw TextFaults.undecodable(text);
    }
    if (window.limit() - position > limits.maxRowBytes() + SLACK / 2) {
      if (startsZeros(window.limit() - 2)) {
        throw TextFaults.endlessZeros().atLine(line);
      }
      throw lineOfCutQuote == 0
          ? limits.rowTooLong()
          : TextFaults.quoteTooLong(limits.maxRowBytes()).atLine(lineOfCutQuote);
    }
    window.slide(position, largestWindow());
    position = 0;
    lineOfCutQuote = 0;
    malformed = null;
    quoting.forgetFrom(0);
  }

  private int largestWindow() {
    return limits.maxRowBytes() + SLACK;
  }

  /** The stream belongs to the source. */
  @Override
  public void close() {}
}
