package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.Option;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which tables of a sheet are read, and how they are made tidy.
 *
 * @param tableIndex null if it is not given, or {@link #EVERY_TABLE}
 */
public record ReportOptions(
    @Nullable Integer tableIndex,
    @Nullable String tableTitle,
    @Nullable String titleColumn,
    List<String> headingColumns,
    List<String> fillDown,
    @Nullable Unpivot unpivot)
    implements Serializable {
  public static final int EVERY_TABLE = -1;

  /** The columns that stay, and those that take the names and the values of all others. */
  public record Unpivot(List<String> keep, List<String> names, String value)
      implements Serializable {}

  static ReportOptions of(OptionValues given) {
    if (given.isSet(Option.TABLE_INDEX) && given.isSet(Option.TABLE_TITLE)) {
      throw OptionValues.conflict(Option.TABLE_INDEX.key(), Option.TABLE_TITLE.key());
    }
    return new ReportOptions(
        given.optional(Option.TABLE_INDEX, "a whole number from 0, or *", ReportOptions::index),
        given.optional(Option.TABLE_TITLE, "a part of the title", ReportOptions::name),
        given.columnName(Option.TITLE_COLUMN),
        names(given, Option.HEADING_COLUMNS, "[\"area\",\"kind\"]"),
        names(given, Option.FILL_DOWN, "[\"region\"]"),
        given.optional(
            Option.UNPIVOT,
            "JSON such as {\"keep\":[\"shop\"],\"names\":[\"month\"],\"value\":\"sales\"}",
            ReportOptions::unpivot));
  }

  private static int index(String text) {
    int index = text.strip().equals("*") ? EVERY_TABLE : Integer.parseUnsignedInt(text.strip());
    OptionValues.require(index >= 0 || text.contains("*"));
    return index;
  }

  private static String name(String text) {
    OptionValues.require(!text.isBlank());
    return text;
  }

  private static List<String> names(OptionValues given, Option option, String example) {
    List<String> names =
        given.optional(
            option,
            "a JSON array of column names, such as " + example,
            text -> names(OptionValues.tree(text)));
    return names == null ? List.of() : names;
  }

  private static List<String> names(JsonNode array) {
    return OptionValues.texts(array).stream().map(ReportOptions::name).toList();
  }

  private static Unpivot unpivot(String text) {
    JsonNode parts = OptionValues.tree(text);
    OptionValues.require(
        parts.isObject()
            && parts.size() == (parts.has("keep") ? 3 : 2)
            && parts.path("value").isTextual());
    List<String> names = names(parts.path("names"));
    OptionValues.require(!names.isEmpty());
    return new Unpivot(
        parts.has("keep") ? names(parts.get("keep")) : List.of(),
        names,
        name(parts.get("value").asText()));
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
