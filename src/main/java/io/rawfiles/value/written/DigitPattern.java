package io.rawfiles.value.written;

import io.rawfiles.text.Bytes;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A date pattern of numbers and signs alone, such as {@code d.M.yyyy HH:mm}, matched on bytes. That
 * is ten times as fast as a {@code DateTimeFormatter}, which is left to read any other text.
 */
public final class DigitPattern {
  /** Each takes one byte of a word, in this order. C is the century: yyyy is read as CCyy. */
  private static final String FIELDS = "CyMdHms";

  private static final int MICRO_DIGITS = 6;
  private static final int NANO_DIGITS = 9;
  private static final int NO_DIGITS = -1;

  /** A single letter takes one digit or two, so no other number may touch it. */
  private static final Pattern PART =
      Pattern.compile("(CC|yy|MM|dd|HH|mm|ss|(?<![a-zA-Z])[MdHms](?![a-zA-Z]))('T'|[-./:, ]?)");

  private static final Pattern ENDING = Pattern.compile("((?<=s\\.)S*)?(XXX)?");

  /** The letters of the parts, sorted: a date, then perhaps a time. */
  private static final Pattern WHOLE = Pattern.compile("C?(Mdy|HMdms?y)");

  /** A number, and the sign behind it or 0. */
  private record Step(int shift, boolean padded, int sign) {
    static Step of(MatchResult part) {
      String letters = part.group(1);
      String sign = part.group(2);
      return new Step(
          Byte.SIZE * FIELDS.indexOf(letters.charAt(0)),
          letters.length() > 1,
          sign.isEmpty() ? 0 : sign.charAt(sign.length() / 2));
    }
  }

  private final Step[] steps;
  private final int decimals;
  private final boolean zoned;
  private final boolean clock;
  private final boolean shortYear;
  private final int firstYear;

  private DigitPattern(List<MatchResult> parts, String letters, String ending, int firstYear) {
    this.steps = parts.stream().map(Step::of).toArray(Step[]::new);
    this.decimals = Math.min(MICRO_DIGITS, ending.lastIndexOf('S') + 1);
    this.zoned = ending.endsWith("X");
    this.clock = letters.contains("H");
    this.shortYear = !letters.contains("C");
    this.firstYear = firstYear;
  }

  /** Null if the pattern has any other part, or a field twice. */
  public static @Nullable DigitPattern of(String pattern, int firstYear) {
    String halved = pattern.replace("yyyy", "CCyy");
    List<MatchResult> parts = PART.matcher(halved).results().toList();
    String start = parts.stream().map(MatchResult::group).collect(Collectors.joining());
    String letters =
        parts.stream()
            .map(part -> part.group().substring(0, 1))
            .sorted()
            .collect(Collectors.joining());
    boolean known =
        halved.startsWith(start)
            && WHOLE.matcher(letters).matches()
            && ENDING
                .matcher(halved)
                .useTransparentBounds(true)
                .region(start.length(), halved.length())
                .matches();
    return known
        ? new DigitPattern(parts, letters, halved.substring(start.length()), firstYear)
        : null;
  }

  /** False if the text has another shape; throws if it has this one and is no time. */
  public boolean read(byte[] text, int from, int to, WrittenTime into) {
    long fields = 0;
    int at = from;
    for (Step step : steps) {
      int value = twoDigits(text, at, to);
      if (value != NO_DIGITS) {
        at += 2;
      } else if (!step.padded() && isDigit(text, at, to)) {
        value = text[at++] - '0';
      } else {
        return false;
      }
      if (step.sign() != 0 && (at == to || text[at++] != step.sign())) {
        return false;
      }
      fields |= (long) value << step.shift();
    }
    int nanos = 0;
    int fraction = at;
    for (; at - fraction < decimals && isDigit(text, at, to); at++) {
      nanos += (text[at] - '0') * (int) Bytes.powerOfTen(NANO_DIGITS - 1 - (at - fraction));
    }
    ZoneOffset offset = zoned ? offset(text, at, to) : null;
    int year = 100 * field(fields, 0) + field(fields, 1);
    return (decimals == 0 || at > fraction)
        && (zoned ? offset != null : at == to)
        && into.take(
            LocalDate.of(
                shortYear ? firstYear + Math.floorMod(year - firstYear, 100) : year,
                field(fields, 2),
                field(fields, 3)),
            clock
                ? LocalTime.of(field(fields, 4), field(fields, 5), field(fields, 6), nanos)
                : null,
            offset);
  }

  private static int field(long fields, int index) {
    return (byte) (fields >>> (Byte.SIZE * index));
  }

  private static @Nullable ZoneOffset offset(byte[] text, int from, int to) {
    if (to - from != "+01:00".length()) {
      return to - from == 1 && text[from] == 'Z' ? ZoneOffset.UTC : null;
    }
    int sign = text[from] == '+' ? 1 : text[from] == '-' ? -1 : 0;
    int hours = twoDigits(text, from + 1, to);
    int minutes = twoDigits(text, from + 4, to);
    return sign == 0 || hours == NO_DIGITS || text[from + 3] != ':' || minutes == NO_DIGITS
        ? null
        : ZoneOffset.ofHoursMinutes(sign * hours, sign * minutes);
  }

  private static int twoDigits(byte[] text, int at, int to) {
    return isDigit(text, at + 1, to) && isDigit(text, at, to)
        ? 10 * (text[at] - '0') + text[at + 1] - '0'
        : NO_DIGITS;
  }

  private static boolean isDigit(byte[] text, int at, int to) {
    return at < to && Bytes.isDigit(text[at]);
  }
}
