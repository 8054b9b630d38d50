package io.rawfiles.options.columns;

import static io.rawfiles.model.ReadException.quote;

import com.fasterxml.jackson.databind.JsonNode;
import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.text.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** Parses and checks the keys of one entry of {@code columns}. */
public record ColumnKeys(String name, JsonNode keys) {
  /** A rule that sets one of these says anew where the column comes from. */
  public static final List<String> OF_THE_SOURCE =
      List.of("match", "at", "from", "of", "pattern", "value");

  private static final List<String> OTHERS =
      List.of("type", "names", "optional", "format", "locale", "nullValues");

  public ColumnSpec parse() {
    boolean bare = keys.isNull() || (keys.isTextual() && keys.asText().isEmpty());
    require(!name.isBlank(), "has no name", "Give it one");
    require(keys.isObject() || bare, "is not a set of keys", "Write it like {type: DATE}");
    for (Map.Entry<String, JsonNode> key : keys.properties()) {
      require(
          OF_THE_SOURCE.contains(key.getKey()) || OTHERS.contains(key.getKey()),
          "has the unknown key " + quote(key.getKey()),
          "The keys are " + String.join(", ", ListUtils.union(OTHERS, OF_THE_SOURCE)));
    }
    ColumnSpec.Lookup lookup = lookup();
    ColumnType type = type(lookup.origin());
    ColumnSpec spec =
        new ColumnSpec(
            name, type, Boolean.TRUE.equals(get("optional", Syntax.FLAG)), lookup, writing(type));
    try {
      spec.place();
    } catch (IllegalArgumentException e) {
      throw wrong("names no " + lookup.origin(), "Write of: B2, or of: Invoice no");
    }
    return spec;
  }

  private @Nullable ColumnType type(Origin origin) {
    String text = get("type", Syntax.TEXT);
    if (text != null) {
      List<Column> columns =
          Ddl.parse(Ddl.name(name) + " " + text, "the type of column " + quote(name), null);
      require(columns.size() == 1, "has several types", "Give it one");
      return columns.get(0).type();
    }
    return switch (origin) {
      case BOLD, STRUCK -> ColumnType.of(Kind.BOOLEAN);
      case INDENT -> ColumnType.of(Kind.INT);
      default -> null;
    };
  }

  private ColumnSpec.Lookup lookup() {
    Origin from = get("from", origins());
    String value = get("value", Syntax.TEXT);
    String of = get("of", Syntax.notBlank("a cell, a label or a column's name"));
    Syntax<String> regex =
        new Syntax<>("a regular expression", text -> Pattern.compile(text).pattern());
    String pattern = get("pattern", regex);
    require(
        Stream.of("at", "from", "value").filter(keys::hasNonNull).count() < 2,
        "has more than one of at, from and value",
        "Keep one of them");
    Origin origin = from != null ? from : value != null ? Origin.VALUE : Origin.COLUMN;
    boolean needsOf = origin == Origin.CELL || origin == Origin.LABEL || origin.isCellFact();
    require(
        needsOf == (of != null),
        needsOf ? "does not say which " + origin + " it takes" : "has the key of in vain",
        needsOf ? "Add the key of, with the cell, the label or the other column" : "Remove it");
    require(pattern == null || from != null, "has a pattern but no from", "Add from: file_name");
    Syntax<Integer> letter =
        new Syntax<>(
            "a column's letter, such as A",
            text -> {
              Syntax.require(text.matches("[A-Za-z]{1,3}"));
              return CellReference.convertColStringToIndex(text);
            });
    return new ColumnSpec.Lookup(
        origin,
        texts("names"),
        get("match", regex),
        Objects.requireNonNullElse(get("at", letter), -1),
        value == null ? of : value,
        pattern);
  }

  private static Syntax<Origin> origins() {
    return Syntax.choice(
            Stream.of(Origin.values())
                .filter(origin -> origin != Origin.COLUMN && origin != Origin.VALUE)
                .map(Origin::toString)
                .toArray(String[]::new))
        .then(word -> Origin.valueOf(word.toUpperCase(Locale.ROOT)));
  }

  private ColumnSpec.Writing writing(@Nullable ColumnType type) {
    ColumnSpec.Writing writing =
        new ColumnSpec.Writing(
            texts("format"), get("locale", Syntax.LANGUAGE), texts("nullValues"));
    Kind kind = type == null ? Kind.STRING : type.kind();
    require(
        kind != Kind.STRING || writing.equals(ColumnSpec.Writing.USUAL),
        "has a format, a locale or nullValues, which only a typed column can have",
        "Give it a type, such as DATE or DECIMAL(18,2)");
    if (kind.compareTo(Kind.DATE) >= 0) {
      writing.formats().forEach(format -> parse("format", format, Syntax.TIME_PATTERN));
    } else {
      require(
          writing.formats().isEmpty()
              || (writing.formats().equals(List.of(ColumnSpec.PERCENT))
                  && kind.compareTo(Kind.FLOAT) >= 0),
          "has a format that does not suit its type",
          "Use a pattern for a date or timestamp, and percent for a DECIMAL or DOUBLE");
    }
    return writing;
  }

  private List<String> texts(String key) {
    try {
      return keys.hasNonNull(key) ? Syntax.texts(keys.get(key)) : List.of();
    } catch (IllegalArgumentException e) {
      throw wrong("has a wrong " + key, "Set it to a text or a list of texts");
    }
  }

  private <T> @Nullable T get(String key, Syntax<T> syntax) {
    require(
        !keys.path(key).isContainerNode(),
        "has a list or a map as its " + key,
        "Set it to " + syntax.expected() + ", in quotes if it starts with a bracket");
    return keys.hasNonNull(key) ? parse(key, keys.get(key).asText(), syntax) : null;
  }

  private <T> T parse(String key, String text, Syntax<T> syntax) {
    try {
      return syntax.parser().apply(text);
    } catch (IllegalArgumentException e) {
      throw wrong("cannot have the " + key + " " + quote(text), "Set it to " + syntax.expected());
    }
  }

  private void require(boolean condition, String problem, String advice) {
    if (!condition) {
      throw wrong(problem, advice);
    }
  }

  private ReadException wrong(String problem, String advice) {
    return ReadException.wrongOption("in columns, " + quote(name) + " " + problem, advice);
  }
}
