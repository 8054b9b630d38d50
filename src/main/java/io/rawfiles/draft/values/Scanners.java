package io.rawfiles.draft.values;

import io.rawfiles.options.TypeOptions;
import io.rawfiles.value.written.WrittenNumber;
import io.rawfiles.value.written.WrittenTime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The ways to read a value that a draft tries. Each is built when it is first needed. */
public final class Scanners {
  final WrittenNumber number;
  final WrittenTime time;
  private final TypeOptions formats;
  private final Map<String, WrittenNumber> numbers = new HashMap<>();
  private final Map<String, WrittenTime> times = new HashMap<>();

  /** From the formats that the user has set, if any. */
  public Scanners(TypeOptions formats) {
    this.formats = formats;
    this.number = new WrittenNumber(formats.locale());
    this.time = new WrittenTime(formats, true);
  }

  boolean hasLocale() {
    return formats.locale() != null;
  }

  WrittenNumber numberIn(String locale) {
    return numbers.computeIfAbsent(locale, tag -> new WrittenNumber(Locale.forLanguageTag(tag)));
  }

  WrittenTime timeAs(String pattern) {
    return times.computeIfAbsent(pattern, any -> new WrittenTime(formats.withOnly(pattern), true));
  }
}
