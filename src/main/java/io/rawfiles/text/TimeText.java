package io.rawfiles.text;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Validate;

/** Dates and times as text. What has no exact meaning is a {@link DateTimeException}. */
public final class TimeText {
  /** A date, then perhaps a time, then perhaps an offset. */
  public static final DateTimeFormatter ISO =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .appendPattern("[['T'][ ]")
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .appendPattern("[[ ][XXX][XX][X]]]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final Pattern TOKEN = Pattern.compile("'[^']*'|y+|u+|S+|[^'yuS]+|'");

  private TimeText() {}

  /** The letters of a pattern, without its quoted text. */
  public static String letters(String pattern) {
    return pattern.replaceAll("'[^']*'", "");
  }

  /** Replaces a year of no fixed length, such as y, under which Java reads 67 as the year 67. */
  public static String withYear(String pattern, String year) {
    return TOKEN
        .matcher(pattern)
        .replaceAll(token -> token.group().matches("y|u|yyy|uuu") ? year : "$0");
  }

  /**
   * Reads a pattern as Spark does: y needs no era, SSS may be shorter, a month or a year alone is
   * its first day.
   *
   * @param firstYear the first of the hundred years that yy means
   */
  public static DateTimeFormatter formatter(String pattern, Locale locale, int firstYear) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    String letters = letters(pattern);
    // YYYY, the week-based year, and DD, the day of the year, are nearly always slips.
    Validate.isTrue(letters.matches("[^Y]*[yu][^Y]*") && !letters.matches(".*(M.*D|D.*M).*"));
    for (Matcher token = TOKEN.matcher(pattern); token.find(); ) {
      String text = token.group();
      if (text.startsWith("S")) {
        builder.appendFraction(ChronoField.NANO_OF_SECOND, 1, text.length(), false);
      } else if (text.equals("yy") || text.equals("uu")) {
        builder.appendValueReduced(ChronoField.YEAR, 2, 2, firstYear);
      } else {
        boolean year = text.startsWith("y") && !letters.contains("G");
        builder.appendPattern(year ? text.replace('y', 'u') : text);
      }
    }
    if (!letters.matches(".*[dD].*")) {
      builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
    }
    if (!letters.matches(".*[dDMLQqw].*")) {
      builder.parseDefaulting(ChronoField.MONTH_OF_YEAR, 1);
    }
    return builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
  }

  public static LocalDateTime toLocal(TemporalAccessor parsed) {
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (time != null) {
      return LocalDate.from(parsed).atTime(time);
    }
    for (ChronoField field : ChronoField.values()) {
      if (field.isTimeBased() && parsed.isSupported(field)) {
        throw new DateTimeException("part of a time, such as an hour without AM or PM");
      }
    }
    return LocalDate.from(parsed).atStartOfDay();
  }

  public static Instant toInstant(TemporalAccessor parsed, ZoneId whenUnstated) {
    ZoneId stated = parsed.query(TemporalQueries.zone());
    if (parsed.query(TemporalQueries.localTime()) == null) {
      return toLocal(parsed).atZone(stated == null ? whenUnstated : stated).toInstant();
    }
    return toInstant(toLocal(parsed), stated == null ? whenUnstated : stated);
  }

  public static Instant toInstant(LocalDateTime time, ZoneId zone) {
    var zoned = time.atZone(zone);
    if (!zoned.toLocalDateTime().equals(time)) {
      throw new DateTimeException("a time that the clocks skip");
    }
    return zoned.toInstant();
  }

  /** Like Spark, it takes hours and minutes of one digit, as in {@code GMT+8:00}. */
  public static ZoneId zone(String name) {
    return ZoneId.of(name.replaceAll("(?<=[-+])\\d(?=:)|(?<=:)\\d$", "0$0"), ZoneId.SHORT_IDS);
  }
}
