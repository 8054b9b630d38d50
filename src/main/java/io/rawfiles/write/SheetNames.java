package io.rawfiles.write;

import io.rawfiles.text.AnyCase;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Hands out the names of one workbook's sheets, which Excel compares without case. */
final class SheetNames {
  private static final int LONGEST = 31;

  /** What XML or Excel forbids, also in full width, and an apostrophe at either end. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[\\[\\]:*?/\\\\［］：＊？／＼\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]|\\A'|'\\z");

  /** Programs differ on whether they decode this in a name. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Set<String> taken;

  SheetNames(Collection<String> earlier) {
    taken = AnyCase.setOf(earlier);
  }

  /** The nearest name that Excel allows. */
  static String legal(@Nullable String text) {
    if (text == null || text.isBlank()) {
      return "(blank)";
    }
    String allowed = FORBIDDEN.matcher(cut(text, LONGEST)).replaceAll("_");
    // Excel keeps this name for its list of changes.
    return allowed.equalsIgnoreCase("History")
        ? allowed + "_"
        : ESCAPE.matcher(allowed).replaceAll("-");
  }

  /** The legal name itself, or else the first free one of "name (2)", "name (3)" and so on. */
  String take(String name) {
    String free = name;
    for (int number = 2; !taken.add(free); number++) {
      String suffix = " (" + number + ")";
      free = cut(name, LONGEST - suffix.length()) + suffix;
    }
    return free;
  }

  private static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }
}
