package io.rawfiles.format.csv;

import static io.rawfiles.options.CsvOptions.NONE;

import io.rawfiles.options.CsvOptions;

/**
 * How one file writes its fields.
 *
 * @param separator empty in a file of one column
 * @param leadingSpaces how many spaces after a separator belong to it
 */
record Dialect(String separator, int leadingSpaces, CsvOptions options) {
  static final int ALL_SPACES = Integer.MAX_VALUE;

  static Dialect of(String separator, CsvOptions options) {
    boolean skipsSpaces = options.ignoreLeadingSpaces() || separator.equals(CsvOptions.SPACES);
    return new Dialect(separator, skipsSpaces ? ALL_SPACES : 0, options);
  }

  /** The spaces that start a line show its level, so they are trimmed only after that was used. */
  boolean keepsIndentation() {
    return !separator.equals(CsvOptions.SPACES);
  }

  Dialect withSpaceAfterSeparator() {
    return new Dialect(separator, Math.max(1, leadingSpaces), options);
  }

  /** The separator if that one byte is all that stands between fields, else no byte. */
  int plainSeparator() {
    boolean plain = separator.length() == 1 && separator.charAt(0) < 0x80 && leadingSpaces == 0;
    return plain ? separator.charAt(0) : NONE;
  }

  /** Whether quotes and line ends alone show where a record starts. */
  boolean canBeSurveyed() {
    return (plainSeparator() != NONE || (separator.isEmpty() && leadingSpaces == 0))
        && options.escape() == NONE
        && options.comment() == NONE
        && options.lineSeparator() == null;
  }

  /** Many writers of tab-separated text never quote, so a quote in it may be plain text. */
  boolean doubtsQuotes() {
    return separator.equals("\t") && options.header() && !options.quoteGiven();
  }
}
