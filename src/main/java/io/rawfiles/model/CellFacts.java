package io.rawfiles.model;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a sheet shows about one cell besides its value, as texts. Cells of one style share it. */
public record CellFacts(Map<Origin, String> texts) {
  public static final CellFacts NONE = new CellFacts(Map.of());

  public @Nullable String get(Origin fact) {
    return texts.get(fact);
  }

  /** A null or empty text leaves the facts as they are. */
  public CellFacts with(Origin fact, @Nullable Object text) {
    if (text == null || text.toString().isEmpty()) {
      return this;
    }
    Map<Origin, String> more = new EnumMap<>(Origin.class);
    more.putAll(texts);
    more.put(fact, text.toString());
    return new CellFacts(more);
  }

  /** The other's facts win. */
  public CellFacts with(CellFacts other) {
    CellFacts both = this;
    for (Map.Entry<Origin, String> fact : other.texts.entrySet()) {
      both = both.with(fact.getKey(), fact.getValue());
    }
    return both;
  }
}
