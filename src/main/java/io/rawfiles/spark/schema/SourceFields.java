package io.rawfiles.spark.schema;

import io.rawfiles.survey.SourceField;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.catalog.MetadataColumn;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The struct that says where a row came from: {@code _metadata}, or the {@code sourceColumn}. */
public final class SourceFields implements MetadataColumn {
  public static final String NAME = "_metadata";
  public static final StructType TYPE =
      DataTypes.createStructType(
          Stream.of(SourceField.values()).map(field -> SparkTypes.field(field.column())).toList());

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public DataType dataType() {
    return TYPE;
  }
}
