package io.rawfiles.value.written;

import io.rawfiles.options.TypeOptions;
import io.rawfiles.text.TimeText;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to write a date or timestamp.
 *
 * @param quick null unless the pattern has only numbers and signs
 * @param months null unless it has a month's short name
 * @param doubtfulFrom the first day, counted from 1970, whose century a short year leaves in doubt
 */
record TimePattern(
    Format format, @Nullable DigitPattern quick, @Nullable MonthNames months, long doubtfulFrom) {
  static final TimePattern ISO =
      new TimePattern(TimeText.ISO.toFormat(), null, null, Long.MAX_VALUE);

  /** With no {@code firstYear}, 00 to 49 are in this century, and 67 may be in the last. */
  private static final int CENTURY = 2000;

  private static final long MID_CENTURY = LocalDate.of(CENTURY + 50, 1, 1).toEpochDay();

  /** ISO, in the shape that a pattern of numbers gives. */
  static TimePattern iso(String pattern) {
    return new TimePattern(ISO.format, DigitPattern.of(pattern, CENTURY), null, Long.MAX_VALUE);
  }

  /** A single y makes two patterns, with a year of two digits and of four. */
  static Stream<TimePattern> of(String pattern, TypeOptions formats) {
    return Stream.of("yy", "yyyy")
        .map(year -> TimeText.withYear(pattern, year))
        .distinct()
        .map(fixed -> withFixedYear(fixed, formats));
  }

  private static TimePattern withFixedYear(String pattern, TypeOptions formats) {
    Locale locale = Objects.requireNonNullElse(formats.locale(), Locale.US);
    int firstYear = Objects.requireNonNullElse(formats.firstYear(), CENTURY);
    String letters = TimeText.letters(pattern);
    TextStyle style = letters.contains("L") ? TextStyle.SHORT_STANDALONE : TextStyle.SHORT;
    boolean shortMonth = letters.matches("[^ML]*(MMM|LLL)[^ML]*");
    boolean doubt = formats.firstYear() == null && !letters.matches(".*(yyyy|uuuu).*");
    return new TimePattern(
        TimeText.formatter(pattern, locale, firstYear).toFormat(),
        DigitPattern.of(pattern, firstYear),
        shortMonth ? new MonthNames(locale, style) : null,
        doubt ? MID_CENTURY : Long.MAX_VALUE);
  }

  /** Null if the text has another shape; throws if it has this one and is no time. */
  @Nullable TemporalAccessor parse(String text) {
    TemporalAccessor fields = parseAsWritten(text);
    if (fields == null && months != null) {
      for (String respelt : months.respellings(text)) {
        fields = fields == null ? parseAsWritten(respelt) : fields;
      }
    }
    return fields;
  }

  private @Nullable TemporalAccessor parseAsWritten(String text) {
    ParsePosition end = new ParsePosition(0);
    Object parsed = format.parseObject(text, end);
    if (end.getIndex() < text.length()) {
      return null;
    } else if (parsed instanceof TemporalAccessor fields) {
      return fields;
    }
    throw new DateTimeException("no such time");
  }
}
