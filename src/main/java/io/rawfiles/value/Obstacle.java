package io.rawfiles.value;

import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.Fix;
import io.rawfiles.value.written.CellText;
import java.util.List;
import java.util.stream.Stream;

/**
 * The value that keeps a column a string.
 *
 * @param reason what follows the value in a sentence, such as "is no number"
 * @param ofPoint whether the value parses, but its point may group thousands
 */
public record Obstacle(Sighting value, String reason, boolean ofPoint) {
  Obstacle(Sighting value, String reason) {
    this(value, reason, false);
  }

  /** Options, not set so far, under which the value would be a number or a date. */
  public List<Fix> fixes() {
    CellText text = CellText.of(value.text());
    return Stream.of(new ColumnType(Kind.DECIMAL, 38, 18), ColumnType.of(Kind.TIMESTAMP_NTZ))
        .filter(type -> ofPoint || !FormatHints.fits(type, true, text, value.formats()))
        .flatMap(type -> FormatHints.of(type, true, text, value.formats()).stream())
        .filter(fix -> !value.formats().isOverruledBy(fix))
        .toList();
  }
}
