package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.util.Objects;

/** Where {@code cellColumns} finds a value. */
public sealed interface CellPlace extends Serializable {
  /** The row counts from 1 and the column from 0. */
  record At(long row, int column) implements CellPlace {}

  /** Beside or beneath a label. */
  record Labelled(String label) implements CellPlace {}

  static CellPlace of(JsonNode place) {
    if (place.isObject()) {
      String label =
          place
              .path("label")
              .asText("")
              .strip()
              .replaceFirst("\\s*[:：]$", "")
              .replaceAll("\\s+", " ");
      Syntax.require(place.size() == 1 && !label.isEmpty());
      return new Labelled(label);
    }
    CellRange range = CellRange.parse(place.asText());
    Syntax.require(range != null && range.corner());
    return new At(Objects.requireNonNull(range).firstRow(), range.firstColumn());
  }
}
