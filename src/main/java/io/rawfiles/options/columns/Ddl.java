package io.rawfiles.options.columns;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ReadException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/** Reads and writes a list of columns as Spark's DDL has it, with no need of Spark. */
public final class Ddl {
  private static final String GAP = "(?:\\s|--.*|/\\*(?s:.*?)\\*/)*+";
  private static final String NAME = "(?:(?<plain>[\\p{L}\\p{N}_]++)|`(?<quoted>(?:[^`]|``)*+)`)";
  private static final String TYPE =
      "(?<type>\\w++)(?:\\s*\\(\\s*(?<size>\\d{1,9})\\s*(?:,\\s*(?<scale>\\d{1,9})\\s*)?\\)|\\s*<[^<>]*>)?";
  private static final String REMARKS =
      "(?:\\s+NOT\\s+NULL|\\s+COMMENT\\s*(?:'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"))*";
  private static final Pattern COLUMN =
      Pattern.compile(
          "(?i)\\G" + GAP + NAME + "\\s*:?\\s*" + TYPE + REMARKS + GAP + "(?:,|(?<end>\\z))");
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "BYTE", "TINYINT",
          "SHORT", "SMALLINT",
          "INTEGER", "INT",
          "LONG", "BIGINT",
          "REAL", "FLOAT",
          "DEC", "DECIMAL",
          "NUMERIC", "DECIMAL",
          "TIMESTAMP_LTZ", "TIMESTAMP",
          "CHAR", "STRING",
          "VARCHAR", "STRING");
  private static final int DEFAULT_PRECISION = 10;

  private Ddl() {}

  /**
   * The columns that the text lists.
   *
   * @param subject what the text is, for a message
   * @param struct the name of a struct that may stand among the columns, and is left out
   */
  public static List<Column> parse(String text, String subject, @Nullable String struct) {
    Map<String, Column> columns = new LinkedHashMap<>();
    Matcher next = COLUMN.matcher(text);
    int end = 0;
    while (next.find()) {
      String quoted = next.group("quoted");
      String name = quoted == null ? next.group("plain") : quoted.replace("``", "`");
      boolean leftOut =
          name.equalsIgnoreCase(struct) && next.group("type").equalsIgnoreCase("STRUCT");
      if (!leftOut
          && columns.put(name.toLowerCase(Locale.ROOT), new Column(name, type(next, name)))
              != null) {
        throw ReadException.wrongOption(subject + " has " + quote(name) + " twice", "Remove one");
      }
      if (next.group("end") != null) {
        return List.copyOf(columns.values());
      }
      end = next.end();
    }
    throw ReadException.wrongOption(
        subject + " is not a list of columns, from " + quote(text.substring(end).strip()),
        "Write it like sku STRING, `unit price` DECIMAL(9,2)");
  }

  private static ColumnType type(Matcher column, String name) {
    String word = column.group("type").toUpperCase(Locale.ROOT);
    String size = column.group("size");
    int scale = Integer.parseInt(Objects.requireNonNullElse(column.group("scale"), "0"));
    ColumnType.Kind kind =
        EnumUtils.getEnum(ColumnType.Kind.class, SYNONYMS.getOrDefault(word, word));
    int precision = size == null ? DEFAULT_PRECISION : Integer.parseInt(size);
    if (kind == ColumnType.Kind.DECIMAL
        && precision > 0
        && precision <= ColumnType.MOST_DIGITS
        && scale <= precision) {
      return new ColumnType(kind, precision, scale);
    } else if (kind == ColumnType.Kind.STRING && size != null) {
      return new ColumnType(kind, precision, 0);
    } else if (kind != null && size == null) {
      return ColumnType.of(kind);
    }
    throw ReadException.wrongOption(
        "column %s has the type %s, which a cell cannot hold"
            .formatted(
                quote(name),
                column
                    .group()
                    .substring(column.start("type") - column.start())
                    .replaceFirst("[,\\s]*$", "")),
        "Give it the type string, and convert it after the read");
  }

  /** Such as {@code `unit price` DECIMAL(9,2)}. */
  public static String of(Column column) {
    return name(column.name()) + " " + column.type().toString().toUpperCase(Locale.ROOT);
  }

  public static String name(String name) {
    return name.matches("[A-Za-z_]\\w*") ? name : "`" + name.replace("`", "``") + "`";
  }
}
