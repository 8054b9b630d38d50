package io.rawfiles.text;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;

/** The one mapper. Building it is slow, so a read that meets no JSON never loads this class. */
public final class Json {
  public static final ObjectMapper MAPPER = JsonMapper.builder().build();

  /** A number keeps its digits, since {@code 0.00} may stand for that text. */
  private static final ObjectReader STRICT =
      MAPPER
          .reader()
          .with(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY,
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .without(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES);

  private Json() {}

  /**
   * Two objects of objects as one, in which the second's values win. A text that is no object is
   * returned, for its reader to refuse.
   */
  public static String merged(String first, String second) {
    if (!(tree(first) instanceof ObjectNode all)) {
      return first;
    }
    JsonNode more = tree(second);
    for (Map.Entry<String, JsonNode> entry : more.properties()) {
      if (all.get(entry.getKey()) instanceof ObjectNode earlier
          && entry.getValue() instanceof ObjectNode later) {
        earlier.setAll(later);
      } else {
        all.set(entry.getKey(), entry.getValue());
      }
    }
    return more.isObject() ? all.toString() : second;
  }

  /** Text that is not JSON gives the missing node, since Jackson's message would quote it. */
  public static JsonNode tree(String text) {
    try {
      return STRICT.readTree(text);
    } catch (IOException e) {
      return MAPPER.missingNode();
    }
  }
}
