package io.rawfiles.options;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import java.io.Serializable;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

  /** These options in another locale, unless that is null. */
  public TypeOptions in(@Nullable Locale other) {
    Locale chosen = other == null ? locale : other;
    return new TypeOptions(
        dateFormat, timestampFormat, firstYear, timeZone, chosen, trueValues, falseValues);
  }

  /** These options with one pattern for both dates and timestamps. */
  public TypeOptions withOnly(String pattern) {
    return new TypeOptions(pattern, null, firstYear, timeZone, locale, trueValues, falseValues);
  }

  /** These options with the patterns, first year or locale that a fix sets. */
  public TypeOptions with(Fix fix) {
    Map<Option<?>, String> set = fix.settings();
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
    List<String> trueValues = stripped(given.getOr(Option.TRUE_VALUES, List.of()));
    List<String> falseValues = stripped(given.getOr(Option.FALSE_VALUES, List.of()));
    if (!Collections.disjoint(trueValues, falseValues)) {
      throw OptionValues.conflict(Option.TRUE_VALUES, Option.FALSE_VALUES);
    }
    return new TypeOptions(
        given.ifSet(Option.DATE_FORMAT),
        given.ifSet(Option.TIMESTAMP_FORMAT),
        given.ifSet(Option.FIRST_YEAR),
        given.getOr(Option.TIME_ZONE, session.timeZone()),
        given.ifSet(Option.LOCALE),
        trueValues,
        falseValues);
  }

  private static List<String> stripped(List<String> words) {
    return words.stream().map(String::strip).toList();
  }
}
