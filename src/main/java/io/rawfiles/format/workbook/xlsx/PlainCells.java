package io.rawfiles.format.workbook.xlsx;

import static io.rawfiles.format.workbook.xlsx.PlainMarkup.NOT_PLAIN;
import static io.rawfiles.format.workbook.xlsx.PlainMarkup.after;
import static io.rawfiles.format.workbook.xlsx.PlainMarkup.afterTag;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.cell.Styles;
import io.rawfiles.format.workbook.ooxml.CellAddress;
import io.rawfiles.format.workbook.ooxml.CellContext;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.text.Bytes;
import java.io.IOException;

/**
 * The hot loop: reads cells written the usual way straight from the window. It writes a cell only
 * after it has seen all of it, and leaves any other cell untouched for {@link XlsxCell}.
 */
final class PlainCells {
  private static final int REFERENCE = (int) pack(" r=\"");
  private static final int STYLE = (int) pack(" s=\"");
  private static final int TYPE = (int) pack(" t=\"");
  private static final short SHARED_TYPE = (short) pack("s\"");
  private static final short NUMBER_TYPE = (short) pack("n\"");
  private static final short BOOLEAN_TYPE = (short) pack("b\"");
  private static final int STRING_TYPE = (int) pack("str\"");
  private static final Token INLINE_TYPE = new Token("inlineStr\"");
  private static final Token EMPTY_TAG_END = new Token("/>");

  /** Up to this row, the digits and the closing quote of a reference fit in one long. */
  private static final long LAST_ROW = 9_999_999;

  /** An int holds this many digits. */
  private static final int MOST_DIGITS = 9;

  private final ByteWindow window;
  private final CellWriter cells;
  private final Styles styles;
  private final SharedStrings strings;
  private final Formulas formulas;
  private final PlainMarkup markup;
  private final Token rowEnd;
  private final Token rowStart;
  private final Token cellStart;
  private final Token cellEnd;
  private final Token valueStart;
  private final Token valueEnd;
  private final Token valueAndCellEnd;
  private final Token inlineStart;
  private final Token textEnd;
  private final Token inlineEnd;

  // How the references of the current row end: its number and a quote.
  private long rowSuffix;
  private long rowSuffixMask;
  private int rowSuffixLength;

  private int column;
  private int parsedDigits;

  PlainCells(ByteWindow window, String prefix, CellContext context, Formulas formulas) {
    this.formulas = formulas;
    this.window = window;
    cells = context.cells();
    styles = context.styles();
    strings = context.strings();
    markup = new PlainMarkup(prefix);
    rowEnd = markup.token("</%row>");
    rowStart = markup.token("<%row r=\"");
    cellStart = markup.token("<%c");
    cellEnd = markup.token("</%c>");
    valueStart = markup.token("<%v>");
    valueEnd = markup.token("</%v>");
    valueAndCellEnd = markup.token("</%v></%c>");
    inlineStart = markup.token("<%is>");
    textEnd = markup.token("</%t>");
    inlineEnd = markup.token("</%is>");
  }

  /** Consumes the plain cells that come next, and returns the column after the last of them. */
  int read(long row, int firstColumn) throws IOException {
    if (row > LAST_ROW) {
      return firstColumn;
    }
    expectRow((int) row);
    byte[] bytes = window.bytes();
    int nextColumn = firstColumn;
    int at = window.position();
    for (int start; (start = afterTag(cellStart, bytes, at)) != NOT_PLAIN; ) {
      column = nextColumn;
      int end = readCell(bytes, start);
      if (end == NOT_PLAIN) {
        break;
      }
      at = end;
      nextColumn = CellAddress.after(column);
    }
    window.moveTo(at);
    return nextColumn;
  }

  /** Consumes the end of a row and the start of the next, and returns its number; else 0. */
  int nextRow() {
    byte[] bytes = window.bytes();
    int digits = afterTag(rowStart, bytes, afterTag(rowEnd, bytes, window.position()));
    int quote = digits == NOT_PLAIN ? NOT_PLAIN : readDigits(bytes, digits);
    int end =
        quote == NOT_PLAIN || bytes[quote] != '"'
            ? NOT_PLAIN
            : markup.endOfAttributes(bytes, quote + 1);
    if (end == NOT_PLAIN || bytes[end - 1] == '/' || parsedDigits == 0 || parsedDigits > LAST_ROW) {
      return 0;
    }
    window.moveTo(end + 1);
    return parsedDigits;
  }

  /** Whether the row that {@link #nextRow} has started is hidden. */
  boolean hidden() {
    return markup.hidden();
  }

  int outlineLevel() {
    return markup.outlineLevel();
  }

  private void expectRow(int row) {
    long suffix = '"';
    int length = 1;
    for (int rest = row; rest > 0; rest /= 10) {
      suffix = suffix << 8 | ('0' + rest % 10);
      length++;
    }
    rowSuffix = suffix;
    rowSuffixLength = length;
    rowSuffixMask = -1L >>> (Long.SIZE - Byte.SIZE * length);
  }

