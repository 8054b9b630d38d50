package io.rawfiles.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;

/** A number or date as a workbook stores it. The style is an index into {@link #FORMAT_IDS}. */
record StoredNumber(double value, int style) {
  private static final int DATE_FORMAT_ID = 14;
  private static final long EPOCH_DAY = LocalDate.of(1899, 12, 30).toEpochDay();

  /** The built-in formats General, m/d/yyyy and #,##0.00 (ECMA-376 part 1, 18.8.30). */
  static final List<Integer> FORMAT_IDS = List.of(0, DATE_FORMAT_ID, 4);

  static StoredNumber of(Object cell) {
    if (cell instanceof LocalDate date) {
      return new StoredNumber(date.toEpochDay() - EPOCH_DAY, 1);
    }
    if (cell instanceof Shape.Formula formula) {
      return of(formula.result());
    }
    return new StoredNumber(((Number) cell).doubleValue(), cell instanceof Long ? 0 : 2);
  }

  /** The text that rawfiles should give for a number that a peer has read. */
  static String expectedText(double value, int formatId) {
    if (formatId == DATE_FORMAT_ID) {
      return LocalDate.ofEpochDay(EPOCH_DAY + (long) value).toString();
    }
    for (int digits = 15; ; digits++) {
      String text = rounded(value, digits);
      if (Double.parseDouble(text) == value) {
        return text;
      }
    }
  }

  /** With 17 significant digits, as Excel saves it. */
  String savedText() {
    return rounded(value, 17);
  }

  private static String rounded(double value, int digits) {
    if (value == (long) value) {
      return Long.toString((long) value);
    }
    MathContext precision = new MathContext(digits, RoundingMode.HALF_EVEN);
    return new BigDecimal(value, precision).stripTrailingZeros().toPlainString();
  }
}
