package io.rawfiles.value;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.value.written.CellText;
import io.rawfiles.value.written.WrittenNumber;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses a column that has its own formats, locale or null markers. */
final class ColumnParser implements ValueParser {
  private final List<ValueParser> parsers;
  private final byte[][] nullValues;
  private final @Nullable WrittenNumber percentage;
  private final RowBatch other = new RowBatch(1, 1);
  private String advice = "";

  ColumnParser(
      ColumnType type,
      ColumnSpec.Writing writing,
      TypeOptions general,
      @Nullable String separator) {
    boolean percent = writing.formats().contains(ColumnSpec.PERCENT);
    TypeOptions own = general.in(writing.locale());
    List<TypeOptions> ways =
        writing.formats().isEmpty() || percent
            ? List.of(own)
            : writing.formats().stream().map(own::withOnly).toList();
    this.parsers = ways.stream().map(way -> ValueParser.of(type, way, false, separator)).toList();
    this.nullValues =
        writing.nullValues().stream()
            .map(text -> text.strip().getBytes(StandardCharsets.UTF_8))
            .toArray(byte[][]::new);
    this.percentage = percent ? new WrittenNumber(own.locale()) : null;
  }

  @Override
  public boolean parse(CellText text, RowBatch batch, int index) {
    for (byte[] marker : nullValues) {
      if (Arrays.equals(text.bytes, text.from, text.to, marker, 0, marker.length)) {
        return true;
      }
    }
    if (percentage != null && text.kind == CellKind.TEXT) {
      CellText number = text.withoutPercentSign();
      advice = "With format: percent, each value must be a number and a percent sign";
      if (number == null || !percentage.scan(number)) {
        return false;
      }
      String share = percentage.value().movePointLeft(2).toPlainString();
      return parseAny(CellText.of(share, CellKind.NUMBER), batch, index);
    }
    return parseAny(text, batch, index);
  }

  /** Every format that takes the text must give the same value. */
  private boolean parseAny(CellText text, RowBatch batch, int index) {
    boolean found = false;
    for (ValueParser parser : parsers) {
      if (!found) {
        found = parser.parse(text, batch, index);
      } else if (parser.parse(text, other, 0) && other.values()[0] != batch.values()[index]) {
        batch.setNull(index);
        advice = "Its formats read it in two ways: give each kind of file one of them in a rule";
        return false;
      }
    }
    if (!found) {
      advice =
          parsers.get(0) instanceof TimeParser
              ? "Add how it is written to the column's format, or to its nullValues"
              : parsers.get(0).advice();
    }
    return found;
  }

  @Override
  public String advice() {
    return advice;
  }
}
