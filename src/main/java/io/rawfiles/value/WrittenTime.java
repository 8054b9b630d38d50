package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.text.TimeText;
import java.text.Format;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The date or timestamp last scanned. Reading and inference both ask it. A workbook's own dates are
 * in ISO order, whatever the patterns.
 */
final class WrittenTime {
  /** What {@link #micros} returns for a time that does not exist or that no timestamp holds. */
  static final long NO_TIME = Long.MIN_VALUE;

  private static final Format ISO = TimeText.ISO.toFormat();
  private static final DigitPattern[] QUICK_ISO =
      Stream.of(
              "",
              " HH:mm:ss",
              "'T'HH:mm:ss",
              " HH:mm:ss.SSSSSS",
              "'T'HH:mm:ss.SSSSSSXXX",
              "'T'HH:mm:ssXXX",
              "'T'HH:mm:ss.SSSSSS",
              " HH:mm:ssXXX",
              " HH:mm:ss.SSSSSSXXX",
              " HH:mm",
              "'T'HH:mm")
          .map(time -> DigitPattern.of("yyyy-MM-dd" + time))
          .toArray(DigitPattern[]::new);
  private static final int LONGEST = 200;
  private static final long SECOND = 1_000_000;
  private static final long DAY = 86_400 * SECOND;

  private final List<Format> patterns;
  private final DigitPattern[] quickPatterns;

  private long day;
  private long microOfDay;
  private boolean clock;
  private @Nullable ZoneId zone;

  /** Tries one of the two patterns, then the other, then ISO. */
  WrittenTime(TypeOptions formats, boolean dateFirst) {
    Locale locale = Objects.requireNonNullElse(formats.locale(), Locale.US);
    String dates = formats.dateFormat();
    String timestamps = formats.timestampFormat();
    List<String> given =
        (dateFirst ? Stream.of(dates, timestamps) : Stream.of(timestamps, dates))
            .filter(Objects::nonNull)
            .toList();
    this.patterns =
        given.stream().map(pattern -> TimeText.formatter(pattern, locale).toFormat()).toList();
    this.quickPatterns =
        Stream.concat(given.stream().map(DigitPattern::of), Stream.of(QUICK_ISO))
            .takeWhile(Objects::nonNull)
            .toArray(DigitPattern[]::new);
  }

  /** False if the text is no date, or has digits below a microsecond. */
  boolean scan(CellText text) {
    boolean iso = text.kind == CellKind.TEMPORAL;
    try {
      for (DigitPattern pattern : iso ? QUICK_ISO : quickPatterns) {
        if (pattern.read(text.bytes, text.from, text.to, this)) {
          return true;
        }
      }
      return text.length() <= LONGEST && scanAny(text.toString(), iso ? List.of() : patterns);
    } catch (DateTimeException noSuchTime) {
      return false;
    }
  }

  /** The first pattern of the text's shape decides, so 2024-01-13 is no date under yyyy-dd-MM. */
  private boolean scanAny(String text, List<Format> beforeIso) {
    for (int i = 0; i <= beforeIso.size(); i++) {
      ParsePosition end = new ParsePosition(0);
      Object parsed = (i < beforeIso.size() ? beforeIso.get(i) : ISO).parseObject(text, end);
      if (end.getIndex() == text.length()) {
        return parsed instanceof TemporalAccessor fields && take(fields);
      }
    }
    return false;
  }

  private boolean take(TemporalAccessor fields) {
    LocalDate date = TimeText.toLocal(fields).toLocalDate();
    ZoneId offset = fields.query(TemporalQueries.offset());
    return take(
        date,
        fields.query(TemporalQueries.localTime()),
        offset != null ? offset : fields.query(TemporalQueries.zoneId()));
  }

  boolean take(LocalDate date, @Nullable LocalTime time, @Nullable ZoneId stated) {
    long nanoOfDay = time == null ? 0 : time.toNanoOfDay();
    day = date.toEpochDay();
    microOfDay = nanoOfDay / 1000;
    clock = time != null;
    zone = stated;
    // Beyond that, a long of microseconds overflows.
    return nanoOfDay % 1000 == 0 && Math.abs(day) < Long.MAX_VALUE / DAY - 1;
  }

  boolean isSameAs(WrittenTime other) {
    return day == other.day && microOfDay == other.microOfDay && Objects.equals(zone, other.zone);
  }

  /** Days since 1970. */
  long day() {
    return day;
  }

  /** Whether a time of day was written, be it midnight. */
  boolean hasClock() {
    return clock;
  }

  boolean isMidnight() {
    return microOfDay == 0;
  }

  boolean hasZone() {
    return zone != null;
  }

  /** Microseconds since 1970. */
  long micros(ZoneId whenUnstated) {
    ZoneId where = zone == null ? whenUnstated : zone;
    if (where instanceof ZoneOffset offset) {
      return day * DAY + microOfDay - offset.getTotalSeconds() * SECOND;
    }
    LocalDate date = LocalDate.ofEpochDay(day);
    TemporalAccessor local = clock ? date.atTime(LocalTime.ofNanoOfDay(microOfDay * 1000)) : date;
    try {
      return TimeText.toInstant(local, where).getEpochSecond() * SECOND + microOfDay % SECOND;
    } catch (DateTimeException skippedInSpring) {
      return NO_TIME;
    }
  }
}
