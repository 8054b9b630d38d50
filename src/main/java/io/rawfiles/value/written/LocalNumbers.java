package io.rawfiles.value.written;

import java.text.DecimalFormatSymbols;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a locale writes numbers. Groups must have their right length, which {@code DecimalFormat}
 * does not check: it reads 1.5 in German as fifteen.
 */
public final class LocalNumbers {
  /** By what stands around the digits: accountants put a minus behind, or brackets around. */
  private static final Map<String, String> SIGNS =
      Map.of("#", "", "+#", "+", "-#", "-", "#-", "-", "(#)", "-");

  private static final Pattern SPACES = Pattern.compile("\\p{Zs}");
  private static final Pattern NO_DIGITS = Pattern.compile("\\D");

  private final char decimalSeparator;
  private final char minusSign;
  private final Pattern number;
  private final Pattern currency;

  public LocalNumbers(Locale locale) {
    DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
    decimalSeparator = symbols.getDecimalSeparator();
    minusSign = symbols.getMinusSign();
    char mark = symbols.getGroupingSeparator();
    // People type a space, an apostrophe or ¥ for the typographic ones.
    String grouping =
        Character.isSpaceChar(mark) ? "\\p{Zs}" : mark == '’' ? "['’]" : Pattern.quote("" + mark);
    String sign = symbols.getCurrencySymbol();
    String money = Pattern.quote(sign) + "|" + Pattern.quote(Normalizer.normalize(sign, Form.NFKC));
    String inner = locale.getCountry().equals("IN") ? "{2,3}" : "{3}";
    String grouped = "[1-9]\\d{0,2}(?:" + grouping + "\\d" + inner + ")*" + grouping + "\\d{3}";
    String point = Pattern.quote("" + decimalSeparator);
    String around = "((?:[-+()\\p{Zs}]|" + money + ")*+)";
    currency = Pattern.compile(money);
    number =
        Pattern.compile(
            "%s(\\d*|%s)(?:%s(\\d*))?([eE][-+]?\\d+)?%s".formatted(around, grouped, point, around));
  }

  char decimalSeparator() {
    return decimalSeparator;
  }

  /** The number with a decimal point and no groups; for other text, something that is no number. */
  public String toPlain(String text) {
    Matcher parts = number.matcher(text.replace(minusSign, '-'));
    if (!parts.matches()) {
      return "";
    }
    String frame = currency.matcher(parts.group(1) + "#" + parts.group(5)).replaceFirst("");
    String sign = SIGNS.get(SPACES.matcher(frame).replaceAll(""));
    return sign == null
        ? ""
        : sign
            + NO_DIGITS.matcher(parts.group(2)).replaceAll("")
            + (parts.group(3) == null ? "" : "." + parts.group(3))
            + (parts.group(4) == null ? "" : parts.group(4));
  }
}
