package io.rawfiles.text;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;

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

  /** Text that is not JSON gives the missing node, since Jackson's message would quote it. */
  public static JsonNode tree(String text) {
    try {
      return STRICT.readTree(text);
    } catch (IOException e) {
      return MAPPER.missingNode();
    }
  }
}
