package io.rawfiles.spark.vector;

import io.rawfiles.model.Column;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.spark.schema.SparkTypes;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.Selected;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.SourceField;
import io.rawfiles.value.RowBatch;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/** Shows Spark the columns that a query takes from a table. */
public final class Projection implements Serializable {
  private static final long serialVersionUID = 1L;

  private final StructField[] fields;
  private final Selected selected;

  public Projection(ReadOptions options, Shape shape, StructType required) {
    this.fields = required.fields();
    List<String> names =
        Stream.of(fields).filter(field -> !isSource(field)).map(StructField::name).toList();
    this.selected = new Selected(shape, options, names);
  }

  /** It is the only struct, and Spark may have renamed it. */
  private static boolean isSource(StructField field) {
    return field.dataType() instanceof StructType;
  }

  public Selected selected() {
    return selected;
  }

  public ColumnarBatch columnar(RowBatch batch, FileValues fileValues) {
    ColumnVector[] vectors = new ColumnVector[fields.length];
    for (int i = 0; i < fields.length; i++) {
      StructField field = fields[i];
      Integer slot = selected.slotOf(field.name());
      if (isSource(field)) {
        vectors[i] = new SourceVector((StructType) field.dataType(), batch, fileValues);
      } else if (slot == null) {
        vectors[i] = constant(new Column(field.name(), SparkTypes.of(field)), fileValues);
      } else {
        vectors[i] = CellVector.of(field.dataType(), batch, slot);
      }
    }
    return Arrays.stream(vectors).allMatch(TextVector.class::isInstance)
        ? new TextBatch(vectors)
        : new ColumnarBatch(vectors);
  }

  /** The vector of a folder or cell column. */
  public static ColumnVector constant(Column column, FileValues values) {
    return CellVector.constant(
        SparkTypes.toSpark(column.type()), values.batch(), values.add(column));
  }

  /** The vector of a column that comes from a file's name, for a filter. */
  public static ColumnVector named(Column column, FileValues values) {
    return CellVector.constant(
        SparkTypes.toSpark(column.type()), values.batch(), values.addNamed(column));
  }

  public static ColumnVector constant(SourceField field, FileValues values) {
    return CellVector.constant(
        SparkTypes.toSpark(field.column().type()), values.batch(), values.add(field));
  }
}
