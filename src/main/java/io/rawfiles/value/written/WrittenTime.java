package io.rawfiles.value.written;

import io.rawfiles.model.CellKind;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.text.TimeText;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The date or timestamp last scanned. Reading and inference both ask it. A workbook's own dates are
 * in ISO order, whatever the patterns.
 */
public final class WrittenTime {
  /** What {@link #micros} returns for a time that does not exist or that no timestamp holds. */
  public static final long NO_TIME = Long.MIN_VALUE;

  private static final TimePattern[] QUICK_ISO =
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
          .map(time -> TimePattern.iso("yyyy-MM-dd" + time))
          .toArray(TimePattern[]::new);
  private static final int LONGEST = 200;
  private static final long SECOND = 1_000_000;
  private static final long DAY = 86_400 * SECOND;

  private final List<TimePattern> patterns;
  private final TimePattern[] quickPatterns;

  private long day;
  private long microOfDay;
  private boolean clock;
  private @Nullable ZoneId zone;

  /** Tries one of the two patterns, then the other, then ISO. */
  public WrittenTime(TypeOptions formats, boolean dateFirst) {
    String dates = formats.dateFormat();
    String timestamps = formats.timestampFormat();
    List<TimePattern> given =
        (dateFirst ? Stream.of(dates, timestamps) : Stream.of(timestamps, dates))
            .filter(Objects::nonNull)
            .flatMap(pattern -> TimePattern.of(pattern, formats))
            .toList();
    this.patterns = Stream.concat(given.stream(), Stream.of(TimePattern.ISO)).toList();
    this.quickPatterns =
        Stream.concat(given.stream(), Stream.of(QUICK_ISO))
            .takeWhile(pattern -> pattern.quick() != null)
            .toArray(TimePattern[]::new);
  }

  /** False if the text is no date, is of an unknown century, or has digits below a microsecond. */
  public boolean scan(CellText text) {
    boolean iso = text.kind == CellKind.TEMPORAL;
    try {
      for (TimePattern pattern : iso ? QUICK_ISO : quickPatterns) {
        if (Objects.requireNonNull(pattern.quick()).read(text.bytes, text.from, text.to, this)) {
          return day < pattern.doubtfulFrom();
        }
      }
      return text.length() <= LONGEST
          && scanAny(text.toString(), iso ? List.of(TimePattern.ISO) : patterns);
    } catch (DateTimeException noSuchTime) {
      return false;
    }
  }

  /** The first pattern of the text's shape decides, so 2024-01-13 is no date under yyyy-dd-MM. */
  private boolean scanAny(String text, List<TimePattern> tried) {
    for (TimePattern pattern : tried) {
      TemporalAccessor fields = pattern.parse(text);
      if (fields != null) {
        return take(fields) && day < pattern.doubtfulFrom();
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

  public boolean isSameAs(WrittenTime other) {
    return day == other.day && microOfDay == other.microOfDay && Objects.equals(zone, other.zone);
  }

  /** Days since 1970. */
  public long day() {
    return day;
  }

  /** Whether a time of day was written, be it midnight. */
  public boolean hasClock() {
    return clock;
  }

  public boolean isMidnight() {
    return microOfDay == 0;
  }

  public boolean hasZone() {
    return zone != null;
  }

  /** Microseconds since 1970. */
  public long micros(ZoneId whenUnstated) {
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
