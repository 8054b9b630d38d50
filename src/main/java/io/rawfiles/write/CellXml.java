package io.rawfiles.write;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.regex.Pattern;

/** What follows a cell's address and style. Text is inline, so that none stays in memory. */
final class CellXml {
  /** What needs the escape of ECMA-376 part 1, 22.9.2.19, even once its neighbour is escaped. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\x{FFFE}\\x{FFFF}]|_(?=x\\p{XDigit}{4})");

  private CellXml() {}

  /** Takes a result of {@link CellValues#of}. */
  static void append(StringBuilder xml, Object cell) {
    if (cell instanceof String text) {
      appendText(xml.append(" t=\"inlineStr\"><is>"), text);
      xml.append("</t></is></c>");
    } else if (cell instanceof Boolean truth) {
      xml.append(" t=\"b\"><v>").append(truth ? '1' : '0').append("</v></c>");
    } else {
      // Java 17's own text of a double is slow.
      Object number = cell instanceof Double real ? NumberOutput.toString(real, true) : cell;
      xml.append("><v>").append(number).append("</v></c>");
    }
  }

  private static void appendText(StringBuilder xml, String text) {
    if (isPlain(text)) {
      xml.append("<t>").append(text);
      return;
    }
    // A parser would make a line feed of a bare carriage return.
    String escaped =
        UNSAFE
            .matcher(text)
            .replaceAll(unsafe -> "_x%04X_".formatted((int) unsafe.group().charAt(0)))
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\r", "&#13;");
    xml.append("<t xml:space=\"preserve\">").append(escaped);
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char unit = text.charAt(i);
      boolean markup = unit == '&' || unit == '<' || unit == '>';
      if (markup || unit < ' ' || unit >= Character.MIN_SURROGATE) {
        return false;
      }
    }
    return !text.startsWith(" ") && !text.endsWith(" ") && !text.contains("_x");
  }
}
