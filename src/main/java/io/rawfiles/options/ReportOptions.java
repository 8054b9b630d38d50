package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.Option;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which tables of a sheet are read, and how they are made tidy.
 *
 * @param tableIndex null if it is not given, or {@link #EVERY_TABLE}
 * @param dropRows a regular expression for each column
 */
public record ReportOptions(
    @Nullable Integer tableIndex,
    @Nullable String tableTitle,
    @Nullable String titleColumn,
    List<String> headingColumns,
    List<String> fillDown,
    Map<String, String> dropRows,
    @Nullable Unpivot unpivot)
    implements Serializable {
  public static final int EVERY_TABLE = Syntax.EVERY_INDEX;

  /** The columns that stay, and those that take the names and the values of all others. */
  public record Unpivot(List<String> keep, List<String> names, String value)
      implements Serializable {}

  static ReportOptions of(OptionValues given) {
    if (given.isSet(Option.TABLE_INDEX) && given.isSet(Option.TABLE_TITLE)) {
      throw OptionValues.conflict(Option.TABLE_INDEX, Option.TABLE_TITLE);
    }
    return new ReportOptions(
        given.ifSet(Option.TABLE_INDEX),
        given.ifSet(Option.TABLE_TITLE),
        given.ifSet(Option.TITLE_COLUMN),
        given.getOr(Option.HEADING_COLUMNS, List.of()),
        given.getOr(Option.FILL_DOWN, List.of()),
        LayoutOptions.members(given, Option.DROP_ROWS, ReportOptions::pattern),
        given.ifSet(Option.UNPIVOT, ReportOptions::unpivot));
  }

  private static String pattern(JsonNode text) {
    Syntax.require(text.isTextual());
    return Pattern.compile(text.textValue()).pattern();
  }

  private static Unpivot unpivot(JsonNode parts) {
    boolean keeps = parts.has("keep");
    List<String> names = Syntax.words(parts.path("names"));
    String value = parts.path("value").textValue();
    Syntax.require(
        parts.size() == (keeps ? 3 : 2) && !names.isEmpty() && !StringUtils.isBlank(value));
    return new Unpivot(keeps ? Syntax.words(parts.get("keep")) : List.of(), names, value);
  }

  public boolean choosesTables() {
    return tableIndex != null || tableTitle != null;
  }

  /** Whether a row depends on those above it, which one part of a cut file would not know. */
  public boolean looksUp() {
    return choosesTables()
        || titleColumn != null
        || !headingColumns.isEmpty()
        || !fillDown.isEmpty();
  }
}
