package io.rawfiles.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.LocaleUtils;

/**
 * How the value of an option is written.
 *
 * @param expected completes the advice "Set it to"
 * @param parser refuses a text by throwing, as the JDK's parsers do
 */
public record Syntax<T>(String expected, Function<String, T> parser) {
  /** What {@code *} is as an index. */
  public static final int EVERY_INDEX = -1;

  /** The separator that stands for any run of spaces. */
  public static final String SPACES = "\\s+";

  private static final Pattern SIZE = Pattern.compile("(?i)(\\d+) ?(?:([kmgt])i?)?b?");
  private static final Pattern TIME_SPAN =
      Pattern.compile("(?i)(\\d+) ?(ms|(?:s|sec|second|m|min|minute|h|hour|d|day)s?)");

  /** Excel repairs a workbook whose format leaves a quote or a bracket open. */
  private static final String NUMBER_FORMAT =
      "(?=\\P{Cc}{1,255}\\z)(?:\"[^\"]*\"|\\[[^\\]]+]|[\\\\_*].|[^\"\\[\\\\_*])+";

  public static final Syntax<String> TEXT = new Syntax<>("a text", text -> text);
  public static final Syntax<String> COLUMN_NAME = notBlank("a column name");
  public static final Syntax<Boolean> FLAG = choice("true", "false").then(Boolean::valueOf);
  public static final Syntax<List<String>> TEXTS =
      new Syntax<>("a JSON array such as [\"-\",\"n/a\"]", text -> texts(Json.tree(text)));
  public static final Syntax<Integer> INDEX_OR_STAR =
      new Syntax<>(
          "a whole number from 0, or *",
          text -> text.strip().equals("*") ? EVERY_INDEX : whole(text, 0, Integer.MAX_VALUE));

  /** No widths stand for {@code auto}. */
  public static final Syntax<List<Integer>> WIDTHS =
      new Syntax<>("auto, or a JSON array of widths such as [8,4,10]", Syntax::widths);

  public static final Syntax<Integer> YEAR =
      new Syntax<>("a year from 1000 to 9899, such as 1950", text -> whole(text, 1000, 9899));
  public static final Syntax<Duration> DURATION =
      new Syntax<>("a time with its unit, such as 500ms, 30s, 5m, 2h or 1d", Syntax::duration);
  public static final Syntax<TemporalAccessor> MOMENT =
      new Syntax<>("a time such as 2024-01-31T13:00:00", text -> TimeText.ISO.parse(text));
  public static final Syntax<ZoneId> ZONE =
      new Syntax<>("a zone such as UTC, +09:00 or Europe/Berlin", TimeText::zone);
  public static final Syntax<String> TIME_PATTERN =
      new Syntax<>("a pattern such as dd.MM.yyyy or dd.MM.yyyy HH:mm:ss", Syntax::timePattern);
  public static final Syntax<Locale> LANGUAGE =
      new Syntax<>("a language tag such as en-US or de-DE", Syntax::locale);
  public static final Syntax<String> ASCII_CHARACTER =
      new Syntax<>(
          "one ASCII character, or to nothing to turn it off",
          text -> matching("[\\p{ASCII}&&\\P{javaWhitespace}]?", text));
  public static final Syntax<String> SEPARATOR =
      new Syntax<>(
          "one or more characters with no quote or line break, or \\t for a tab",
          text -> text.equals(SPACES) ? text : matching("[^\r\n]+", unescaped(text)));
  public static final Syntax<String> LINE_END =
      new Syntax<>(
          "one or two characters that are not the quote or in sep, such as \\n or \\r\\n",
          text -> matching("(?s).{1,2}", unescaped(text)));

  /** Java's CP949 is IBM's; everyone else means Microsoft's, which has all of Hangul. */
  public static final Syntax<String> CHARSET =
      new Syntax<>(
          "a charset that Java knows, such as UTF-8, windows-1252 or MS949",
          text -> Charset.forName(text.equalsIgnoreCase("CP949") ? "MS949" : text).name());

  public static final Syntax<Map<String, String>> NUMBER_FORMATS =
      new Syntax<>(
          "JSON from columns to Excel number formats, such as {\"share\":\"0.0%\"}",
          text -> members(Json.tree(text), format -> matching(NUMBER_FORMAT, textOf(format))));

