package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.require;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.text.TimeText;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.LocaleUtils;
import org.jspecify.annotations.Nullable;

/**
 * How the text of typed columns is written.
 *
 * @param firstYear the first of the hundred years that a year of two digits may mean
 * @param trueValues with {@code falseValues}, the booleans beside the words true and false
 */
public record TypeOptions(
    @Nullable String dateFormat,
    @Nullable String timestampFormat,
    @Nullable Integer firstYear,
    ZoneId timeZone,
    @Nullable Locale locale,
    List<String> trueValues,
    List<String> falseValues)
    implements Serializable {
  public static TypeOptions defaults(ZoneId timeZone) {
    return new TypeOptions(null, null, null, timeZone, null, List.of(), List.of());
  }

  /** These options with the patterns, first year or locale that a fix sets. */
  public TypeOptions with(Fix fix) {
    Map<Option, String> set = fix.settings();
    String year = set.get(Option.FIRST_YEAR);
    String tag = set.get(Option.LOCALE);
    return new TypeOptions(
        set.getOrDefault(Option.DATE_FORMAT, dateFormat),
        set.getOrDefault(Option.TIMESTAMP_FORMAT, timestampFormat),
        year == null ? firstYear : Integer.valueOf(year),
        timeZone,
        tag == null ? locale : Locale.forLanguageTag(tag),
        trueValues,
        falseValues);
  }

  /** Whether a fix would overrule a pattern or the locale that the user has set. */
  public boolean isOverruledBy(Fix fix) {
    return (dateFormat != null && fix.settings().containsKey(Option.DATE_FORMAT))
        || (timestampFormat != null && fix.settings().containsKey(Option.TIMESTAMP_FORMAT))
        || (locale != null && fix.settings().containsKey(Option.LOCALE));
  }

  static TypeOptions of(OptionValues given, ReadOptions.SessionDefaults session) {
    ZoneId zone =
        given.optional(
            Option.TIME_ZONE, "a zone such as UTC, +09:00 or Europe/Berlin", TimeText::zone);
    Locale locale =
        given.optional(
            Option.LOCALE,
            "a language tag such as en-US or de-DE",
            text -> {
              Locale parsed = Locale.forLanguageTag(text.replace('_', '-'));
              require(!parsed.getLanguage().isEmpty());
              require(LocaleUtils.isAvailableLocale(new Locale(parsed.getLanguage())));
              return parsed;
            });
    Integer firstYear =
        given.optional(
            Option.FIRST_YEAR,
            "a year from 1000 to 9899, such as 1950",
            text -> {
              int year = Integer.parseInt(text.strip());
              require(year >= 1000 && year < 9900);
              return year;
            });
    List<String> trueValues = booleans(given, Option.TRUE_VALUES, "[\"Y\",\"yes\"]");
    List<String> falseValues = booleans(given, Option.FALSE_VALUES, "[\"N\",\"no\"]");
    if (!Collections.disjoint(trueValues, falseValues)) {
      throw OptionValues.conflict(Option.TRUE_VALUES.key(), Option.FALSE_VALUES.key());
    }
    return new TypeOptions(
        timePattern(given, Option.DATE_FORMAT),
        timePattern(given, Option.TIMESTAMP_FORMAT),
        firstYear,
        Objects.requireNonNullElse(zone, session.timeZone()),
        locale,
        trueValues,
        falseValues);
  }

  private static List<String> booleans(OptionValues given, Option option, String example) {
    List<String> words =
        given.optional(
            option,
            "a JSON array of texts that are not empty, such as " + example,
            text -> {
              List<String> texts = OptionValues.texts(OptionValues.tree(text));
              require(texts.stream().noneMatch(String::isBlank));
              return texts.stream().map(String::strip).toList();
            });
    return Objects.requireNonNullElse(words, List.of());
  }

  private static @Nullable String timePattern(OptionValues given, Option option) {
    return given.optional(
        option,
        "a pattern such as dd.MM.yyyy or dd.MM.yyyy HH:mm:ss",
        text -> {
          TimeText.formatter(text, Locale.US, 0);
          return text;
        });
  }
}
