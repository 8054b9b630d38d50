package io.rawfiles.write;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;

/** Decides what a cell stores for a value: a number if that is exact, and otherwise its text. */
final class CellValues {
  /** Excel keeps no more digits than this. */
  private static final int MOST_DIGITS = 15;

  private static final long LARGEST_WHOLE = 999_999_999_999_999L;
  private static final long DAY_ZERO = LocalDate.of(1899, 12, 30).toEpochDay();

  /** Before this day, Excel and other programs disagree on what a serial number means. */
  private static final long FIRST_SERIAL = serial(LocalDate.of(1900, 3, 1));

  private static final long LAST_SERIAL = serial(LocalDate.of(9999, 12, 31));
  private static final long DAYS_TO_1904 = serial(LocalDate.of(1904, 1, 1));
  private static final double NANOS_PER_DAY = 86_400e9;

  private CellValues() {}

  /** Returns a String, Number or Boolean. */
  static Object of(Object value, ZoneId zone, boolean date1904) {
    Object cell = of(value, zone);
    if (!date1904 || !(value instanceof Temporal) || !(cell instanceof Number serial)) {
      return cell;
    } else if (serial.longValue() < DAYS_TO_1904) {
      return value instanceof Instant instant
          ? text(LocalDateTime.ofInstant(instant, zone))
          : value instanceof LocalDateTime time ? text(time) : value.toString();
    }
    return serial.doubleValue() - DAYS_TO_1904;
  }

  private static Object of(Object value, ZoneId zone) {
    if (value instanceof Long whole) {
      return -LARGEST_WHOLE <= whole && whole <= LARGEST_WHOLE ? whole : whole.toString();
    } else if (value instanceof Double number) {
      return floating(number);
    } else if (value instanceof Float number) {
      // Widening would show 0.1 as 0.10000000149.
      return floating(Double.parseDouble(NumberOutput.toString(number, true)));
    } else if (value instanceof BigDecimal decimal) {
      boolean fits =
          decimal.precision() <= MOST_DIGITS
              || (decimal.precision() - decimal.scale() <= MOST_DIGITS
                  && decimal.stripTrailingZeros().precision() <= MOST_DIGITS);
      return fits ? decimal : decimal.toPlainString();
    } else if (value instanceof LocalDate day) {
      return hasSerial(day) ? serial(day) : day.toString();
    } else if (value instanceof LocalDateTime time) {
      return local(time);
    } else if (value instanceof Instant instant) {
      return zoned(instant.atZone(zone));
    }
    return value;
  }

  /** Excel has no NaN, infinity, negative zero or subnormal number. */
  private static Object floating(Double number) {
    boolean fits =
        number.equals(0.0) || (Double.isFinite(number) && Math.abs(number) >= Double.MIN_NORMAL);
    return fits ? number : number.toString();
  }

  private static Object local(LocalDateTime time) {
    if (!hasSerial(time.toLocalDate()) || time.toLocalTime().toNanoOfDay() % 1_000_000 != 0) {
      return text(time);
    }
    return serial(time.toLocalDate()) + time.toLocalTime().toNanoOfDay() / NANOS_PER_DAY;
  }

  /** A time that occurs twice in autumn is read as the earlier, so the later needs its offset. */
  private static Object zoned(ZonedDateTime time) {
    if (time.withEarlierOffsetAtOverlap().equals(time)) {
      return local(time.toLocalDateTime());
    }
    // ISO 8601 has no seconds in an offset, which zones had before standard time.
    boolean wholeMinutes = time.getOffset().getTotalSeconds() % 60 == 0;
    ZonedDateTime shown = wholeMinutes ? time : time.withZoneSameInstant(ZoneOffset.UTC);
    return text(shown.toLocalDateTime()) + shown.getOffset();
  }

  private static String text(LocalDateTime time) {
    return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ');
  }

  private static boolean hasSerial(LocalDate day) {
    return FIRST_SERIAL <= serial(day) && serial(day) <= LAST_SERIAL;
  }

  private static long serial(LocalDate day) {
    return day.toEpochDay() - DAY_ZERO;
  }
}
