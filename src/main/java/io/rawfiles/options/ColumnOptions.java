package io.rawfiles.options;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.rawfiles.model.Column;
import io.rawfiles.model.Option;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.columns.CellPlace;
import io.rawfiles.options.columns.ColumnKeys;
import io.rawfiles.options.columns.ColumnSpec;
import io.rawfiles.options.columns.ColumnSpecs;
import io.rawfiles.options.columns.Ddl;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import io.rawfiles.text.Syntax;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the options say about columns.
 *
 * @param listed those of {@code columns}, which describe the table after reshaping
 * @param aliases those of {@code columnAliases}, which are renamed before reshaping
 * @param cells those of {@code cellColumns}
 * @param hints the columns that {@code columns} or {@code schemaHints} gives a type
 */
public record ColumnOptions(
    ColumnSpecs listed,
    Others others,
    ColumnSpecs aliases,
    Map<String, CellPlace> cells,
    List<Column> hints)
    implements Serializable {
  /** What becomes of a file's columns that are not listed. */
  public enum Others {
    FAIL,
    IGNORE,
    ADD
  }

  static ColumnOptions of(OptionValues given) {
    List<ColumnSpec> listed = new ArrayList<>();
    LayoutOptions.members(given, Option.COLUMNS, keys -> keys)
        .forEach((name, keys) -> listed.add(new ColumnKeys(name, keys).parse()));
    List<ColumnSpec> aliases = new ArrayList<>();
    LayoutOptions.members(given, Option.COLUMN_ALIASES, Syntax::texts)
        .forEach((name, names) -> aliases.add(ColumnSpec.alias(name, names)));
    if (listed.isEmpty() && given.isSet(Option.OTHER_COLUMNS)) {
      throw ReadException.wrongOption(
          "otherColumns means nothing without columns", "List the columns, or remove it");
    }
    boolean merges = given.get(Option.MERGE_SCHEMA) && !given.isSet(Option.OTHER_COLUMNS);
    return new ColumnOptions(
        new ColumnSpecs(listed),
        merges ? Others.ADD : given.getAs(Option.OTHER_COLUMNS, Others.class),
        new ColumnSpecs(aliases),
        LayoutOptions.members(given, Option.CELL_COLUMNS, CellPlace::of),
        hints(listed, given.ifSet(Option.SCHEMA_HINTS)));
  }

  private static List<Column> hints(List<ColumnSpec> listed, @Nullable String ddl) {
    Map<String, Column> hints = AnyCase.map();
    List<Column> all = new ArrayList<>();
    listed.stream().filter(spec -> spec.type() != null).forEach(spec -> all.add(spec.column()));
    all.addAll(ddl == null ? List.of() : Ddl.parse(ddl, "option schemaHints", null));
    for (Column hint : all) {
      Column other = hints.put(hint.name(), hint);
      if (other != null && !other.type().equals(hint.type())) {
        throw OptionValues.conflict(Option.COLUMNS, Option.SCHEMA_HINTS);
      }
    }
    return all.stream().distinct().toList();
  }

  /** The cells and labels that any column takes its value from, by the column's name. */
  public Map<String, CellPlace> places() {
    Map<String, CellPlace> places = new LinkedHashMap<>(cells);
    for (ColumnSpec spec : listed.all()) {
      Optional.ofNullable(spec.place()).ifPresent(place -> places.put(spec.name(), place));
    }
    return places;
  }

  public List<Origin> cellFacts() {
    return listed.isEmpty()
        ? List.of()
        : listed.all().stream().map(ColumnSpec::origin).filter(Origin::isCellFact).toList();
  }

  public boolean takes(Predicate<Origin> origin) {
    return listed.all().stream().map(ColumnSpec::origin).anyMatch(origin);
  }

  /** The value of {@code columns} under a rule, which changes only how columns are found. */
  static String ruled(@Nullable String columns, String rule) {
    JsonNode changes = Json.tree(rule);
    if (!(Json.tree(Objects.requireNonNullElse(columns, "{}")) instanceof ObjectNode all)
        || !changes.isObject()) {
      return rule;
    }
    for (Map.Entry<String, JsonNode> change : changes.properties()) {
      JsonNode keys = change.getValue();
      if (!all.has(change.getKey()) || keys.has("type")) {
        throw ReadException.wrongOption(
            "a rule %s the column %s"
                .formatted(
                    keys.has("type") ? "changes the type of" : "adds",
                    ReadException.quote(change.getKey())),
            "List each column with its type in columns. A rule only changes how it is found");
      }
      if (all.get(change.getKey()) instanceof ObjectNode own
          && Stream.of("match", "at", "from", "value", "names").anyMatch(keys::has)) {
        own.remove(ColumnKeys.OF_THE_SOURCE);
      }
    }
    return Json.merged(all.toString(), rule);
  }
}
