package io.rawfiles.options;

import static io.rawfiles.options.OptionValues.conflict;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.options.ReadOptions.Mode;
import io.rawfiles.options.columns.Ddl;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What happens to values and rows on their way into the table.
 *
 * @param rescuedColumn null unless the mode is permissive
 * @param rescuesUnlisted whether the user named that column, which then also takes the columns that
 *     a schema leaves out
 * @param corruptColumn null for the session's name
 * @param hints the columns that {@code columns} or {@code schemaHints} gives a type
 */
public record ValueOptions(
    Mode mode,
    @Nullable String rescuedColumn,
    boolean rescuesUnlisted,
    @Nullable String corruptColumn,
    boolean inferTypes,
    List<Column> hints,
    List<String> nullValues,
    boolean trimLeading,
    boolean trimTrailing,
    boolean keepEmptyRows)
    implements Serializable {
  public boolean changesText() {
    return !nullValues.isEmpty() || trimLeading || trimTrailing;
  }

  /** The hint that has the column's name, or the one that files call it by. */
  public @Nullable Column hintFor(Column column) {
    for (Column hint : hints) {
      if (hint.name().equalsIgnoreCase(column.name())
          || hint.name().equalsIgnoreCase(column.header())) {
        return hint;
      }
    }
    return null;
  }

  /** The fix that keeps the other hints, and gives these columns a type. */
  public Fix hinting(List<String> names, ColumnType type) {
    Stream<Column> others =
        hints.stream().filter(hint -> names.stream().noneMatch(hint.name()::equalsIgnoreCase));
    return Fix.set(
        Option.SCHEMA_HINTS,
        Stream.concat(others, names.stream().map(name -> new Column(name, type)))
            .map(Ddl::of)
            .collect(Collectors.joining(", ")));
  }

  public Column hinted(Column column) {
    return column.as(Objects.requireNonNullElse(hintFor(column), column).type());
  }

  /** {@code passesFaults} is for the reports that go on past each faulty row, whatever the mode. */
  static ValueOptions of(OptionValues given, List<Column> hints, boolean passesFaults) {
    Mode mode = given.getAs(Option.MODE, Mode.class);
    if (given.isSet(Option.RESCUED_DATA_COLUMN)) {
      if (given.isSet(Option.MODE) && mode != Mode.PERMISSIVE) {
        throw conflict("mode=" + mode, Option.RESCUED_DATA_COLUMN);
      }
      mode = Mode.PERMISSIVE;
    }
    List<String> nullValues = new ArrayList<>(given.getOr(Option.NULL_VALUES, List.of()));
    if (given.isSet(Option.NULL_VALUE)) {
      nullValues.add(0, given.get(Option.NULL_VALUE));
    }
    return new ValueOptions(
        passesFaults ? Mode.DROPMALFORMED : mode,
        mode == Mode.PERMISSIVE ? given.get(Option.RESCUED_DATA_COLUMN) : null,
        given.isSet(Option.RESCUED_DATA_COLUMN),
        given.ifSet(Option.COLUMN_NAME_OF_CORRUPT_RECORD),
        given.get(Option.INFER_SCHEMA),
        hints,
        nullValues,
        given.get(Option.IGNORE_LEADING_WHITE_SPACE),
        given.get(Option.IGNORE_TRAILING_WHITE_SPACE),
        given.get(Option.KEEP_EMPTY_ROWS));
  }
}
