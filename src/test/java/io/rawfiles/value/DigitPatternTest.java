package io.rawfiles.value;

import static org.assertj.core.api.Assertions.assertThat;

import io.rawfiles.options.TypeOptions;
import io.rawfiles.text.TimeText;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.DigitPattern;
import io.rawfiles.value.written.WrittenTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigitPatternTest {
  private static final String NOISE = "0123456789-+:./ TZ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dd.MM.yyyy",
        "M/d/yy",
        "yyyyMMdd",
        "yyMMddHHmmss",
        "yyyy-dd-MM",
        "yyyy.M.d.",
        "d-M-yyyy H:m:s",
        "HH:mm dd/MM/yyyy",
        "dd.MM.yyyy HH:mm:ss.SSS",
        "yyyy-MM-dd'T'HH:mmXXX",
        "yyyy-MM-dd HH:mm:ss.SSSSSSXXX"
      })
  void readsWhatTheFormatterReads(String pattern) {
    DigitPattern quick = DigitPattern.of(pattern, 1950);
    DateTimeFormatter reference = TimeText.formatter(pattern, Locale.US, 1950);
    WrittenTime time = new WrittenTime(TypeOptions.defaults(ZoneOffset.UTC), true);
    Random random = new Random(11);
    for (int i = 0; i < 3000; i++) {
      Instant moment = Instant.EPOCH.plus(random.nextLong(4L << 50), ChronoUnit.MICROS);
      ZoneOffset offset = ZoneOffset.ofTotalSeconds(1800 * random.nextInt(-4, 5));
      StringBuilder text = new StringBuilder(reference.format(moment.atOffset(offset)));
      boolean malformed = i % 3 > 0;
      if (malformed) {
        int at = random.nextInt(text.length());
        int noise = random.nextInt(NOISE.length());
        text.replace(at, at + random.nextInt(2), NOISE.substring(noise, noise + random.nextInt(2)));
      }
      CellText cell = CellText.of(text.toString());
      boolean read;
      try {
        read = quick.read(cell.bytes, cell.from, cell.to, time);
      } catch (DateTimeException noSuchTime) {
        assertThat(parse(reference, cell)).as("%s", text).isNull();
        continue;
      }
      assertThat(read || malformed).as("%s", text).isTrue();
      if (read) {
        assertThat(Instant.EPOCH.plus(time.micros(ZoneOffset.UTC), ChronoUnit.MICROS))
            .as("%s", text)
            .isEqualTo(parse(reference, cell));
      }
    }
  }

  private static Instant parse(DateTimeFormatter formatter, CellText text) {
    try {
      return TimeText.toInstant(formatter.parse(text.toString()), ZoneOffset.UTC);
    } catch (DateTimeException e) {
      return null;
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "d-MMM-yyyy",
        "yyyy-MM",
        "yyyyMd",
        "y-M-d",
        "yyyyy-MM-dd",
        "dd.MM.yyyy hh:mm a",
        "dd.MM.yyyy HH",
        "dd.MM.yyyy[ HH:mm]",
        "'on 'dd.MM.yyyy",
        "dd.MM.yyyy dd",
        "dd.MM.yyyy HH:mm.SS",
        "yyyy-MM-dd HH:mmX"
      })
  void leavesOtherPatternsToTheFormatter(String pattern) {
    assertThat(DigitPattern.of(pattern, 1950)).isNull();
  }
}
