package io.rawfiles.format.workbook.xml;

import static io.rawfiles.format.workbook.xml.ByteWindow.isSpace;
import static io.rawfiles.format.workbook.xml.ByteWindow.skipSpace;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/** The tag read last, as offsets into the window; valid until the window is read on. */
final class Tag {
  // The JDK's own limits: jdk.xml.maxXMLNameLimit and jdk.xml.elementAttributeLimit.
  private static final int LONGEST_NAME = 1000;
  private static final int MOST_ATTRIBUTES = 10_000;

  // Each attribute is four offsets.
  private static final int NAME = 0;
  private static final int NAME_END = 1;
  private static final int VALUE = 2;
  private static final int VALUE_END = 3;
  private static final int STRIDE = 4;

  /** Every byte of a multi-byte character counts as part of a name. */
  private static final boolean[] IN_NAME = new boolean[256];

  static {
    for (int value = '!'; value < IN_NAME.length; value++) {
      IN_NAME[value] = "<>/=\"'&".indexOf(value) < 0;
    }
  }

  private final ByteWindow window;
  private int[] attributes = new int[8 * STRIDE];
  private int attributesEnd;
  private int nameStart;
  private int localStart;
  private int nameEnd;
  private boolean closing;
  private boolean empty;

  Tag(ByteWindow window) {
    this.window = window;
  }

  /** Consumes the tag that starts at the window's position. */
  void read() throws IOException {
    while (!parse(window.bytes(), window.position())) {
      if (!window.fill()) {
        throw XmlScanner.cutOff();
      }
    }
  }

  boolean isClosing() {
    return closing;
  }

  /** Whether the tag is its own end, as in {@code <c/>}. */
  boolean isEmpty() {
    return empty;
  }

  int nameStart() {
    return nameStart;
  }

  int nameEnd() {
    return nameEnd;
  }

  boolean is(String localName) {
    return holds(localStart, nameEnd, localName);
  }

  String localName() {
    return new String(window.bytes(), localStart, nameEnd - localStart, UTF_8);
  }

  String prefix() {
    return new String(window.bytes(), nameStart, localStart - nameStart, UTF_8);
  }

  /** The attribute of exactly this name, or -1. */
  int find(String name) {
    for (int attribute = 0; attribute < attributesEnd; attribute += STRIDE) {
      if (holds(attributes[attribute + NAME], attributes[attribute + NAME_END], name)) {
        return attribute;
      }
    }
    return -1;
  }

  /** The attribute of this name under any prefix, or -1. */
  int findPrefixed(String localName) {
    for (int attribute = 0; attribute < attributesEnd; attribute += STRIDE) {
      int start = attributes[attribute + NAME];
      int end = attributes[attribute + NAME_END];
      int colon = end - localName.length() - 1;
      if (colon > start
          && window.bytes()[colon] == ':'
          && holds(colon + 1, end, localName)
          && !holds(start, colon, "xmlns")) {
        return attribute;
      }
    }
    return -1;
  }

  /** Adds an attribute's value, normalised as in XML 1.0, 3.3.3. */
  void appendValue(int attribute, TextBuffer text) {
    byte[] bytes = window.bytes();
    int end = attributes[attribute + VALUE_END];
    int run = attributes[attribute + VALUE];
    int at = run;
    while (at < end) {
      if (bytes[at] == '&') {
        text.append(bytes, run, at);
        at = CharacterData.appendReference(bytes, at, end, text);
        run = at;
      } else if (bytes[at] != ' ' && isSpace(bytes[at])) {
        text.append(bytes, run, at);
        text.append(' ');
        at += bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1;
        run = at;
      } else {
        at++;
      }
    }
    text.append(bytes, run, end);
  }

  /** False if the tag runs past the window's limit. */
  private boolean parse(byte[] bytes, int start) {
    closing = bytes[start + 1] == '/';
    attributesEnd = 0;
    nameStart = start + (closing ? 2 : 1);
    localStart = nameStart;
    int at = nameStart;
    for (; IN_NAME[bytes[at] & 0xFF]; at++) {
      localStart = bytes[at] == ':' ? at + 1 : localStart;
    }
    nameEnd = at;
    if (at == nameStart || at - nameStart > LONGEST_NAME) {
      return stopAt(at);
    }
    for (at = skipSpace(bytes, at); IN_NAME[bytes[at] & 0xFF]; at = skipSpace(bytes, at)) {
      at = parseAttribute(bytes, at);
      if (at < 0) {
        return stopAt(~at);
      }
    }
    empty = bytes[at] == '/' && !closing;
    at += empty ? 1 : 0;
    if (bytes[at] != '>') {
      return stopAt(at);
    }
    window.moveTo(at + 1);
    return true;
  }

  /** Returns the attribute's end, or the complement of the offset of a byte that does not fit. */
  private int parseAttribute(byte[] bytes, int start) {
    int at = start;
    while (IN_NAME[bytes[at] & 0xFF]) {
      at++;
    }
    int endOfName = at;
    at = skipSpace(bytes, at);
    if (bytes[at] != '=') {
      return ~at;
    }
    at = skipSpace(bytes, at + 1);
    byte quote = bytes[at];
    if (quote != '"' && quote != '\'') {
      return ~at;
    }
    int value = ++at;
    for (; bytes[at] != quote; at++) {
      if (bytes[at] == 0) {
        return ~at;
      }
    }
    addAttribute(start, endOfName, value, at);
    return at + 1;
  }

  private void addAttribute(int name, int endOfName, int value, int endOfValue) {
    if (attributesEnd == attributes.length) {
      if (attributesEnd > MOST_ATTRIBUTES * STRIDE) {
        throw XmlScanner.malformedTag();
      }
      attributes = Arrays.copyOf(attributes, 2 * attributesEnd);
    }
    attributes[attributesEnd + NAME] = name;
    attributes[attributesEnd + NAME_END] = endOfName;
    attributes[attributesEnd + VALUE] = value;
    attributes[attributesEnd + VALUE_END] = endOfValue;
    attributesEnd += STRIDE;
  }

  /** Only the end of the window excuses a byte that does not fit. */
  private boolean stopAt(int offset) {
    if (offset < window.limit()) {
      throw XmlScanner.malformedTag();
    }
    return false;
  }

  private boolean holds(int from, int to, String ascii) {
    if (to - from != ascii.length()) {
      return false;
    }
    byte[] bytes = window.bytes();
    for (int at = from; at < to; at++) {
      if (bytes[at] != ascii.charAt(at - from)) {
        return false;
      }
    }
    return true;
  }
}
