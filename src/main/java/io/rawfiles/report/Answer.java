package io.rawfiles.report;

import io.rawfiles.model.Fix;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Json;
import java.io.Serializable;
import java.util.List;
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
    return fixes.stream()
        .map(fix -> new Answer(fix.condition(), fix.toJson(), error.rule(fix)))
        .toList();
  }

  /** Each as {@code key=value}. */
  public List<String> settings() {
    return Json.tree(options)
        .propertyStream()
        .map(set -> set.getKey() + "=" + set.getValue().asText())
        .toList();
  }
}
