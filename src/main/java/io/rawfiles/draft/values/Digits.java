package io.rawfiles.draft.values;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.value.written.WrittenNumber;
import java.io.Serializable;

/** How much room some numbers need. */
final class Digits implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Room for the next file's numbers, before the point and behind it. */
  private static final int SPARE_WHOLE = 3;

  private static final int SPARE_DECIMALS = 2;

  /** More decimals than this are the result of arithmetic, and the next file may have more yet. */
  private static final int MOST_TYPED_DECIMALS = 9;

  private int whole;
  private int scale;

  /** The decimals of a workbook's own numbers, which no locale changes. */
  private int workbookScale;

  private boolean code;
  private boolean scientific;
  private boolean noDouble;

  void add(WrittenNumber number, int movedLeft, boolean isText) {
    code |= number.isCode();
    if (!number.hasSafeDigits()) {
      noDouble = noDouble || !number.survivesDouble();
      number.dropNoise();
    }
    scientific |= number.hasExponent();
    scale = Math.max(scale, number.scale() + movedLeft);
    workbookScale = isText ? workbookScale : Math.max(workbookScale, number.scale());
    if (number.isLongerThan(whole)) {
      whole = number.value().precision() - number.value().scale();
    }
  }

  Digits with(Digits other) {
    Digits both = new Digits();
    both.whole = Math.max(whole, other.whole);
    both.scale = Math.max(scale, other.scale);
    both.workbookScale = Math.max(workbookScale, other.workbookScale);
    both.code = code || other.code;
    both.scientific = scientific || other.scientific;
    both.noDouble = noDouble || other.noDouble;
    return both;
  }

  /** These numbers, if their points group thousands. */
  Digits asGrouped() {
    Digits grouped = with(this);
    grouped.whole += WrittenNumber.GROUP;
    grouped.scale = workbookScale;
    return grouped;
  }

  boolean fit(ColumnType type) {
    return switch (type.kind()) {
      case DOUBLE -> !noDouble;
      case BIGINT -> scale == 0 && whole <= ColumnType.MOST_LONG_DIGITS;
      case DECIMAL -> scale <= type.scale() && whole <= type.precision() - type.scale();
      default -> false;
    };
  }

  ColumnType type() {
    int decimals = scale == 0 ? 0 : scale + SPARE_DECIMALS;
    if (code || (scale == 0 && whole > ColumnType.MOST_LONG_DIGITS && !scientific)) {
      return ColumnType.STRING;
    } else if ((scientific || scale > MOST_TYPED_DECIMALS) && !noDouble) {
      return ColumnType.of(Kind.DOUBLE);
    } else if (scale == 0 && !scientific) {
      return ColumnType.of(Kind.BIGINT);
    }
    int digits = Math.max(ColumnType.MOST_LONG_DIGITS, whole + SPARE_WHOLE + decimals);
    return whole + decimals > ColumnType.MOST_DIGITS
        ? ColumnType.STRING
        : new ColumnType(Kind.DECIMAL, Math.min(digits, ColumnType.MOST_DIGITS), decimals);
  }
}
