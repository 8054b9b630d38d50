package io.rawfiles.draft.values;

import io.rawfiles.model.ColumnType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The type that a column's values survive, and how they are written.
 *
 * @param doubt why a column that looks typed stays a string; else null
 */
public record Typing(
    ColumnType type, List<String> formats, @Nullable String locale, @Nullable String doubt) {
  public static final Typing TEXT = new Typing(ColumnType.STRING, List.of(), null, null);

  static Typing inDoubt(String why) {
    return new Typing(ColumnType.STRING, List.of(), null, why);
  }

  /** Ways of writing that one column can prove for the others of its series. */
  public enum Habit {
    DECIMAL_POINT,
    DECIMAL_COMMA,
    /** Fields between semicolons, which go with the decimal comma. */
    SEMICOLONS,
    DAY_FIRST,
    MONTH_FIRST
  }
}
