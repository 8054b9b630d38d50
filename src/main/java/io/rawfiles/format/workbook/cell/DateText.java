package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.cell.CellFormat.Meaning;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Writes dates and times as 2024-01-05 13:45:00. A method that writes returns where it stopped. A
 * serial is rounded to the millisecond, the finest that Excel shows: below that, a typed or
 * filled-down time is off by some microseconds, which cannot be told from a measured one.
 */
final class DateText {
  /** The length of 2024-01-05 13:45:00.123. */
  static final int MAX_LENGTH = 23;

  /** Returned for a number that stands for no real date or time. */
  static final int NO_DATE = -1;

  static final int MILLIS_PER_DAY = 86_400_000;

  /** 9999-12-31. Like the other days here, it counts from 1970-01-01. */
  static final int LAST_DAY = 2_932_896;

  /** 0001-01-01. */
  static final int FIRST_DAY = -719_162;

  /** 1899-12-30, serial 0 as seen from March 1900 onwards (ECMA-376 part 1, 18.17.4.1). */
  static final int BASE_1900 = -25_569;

  private static final int BASE_1904 = -24_107;

  /** Excel counts a 29 February 1900, which never was. */
  private static final int FALSE_LEAP_DAY = 60;

  private DateText() {}

  /** Writes a serial number of days under a format whose meaning is not a plain number. */
  static int write(double serial, Meaning meaning, boolean date1904, byte[] out, int at) {
    if (!(Math.abs(serial) < LAST_DAY - BASE_1900 + 1)) {
      return NO_DATE;
    }
    if (serial < 0) {
      return meaning == Meaning.ELAPSED ? negativeDuration(serial, out, at) : NO_DATE;
    }
    int days = (int) serial;
    int millis = (int) Math.round((serial - days) * MILLIS_PER_DAY);
    if (millis == MILLIS_PER_DAY) {
      days++;
      millis = 0;
    }
    if (meaning == Meaning.ELAPSED || (days == 0 && meaning == Meaning.TIME)) {
      return time(days, millis, 2, out, at);
    }
    if (!date1904 && days == 0) {
      return millis == 0 ? NO_DATE : time(0, millis, 2, out, at);
    }
    int day = days + (date1904 ? BASE_1904 : days < FALSE_LEAP_DAY ? BASE_1900 + 1 : BASE_1900);
    if (day > LAST_DAY || (!date1904 && days == FALSE_LEAP_DAY)) {
      return NO_DATE;
    }
    return timestamp(day, millis, meaning, out, at);
  }

  /**
   * The day that a negative number under a date format stands for, or null. Excel shows none, but
   * LibreOffice and openpyxl count back from the workbook's day 0.
   */
  static @Nullable String earlyDay(double serial, Meaning meaning, boolean date1904) {
    long millis = Math.round(serial * MILLIS_PER_DAY);
    long day = Math.floorDiv(millis, MILLIS_PER_DAY) + (date1904 ? BASE_1904 : BASE_1900);
    if (millis >= 0
        || day < FIRST_DAY
        || (meaning != Meaning.DATE && meaning != Meaning.DATE_AND_TIME)) {
      return null;
    }
    byte[] text = new byte[MAX_LENGTH];
    int end = timestamp((int) day, Math.floorMod(millis, MILLIS_PER_DAY), meaning, text, 0);
    return new String(text, 0, end, StandardCharsets.US_ASCII);
  }

  private static int negativeDuration(double serial, byte[] out, int at) {
    long millis = Math.round(-serial * MILLIS_PER_DAY);
    if (millis == 0) {
      return time(0, 0, 2, out, at);
    }
    out[at] = '-';
    return time((int) (millis / MILLIS_PER_DAY), (int) (millis % MILLIS_PER_DAY), 1, out, at + 1);
  }

  /** The serial number of a day's start; negative before the workbook's first day. */
  static int serial(int day, boolean date1904) {
    if (date1904) {
      return day - BASE_1904;
    }
    return day - BASE_1900 > FALSE_LEAP_DAY ? day - BASE_1900 : day - BASE_1900 - 1;
  }

  /** Writes a day of the years 1 to 9999, and its time if the format or the value has one. */
  static int timestamp(int day, int millis, Meaning meaning, byte[] out, int at) {
    int end = date(day, out, at);
    if (millis == 0 && (meaning == Meaning.DATE || meaning == Meaning.NUMBER)) {
      return end;
    }
    out[end] = ' ';
    return time(0, millis, 2, out, end + 1);
  }

  private static int date(int day, byte[] out, int at) {
    LocalDate date = LocalDate.ofEpochDay(day);
    twoDigits(date.getYear() / 100, out, at);
    twoDigits(date.getYear() % 100, out, at + 2);
    field('-', date.getMonthValue(), out, at + 4);
    return field('-', date.getDayOfMonth(), out, at + 7);
  }

  private static int time(int days, int millis, int hourDigits, byte[] out, int at) {
    int seconds = millis / 1000;
    int end = NumberText.digits(days * 24L + seconds / 3600, hourDigits, out, at);
    end = field(':', seconds / 60 % 60, out, end);
    end = field(':', seconds % 60, out, end);
    if (millis % 1000 == 0) {
      return end;
    }
    out[end] = '.';
    return NumberText.digits(millis % 1000, 3, out, end + 1);
  }

  private static int field(char separator, int value, byte[] out, int at) {
    out[at] = (byte) separator;
    twoDigits(value, out, at + 1);
    return at + 3;
  }

  private static void twoDigits(int value, byte[] out, int at) {
    out[at] = (byte) ('0' + value / 10);
    out[at + 1] = (byte) ('0' + value % 10);
  }
}
