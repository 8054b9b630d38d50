package io.rawfiles.value;

import io.rawfiles.model.ColumnType;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.value.written.CellText;
import org.jspecify.annotations.Nullable;

/**
 * Turns a cell's text into a typed value, strictly: nothing is rounded, cut or guessed. The usual
 * numbers and ISO dates are parsed by hand, which keeps the benchmark's typed read as fast as text.
 */
public interface ValueParser {
  /** Writes the value of text that is not empty, or returns false if it does not fit. */
  boolean parse(CellText text, RowBatch batch, int index);

  /** What to change for the value that has just not fitted. */
  String advice();

  /** The narrowest type that would hold that value as well as the earlier ones. */
  default ColumnType widerType() {
    return ColumnType.STRING;
  }

  /** As below, for a column that may have its own way of writing. */
  static ValueParser of(
      @Nullable ColumnSpec spec,
      ColumnType type,
      TypeOptions formats,
      boolean inferred,
      @Nullable String separator) {
    return spec == null || spec.writing().equals(ColumnSpec.Writing.USUAL)
        ? of(type, formats, inferred, separator)
        : new ColumnParser(type, spec.writing(), formats, separator);
  }

  /**
   * The parser for one column of one file.
   *
   * @param inferred a type that nobody asked for refuses what inference would, such as {@code
   *     00501}
   * @param separator of the file's fields, or null if it is no delimited text
   */
  static ValueParser of(
      ColumnType type, TypeOptions formats, boolean inferred, @Nullable String separator) {
    return switch (type.kind()) {
      case BOOLEAN -> new BooleanParser(formats);
      case TINYINT, SMALLINT, INT, BIGINT, DECIMAL, FLOAT, DOUBLE ->
          new NumberParser(
              type, formats.locale(), inferred, Points.suggestsDecimalComma(separator));
      case DATE, TIMESTAMP, TIMESTAMP_NTZ -> new TimeParser(type.kind(), formats, inferred);
      case STRING -> throw new IllegalArgumentException("text needs no parser");
    };
  }
}
