package io.rawfiles.draft;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.model.Option;
import io.rawfiles.options.OptionRules;
import io.rawfiles.text.Json;
import io.rawfiles.text.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A spec that is being drafted.
 *
 * @param remarks the comments to write above a key, by the keys that lead to it
 */
record SpecTree(ObjectNode root, Map<List<String>, List<String>> remarks) {
  ObjectNode columns() {
    return child(Option.COLUMNS);
  }

  /** The map that is an option's value. It is added if the spec lacks it. */
  ObjectNode child(Option<?> option) {
    return root.get(keyOf(option)) instanceof ObjectNode own ? own : root.putObject(keyOf(option));
  }

  /** As the spec spells it. */
  String keyOf(Option<?> option) {
    return root.propertyStream()
        .map(Map.Entry::getKey)
        .filter(key -> Option.named(key) == option)
        .findFirst()
        .orElse(option.key());
  }

  /** The text of an option as a value of the spec. Null unsets the option. */
  static JsonNode valueOf(Option<?> option, @Nullable String text) {
    if (text == null) {
      return Json.MAPPER.nullNode();
    }
    // A glob such as [12] would pass for JSON.
    boolean structured = !option.syntax().equals(Syntax.TEXT) || OptionRules.holdsRules(option);
    JsonNode json = structured ? Json.tree(text) : Json.MAPPER.missingNode();
    return json.isContainerNode() ? json : Json.MAPPER.valueToTree(text);
  }

  void remark(String text, String... path) {
    remarks.computeIfAbsent(List.of(path), any -> new ArrayList<>()).add(text);
  }
}
