package io.rawfiles.model;

import io.rawfiles.text.Json;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Options that get a read past an error, as data, so that they can be tried or put in a rule.
 *
 * @param condition when this is the right one, such as "If the header is line 4"; may be empty
 */
public record Fix(String condition, Map<Option<?>, String> settings) implements Serializable {
  public static Fix set(Option<?> option, Object value) {
    return new Fix("", Map.of()).and(option, value);
  }

  public Fix and(Option<?> option, Object value) {
    Map<Option<?>, String> more = new LinkedHashMap<>(settings);
    more.put(option, value.toString());
    return new Fix(condition, more);
  }

  /** These settings, and then the other's. */
  public Fix and(Fix other) {
    Map<Option<?>, String> more = new LinkedHashMap<>(settings);
    more.putAll(other.settings);
    return new Fix(condition, more);
  }

  public Fix when(String rightIf) {
    return new Fix(rightIf, settings);
  }

  public boolean isPerFile() {
    return settings.keySet().stream().allMatch(Option::isPerFile);
  }

  /** Another charset for a whole read would garble its files in UTF-8, with no error. */
  public boolean harmsOtherFiles() {
    return settings.containsKey(Option.ENCODING);
  }

  /** Whether it leaves values out, or takes them unchecked. */
  public boolean mayLoseValues() {
    return Stream.of(
                Option.MODE,
                Option.UNEVEN_ROWS,
                Option.DROP_ROWS,
                Option.IGNORE_CORRUPT_FILES,
                Option.STRUCK_TEXT,
                Option.MISSING_FORMULA_RESULTS,
                Option.USE_NULL_FOR_ERROR_CELLS)
            .anyMatch(settings::containsKey)
        || "ignore".equals(settings.get(Option.OTHER_COLUMNS));
  }

  /** The settings as the JSON object of a {@code fileOptions} rule. */
  public String toJson() {
    Map<String, String> byKey = new LinkedHashMap<>();
    settings.forEach((option, value) -> byKey.put(option.key(), value));
    return Json.MAPPER.valueToTree(byKey).toString();
  }

  /** A sentence without its full stop. */
  @Override
  public String toString() {
    return (condition.isEmpty() ? "Set " : condition + ", set ")
        + settings.entrySet().stream()
            .map(setting -> setting.getKey().key() + "=" + setting.getValue())
            .collect(Collectors.joining(" and "));
  }
}
