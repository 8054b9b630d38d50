package io.rawfiles.options.columns;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.Origin;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.FileId;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One column as the option {@code columns} describes it.
 *
 * @param type null if it is left to the read
 */
public record ColumnSpec(
    String name, @Nullable ColumnType type, boolean optional, Lookup lookup, Writing writing)
    implements Serializable {
  public static final String PERCENT = "percent";

  /**
   * How the column is found in a file.
   *
   * @param at a column's number from 0, or -1
   * @param of the cell, label or column that the origin needs, or the constant
   */
  public record Lookup(
      Origin origin,
      List<String> names,
      @Nullable String match,
      int at,
      @Nullable String of,
      @Nullable String pattern)
      implements Serializable {}

  /** How the column's text is written, where that differs from the read's options. */
  public record Writing(List<String> formats, @Nullable Locale locale, List<String> nullValues)
      implements Serializable {
    public static final Writing USUAL = new Writing(List.of(), null, List.of());
  }

  /** An entry of {@code columnAliases}. */
  public static ColumnSpec alias(String name, List<String> names) {
    Lookup lookup = new Lookup(Origin.COLUMN, names, null, -1, null, null);
    return new ColumnSpec(name, null, true, lookup, Writing.USUAL);
  }

  public Origin origin() {
    return lookup.origin();
  }

  public Column column() {
    return new Column(name, Objects.requireNonNullElse(type, ColumnType.STRING));
  }

  /** Null unless the value comes from a cell or a label. */
  public @Nullable CellPlace place() {
    return switch (origin()) {
      case CELL -> CellPlace.at(String.valueOf(lookup.of()));
      case LABEL -> CellPlace.labelled(String.valueOf(lookup.of()));
      default -> null;
    };
  }

  /** The text of the origin, if the file's name alone decides it; otherwise null. */
  public @Nullable String textIn(FileId file) {
    return switch (origin()) {
      case VALUE -> lookup.of();
      case FILE_NAME -> file.name();
      case FILE_PATH -> file.toString();
      default -> null;
    };
  }

  /** Gives the part of the origin's text that the pattern picks. */
  public Function<@Nullable String, @Nullable String> picker() {
    if (lookup.pattern() == null) {
      return text -> text;
    }
    Pattern pattern = Pattern.compile(lookup.pattern());
    return text -> {
      Matcher found = pattern.matcher(Objects.requireNonNullElse(text, ""));
      if (found.find()) {
        return found.group(Math.min(1, found.groupCount()));
      } else if (optional || (text == null && origin().isCellFact())) {
        return null;
      }
      throw ReadException.fault(
          "the pattern of column %s finds nothing in the %s %s"
              .formatted(
                  quote(name),
                  origin().toString().replace('_', ' '),
                  quote(Objects.requireNonNullElse(text, ""))),
          "Correct the pattern, or make the column optional");
    };
  }
}
