package io.rawfiles.format.workbook.cell;

import io.rawfiles.text.Bytes;
import java.text.DecimalFormatSymbols;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Edits a number's exact text into what POI shows under General, 0.00, #,##0 and their like. Fixed
 * text around the digits, such as a currency or brackets, is learnt from what POI makes of a
 * sample.
 */
final class ShownNumber implements UnaryOperator<String> {
  private static final Pattern COMMON = Pattern.compile("General|(#,##)?0(?:\\.(0{1,9}))?(%)?");

  /** Quoted text, an escaped, spacing or fill character, a currency, a colour or a plain sign. */
  private static final Pattern FIXED_TEXT =
      Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[\\$[^\\]]*+]|\\[\\p{Alpha}++]|[$€£¥() -]");

  /** POI takes these for parts of the number even in quotes. */
  private static final Pattern NOT_FIXED = Pattern.compile("[\\d#?.,%‰¤;'/]");

  private static final String SAMPLE = "1234.123123123123";

  /** General shows this many digits. */
  private static final int GENERAL_DIGITS = 10;

  /** POI first rounds to 15 digits, which can reach a digit this far left only through nines. */
  private static final int MOST_DIGITS = 13;

  private record Affixes(String before, String after) {}

  private final DecimalFormatSymbols symbols;
  private final boolean general;
  private final boolean grouped;
  private final int decimals;
  private final boolean percent;
  private final StringBuilder shown = new StringBuilder();
  private final @Nullable Affixes positive;
  private final @Nullable Affixes negative;
  private final String zero;

  private ShownNumber(Matcher digits, DecimalFormatSymbols symbols, DoubleFunction<String> poi) {
    this.symbols = symbols;
    general = digits.group().equals("General");
    grouped = digits.group(1) != null;
    decimals = digits.end(2) - digits.start(2);
    percent = digits.group(3) != null;
    double sample = Double.parseDouble(SAMPLE);
    String bare = edit(SAMPLE, 0, new Affixes("", ""));
    positive = around(bare, poi.apply(sample));
    negative = around(bare, poi.apply(-sample));
    zero = poi.apply(0);
  }

  /** Null for any other format. */
  static @Nullable ShownNumber of(
      String pattern, DecimalFormatSymbols symbols, DoubleFunction<String> poi) {
    String[] sections = FIXED_TEXT.matcher(pattern).replaceAll(ShownNumber::blank).split(";", -1);
    Matcher digits = COMMON.matcher(sections[0].strip());
    boolean common =
        digits.matches() && (sections.length == 1 || sections[1].strip().equals(digits.group()));
    // POI has a second engine for three sections or more, which rounds these two differently.
    boolean otherRounding =
        sections.length > 2 && (pattern.contains("%") || pattern.contains("General"));
    return common && !otherRounding && symbols.getZeroDigit() == '0'
        ? new ShownNumber(digits, symbols, poi)
        : null;
  }

  /** A space, or a mark that no common format has. */
  private static String blank(MatchResult fixed) {
    String text = fixed.group().replaceFirst("-\\p{XDigit}++]$", "");
    return NOT_FIXED.matcher(text).find() ? "!" : " ";
  }

  private static @Nullable Affixes around(String digits, String shown) {
    int at = shown.indexOf(digits);
    return at < 0 || digits.isEmpty()
        ? null
        : new Affixes(shown.substring(0, at), shown.substring(at + digits.length()));
  }

  /** Empty for a number that is left to POI. */
  @Override
  public String apply(String exact) {
    if (exact.equals("0")) {
      return zero;
    }
    int start = exact.charAt(0) == '-' ? 1 : 0;
    Affixes affixes = start == 0 ? positive : negative;
    return affixes == null ? "" : edit(exact, start, affixes);
  }

  private String edit(String exact, int start, Affixes affixes) {
    int point = exact.indexOf('.') < 0 ? exact.length() : exact.indexOf('.');
    int places = general ? GENERAL_DIGITS - (point - start) : decimals;
    if (general && exact.charAt(start) == '0') {
      places++;
    }
    int kept = places + (percent ? 2 : 0);
    int next = decimalAt(exact, point, kept);
    // General rounds these twice, or gives them an exponent.
    boolean tiny = general && exact.startsWith("0.0", start) && exact.length() > point + kept;
    if (places < 0
        || point - start + kept > MOST_DIGITS
        || tiny
        || (next == 4 && decimalAt(exact, point, kept + 1) == 9)
        || exact.indexOf('E') >= 0) {
      return "";
    }
    long digits = Long.parseLong(exact, start, point, 10);
    for (int at = 0; at < kept; at++) {
      digits = 10 * digits + decimalAt(exact, point, at);
    }
    digits += next >= 5 ? 1 : 0;
    for (; general && places > 0 && digits % 10 == 0; places--) {
      digits /= 10;
    }
    // Whether what rounds to zero keeps its sign depends on the format.
    return digits == 0 ? "" : write(digits, places, affixes);
  }

  private static int decimalAt(String exact, int point, int place) {
    return point + 1 + place < exact.length() ? exact.charAt(point + 1 + place) - '0' : 0;
  }

  private String write(long digits, int places, Affixes affixes) {
    long one = Bytes.powerOfTen(places);
    shown.setLength(0);
    shown.append(digits / one);
    for (int at = shown.length() - 3; grouped && at > 0; at -= 3) {
      shown.insert(at, symbols.getGroupingSeparator());
    }
    if (places > 0) {
      // The added one keeps the fraction's leading zeros, and makes way for the separator.
      int point = shown.length();
      shown.append(one + digits % one).setCharAt(point, symbols.getDecimalSeparator());
    }
    return shown.insert(0, affixes.before()).append(affixes.after()).toString();
  }
}
