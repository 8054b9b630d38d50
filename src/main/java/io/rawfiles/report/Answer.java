package io.rawfiles.report;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Json;
import io.rawfiles.text.Printable;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Fix}, as reports show it.
 *
 * @param options a JSON object
 * @param rule the same as a value of {@code fileOptions}, for this file alone
 */
public record Answer(String condition, String options, @Nullable String rule)
    implements Serializable {

  /** The error knows the file's glob. */
  static List<Answer> of(List<Fix> fixes, ReadException error) {
    return fixes.stream().map(fix -> of(fix, error.rule(fix))).toList();
  }

  private static Answer of(Fix fix, @Nullable String rule) {
    boolean onlyAsRule = rule != null && fix.harmsOtherFiles();
    return new Answer(
        fix.condition(),
        (onlyAsRule ? Fix.set(Option.FILE_OPTIONS, String.valueOf(rule)) : fix).toJson(),
        rule);
  }

  /** The arguments of a command, ready for a shell, such as {@code -o 'sheetName=Table 1'}. */
  public String arguments() {
    return settings().stream()
        .map(setting -> "-o " + Printable.forShell(setting))
        .collect(Collectors.joining(" "));
  }

  /** As JSON, without the name of the file. */
  String settingsOfItsFile() {
    return rule == null ? options : Json.tree(rule).elements().next().toString();
  }

  public boolean mayLoseValues() {
    Map<Option<?>, String> set = new HashMap<>();
    Json.tree(options)
        .forEachEntry(
            (key, value) -> set.put(Objects.requireNonNull(Option.named(key)), value.asText()));
    return new Fix(condition, set).mayLoseValues();
  }

  /** Each as {@code key=value}. */
  public List<String> settings() {
    return Json.tree(options)
        .propertyStream()
        .map(set -> set.getKey() + "=" + set.getValue().asText())
        .toList();
  }
}
