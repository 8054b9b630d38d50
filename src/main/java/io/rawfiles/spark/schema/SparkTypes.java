package io.rawfiles.spark.schema;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import io.rawfiles.model.ColumnType.Kind;
import io.rawfiles.model.ReadException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.VarcharType;

/** Spark's types as the reading core knows them. */
public final class SparkTypes {
  private static final Map<DataType, Kind> KINDS =
      Map.of(
          DataTypes.BooleanType, Kind.BOOLEAN,
          DataTypes.ByteType, Kind.TINYINT,
          DataTypes.ShortType, Kind.SMALLINT,
          DataTypes.IntegerType, Kind.INT,
          DataTypes.LongType, Kind.BIGINT,
          DataTypes.FloatType, Kind.FLOAT,
          DataTypes.DoubleType, Kind.DOUBLE,
          DataTypes.DateType, Kind.DATE,
          DataTypes.TimestampType, Kind.TIMESTAMP,
          DataTypes.TimestampNTZType, Kind.TIMESTAMP_NTZ);

  /** Where Spark keeps the CHAR or VARCHAR of a table's column, which it hands over as a string. */
  private static final String DECLARED = "__CHAR_VARCHAR_TYPE_STRING";

  private static final Pattern LIMITED = Pattern.compile("(?i)(?:var)?char\\((\\d+)\\)");

  private SparkTypes() {}

  /** Not through DDL, in which a session may take "timestamp" for the type without a zone. */
  public static DataType toSpark(ColumnType type) {
    if (type.kind() == Kind.DECIMAL) {
      return DataTypes.createDecimalType(type.precision(), type.scale());
    }
    return KINDS.keySet().stream()
        .filter(spark -> KINDS.get(spark) == type.kind())
        .findFirst()
        .orElse(DataTypes.StringType);
  }

  static StructField field(Column column) {
    MetadataBuilder marks = new MetadataBuilder();
    if (column.type().length() > 0) {
      marks.putString(DECLARED, column.type().toString());
    }
    return new StructField(column.name(), toSpark(column.type()), true, marks.build());
  }

  public static ColumnType of(StructField field) {
    Metadata marks = field.metadata();
    Matcher limited =
        LIMITED.matcher(
            marks.contains(DECLARED)
                ? marks.getString(DECLARED)
                : field.dataType().catalogString());
    return limited.lookingAt()
        ? new ColumnType(Kind.STRING, Integer.parseInt(limited.group(1)), 0)
        : of(field.name(), field.dataType());
  }

  public static ColumnType of(String column, DataType type) {
    if (type instanceof StringType || type instanceof CharType || type instanceof VarcharType) {
      return ColumnType.STRING;
    }
    if (type instanceof DecimalType decimal && decimal.scale() >= 0) {
      return new ColumnType(Kind.DECIMAL, decimal.precision(), decimal.scale());
    }
    Kind kind = KINDS.get(type);
    if (kind == null) {
      throw ReadException.wrongOption(
          "column %s has the type %s, which a cell cannot hold"
              .formatted(ReadException.quote(column), type.simpleString()),
          "Give it the type string in the schema, and convert it after the read");
    }
    return ColumnType.of(kind);
  }
}
