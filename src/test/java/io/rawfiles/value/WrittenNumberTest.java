package io.rawfiles.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.io.schubfach.DoubleToDecimal;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.LocalNumbers;
import io.rawfiles.value.written.WrittenNumber;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenNumberTest {
  /** With room before it, as in a row, a short number is read as one word. */
  private static CellText inRow(String text) {
    return CellText.of(" ".repeat(Long.BYTES) + text);
  }

  @Test
  void readsWhatBigDecimalReadsAndNothingElse() {
    String signs = "01234567890123456789..-/:x";
    Random random = new Random(7);
    WrittenNumber number = new WrittenNumber(null);
    for (int i = 0; i < 50_000; i++) {
      StringBuilder written = new StringBuilder();
      random
          .ints(1 + random.nextInt(11), 0, signs.length())
          .forEach(at -> written.append(signs.charAt(at)));
      String text = written.toString();
      boolean isNumber = text.matches("-?(\\d+\\.?\\d*|\\.\\d+)");

      assertEquals(isNumber, number.scan(inRow(text)), text);
      if (isNumber) {
        assertEquals(new BigDecimal(text), number.value(), text);
      }
    }
  }

  @Test
  void knowsTheNearestDoubleAndWhetherThatKeepsTheNumber() {
    Random random = new Random(8);
    WrittenNumber number = new WrittenNumber(null);
    for (int i = 0; i < 30_000; i++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(-6, 19));
      // Half of them start from the middle between two doubles.
      BigDecimal exact = new BigDecimal(value).add(new BigDecimal(Math.ulp(value) * (i % 2) / 2));
      BigDecimal written = exact.round(new MathContext(random.nextInt(13, 20)));
      String text =
          i % 3 == 0
              ? written.scaleByPowerOfTen(random.nextInt(-330, 300)).toString()
              : written.toPlainString();
      double nearest = Double.parseDouble(text);

      assertTrue(number.scan(inRow(text)), text);
      assertEquals(new BigDecimal(text), number.value(), text);
      assertEquals(nearest, number.nearestDouble(), text);
      assertEquals(
          Double.isFinite(nearest)
              && new BigDecimal(DoubleToDecimal.toString(nearest)).compareTo(new BigDecimal(text))
                  == 0,
          number.survivesDouble(),
          text);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "de-DE", "fr-FR", "en-IN"})
  void aNumberIsNotMistakenForAnEarlierOneOfItsShape(String tag) {
    Locale locale = Locale.forLanguageTag(tag);
    String[] pieces = {
      "0", "7", "42", "000", "905", ",", ".", " ", "-", "+", "e", "$", "€", "(", ")"
    };
    Random random = new Random(9);
    LocalNumbers writing = new LocalNumbers(locale);
    WrittenNumber number = new WrittenNumber(locale);
    for (int i = 0; i < 20_000; i++) {
      String text =
          "7".repeat(i % 2)
              + random
                  .ints(1 + random.nextInt(4), 0, pieces.length)
                  .mapToObj(at -> pieces[at])
                  .collect(Collectors.joining())
                  .strip();
      String expected = writing.toPlain(text);
      boolean isNumber = expected.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d{1,4})?");

      assertEquals(isNumber, !text.isEmpty() && number.scan(inRow(text)), text);
      if (isNumber) {
        assertEquals(new BigDecimal(expected), number.value(), text);
        assertEquals(expected.matches("\\+.*|-?0\\d.*|.*\\.|\\d+e\\d+"), number.isCode(), text);
      }
    }
  }

  @Test
  void takesNoLetterForADecimalMarkOutsideAscii() {
    assertFalse(new WrittenNumber(Locale.forLanguageTag("ar-EG")).scan(inRow("1k5")));
  }
}
