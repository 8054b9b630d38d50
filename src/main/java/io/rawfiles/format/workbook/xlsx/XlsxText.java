package io.rawfiles.format.workbook.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.workbook.facts.TextRuns;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;

/** SpreadsheetML's text: runs, and the {@code _xHHHH_} escapes of ECMA-376 part 1, 22.9.2.19. */
final class XlsxText {
  private static final int ESCAPE_BYTES = 7;

  private XlsxText() {}

  /**
   * Adds the runs of the {@code si} or {@code is} element at hand, without phonetic ones.
   *
   * @param marked whether runs get the marks of {@link TextRuns}
   */
  static void appendRuns(XmlScanner xml, TextBuffer text, boolean marked) throws IOException {
    byte[] mark = {TextRuns.AS_THE_CELL};
    for (int item = xml.depth(); xml.nextDescendant(item); ) {
      if (xml.is("t")) {
        if (marked
            && xml.depth() > item + 1
            && (text.length() == 0 || TextRuns.isMark(text.bytes()[0]))) {
          text.append(mark, 0, 1);
        }
        int start = text.length();
        xml.appendText(text);
        unescape(text, start);
      } else if (xml.is("r")) {
        mark[0] = TextRuns.AS_THE_CELL;
      } else if (xml.is("rPr")) {
        mark[0] = XlsxLooks.switchesOn(xml).contains("strike") ? TextRuns.STRUCK : TextRuns.PLAIN;
      } else {
        xml.skipElement();
      }
    }
  }

  /** Decodes a value that this scanner has read. */
  static String unescape(String value, XmlScanner xml) {
    if (!value.contains("_x")) {
      return value;
    }
    byte[] bytes = value.getBytes(UTF_8);
    TextBuffer text = xml.newText();
    text.append(bytes, 0, bytes.length);
    unescape(text, 0);
    return text.toString();
  }

  /** Decodes in place from an offset on. Half a surrogate pair is no character and stays as is. */
  static void unescape(TextBuffer text, int from) {
    byte[] bytes = text.bytes();
    int end = text.length();
    int run = from;
    text.truncate(from);
    for (int at = from; at < end; ) {
      int character = escapedAt(bytes, at, end);
      int length = ESCAPE_BYTES;
      if (character >= 0 && Character.isSurrogate((char) character)) {
        int low = escapedAt(bytes, at + ESCAPE_BYTES, end);
        boolean pair = low >= 0 && Character.isSurrogatePair((char) character, (char) low);
        character = pair ? Character.toCodePoint((char) character, (char) low) : -1;
        length = 2 * ESCAPE_BYTES;
      }
      if (character < 0) {
        at++;
      } else {
        text.append(bytes, run, at);
        text.append(character);
        at += length;
        run = at;
      }
    }
    text.append(bytes, run, end);
  }

  /** The UTF-16 unit that an escape at this offset stands for, or -1. */
  private static int escapedAt(byte[] bytes, int at, int end) {
    int last = at + ESCAPE_BYTES - 1;
    if (last >= end || bytes[at] != '_' || bytes[at + 1] != 'x' || bytes[last] != '_') {
      return -1;
    }
    int unit = 0;
    for (int digit = at + 2; digit < last && unit >= 0; digit++) {
      unit = unit << 4 | Character.digit(bytes[digit], 16);
    }
    return unit;
  }
}
