package io.rawfiles.checkpoint;

import io.rawfiles.model.ReadException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The columns that this run of a stream has, and where they came from. */
public record StreamColumns(List<Column> columns, Origin origin) {
  /** Decides how far the columns may differ from those of the last batch. */
  public enum Origin {
    /** Whichever files were in the folder at this start: they may not differ. */
    FILES,
    /** They may have grown. */
    SCHEMA_LOCATION,
    /** Any difference is the user's own. */
    USER
  }

  void checkAgainst(List<Column> earlier) {
    List<Column> lost = without(earlier, columns);
    List<Column> gained = without(columns, earlier);
    if (origin == Origin.USER || (lost.isEmpty() && (gained.isEmpty() || origin != Origin.FILES))) {
      return;
    }
    throw ReadException.invalid(
        "this restart would change the stream's columns:"
            + (lost.isEmpty() ? "" : " it loses " + lost)
            + (lost.isEmpty() || gained.isEmpty() ? "" : " and")
            + (gained.isEmpty() ? "" : " it gains " + gained),
        "Keep the columns between runs with schemaLocation and mergeSchema=true, or give a schema");
  }

  private static List<Column> without(List<Column> columns, List<Column> others) {
    Set<Column> known = others.stream().map(StreamColumns::folded).collect(Collectors.toSet());
    return columns.stream().filter(column -> !known.contains(folded(column))).toList();
  }

  private static Column folded(Column column) {
    return new Column(column.name().toLowerCase(Locale.ROOT), column.type());
  }
}
