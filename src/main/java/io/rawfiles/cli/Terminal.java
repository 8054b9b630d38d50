package io.rawfiles.cli;

import io.rawfiles.text.Json;
import io.rawfiles.text.Printable;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Prints text from files so that it stays text, and lines up. */
final class Terminal {
  private static final Pattern DOUBLE_WIDTH =
      Pattern.compile(
          "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFE30-\\uFE6F\\uFF00-\\uFF60"
              + "\\uFFE0-\\uFFE6\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");
  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

  /** A longer value is printed whole, but does not widen its column for the others. */
  private static final int WIDEST_COLUMN = 60;

  private Terminal() {}

  static String safe(String text) {
    return Printable.of(text);
  }

  /** One line of JSON. Jackson escapes the line ends, and this what else a terminal would obey. */
  static String json(Object value) {
    return safe(Json.MAPPER.valueToTree(value).toString());
  }

  /** The rows as lines of padded columns. */
  static List<String> align(List<List<String>> rows, String gap) {
    List<List<String>> cells =
        rows.stream().map(row -> row.stream().map(Terminal::safe).toList()).toList();
    int[] widths = new int[cells.get(0).size()];
    for (List<String> row : cells) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], Math.min(WIDEST_COLUMN, width(row.get(i))));
      }
    }
    return cells.stream().map(row -> pad(row, widths, gap)).toList();
  }

  private static String pad(List<String> row, int[] widths, String gap) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      line.append(row.get(i));
      if (i + 1 < widths.length) {
        line.append(" ".repeat(Math.max(0, widths[i] - width(row.get(i))))).append(gap);
      }
    }
    return line.toString();
  }

  static int width(String text) {
    if (StringUtils.isAsciiPrintable(text)) {
      return text.length();
    }
    long wide = DOUBLE_WIDTH.matcher(text).results().count();
    long hidden = NO_WIDTH.matcher(text).results().count();
    return (int) (text.codePointCount(0, text.length()) + wide - hidden);
  }
}
