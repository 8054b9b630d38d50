package io.rawfiles.cli;

import io.rawfiles.text.Json;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Prints text from files so that it stays text, and lines up. */
final class Terminal {
  /** Control characters, and those that reorder or break a line. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

  private static final Pattern DOUBLE_WIDTH =
      Pattern.compile(
          "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFE30-\\uFE6F\\uFF00-\\uFF60"
              + "\\uFFE0-\\uFFE6\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");
  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");

  /** A longer value is printed whole, but does not widen its column for the others. */
  private static final int WIDEST_COLUMN = 60;

  private Terminal() {}

  /** Writes what a terminal would obey as Java's escapes. */
  static String safe(String text) {
    return UNSAFE
        .matcher(text)
        .replaceAll(c -> Matcher.quoteReplacement(escape(c.group().charAt(0))));
  }

  private static String escape(char control) {
    return switch (control) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u%04X".formatted((int) control);
    };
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

  /** Such as "1 file" or "1,200 files". */
  static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
