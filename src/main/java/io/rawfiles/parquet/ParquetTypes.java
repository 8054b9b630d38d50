package io.rawfiles.parquet;

import io.rawfiles.model.Column;
import io.rawfiles.model.ColumnType;
import java.math.BigInteger;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** The Parquet type of each column type, chosen as Spark chooses it, but for timestamps. */
final class ParquetTypes {
  static final int MOST_INT_DIGITS = 9;

  private ParquetTypes() {}

  static Type of(Column column) {
    ColumnType type = column.type();
    Types.PrimitiveBuilder<? extends Type> field = Types.optional(stored(type)).as(meaning(type));
    if (stored(type) == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY) {
      field.length(bytesOf(type));
    }
    return field.named(column.name());
  }

  static PrimitiveTypeName stored(ColumnType type) {
    return switch (type.kind()) {
      case STRING -> PrimitiveTypeName.BINARY;
      case BOOLEAN -> PrimitiveTypeName.BOOLEAN;
      case TINYINT, SMALLINT, INT, DATE -> PrimitiveTypeName.INT32;
      case BIGINT, TIMESTAMP, TIMESTAMP_NTZ -> PrimitiveTypeName.INT64;
      case FLOAT -> PrimitiveTypeName.FLOAT;
      case DOUBLE -> PrimitiveTypeName.DOUBLE;
      case DECIMAL ->
          type.precision() > ColumnType.MOST_LONG_DIGITS
              ? PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY
              : type.precision() > MOST_INT_DIGITS
                  ? PrimitiveTypeName.INT64
                  : PrimitiveTypeName.INT32;
    };
  }

  private static @Nullable LogicalTypeAnnotation meaning(ColumnType type) {
    return switch (type.kind()) {
      case STRING -> LogicalTypeAnnotation.stringType();
      case TINYINT -> LogicalTypeAnnotation.intType(Byte.SIZE, true);
      case SMALLINT -> LogicalTypeAnnotation.intType(Short.SIZE, true);
      case DECIMAL -> LogicalTypeAnnotation.decimalType(type.scale(), type.precision());
      case DATE -> LogicalTypeAnnotation.dateType();
      case TIMESTAMP -> LogicalTypeAnnotation.timestampType(true, TimeUnit.MICROS);
      case TIMESTAMP_NTZ -> LogicalTypeAnnotation.timestampType(false, TimeUnit.MICROS);
      default -> null;
    };
  }

  /** The bytes that hold the largest decimal of this precision, with its sign. */
  static int bytesOf(ColumnType decimal) {
    return BigInteger.TEN.pow(decimal.precision()).bitLength() / Byte.SIZE + 1;
  }
}
