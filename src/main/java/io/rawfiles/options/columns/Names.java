package io.rawfiles.options.columns;

import io.rawfiles.model.ReadException;
import io.rawfiles.text.Printable;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** How a header's text becomes a column name, and when two names are the same. */
public final class Names {
  private static final String GENERATED_PREFIX = "_c";
  private static final Pattern GENERATED = Pattern.compile("_c(0|[1-9]\\d{0,8})");
  private static final Pattern WHITE_SPACE = Pattern.compile("[\\p{IsWhite_Space}\\uFEFF\\u200B]+");
  private static final Pattern NOT_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  /** All but digits and signs, and a footnote's number. */
  private static final Pattern MEANINGLESS = Pattern.compile("\\s?[(\\[]\\d[)\\]]|[^\\d<>≤≥%]");

  private static final int MOST_LISTED = 12;

  private Names() {}

  /** Empty if the text is blank. */
  public static String clean(String text) {
    String name = text;
    if (!isPlain(text)) {
      name = WHITE_SPACE.matcher(text).replaceAll(" ").strip();
      name = Normalizer.normalize(name, Normalizer.Form.NFC);
    }
    return name;
  }

  /** As {@code normalizeNames} writes it; empty if it has no letter or digit. */
  public static String snakeCase(String name) {
    return NOT_WORD.matcher(key(name)).replaceAll(" ").strip().replace(' ', '_');
  }

  /** Most names are one ASCII word, and a folder of small files has many to clean. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /**
   * False for names that differ in a number, a comparison or a unit, as "< 4 hours" and "> 4 hours"
   * do.
   */
  public static boolean mayBeTheSame(String one, String other) {
    return MEANINGLESS
        .matcher(one)
        .replaceAll("")
        .equals(MEANINGLESS.matcher(other).replaceAll(""));
  }

  public static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The lowest suffix from {@code first} on that gives the name a key not yet taken. */
  public static int freeSuffix(String name, int first, Set<String> taken) {
    int suffix = first;
    while (taken.contains(key(name + "_" + suffix))) {
      suffix++;
    }
    return suffix;
  }

  public static String generated(int position) {
    return GENERATED_PREFIX + position;
  }

  public static boolean isGenerated(String name) {
    return name.startsWith(GENERATED_PREFIX) && GENERATED.matcher(name).matches();
  }

  public static int positionOf(String generatedName) {
    return Integer.parseInt(generatedName.substring(GENERATED_PREFIX.length()));
  }

  /** Names for a message; a wide table's are cut short. */
  public static String listed(List<String> names) {
    return Printable.listed(names.stream().map(ReadException::quote).toList(), MOST_LISTED);
  }
}
