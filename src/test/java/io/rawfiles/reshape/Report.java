package io.rawfiles.reshape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.rawfiles.model.Fix;
import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Stream;

/** The two forms in which a test's comma-separated grid is read. */
enum Report {
  TEXT,
  WORKBOOK;

  byte[] bytes(String grid) {
    return this == TEXT ? grid.getBytes(UTF_8) : XlsxFixture.of(cells(grid));
  }

  CoreRead read(String grid, String... options) {
    return new CoreRead(options).file(bytes(grid));
  }

  ReadException error(String grid, String... options) {
    return catchThrowableOfType(ReadException.class, read(grid, options)::rows);
  }

  /** The options, and then those of the fix. */
  static String[] pasted(Fix fix, String... options) {
    Stream<String> more =
        fix.settings().entrySet().stream().map(set -> set.getKey().key() + "=" + set.getValue());
    return Stream.concat(Stream.of(options), more).toArray(String[]::new);
  }

  static Object[][] cells(String grid) {
    return grid.lines()
        .map(line -> Arrays.stream(line.split(",")).map(Report::cell).toArray())
        .toArray(Object[][]::new);
  }

  private static Object cell(String text) {
    if (text.isEmpty()) {
      return null;
    }
    return text.matches("-?[\\d.]+") ? new BigDecimal(text) : text;
  }
}
