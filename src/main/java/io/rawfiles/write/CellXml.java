package io.rawfiles.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import io.rawfiles.write.book.Draft;
import java.io.IOException;
import java.util.regex.Pattern;

/** What follows a cell's address and style. Text is inline, so that none stays in memory. */
final class CellXml {
  /** What needs the escape of ECMA-376 part 1, 22.9.2.19, even once its neighbour is escaped. */
  private static final Pattern UNSAFE =
      Pattern.compile(
          "%s|_(?=x\\p{XDigit}{4}(?:_|%1$s))"
              .formatted("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\p{Cs}\\x{FFFE}\\x{FFFF}]"));

  private static final byte[] NUMBER = "><v>".getBytes(UTF_8);
  private static final byte[] BOOLEAN = " t=\"b\"><v>".getBytes(UTF_8);
  private static final byte[] VALUE_END = "</v></c>".getBytes(UTF_8);
  private static final byte[] TEXT = " t=\"inlineStr\"><is><t>".getBytes(UTF_8);
  private static final byte[] TEXT_END = "</t></is></c>".getBytes(UTF_8);

  private CellXml() {}

  /** Takes a result of {@link CellValues#of}. */
  static void append(Draft xml, Object cell) throws IOException {
    if (cell instanceof String text) {
      appendText(xml, text);
    } else if (cell instanceof Boolean truth) {
      xml.append(BOOLEAN);
      xml.append(truth ? "1" : "0");
    } else {
      xml.append(NUMBER);
      // Java 17's own text of a double is slow.
      xml.append(cell instanceof Double real ? NumberOutput.toString(real, true) : cell.toString());
    }
    xml.append(cell instanceof String ? TEXT_END : VALUE_END);
  }

  private static void appendText(Draft xml, String text) throws IOException {
    if (isPlain(text)) {
      xml.append(TEXT);
      xml.append(text);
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
    xml.append(" t=\"inlineStr\"><is><t xml:space=\"preserve\">" + escaped);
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