  /** The parser returns the choice as it is spelled here. */
  public static Syntax<String> choice(String... choices) {
    List<String> all = List.of(choices);
    int last = choices.length - 1;
    return new Syntax<>(
        String.join(", ", all.subList(0, last)) + " or " + choices[last],
        text ->
            all.stream()
                .filter(text.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(IllegalArgumentException::new));
  }

  public static Syntax<String> notBlank(String expected) {
    return new Syntax<>(expected, Syntax::word);
  }

  public static Syntax<Integer> atLeast(int least) {
    return new Syntax<>(
        "a whole number of at least " + least, text -> whole(text, least, Integer.MAX_VALUE));
  }

  public static Syntax<Long> bytes(long most) {
    String ceiling = most == Long.MAX_VALUE ? "" : ", up to " + most;
    return new Syntax<>(
        "a number of bytes such as 1048576, 512k, 64m or 1g" + ceiling,
        text -> {
          Matcher size = SIZE.matcher(text.strip());
          require(size.matches());
          String unit = size.group(2);
          int power = unit == null ? 0 : "kmgt".indexOf(unit.toLowerCase(Locale.ROOT)) + 1;
          long bytes = Math.multiplyExact(Long.parseLong(size.group(1)), 1L << (10 * power));
          require(bytes >= 1 && bytes <= most);
          return bytes;
        });
  }

  public static Syntax<List<String>> words(String what, String example) {
    return new Syntax<>(
        "a JSON array of " + what + ", such as " + example, text -> words(Json.tree(text)));
  }

  /** One text or an array of them, none of them blank. */
  public static List<String> words(JsonNode node) {
    return texts(node).stream().map(Syntax::word).toList();
  }

  /** One text, or an array of them. */
  public static List<String> texts(JsonNode node) {
    return node.isArray() ? node.valueStream().map(Syntax::textOf).toList() : List.of(textOf(node));
  }

  public static Syntax<JsonNode> json(String example) {
    return new Syntax<>("JSON such as " + example, Json::tree);
  }

  /** The members of a JSON object, in their order. */
  public static <V> Map<String, V> members(JsonNode object, Function<JsonNode, V> parser) {
    require(object.isObject());
    Map<String, V> members = new LinkedHashMap<>();
    object.forEachEntry((name, value) -> members.put(name, parser.apply(value)));
    return members;
  }

  public <R> Syntax<R> then(Function<T, R> step) {
    return new Syntax<>(expected, parser.andThen(step));
  }

  /** How a parser refuses a text. */
  public static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException();
    }
  }

  private static String textOf(JsonNode node) {
    require(node.isTextual() || node.isNumber());
    return node.asText();
  }

  private static String word(String text) {
    require(!text.isBlank());
    return text;
  }

  private static String matching(String pattern, String text) {
    require(text.matches(pattern));
    return text;
  }

  private static int whole(String text, int least, int most) {
    int number = Integer.parseInt(text.strip());
    require(number >= least && number <= most);
    return number;
  }

  private static List<Integer> widths(String text) {
    if (text.strip().equalsIgnoreCase("auto")) {
      return List.of();
    }
    List<Integer> widths =
        texts(Json.tree(text)).stream().map(width -> whole(width, 1, 1 << 16)).toList();
    require(!widths.isEmpty() && widths.size() <= Short.MAX_VALUE);
    return widths;
  }

  private static Duration duration(String text) {
    Matcher time = TIME_SPAN.matcher(text.equals("0") ? "0s" : text.strip());
    require(time.matches());
    long amount = Long.parseLong(time.group(1));
    String unit = time.group(2).toLowerCase(Locale.ROOT);
    return switch (unit.charAt(0)) {
      case 's' -> Duration.ofSeconds(amount);
      case 'h' -> Duration.ofHours(amount);
      case 'd' -> Duration.ofDays(amount);
      default -> unit.equals("ms") ? Duration.ofMillis(amount) : Duration.ofMinutes(amount);
    };
  }

  private static String timePattern(String text) {
    TimeText.formatter(text, Locale.US, 0);
    return text;
  }

  private static Locale locale(String text) {
    Locale locale = Locale.forLanguageTag(text.replace('_', '-'));
    String language = locale.getLanguage();
    require(!language.isEmpty() && LocaleUtils.isAvailableLocale(new Locale(language)));
    return locale;
  }

  /** As in Spark, a separator may be written with Java's escapes. */
  private static String unescaped(String text) {
    if (text.matches("\\\\u\\p{XDigit}{4}")) {
      return Character.toString(Integer.parseInt(text.substring(2), 16));
    }
    return text.equals("\\") ? text : text.translateEscapes();
  }
}
