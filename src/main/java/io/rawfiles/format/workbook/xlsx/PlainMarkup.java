package io.rawfiles.format.workbook.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.text.Bytes;

/**
 * Recognises, in a scanner's window, markup that needs no decoding. Each method takes an offset and
 * returns a later one, or {@link #NOT_PLAIN} so that the scanner takes over. The zeros past the
 * window's limit match nothing, so whatever straddles it is not plain.
 */
final class PlainMarkup {
  static final int NOT_PLAIN = -1;

  /** Lets two end tags fit in one token. */
  private static final int LONGEST_PREFIX = (Token.LONGEST - "</v></c>".length()) / 2;

  private static final Token PRESERVE = new Token(" xml:space=\"pres");
  private static final Token PRESERVE_END = new Token("erve\">");
  private static final Token HIDDEN = new Token(" hidden");
  private static final Token OUTLINE = new Token(" outlineLevel=\"");
  private static final Token ZERO = new Token("=\"0\"");
  private static final Token FALSE = new Token("=\"false\"");
  private static final Token ONE = new Token("=\"1\"");
  private static final Token TRUE = new Token("=\"true\"");
  private static final long LESS_THANS = Bytes.repeat('<');
  private static final long AMPERSANDS = Bytes.repeat('&');
  private static final long RETURNS = Bytes.repeat('\r');
  private static final long UNDERSCORES = Bytes.repeat('_');
  private static final long PLUSES = Bytes.repeat('+');

  private final String prefix;
  private final Token textStart;
  private final Token formulaStart;
  private final Token formulaEnd;
  private boolean hidden;
  private int outlineLevel;

  /** Takes the prefix that the part's tags are expected to have. */
  PlainMarkup(String prefix) {
    this.prefix = prefix.getBytes(UTF_8).length <= LONGEST_PREFIX ? prefix : "";
    textStart = token("<%t");
    formulaStart = token("<%f");
    formulaEnd = token("</%f>");
  }

  /** The markup with the prefix in place of each percent sign. */
  Token token(String markup) {
    return new Token(markup.replace("%", prefix));
  }

  /** Past the start tag of a {@code t} element. */
  int startOfText(byte[] bytes, int from) {
    int at = afterTag(textStart, bytes, from);
    if (at == NOT_PLAIN) {
      return NOT_PLAIN;
    }
    if (bytes[at] == '>') {
      return at + 1;
    }
    boolean preserve = PRESERVE.isAt(bytes, at) && PRESERVE_END.isAt(bytes, at + PRESERVE.length());
    return preserve ? at + PRESERVE.length() + PRESERVE_END.length() : NOT_PLAIN;
  }

  /** To the next tag, over valid UTF-8 without a reference, a CR or an escape. */
  static int endOfText(byte[] bytes, int from) {
    long seen = 0;
    int at = from;
    while (true) {
      long word = Bytes.word(bytes, at);
      seen |= word;
      long stops =
          Bytes.matches(word, LESS_THANS)
              | Bytes.matches(word, AMPERSANDS)
              | Bytes.matches(word, RETURNS)
              | Bytes.matches(word, UNDERSCORES)
              | Bytes.matches(word, 0);
      if (stops == 0) {
        at += Long.BYTES;
        continue;
      }
      at += Long.numberOfTrailingZeros(stops) >>> 3;
      if (bytes[at] != '_' || bytes[at + 1] == 'x') {
        break;
      }
      at++;
    }
    boolean valid = (seen & Bytes.HIGH_BITS) == 0 || Bytes.endOfValidUtf8(bytes, from, at) == at;
    return valid && bytes[at] == '<' ? at : NOT_PLAIN;
  }

  /** To the next tag, or to a byte that no number has: one below '+' or outside ASCII. */
  static int endOfNumber(byte[] bytes, int from) {
    for (int at = from; ; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long stops = (((word - PLUSES) | word) & Bytes.HIGH_BITS) | Bytes.matches(word, LESS_THANS);
      if (stops != 0) {
        return at + (Long.numberOfTrailingZeros(stops) >>> 3);
      }
    }
  }

  /** Past an {@code f} element that is no sum and that {@link Formulas} need not see. */
  int endOfFormula(byte[] bytes, int from, Formulas formulas, long row) {
    int at = afterTag(formulaStart, bytes, from);
    at = at == NOT_PLAIN || formulas.watches(row) ? NOT_PLAIN : endOfAttributes(bytes, at);
    if (at == NOT_PLAIN) {
      return NOT_PLAIN;
    }
    if (bytes[at - 1] == '/') {
      return at + 1;
    }
    for (int text = at + 1; ; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long stops = Bytes.matches(word, LESS_THANS) | Bytes.matches(word, 0);
      if (stops != 0) {
        int end = at + (Long.numberOfTrailingZeros(stops) >>> 3);
        return Formulas.adds(bytes, text, end, row) != Formulas.Adds.NOTHING
            ? NOT_PLAIN
            : after(formulaEnd, bytes, end);
      }
    }
  }

  /** To the last byte of a tag, over attributes in double quotes. Notes hidden and outlineLevel. */
  int endOfAttributes(byte[] bytes, int from) {
    hidden = false;
    outlineLevel = 0;
    if (bytes[from] != ' ' && bytes[from] != '>') {
      return NOT_PLAIN;
    }
    int at = from;
    for (boolean quoted = false; quoted || bytes[at] != '>'; at++) {
      byte next = bytes[at];
      if (next > '\'' && next != '<') {
        continue;
      }
      if (next == '"') {
        quoted = !quoted;
      } else if (next != ' ' || (HIDDEN.isAt(bytes, at) && !noteHidden(bytes, at))) {
        return NOT_PLAIN;
      } else if (OUTLINE.isAt(bytes, at)) {
        outlineLevel = Math.max(0, Character.digit(bytes[at + OUTLINE.length()], 10));
      }
    }
    return at;
  }

  /** Whether the attributes passed last say that their element is hidden. */
  boolean hidden() {
    return hidden;
  }

  /** Excel has seven levels. */
  int outlineLevel() {
    return outlineLevel;
  }

  private boolean noteHidden(byte[] bytes, int from) {
    int at = from + HIDDEN.length();
    hidden = ONE.isAt(bytes, at) || TRUE.isAt(bytes, at);
    return hidden || ZERO.isAt(bytes, at) || FALSE.isAt(bytes, at);
  }

  /** Past a tag that may be indented. */
  static int afterTag(Token tag, byte[] bytes, int at) {
    int end = after(tag, bytes, at);
    return end != NOT_PLAIN || at < 0 ? end : after(tag, bytes, ByteWindow.skipSpace(bytes, at));
  }

  /** Past a token. The offset may itself be {@link #NOT_PLAIN}. */
  static int after(Token token, byte[] bytes, int at) {
    return at >= 0 && token.isAt(bytes, at) ? at + token.length() : NOT_PLAIN;
  }
}
