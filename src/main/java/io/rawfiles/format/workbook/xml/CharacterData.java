package io.rawfiles.format.workbook.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.rawfiles.model.ReadException;
import io.rawfiles.text.Bytes;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads what lies between tags: text, references, CDATA, comments and processing instructions. */
final class CharacterData {
  private static final int LONGEST_REFERENCE = 64;
  private static final long LESS_THANS = Bytes.repeat('<');
  private static final long AMPERSANDS = Bytes.repeat('&');
  private static final long RETURNS = Bytes.repeat('\r');
  private static final Token COMMENT = new Token("<!--");
  private static final Token COMMENT_END = new Token("-->");
  private static final Token CDATA = new Token("<![CDATA[");
  private static final Token CDATA_END = new Token("]]>");
  private static final Token INSTRUCTION = new Token("<?");
  private static final Token INSTRUCTION_END = new Token("?>");
  private static final Token DOCTYPE = new Token("<!DOCTYPE");
  private static final Token[] ENTITIES = {
    new Token("&amp;"),
    new Token("&lt;"),
    new Token("&gt;"),
    new Token("&quot;"),
    new Token("&apos;")
  };
  private static final String ENTITY_VALUES = "&<>\"'";

  private final ByteWindow window;
  private boolean padded;

  CharacterData(ByteWindow window) {
    this.window = window;
  }

  /**
   * Moves to the next start or end tag; false if the document ends first.
   *
   * @param text receives the characters passed, if they are wanted
   */
  boolean moveToTag(@Nullable TextBuffer text) throws IOException {
    while (window.require(2)) {
      byte[] bytes = window.bytes();
      int at = window.position();
      if (bytes[at] != '<') {
        readCharacters(text);
      } else if (bytes[at + 1] == '!' || bytes[at + 1] == '?') {
        readSection(text);
      } else {
        return true;
      }
    }
    return false;
  }

  /** Says that the root has ended, after which a run of NULs replaces nothing. */
  void allowPadding() {
    padded = true;
  }

  /** Adds the character that the reference at an offset stands for, and returns its end. */
  static int appendReference(byte[] bytes, int at, int limit, TextBuffer text) {
    for (int entity = 0; entity < ENTITIES.length; entity++) {
      if (ENTITIES[entity].isAt(bytes, at)) {
        text.append(ENTITY_VALUES.charAt(entity));
        return at + ENTITIES[entity].length();
      }
    }
    int last = Math.min(limit, at + LONGEST_REFERENCE);
    if (bytes[at + 1] == '#') {
      int radix = bytes[at + 2] == 'x' ? 16 : 10;
      int first = at + (radix == 16 ? 3 : 2);
      int codePoint = 0;
      for (int end = first; end < last && codePoint <= Character.MAX_CODE_POINT; end++) {
        if (bytes[end] == ';' && end > first) {
          text.append(codePoint);
          return end + 1;
        }
        int digit = Character.digit(bytes[end], radix);
        if (digit < 0) {
          break;
        }
        codePoint = codePoint * radix + digit;
      }
    }
    String shown = new String(bytes, at, Math.min(last - at, 12), ISO_8859_1);
    throw ReadException.corrupt(
        "the XML has an unknown reference at " + ReadException.quote(shown));
  }

  private void readCharacters(@Nullable TextBuffer text) throws IOException {
    byte[] bytes = window.bytes();
    int from = window.position();
    if (text != null && bytes[from] == '&') {
      window.require(LONGEST_REFERENCE);
      window.moveTo(appendReference(window.bytes(), window.position(), window.limit(), text));
    } else if (bytes[from] == '\r' || bytes[from] == '&' || bytes[from] == 0) {
      readByte(text);
    } else {
      int end = endOfRun(bytes, from, window.limit());
      if (text != null) {
        text.append(bytes, from, end);
      }
      window.moveTo(end);
    }
  }

  private static int endOfRun(byte[] bytes, int from, int limit) {
    for (int at = from; at < limit; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      long stops =
          Bytes.matches(word, LESS_THANS)
              | Bytes.matches(word, AMPERSANDS)
              | Bytes.matches(word, RETURNS)
              | Bytes.matches(word, 0);
      if (stops != 0) {
        return at + (Long.numberOfTrailingZeros(stops) >>> 3);
      }
    }
    return limit;
  }

  /** CRLF and CR become LF (XML 1.0, 2.11). Two bytes must be in the window. */
  private void readByte(@Nullable TextBuffer text) {
    byte[] bytes = window.bytes();
    int at = window.position();
    if (bytes[at] == 0 && bytes[at + 1] == 0 && !padded) {
      throw ReadException.corrupt("a part of the XML is overwritten with NUL characters");
    }
    if (text != null) {
      if (bytes[at] != '\r') {
        text.append(bytes, at, at + 1);
      } else if (bytes[at + 1] != '\n') {
        text.append('\n');
      }
    }
    window.moveTo(at + 1);
  }

  private void readSection(@Nullable TextBuffer text) throws IOException {
    window.require(CDATA.length());
    if (consume(INSTRUCTION)) {
      readThrough(INSTRUCTION_END, null);
    } else if (consume(COMMENT)) {
      readThrough(COMMENT_END, null);
    } else if (consume(CDATA)) {
      readThrough(CDATA_END, text);
    } else if (consume(DOCTYPE)) {
      throw ReadException.fault(
          "the XML has a DOCTYPE, which is not supported", "Remove it: no workbook needs one");
    } else {
      throw XmlScanner.malformedTag();
    }
  }

  private void readThrough(Token end, @Nullable TextBuffer text) throws IOException {
    while (window.require(end.length())) {
      if (consume(end)) {
        return;
      }
      readByte(text);
    }
    throw XmlScanner.cutOff();
  }

  private boolean consume(Token token) {
    boolean found = token.isAt(window.bytes(), window.position());
    if (found) {
      window.moveTo(window.position() + token.length());
    }
    return found;
  }
}
