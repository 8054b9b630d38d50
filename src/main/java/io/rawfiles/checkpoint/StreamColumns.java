package io.rawfiles.checkpoint;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The columns that this run of a stream has, and where they came from.
 *
 * @param implied the names of the folder columns that were added to a user's schema
 */
public record StreamColumns(List<Column> columns, Origin origin, List<String> implied) {
  /** Decides how far the columns may differ from those of the last batch. */
  public enum Origin {
    /** Whichever files were in the folder at this start: they may not differ. */
    FILES,
    /** They may have grown. */
    SCHEMA_LOCATION,
    /** Any difference is the user's own, except in the type of an implied column. */
    USER
  }

  /** Whether a column of that name had another type. */
  private boolean retypes(Column earlier) {
    return columns.stream()
        .anyMatch(
            now ->
                now.name().equalsIgnoreCase(earlier.name()) && !now.type().equals(earlier.type()));
  }

  void checkAgainst(List<Column> earlier, IntakeOptions.Sink sink) {
    List<Column> lost = without(earlier, columns);
    List<Column> gained = without(columns, earlier);
    boolean onlyTypes = !lost.isEmpty() && lost.stream().allMatch(this::retypes);
    boolean surprising =
        switch (origin) {
          case FILES -> !lost.isEmpty() || !gained.isEmpty();
          case SCHEMA_LOCATION -> !lost.isEmpty();
          case USER -> lost.stream().anyMatch(column -> implied.contains(column.name()));
        };
    if (!surprising || (onlyTypes && sink.reloadsAll())) {
      return;
    }
    throw ReadException.wrongOption(
        "this restart would change the stream's columns:"
            + (lost.isEmpty() ? "" : " it loses " + shown(lost))
            + (lost.isEmpty() || gained.isEmpty() ? "" : " and")
            + (gained.isEmpty() ? "" : " it gains " + shown(gained)),
        onlyTypes && sink.canReplace()
            ? "To change a type, run once with reload='*' (--reload '*')"
            : "Keep the columns between runs with schemaLocation and mergeSchema=true, or name"
                + " them in a schema");
  }

  private static List<String> shown(List<Column> columns) {
    return columns.stream()
        .map(c -> c.type().equals(ColumnType.STRING) ? c.name() : c.name() + " (" + c.type() + ")")
        .toList();
  }

  private static List<Column> without(List<Column> columns, List<Column> others) {
    Set<Column> known = others.stream().map(StreamColumns::folded).collect(Collectors.toSet());
    return columns.stream().filter(column -> !known.contains(folded(column))).toList();
  }

  private static Column folded(Column column) {
    return new Column(column.name().toLowerCase(Locale.ROOT), column.type());
  }
}
