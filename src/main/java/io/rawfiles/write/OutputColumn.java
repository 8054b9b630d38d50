package io.rawfiles.write;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column to write, and how it looks.
 *
 * @param givenFormat its entry in the option columnFormats
 */
public record OutputColumn(String name, ColumnType type, @Nullable String givenFormat)
    implements Serializable {
  /** More decimals than this are mostly zeros that a wide type brings along. */
  private static final int MOST_FIXED_DECIMALS = 6;

  /** The width of what the format General shows at most. */
  private static final int GENERAL_WIDTH = 11;

  private static final int WIDEST = 60;
  private static final int FILTER_BUTTON_WIDTH = 3;

  /** Hangul, the scripts after it and emoji take about two digits' width. */
  private static final int FIRST_WIDE_CHARACTER = 0x1100;

  boolean isText() {
    return type.kind() == Kind.STRING;
  }

  /** The number format that suits a sheet's first cells, or null for General. */
  @Nullable String format(List<Object> firstCells) {
    if (givenFormat != null) {
      return givenFormat;
    }
    return switch (type.kind()) {
      // General would show twelve digits as 4.00123E+11.
      case BIGINT -> "0";
      case DECIMAL -> {
        if (type.scale() == 0) {
          yield "0";
        }
        yield type.scale() > MOST_FIXED_DECIMALS ? null : "#,##0." + "0".repeat(type.scale());
      }
      case DATE -> "yyyy-mm-dd";
      case TIMESTAMP, TIMESTAMP_NTZ ->
          "yyyy-mm-dd hh:mm:ss"
              + (firstCells.stream().anyMatch(OutputColumn::hasMillis) ? ".000" : "");
      default -> null;
    };
  }

  /** In digits. A number that does not fit shows as ####, so numbers get room to grow. */
  int width(List<Object> firstCells, @Nullable String format) {
    int width = Math.max(GENERAL_WIDTH, textWidth(name) + FILTER_BUTTON_WIDTH);
    for (Object cell : firstCells) {
      if (cell instanceof String text) {
        width = Math.max(width, textWidth(text));
      } else if (cell instanceof Number number && format != null) {
        width = Math.max(width, isTime() ? timeWidth(format) : numberWidth(number, format));
      }
    }
    return Math.min(WIDEST, width + 2);
  }

  private boolean isTime() {
    return type.kind() == Kind.DATE
        || type.kind() == Kind.TIMESTAMP
        || type.kind() == Kind.TIMESTAMP_NTZ;
  }

  private static boolean hasMillis(Object cell) {
    return cell instanceof Double serial && Math.round(serial * 86_400_000) % 1000 != 0;
  }

  private static int timeWidth(String format) {
    return textWidth(format.replaceAll("(?i)mmmm|dddd", "September")) + 1;
  }

  private static int numberWidth(Number number, String format) {
    int digits = (int) Math.log10(Math.abs(number.doubleValue()) + 1) + 1;
    return digits + 2 + textWidth(format.split(";", -1)[0]);
  }

  private static int textWidth(String text) {
    return text.codePoints().limit(WIDEST).map(point -> point < FIRST_WIDE_CHARACTER ? 1 : 2).sum();
  }
}
