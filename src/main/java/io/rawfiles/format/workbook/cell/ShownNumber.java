package io.rawfiles.format.workbook.cell;

import io.rawfiles.text.Bytes;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Edits a number's exact text into what POI shows under General, 0.00, #,##0 and their like. */
final class ShownNumber implements UnaryOperator<String> {
  private static final Pattern COMMON = Pattern.compile("General|(#,##)?0(?:\\.(0{1,9}))?(%)?");

  /** General shows this many digits. */
  private static final int GENERAL_DIGITS = 10;

  /** POI first rounds to 15 digits, which can reach a digit this far left only through nines. */
  private static final int MOST_DIGITS = 13;

  private final DecimalFormatSymbols symbols;
  private final boolean general;
  private final boolean grouped;
  private final int decimals;
  private final String minus;
  private final String percent;
  private final StringBuilder shown = new StringBuilder();

  private ShownNumber(Matcher pattern, DecimalFormatSymbols symbols) {
    this.symbols = symbols;
    general = pattern.group().equals("General");
    grouped = pattern.group(1) != null;
    decimals = pattern.end(2) - pattern.start(2);
    // Unlike the symbols, these hold the marks of right-to-left languages.
    DecimalFormat signs = new DecimalFormat(pattern.group(3) == null ? "0" : "0%", symbols);
    minus = signs.getNegativePrefix();
    percent = signs.getPositiveSuffix();
  }

  /** Null for any other format. */
  static @Nullable ShownNumber of(String pattern, DecimalFormatSymbols symbols) {
    Matcher parts = COMMON.matcher(pattern);
    return parts.matches() && symbols.getZeroDigit() == '0'
        ? new ShownNumber(parts, symbols)
        : null;
  }

  /** Empty for a number that is left to POI. */
  @Override
  public String apply(String exact) {
    int start = exact.charAt(0) == '-' ? 1 : 0;
    int point = exact.indexOf('.') < 0 ? exact.length() : exact.indexOf('.');
    int places = general ? GENERAL_DIGITS - (point - start) : decimals;
    if (general && exact.charAt(start) == '0') {
      places++;
    }
    int kept = places + (percent.isEmpty() ? 0 : 2);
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
    return write(start == 1, digits, places);
  }

  private static int decimalAt(String exact, int point, int place) {
    return point + 1 + place < exact.length() ? exact.charAt(point + 1 + place) - '0' : 0;
  }

  private String write(boolean negative, long digits, int places) {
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
    return (negative ? shown.insert(0, minus) : shown).append(percent).toString();
  }
}