  private int readCell(byte[] bytes, int from) throws IOException {
    int style = 0;
    CellType type = CellType.NUMBER;
    int at = from;
    while (bytes[at] == ' ') {
      long word = Bytes.word(bytes, at);
      int name = (int) word;
      int value = (int) (word >>> Integer.SIZE);
      at += Integer.BYTES;
      if (name == REFERENCE) {
        at = readReference(bytes, at);
      } else if (name == STYLE) {
        at = readDigits(bytes, at);
        at = bytes[at] == '"' ? at + 1 : NOT_PLAIN;
        style = parsedDigits;
      } else if (name != TYPE) {
        return readEmpty(bytes, at - Integer.BYTES + 1, style);
      } else if ((short) value == SHARED_TYPE) {
        type = CellType.SHARED;
        at += Short.BYTES;
      } else if ((short) value == NUMBER_TYPE) {
        at += Short.BYTES;
      } else if ((short) value == BOOLEAN_TYPE) {
        type = CellType.BOOLEAN;
        at += Short.BYTES;
      } else {
        type = CellType.TEXT;
        at = value == STRING_TYPE ? at + Integer.BYTES : after(INLINE_TYPE, bytes, at);
      }
      if (at == NOT_PLAIN) {
        return NOT_PLAIN;
      }
    }
    if (bytes[at] != '>') {
      return readEmpty(bytes, at, style);
    }
    int end = readContent(bytes, at + 1, type, style);
    if (end != NOT_PLAIN) {
      cells.style(column, styles.look(style));
      cells.looks().describe(column, style);
    }
    return end;
  }

  private int readEmpty(byte[] bytes, int from, int style) {
    int end = after(EMPTY_TAG_END, bytes, from);
    if (end != NOT_PLAIN) {
      cells.looks().describe(column, style);
    }
    return end;
  }

  private int readReference(byte[] bytes, int from) {
    int letters = 0;
    int at = from;
    while (bytes[at] >= 'A' && bytes[at] <= 'Z') {
      letters = letters * 26 + bytes[at++] - 'A' + 1;
    }
    if (at == from || at > from + 3 || (Bytes.word(bytes, at) & rowSuffixMask) != rowSuffix) {
      return NOT_PLAIN;
    }
    column = letters - 1;
    return at + rowSuffixLength;
  }

  /** Returns the end of the digits; of too many, it leaves some unread. */
  private int readDigits(byte[] bytes, int from) {
    int value = 0;
    int at = from;
    while (Bytes.isDigit(bytes[at]) && at < from + MOST_DIGITS) {
      value = value * 10 + bytes[at++] - '0';
    }
    parsedDigits = value;
    return at;
  }

  private int readContent(byte[] bytes, int from, CellType type, int style) throws IOException {
    int value = afterTag(valueStart, bytes, from);
    if (value == NOT_PLAIN) {
      int inline = type == CellType.TEXT ? afterTag(inlineStart, bytes, from) : NOT_PLAIN;
      if (inline != NOT_PLAIN) {
        return readInline(bytes, inline);
      }
      value =
          afterTag(
              valueStart, bytes, markup.endOfFormula(bytes, from, formulas, cells.row().number()));
      if (value == NOT_PLAIN) {
        return afterTag(cellEnd, bytes, from);
      }
    }
    if (bytes[value] == '<' && type != CellType.TEXT) {
      return NOT_PLAIN;
    } else if (type == CellType.SHARED) {
      return readShared(bytes, value);
    } else if (type == CellType.NUMBER) {
      return readNumber(bytes, value, style);
    }
    return type == CellType.TEXT ? readText(bytes, value) : readBoolean(bytes, value);
  }

  private int readShared(byte[] bytes, int from) throws IOException {
    int next = afterValue(bytes, readDigits(bytes, from));
    if (next != NOT_PLAIN) {
      strings.writeCell(parsedDigits, column, cells);
    }
    return next;
  }

  private int readNumber(byte[] bytes, int from, int style) {
    int end = PlainMarkup.endOfNumber(bytes, from);
    int next = afterValue(bytes, end);
    if (next != NOT_PLAIN) {
      cells.storedNumber(column, bytes, from, end - from, styles.format(style));
    }
    return next;
  }

  private int readBoolean(byte[] bytes, int from) {
    int next = afterValue(bytes, readDigits(bytes, from));
    if (next != NOT_PLAIN) {
      cells.bool(column, parsedDigits != 0);
    }
    return next;
  }

  private int readText(byte[] bytes, int from) {
    int end = PlainMarkup.endOfText(bytes, from);
    int next = afterValue(bytes, end);
    if (next != NOT_PLAIN) {
      cells.text(column, bytes, from, end - from);
    }
    return next;
  }

  private int readInline(byte[] bytes, int from) {
    int start = markup.startOfText(bytes, from);
    if (start == NOT_PLAIN) {
      return NOT_PLAIN;
    }
    int end = PlainMarkup.endOfText(bytes, start);
    int next = afterTag(cellEnd, bytes, afterTag(inlineEnd, bytes, after(textEnd, bytes, end)));
    if (next != NOT_PLAIN) {
      cells.text(column, bytes, start, end - start);
    }
    return next;
  }

  private int afterValue(byte[] bytes, int end) {
    int next = after(valueAndCellEnd, bytes, end);
    return next != NOT_PLAIN ? next : afterTag(cellEnd, bytes, after(valueEnd, bytes, end));
  }

  /** The text as {@link Bytes#word} would see it. */
  private static long pack(String ascii) {
    long word = 0;
    for (int at = ascii.length() - 1; at >= 0; at--) {
      word = word << 8 | ascii.charAt(at);
    }
    return word;
  }
}
