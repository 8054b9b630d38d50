package io.rawfiles.format.workbook.cell;

import java.text.DateFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Edits a date's exact text into what POI shows under m/d/yy, dd.mm.yyyy hh:mm and their like. */
final class ShownDate implements UnaryOperator<String> {
  private static final String FIELD = "(?:dd?|m{1,3}|yy|yyyy)";
  private static final String TIME = "hh?:mm(?::ss)?";
  private static final Pattern COMMON =
      Pattern.compile(
          "(?:\\[\\$-409])?(%1$s(?:[-/. ]%1$s){1,2}(?: %2$s)?|%2$s)(?:;@)?".formatted(FIELD, TIME));
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?=[-/. ])");

  /** A field or a separator. After a colon, mm is the minute. */
  private static final Pattern PART = Pattern.compile(":mm|([a-z])\\1*|.");

  private static final String MIDNIGHT = " 00:00:00";
  private static final String ANY_DAY = "2000-01-01 ";
  private static final int TIME_LENGTH = "13:45:00".length();
  private static final int DAY_LENGTH = "2024-01-05".length();

  private final List<String> parts;
  private final boolean timeOnly;
  private final String[] months;
  private final StringBuilder shown = new StringBuilder();

  private ShownDate(String pattern, Locale locale) {
    parts = PART.matcher(pattern).results().map(MatchResult::group).toList();
    timeOnly = pattern.startsWith("h");
    months = DateFormatSymbols.getInstance(locale).getShortMonths();
  }

  /** Null for any other format. */
  static @Nullable ShownDate of(String pattern, Locale locale) {
    Matcher common = COMMON.matcher(ESCAPE.matcher(pattern).replaceAll(""));
    return common.matches() ? new ShownDate(common.group(1), locale) : null;
  }

  /** Empty for what is left to POI: a day 0, a fraction of a second, a day before 1905. */
  @Override
  public String apply(String exact) {
    String stamp = exact.length() == DAY_LENGTH ? exact + MIDNIGHT : exact;
    if (timeOnly && exact.length() == TIME_LENGTH) {
      stamp = ANY_DAY + exact;
    }
    if (stamp.length() != DAY_LENGTH + MIDNIGHT.length()
        || stamp.charAt(7) != '-'
        || stamp.compareTo("1905") < 0) {
      return "";
    }
    shown.setLength(0);
    for (String part : parts) {
      switch (part) {
        case "yyyy", "yy" -> shown.append(stamp, 4 - part.length(), 4);
        case "mmm" -> shown.append(months[Integer.parseInt(stamp, 5, 7, 10) - 1]);
        case "mm", "m" -> appendField(stamp, 5, part);
        case "dd", "d" -> appendField(stamp, 8, part);
        case "hh", "h" -> appendField(stamp, 11, part);
        case ":mm" -> shown.append(stamp, 13, 16);
        case "ss" -> appendField(stamp, 17, part);
        default -> shown.append(part);
      }
    }
    return shown.toString();
  }

  private void appendField(String stamp, int at, String part) {
    shown.append(stamp, part.length() == 1 && stamp.charAt(at) == '0' ? at + 1 : at, at + 2);
  }
}
