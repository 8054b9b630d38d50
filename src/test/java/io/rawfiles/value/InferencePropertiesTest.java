package io.rawfiles.value;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import io.rawfiles.model.ColumnType;
import io.rawfiles.testing.OdsFixture;
import io.rawfiles.testing.XlsbFixture;
import io.rawfiles.testing.XlsxFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.junit.jupiter.api.Test;

/** Whatever the values, formats and order of files, an inferred read changes nothing. */
class InferencePropertiesTest {
  private static final List<Function<Random, Object>> NUMBERS =
      List.of(
          random -> (double) random.nextInt(-50, 5000),
          random -> random.nextInt(100_000) / 100.0 * random.nextInt(9),
          random -> random.nextGaussian() * Math.pow(10, random.nextInt(-25, 25)),
          random -> Long.toString(random.nextLong() >> random.nextInt(64)),
          random -> new BigInteger(random.nextInt(1, 135), random).toString(),
          random ->
              BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22))
                  .toPlainString(),
          random ->
              random.nextInt(99)
                  + (random.nextInt(9) == 0 ? "e" : ".5e")
                  + random.nextInt(-330, 330));
  private static final List<Function<Random, Object>> TIMES =
      List.of(
          random -> time(random).toLocalDate(),
          InferencePropertiesTest::time,
          random -> time(random).minusYears(random.nextInt(1900)).toLocalDate().toString(),
          random -> time(random).plusNanos(random.nextInt(9) * 100_500L).toString(),
          random -> time(random).atOffset(ZoneOffset.ofHours(random.nextInt(-9, 9))).toString());
  private static final List<Function<Random, Object>> BOOLEANS =
      List.of(Random::nextBoolean, random -> random.nextBoolean() ? "True" : "FALSE");
  private static final List<String> ODD =
      List.of("007", "+1", "-0", "1,5", "NaN", "-", ".", "1.", "2023-02-29", "1/2/2024", "x", " 1");

  @Test
  void theInferredReadHasNoFaultAndEachValueEqualsItsString() throws IOException {
    Set<ColumnType.Kind> met = EnumSet.noneOf(ColumnType.Kind.class);
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed * 7919L);
      List<byte[]> files = table(random);
      ColumnType type = new InferredRead(files).type();
      met.add(type.kind());
      Collections.shuffle(files, random);
      assertThat(new InferredRead(files).type()).as("seed %d", seed).isEqualTo(type);
      for (byte[] file : files) {
        InferredRead read = new InferredRead(List.of(file));
        List<Object> strings = read.values(ColumnType.STRING);
        List<Object> typed = read.values(type);
        assertThat(typed).hasSameSizeAs(strings);
        for (int row = 0; row < typed.size(); row++) {
          assertThat(isSame(typed.get(row), (String) strings.get(row), file[0] != 'i'))
              .as("seed %d: %s as %s is %s", seed, strings.get(row), type, typed.get(row))
              .isTrue();
        }
      }
    }
    assertThat(met).as("the types that can be inferred").hasSize(8);
  }

  private static boolean isSame(Object typed, String string, boolean workbook) {
    if (typed == null || string == null || typed instanceof String) {
      return Objects.equals(typed, string);
    }
    String text = string.strip().replace(' ', 'T');
    if (typed instanceof Boolean) {
      return typed.toString().equals(text.toLowerCase(Locale.ROOT));
    } else if (typed instanceof LocalDate) {
      return typed.equals(LocalDate.parse(text));
    } else if (typed instanceof LocalDateTime) {
      return typed.equals(LocalDateTime.parse(text.contains("T") ? text : text + "T00:00"));
    } else if (typed instanceof Instant) {
      return typed.equals(OffsetDateTime.parse(text).toInstant());
    }
    BigDecimal written = new BigDecimal(text);
    BigDecimal value =
        typed instanceof Double real
            ? new BigDecimal(DoubleToDecimal.toString(real))
            : (BigDecimal) typed;
    boolean lessNoise =
        workbook
            && written.scale() > 0
            && value.stripTrailingZeros().precision() <= 12
            && value.compareTo(written.round(new MathContext(15))) == 0;
    return !text.matches("\\+.*|-?0\\d.*|\\d+e\\d+")
        && (value.compareTo(written) == 0 || lessNoise);
  }

  private static LocalDateTime time(Random random) {
    return LocalDateTime.of(1950, 1, 1, 0, 0).plusSeconds(random.nextLong(3_000_000_000L));
  }

  private static <T> T pick(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<byte[]> table(Random random) throws IOException {
    var family = pick(random, List.of(NUMBERS, NUMBERS, NUMBERS, TIMES, TIMES, BOOLEANS));
    var kinds = List.of(pick(random, family), pick(random, family));
    List<byte[]> files = new ArrayList<>();
    for (int left = random.nextInt(1, 4); left > 0; left--) {
      List<Object> values = new ArrayList<>();
      for (int rows = random.nextInt(1, 5); rows > 0; rows--) {
        int odds = random.nextInt(40);
        values.add(
            odds == 0 ? pick(random, ODD) : odds < 4 ? null : pick(random, kinds).apply(random));
      }
      files.add(file(random, values));
    }
    return files;
  }

  private static byte[] file(Random random, List<Object> values) throws IOException {
    Object[][] rows =
        Stream.concat(Stream.of("v"), values.stream())
            .map(value -> new Object[] {"id", value})
            .toArray(Object[][]::new);
    return switch (random.nextInt(6)) {
      case 0 -> XlsxFixture.of(rows);
      case 1 -> XlsbFixture.of(rows);
      case 2 -> xls(rows);
      case 3 -> ods(rows);
      default -> InferredRead.csv(values);
    };
  }

  private static byte[] xls(Object[][] rows) throws IOException {
    try (HSSFWorkbook book = new HSSFWorkbook()) {
      Sheet sheet = book.createSheet();
      CellStyle dates = book.createCellStyle();
      dates.setDataFormat((short) 14);
      for (Object[] row : rows) {
        Cell cell = sheet.createRow(sheet.getPhysicalNumberOfRows()).createCell(1);
        cell.getRow().createCell(0).setCellValue("id");
        if (row[1] instanceof Double number) {
          cell.setCellValue(number);
        } else if (row[1] instanceof LocalDate date) {
          cell.setCellValue(date);
          cell.setCellStyle(dates);
        } else if (row[1] != null) {
          cell.setCellValue(row[1].toString());
        }
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      book.write(bytes);
      return bytes.toByteArray();
    }
  }

  private static byte[] ods(Object[][] rows) {
    String[] markup =
        Stream.of(rows)
            .map(row -> OdsFixture.rowOf(OdsFixture.text("id"), odsCell(row[1])))
            .toArray(String[]::new);
    return OdsFixture.zip("", OdsFixture.sheet("s", markup)).bytes();
  }

  private static String odsCell(Object value) {
    if (value instanceof Double) {
      return OdsFixture.cell("office:value-type='float' office:value='" + value + "'", "");
    }
    return value == null ? OdsFixture.cell("", "") : OdsFixture.text(value.toString());
  }
}
