package io.rawfiles.spark.schema;

import io.rawfiles.report.Report;
import io.rawfiles.spark.session.SparkInternals;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Shows Spark a report's records as rows, and lists of records as arrays of structs. */
public final class RecordRows {
  private static final Map<Type, DataType> SIMPLE =
      Map.of(
          String.class, DataTypes.StringType,
          boolean.class, DataTypes.BooleanType,
          int.class, DataTypes.IntegerType,
          Integer.class, DataTypes.IntegerType,
          long.class, DataTypes.LongType,
          Long.class, DataTypes.LongType);

  private RecordRows() {}

  public static StructType schema(Class<?> record) {
    StructType schema = new StructType();
    for (RecordComponent component : record.getRecordComponents()) {
      schema = schema.add(Report.columnName(component), typeOf(component.getGenericType()));
    }
    return schema;
  }

  private static DataType typeOf(Type type) {
    if (type instanceof ParameterizedType list) {
      return DataTypes.createArrayType(typeOf(list.getActualTypeArguments()[0]));
    }
    return Objects.requireNonNullElseGet(SIMPLE.get(type), () -> schema((Class<?>) type));
  }

  /** Spark prunes nested fields too, so at each depth the fields are taken by their names. */
  public static InternalRow row(Record record, StructType wanted) {
    Map<String, @Nullable Object> values = Report.valuesOf(record);
    return SparkInternals.rowOver(
        Stream.of(wanted.fields())
            .map(field -> value(values.get(field.name()), field.dataType()))
            .toArray());
  }

  private static @Nullable Object value(@Nullable Object value, DataType wanted) {
    if (value instanceof List<?> list) {
      DataType element = ((ArrayType) wanted).elementType();
      return SparkInternals.arrayOver(list.stream().map(item -> value(item, element)).toArray());
    }
    return value instanceof Record record
        ? row(record, (StructType) wanted)
        : SparkInternals.toInternal(value);
  }
}
