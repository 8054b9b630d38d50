package io.rawfiles.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * A type that a column can have.
 *
 * @param precision the digits of a decimal, or the characters of a CHAR or VARCHAR; otherwise 0
 */
public record ColumnType(Kind kind, int precision, int scale) implements Serializable {
  public static final ColumnType STRING = of(Kind.STRING);

  /** The most digits of a decimal that is held as an unscaled long. */
  public static final int MOST_LONG_DIGITS = 18;

  /** The most digits of any decimal. */
  public static final int MOST_DIGITS = 38;

  /** Named as in SQL. */
  public enum Kind {
    STRING,
    BOOLEAN,
    TINYINT,
    SMALLINT,
    INT,
    BIGINT,
    FLOAT,
    DOUBLE,
    DECIMAL,
    DATE,
    TIMESTAMP,
    TIMESTAMP_NTZ
  }

  public static ColumnType of(Kind kind) {
    return new ColumnType(kind, 0, 0);
  }

  /** The most characters of a string; 0 if there is no limit, or it is no string. */
  public int length() {
    return kind == Kind.STRING ? precision : 0;
  }

  public boolean hasRoomFor(String text) {
    return length() == 0 || text.codePointCount(0, text.length()) <= length();
  }

  public boolean isInteger() {
    return kind.compareTo(Kind.TINYINT) >= 0 && kind.compareTo(Kind.BIGINT) <= 0;
  }

  /** The reverse of {@link #toString()} for stored types, whose strings have no length. */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static ColumnType parse(String text) {
    List<String> words = List.of(text.toUpperCase(Locale.ROOT).split("[ (,)]", -1));
    Kind kind = Kind.valueOf(words.get(0));
    return kind == Kind.DECIMAL
        ? new ColumnType(kind, Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)))
        : of(kind);
  }

  @JsonValue
  @Override
  public String toString() {
    if (length() > 0) {
      return "varchar(" + length() + ")";
    }
    String name = kind.name().toLowerCase(Locale.ROOT);
    return kind == Kind.DECIMAL ? name + "(" + precision + "," + scale + ")" : name;
  }
}
