package io.rawfiles.format;

import io.rawfiles.model.RowCursor;
import io.rawfiles.options.ReadOptions;
import java.util.List;
import java.util.function.Function;

/** Judges which of the characters that occur in a text stands between its fields. */
public interface SeparatorChoice {
  /**
   * Returns a candidate, with a space behind it if the header has one there; empty for one column.
   *
   * @param rows the first rows as a candidate splits them
   */
  String choose(List<String> candidates, Function<String, RowCursor> rows, ReadOptions options);
}
