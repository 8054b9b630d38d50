package io.rawfiles.value.written;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The usual short names of a locale's months. Java takes only one, which differs between its
 * versions: Sep or Sept in Britain, and Okt. but not the Okt that a German Excel writes.
 */
final class MonthNames {
  private static final Pattern WORD = Pattern.compile("([\\p{L}\\p{M}]+)\\.?");
  private static final Map<String, String> ALSO =
      Map.of("sep", "sept", "mär", "mrz", "jun", "june", "jul", "july");

  /** From a name in lower case and without a full stop, to the one that Java takes. */
  private final Map<String, String> names = new HashMap<>();

  MonthNames(Locale locale, TextStyle style) {
    Map<String, List<Month>> meanings = new HashMap<>();
    for (Month month : Month.values()) {
      for (String name : shortNames(month, locale)) {
        names.put(name, month.getDisplayName(style, locale));
      }
      // A name with two meanings is dropped: mar is November in Finnish, and March in English.
      Stream.concat(shortNames(month, locale).stream(), shortNames(month, Locale.US).stream())
          .distinct()
          .forEach(name -> meanings.computeIfAbsent(name, key -> new ArrayList<>()).add(month));
    }
    names.keySet().removeIf(name -> meanings.getOrDefault(name, List.of()).size() > 1);
  }

  private static List<String> shortNames(Month month, Locale locale) {
    return Stream.of(TextStyle.SHORT, TextStyle.SHORT_STANDALONE)
        .map(style -> month.getDisplayName(style, locale).replace(".", "").toLowerCase(Locale.ROOT))
        .flatMap(name -> Stream.of(name, StringUtils.left(name, 3)))
        .flatMap(name -> Stream.of(name, ALSO.getOrDefault(name, name)))
        .toList();
  }

  /** The text with Java's name for a month. A full stop may end the name or be the pattern's. */
  List<String> respellings(String text) {
    List<String> texts = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      String name = names.get(word.group(1).toLowerCase(Locale.ROOT));
      if (name != null) {
        texts.add(text.substring(0, word.start()) + name + text.substring(word.end()));
        texts.add(text.substring(0, word.start()) + name + text.substring(word.end(1)));
      }
    }
    return texts;
  }
}
