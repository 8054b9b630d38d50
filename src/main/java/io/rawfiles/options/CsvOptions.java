package io.rawfiles.options;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The read options that concern delimited text.
 *
 * @param separator null to find it per file
 * @param widths null unless the fields have fixed widths, and empty to find those
 * @param quote an ASCII character or {@link #NONE}, like {@code escape} and {@code comment}
 * @param looseQuotes whether a quote closes only before a separator or line end
 * @param lineSeparator null if LF, CRLF and CR all end a line
 * @param skippedLines leading lines that say nothing about the separator
 */
public record CsvOptions(
    @Nullable String separator,
    @Nullable List<Integer> widths,
    int quote,
    boolean quoteGiven,
    boolean looseQuotes,
    int escape,
    int comment,
    @Nullable String lineSeparator,
    @Nullable String encoding,
    boolean header,
    long skippedLines,
    boolean ignoreLeadingSpaces,
    boolean padsUnevenRows,
    Limits limits)
    implements Serializable {

  /** Equal to no byte. */
  public static final int NONE = 0x100;

  /** The separator that stands for any run of spaces. */
  public static final String SPACES = Syntax.SPACES;

  static CsvOptions of(
      OptionValues given, LayoutOptions headers, ValueOptions values, Limits limits) {
    int quote = character(given.get(Option.QUOTE));
    String separator = given.ifSet(Option.SEP);
    if (separator != null && separator.indexOf(quote) >= 0) {
      throw given.wrong(Option.SEP, Option.SEP.syntax().expected());
    }
    if (separator != null && given.isSet(Option.FIXED_WIDTH)) {
      throw OptionValues.conflict(Option.SEP, Option.FIXED_WIDTH);
    }
    String lineSeparator = given.ifSet(Option.LINE_SEP);
    if (lineSeparator != null
        && (lineSeparator.indexOf(quote) >= 0
            || (separator != null && separator.contains(lineSeparator)))) {
      throw given.wrong(Option.LINE_SEP, Option.LINE_SEP.syntax().expected());
    }
    int escape = character(given.getOr(Option.ESCAPE, ""));
    return new CsvOptions(
        separator,
        given.ifSet(Option.FIXED_WIDTH),
        quote,
        given.isSet(Option.QUOTE),
        given.get(Option.UNESCAPED_QUOTE_HANDLING).equals("STOP_AT_CLOSING_QUOTE"),
        escape == quote ? NONE : escape,
        character(given.getOr(Option.COMMENT, "")),
        lineSeparator,
        given.ifSet(Option.ENCODING),
        headers.rows() > 0,
        Objects.requireNonNullElse(headers.skipRows(), 0),
        values.trimLeading(),
        given.get(Option.UNEVEN_ROWS).equals("pad"),
        limits);
  }

  /** Spark turns a character off with NUL. */
  private static int character(String text) {
    return text.isEmpty() || text.equals("\0") ? NONE : text.charAt(0);
  }
}
