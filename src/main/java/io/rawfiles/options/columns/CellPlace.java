package io.rawfiles.options.columns;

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

  /** From a value of {@code cellColumns}. */
  static CellPlace of(JsonNode place) {
    Syntax.require(!place.isObject() || place.size() == 1);
    return place.isObject() ? labelled(place.path("label").asText("")) : at(place.asText());
  }

  static CellPlace labelled(String text) {
    String label = text.strip().replaceFirst("\\s*[:：]$", "").replaceAll("\\s+", " ");
    Syntax.require(!label.isEmpty());
    return new Labelled(label);
  }

  static CellPlace at(String address) {
    CellRange range = CellRange.parse(address);
    Syntax.require(range != null && range.corner());
    return new At(Objects.requireNonNull(range).firstRow(), range.firstColumn());
  }
}
