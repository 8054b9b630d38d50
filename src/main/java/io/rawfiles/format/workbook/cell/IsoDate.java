package io.rawfiles.format.workbook.cell;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.format.workbook.cell.CellFormat.Meaning;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A date, time or duration that a cell stores as ISO 8601 text.
 *
 * @param dated whether the text names a day
 * @param days from 1970-01-01 if it does, else the whole days of the duration
 * @param finer the digits that follow the milliseconds
 */
record IsoDate(boolean dated, int days, int millis, String finer) {
  static final int MAX_LENGTH = DateText.MAX_LENGTH + 4;

  /** An offset other than zero does not match: dropping it would change the value. */
  private static final Pattern DATE_AND_TIME =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)?(?:[T"
              + " ]?(\\d\\d:\\d\\d(?::\\d\\d)?)([.,]\\d++)?)?(?:Z|[+-]00:00)?");

  /** Years and months have no fixed length, so a duration may have only none of them. */
  private static final Pattern NO_MONTHS = Pattern.compile("(?<=P)(0++Y)?(0++M)?");

  private static final Pattern PAST_NANOS = Pattern.compile("(?<=[.,]\\d{9})\\d++");

  /**
   * A fraction as a clock gives it, with four to seven digits. A longer one, or one within ten
   * microseconds of a whole second, is what a writer made of a double.
   */
  private static final Pattern FINE_FRACTION =
      Pattern.compile("[.,](?!00000|99999)\\d{3}(\\d{1,4})(?!\\d)");

  /** Null for text that is no date, time or duration. */
  static @Nullable IsoDate parse(String text) {
    Matcher fine = FINE_FRACTION.matcher(text);
    return fine.find()
        ? parse(
            text.substring(0, fine.start(1)) + text.substring(fine.end(1)),
            StringUtils.stripEnd(fine.group(1), "0"))
        : parse(text, "");
  }

  private static @Nullable IsoDate parse(String text, String finer) {
    try {
      if (text.startsWith("P") || text.startsWith("-P")) {
        Duration duration =
            Duration.parse(
                PAST_NANOS.matcher(NO_MONTHS.matcher(text).replaceFirst("")).replaceFirst(""));
        long millis = duration.abs().plusNanos(500_000).toMillis();
        return of(false, 0, duration.isNegative() ? -millis : millis, finer);
      }
      Matcher parts = DATE_AND_TIME.matcher(text);
      if (!parts.matches() || (parts.group(1) == null && parts.group(2) == null)) {
        return null;
      }
      long millis = millisOfDay(parts.group(2), parts.group(3));
      return parts.group(1) == null
          ? of(false, 0, millis, finer)
          : of(true, LocalDate.parse(parts.group(1)).toEpochDay(), millis, finer);
    } catch (DateTimeException | ArithmeticException notADate) {
      return null;
    }
  }

  private static long millisOfDay(@Nullable String time, @Nullable String fraction) {
    long seconds = time == null ? 0 : LocalTime.parse(time).toSecondOfDay();
    int tenthsOfMillis = fraction == null ? 0 : Integer.parseInt(fraction + "000", 1, 5, 10);
    return seconds * 1000 + (tenthsOfMillis + 5) / 10;
  }

  private static @Nullable IsoDate of(boolean dated, long startDay, long millis, String finer) {
    long days = startDay + millis / DateText.MILLIS_PER_DAY;
    if (days > DateText.LAST_DAY || days < DateText.FIRST_DAY) {
      return null;
    }
    return new IsoDate(dated, (int) days, (int) (millis % DateText.MILLIS_PER_DAY), finer);
  }

  /** The number that Excel holds for it; negative for a date before the workbook's first. */
  double serial(boolean date1904) {
    int whole = onDayZero() ? 0 : dated ? DateText.serial(days, date1904) : days;
    return whole + (double) millis / DateText.MILLIS_PER_DAY;
  }

  /** Writes it as {@link DateText} writes the number that it stands for, but to its last digit. */
  int write(CellFormat format, boolean date1904, byte[] out, int at) {
    double serial = serial(date1904);
    Meaning meaning = format.meaning(serial);
    boolean timeOnly = meaning == Meaning.TIME && serial < 1;
    int end =
        !dated || (serial >= 0 && (timeOnly || meaning == Meaning.ELAPSED))
            ? DateText.write(serial, Meaning.ELAPSED, date1904, out, at)
            : DateText.timestamp(
                days, millis, finer.isEmpty() ? meaning : Meaning.DATE_AND_TIME, out, at);
    if (finer.isEmpty()) {
      return end;
    }
    byte[] rest = ((millis % 1000 == 0 ? ".000" : "") + finer).getBytes(US_ASCII);
    System.arraycopy(rest, 0, out, end, rest.length);
    return end + rest.length;
  }

  /** Writers put a bare time on 30 or 31 December 1899. */
  private boolean onDayZero() {
    return dated && (days == DateText.BASE_1900 || days == DateText.BASE_1900 + 1);
  }
}
