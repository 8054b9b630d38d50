package io.rawfiles.format.workbook.xml;

import io.rawfiles.text.Bytes;
import java.io.IOException;

/** Passes over a sheet's rows without parsing them, on the way to what is stored behind. */
public final class RowSkipper {
  private static final long TAG_STARTS = Bytes.repeat('<');
  private static final long COMMENTS = Bytes.repeat('!');
  private static final long INSTRUCTIONS = Bytes.repeat('?');

  private RowSkipper() {}

  /** Marks the places at which a tag could be a row's, or hide markup. Most tags are cells. */
  private static long mayMatter(byte[] bytes, int word, long initial) {
    long next = Bytes.word(bytes, word + 1);
    return Bytes.matches(next, initial)
        | Bytes.matches(next, COMMENTS)
        | Bytes.matches(next, INSTRUCTIONS)
        | Bytes.matches(Bytes.word(bytes, word + 2), initial);
  }

  /** Skips the element at hand, and the whole rows that follow it in the window. */
  public static void skip(XmlScanner xml, Token rowName) throws IOException {
    xml.skipElement();
    ByteWindow window = xml.window();
    byte[] bytes = window.bytes();
    int limit = window.limit();
    long initial = rowName.firstByteRepeated();
    boolean inRow = false;
    for (int word = window.position(); word < limit; word += Long.BYTES) {
      long starts = Bytes.matches(Bytes.word(bytes, word), TAG_STARTS);
      if (inRow && (starts & mayMatter(bytes, word, initial)) == 0) {
        continue;
      }
      for (; starts != 0; starts &= starts - 1) {
        int at = word + (Long.numberOfTrailingZeros(starts) >>> 3) + 1;
        boolean closing = bytes[at] == '/';
        int name = closing ? at + 1 : at;
        int end = name + rowName.length();
        boolean row = rowName.isAt(bytes, name);
        if (row && inRow && closing && bytes[end] == '>') {
          window.moveTo(end + 1);
          inRow = false;
        } else if (row && !inRow && !closing && (bytes[end] == ' ' || bytes[end] == '>')) {
          inRow = true;
        } else if (row || !inRow || bytes[at] == '!' || bytes[at] == '?') {
          // From here on, a row's end tag could be another's, or no tag at all.
          return;
        }
      }
    }
  }
}
