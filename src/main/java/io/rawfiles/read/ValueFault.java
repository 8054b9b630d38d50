package io.rawfiles.read;

import io.rawfiles.model.ColumnType;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A value that has no place in the table.
 *
 * @param column null if the whole row is malformed
 * @param cause a clause for the person who made the file
 */
public record ValueFault(
    Outcome table, long row, @Nullable String column, String value, String cause) {
  private static final int LONGEST_VALUE = 1000;

  public ValueFault {
    value = StringUtils.abbreviate(value, LONGEST_VALUE);
  }

  /** The cause for a value that its column's type refuses. */
  static String misfit(ColumnType type) {
    return switch (type.kind()) {
      case STRING -> "it is longer than " + type.length() + " characters";
      case BOOLEAN -> "it is neither true nor false";
      case TINYINT, SMALLINT, INT, BIGINT -> "it is not a whole number that the column can hold";
      case FLOAT, DOUBLE -> "it is not a number in the expected form";
      case DECIMAL ->
          "it is not a number of up to %d digits and %d decimals, in the expected form"
              .formatted(type.precision() - type.scale(), type.scale());
      case DATE -> "it is not a date in the expected form";
      case TIMESTAMP, TIMESTAMP_NTZ -> "it is not a date and time in the expected form";
    };
  }
}
