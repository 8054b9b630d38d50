package io.rawfiles.format.workbook.facts;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/**
 * A text whose parts have fonts of their own. In a table of strings, each part follows a byte that
 * UTF-8 never has, so that plain text costs nothing.
 *
 * @param unstruck the parts that are not struck through
 * @param struck the other parts
 */
public record TextRuns(String unstruck, String struck) {
  /** The part has the font of its cell. */
  public static final byte AS_THE_CELL = (byte) 0xFC;

  public static final byte PLAIN = (byte) 0xFD;
  public static final byte STRUCK = (byte) 0xFE;

  public static boolean isMark(byte value) {
    return value >= AS_THE_CELL && value <= STRUCK;
  }

  /** Copies the text without its marks, and returns where the copy ends. */
  public static int unmark(byte[] marked, byte[] out, int from) {
    int end = from;
    for (byte value : marked) {
      if (!isMark(value)) {
        out[end++] = value;
      }
    }
    return end;
  }

  public static TextRuns of(byte[] marked, boolean cellIsStruck) {
    ByteArrayOutputStream unstruck = new ByteArrayOutputStream();
    ByteArrayOutputStream struck = new ByteArrayOutputStream();
    ByteArrayOutputStream part = unstruck;
    for (byte value : marked) {
      if (isMark(value)) {
        part = value == STRUCK || (value == AS_THE_CELL && cellIsStruck) ? struck : unstruck;
      } else {
        part.write(value);
      }
    }
    return new TextRuns(
        unstruck.toString(StandardCharsets.UTF_8), struck.toString(StandardCharsets.UTF_8));
  }
}
