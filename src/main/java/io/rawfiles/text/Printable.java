package io.rawfiles.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes text from files safe to show: it can neither control a terminal nor reorder a line. */
public final class Printable {
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");

  private Printable() {}

  /** Writes such characters as Java's escapes. */
  public static String of(String text) {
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

  /** Such as "a, b and 7 more". */
  public static String listed(List<String> items, int most) {
    int more = items.size() - most;
    return more > 0
        ? String.join(", ", items.subList(0, most)) + " and " + more + " more"
        : String.join(", ", items);
  }

  /** The text as one word of a POSIX shell. */
  public static String forShell(String text) {
    return text.matches("[\\w=.,/:@%+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  /** Such as "1 file" or "1,200 files". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
