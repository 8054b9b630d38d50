package io.rawfiles.schema;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.CellKind;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.TypeOptions;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.value.RowBatch;
import io.rawfiles.value.ValueParser;
import io.rawfiles.value.written.CellText;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the value of a column that is none of the file's, from the text of its origin. */
public final class DerivedValue {
  private final ColumnSpec spec;
  private final ColumnType type;
  private final Function<@Nullable String, @Nullable String> picker;
  private final @Nullable ValueParser parser;

  public DerivedValue(ColumnSpec spec, ColumnType type, TypeOptions formats) {
    this.spec = spec;
    this.type = type;
    this.picker = spec.picker();
    this.parser =
        type.kind() == ColumnType.Kind.STRING
            ? null
            : ValueParser.of(spec, type, formats, false, null);
  }

  /** {@code kind} says whether the text is a workbook's own number or date. */
  public void write(@Nullable String text, CellKind kind, RowBatch batch, int index) {
    String value = picker.apply(text);
    if (value == null || value.isEmpty() || (parser != null && value.isBlank())) {
      return;
    }
    if (parser == null && type.hasRoomFor(value)) {
      batch.setText(index, value);
    } else if (parser == null
        || !parser.parse(
            CellText.of(value, spec.lookup().pattern() == null ? kind : CellKind.TEXT),
            batch,
            index)) {
      throw ReadException.fault(
          "the value %s, which column %s takes from the %s, does not fit its type, %s"
              .formatted(
                  quote(value),
                  quote(spec.name()),
                  spec.origin().toString().replace('_', ' '),
                  type),
          "Correct the column's type, pattern or format");
    }
  }
}
