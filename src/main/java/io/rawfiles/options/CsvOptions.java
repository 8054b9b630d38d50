package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.require;

import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The read options that concern delimited text.
 *
 * @param separator null to find it per file
 * @param quote an ASCII character or {@link #NONE}, like {@code escape} and {@code comment}
 * @param looseQuotes whether a quote closes only before a separator or line end
 * @param lineSeparator null if LF, CRLF and CR all end a line
 * @param keepsIndentation whether the spaces that start a line are trimmed only after headings have
 *     been given their levels
 * @param skippedLines leading lines that say nothing about the separator
 */
public record CsvOptions(
    @Nullable String separator,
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
    boolean keepsIndentation,
    boolean padsUnevenRows,
    Limits limits)
    implements Serializable {

  /** Equal to no byte. */
  public static final int NONE = 0x100;

  /** The separator that stands for any run of spaces. */
  public static final String SPACES = "\\s+";

  static CsvOptions of(
      OptionValues given, LayoutOptions headers, ValueOptions values, Limits limits) {
    int quote = character(given, Option.QUOTE);
    String separator =
        given.optional(
            given.either(Option.SEP, Option.DELIMITER),
            "one or more characters with no quote or line break, or \\t for a tab",
            text -> {
              String unescaped = text.equals(SPACES) ? text : unescape(text);
              require(!unescaped.isEmpty());
              require(unescaped.chars().noneMatch(c -> c == '\n' || c == '\r' || c == quote));
              return unescaped;
            });
    String lineSeparator =
        given.optional(
            Option.LINE_SEP,
            "one or two characters that are not the quote or in sep, such as \\n or \\r\\n",
            text -> {
              String unescaped = unescape(text);
              require(unescaped.length() == 1 || unescaped.length() == 2);
              require(unescaped.indexOf(quote) < 0);
              require(separator == null || !separator.contains(unescaped));
              return unescaped;
            });
    String strayQuotes =
        given.choice(Option.UNESCAPED_QUOTE_HANDLING, "RAISE_ERROR", "STOP_AT_CLOSING_QUOTE");
    int escape = character(given, Option.ESCAPE);
    String encoding =
        given.optional(
            given.either(Option.ENCODING, Option.CHARSET),
            "a charset that Java knows, such as UTF-8, windows-1252 or MS949",
            // Java's CP949 is IBM's; everyone else means Microsoft's, which has all of Hangul.
            text -> Charset.forName(text.equalsIgnoreCase("CP949") ? "MS949" : text).name());
    return new CsvOptions(
        separator,
        quote,
        given.isSet(Option.QUOTE),
        !strayQuotes.equals("RAISE_ERROR"),
        escape == quote ? NONE : escape,
        character(given, Option.COMMENT),
        lineSeparator,
        encoding,
        headers.rows() > 0,
        Objects.requireNonNullElse(headers.skipRows(), 0),
        values.trimLeading(),
        values.trimLeading() && !headers.report().headingColumns().isEmpty(),
        given.choice(Option.UNEVEN_ROWS, "fail", "pad").equals("pad"),
        limits);
  }

  /** As in Spark, a separator may be written with Java's escapes. */
  private static String unescape(String text) {
    if (text.matches("\\\\u\\p{XDigit}{4}")) {
      return Character.toString(Integer.parseInt(text.substring(2), 16));
    }
    return text.equals("\\") ? text : text.translateEscapes();
  }

  private static int character(OptionValues given, Option option) {
    Integer value =
        given.optional(
            option,
            "one ASCII character, or to nothing to turn it off",
            text -> {
              if (text.isEmpty() || text.equals("\0")) {
                return CsvOptions.NONE;
              }
              require(text.length() == 1 && text.charAt(0) < 0x80 && !text.isBlank());
              return (int) text.charAt(0);
            });
    return value == null ? CsvOptions.NONE : value;
  }
}
