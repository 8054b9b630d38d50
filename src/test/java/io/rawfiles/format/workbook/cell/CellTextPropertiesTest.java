package io.rawfiles.format.workbook.cell;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CellTextPropertiesTest {
  private static final CellFormat TIMESTAMP = WrittenCell.format("yyyy-mm-dd hh:mm:ss");

  @Provide
  Arbitrary<Double> doubles() {
    Arbitrary<Double> anyBits =
        Arbitraries.randomValue(random -> Double.longBitsToDouble(random.nextLong()));
    Arbitrary<Double> subnormal = Arbitraries.longs().between(1, 999).map(Double::longBitsToDouble);
    Arbitrary<Double> decimals =
        Combinators.combine(
                Arbitraries.strings().numeric().ofMinLength(1).ofMaxLength(17),
                Arbitraries.integers().between(-35, 25),
                Arbitraries.of("", "-"))
            .as((digits, exponent, sign) -> Double.parseDouble(sign + digits + "E" + exponent));
    return Arbitraries.oneOf(anyBits, subnormal, decimals, decimals.map(Math::nextUp))
        .filter(Double::isFinite);
  }

  @Provide
  Arbitrary<String> storedDecimals() {
    return Arbitraries.strings()
        .withChars("0000159.-")
        .ofMinLength(1)
        .ofMaxLength(15)
        .filter(text -> text.matches("-?(\\d+\\.?\\d*|\\.\\d+)"));
  }

  /** Short decimals, powers of two and their neighbours, spelt with 15 to 19 digits. */
  @Provide
  Arbitrary<String> longFractions() {
    return Arbitraries.randomValue(
        random -> {
          double value =
              random.nextInt(8) == 0
                  ? Math.scalb(1.0, random.nextInt(-20, 30))
                  : BigDecimal.valueOf(random.nextDouble())
                      .round(new MathContext(random.nextInt(1, 18)))
                      .scaleByPowerOfTen(random.nextInt(-5, 10))
                      .doubleValue();
          double off = random.nextBoolean() ? 0 : random.nextInt(-12, 13) * Math.ulp(value) / 8;
          BigDecimal near = new BigDecimal(value).add(new BigDecimal(off));
          int decimals = random.nextInt(15, 20) - near.precision() + near.scale();
          return (random.nextBoolean() ? near : near.negate())
              .setScale(decimals, RoundingMode.HALF_EVEN)
              .toPlainString();
        });
  }

  @Provide
  Arbitrary<Character> strays() {
    return Arbitraries.of('/', ':', ',', 'x', 'é');
  }

  @Provide
  Arbitrary<long[]> daysAndMillis() {
    return Arbitraries.randomValue(
        random ->
            new long[] {
              random.nextInt(61, 2_957_004), random.nextInt(86_400_000) / (1 + random.nextInt(3))
            });
  }

  @Property(seed = "1900", tries = 10_000)
  void numberTextIsTheShortestDecimalThatGivesTheDouble(@ForAll("doubles") double value) {
    String expected = shortest(value);
    assertThat(WrittenCell.number(value, CellFormat.GENERAL, false)).isEqualTo(expected);
    String seventeenDigits = String.format(Locale.ROOT, "%.16E", new BigDecimal(value));
    assertThat(WrittenCell.stored(seventeenDigits, CellFormat.GENERAL).text(0)).isEqualTo(expected);
  }

  @Property(seed = "1901", tries = 3000)
  void storedDecimalsReadLikeTheirDoubles(@ForAll("storedDecimals") String stored) {
    assertThat(WrittenCell.stored(stored, CellFormat.GENERAL).text(0))
        .isEqualTo(shortest(Double.parseDouble(stored)));
  }

  @Property(seed = "1902", tries = 30_000)
  void longFractionsReadLikeTheirDoubles(@ForAll("longFractions") String stored) {
    assertThat(WrittenCell.stored(stored, CellFormat.GENERAL).text(0))
        .isEqualTo(shortest(Double.parseDouble(stored)));
  }

  @Property(seed = "1903", tries = 3000)
  void aLongFractionWithAStrayCharacterIsNotTakenForOne(
      @ForAll @IntRange(max = 17) int at, @ForAll("strays") char stray) {
    String stored =
        new StringBuilder("8.6999999999999993").replace(at, at + 1, "" + stray).toString();
    assertThat(WrittenCell.stored(stored, CellFormat.GENERAL).text(0)).isEqualTo(stored);
  }

  @Property(seed = "1904", tries = 5000)
  void datesAgreeWithJavaTime(@ForAll("daysAndMillis") long[] moment, @ForAll boolean date1904) {
    LocalDate base = date1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    LocalDateTime time = base.plusDays(moment[0]).atStartOfDay().plusNanos(moment[1] * 1_000_000);
    String pattern = "uuuu-MM-dd HH:mm:ss" + (time.getNano() == 0 ? "" : ".SSS");
    String expected = time.format(DateTimeFormatter.ofPattern(pattern, Locale.ROOT));
    double serial = moment[0] + moment[1] / 86_400_000.0;
    assertThat(WrittenCell.number(serial, TIMESTAMP, date1904)).isEqualTo(expected);
    assertThat(WrittenCell.row(cells -> cells.isoDate(0, time.toString(), TIMESTAMP)).text(0))
        .isEqualTo(expected);
  }

  /** Tries ever more digits, the nearest decimal first. */
  private static String shortest(double value) {
    BigDecimal exact = new BigDecimal(value);
    for (int digits = 1; ; digits++) {
      for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
        BigDecimal rounded = exact.round(new MathContext(digits, mode)).stripTrailingZeros();
        if (Double.parseDouble(rounded.toString()) == value) {
          int exponent = rounded.precision() - rounded.scale() - 1;
          return exponent >= -15 && exponent < 21
              ? rounded.toPlainString()
              : rounded.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
        }
      }
    }
  }
}
