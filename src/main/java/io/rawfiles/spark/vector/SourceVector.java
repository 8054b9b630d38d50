package io.rawfiles.spark.vector;

import io.rawfiles.spark.schema.SourceFields;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.SourceField;
import io.rawfiles.value.RowBatch;
import java.util.Arrays;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.vectorized.ColumnVector;

/** The {@link SourceFields} that a query asks for. */
final class SourceVector extends CellVector {
  private final ColumnVector[] fields;

  SourceVector(StructType type, RowBatch batch, FileValues fileValues) {
    super(type, batch, 0, 0);
    this.fields =
        Arrays.stream(type.fields())
            .map(field -> SourceField.named(field.name()))
            .map(
                field ->
                    field == SourceField.ROW_NUMBER
                        ? new RowNumbers(batch)
                        : Projection.constant(field, fileValues))
            .toArray(ColumnVector[]::new);
  }

  @Override
  public boolean isNullAt(int row) {
    return false;
  }

  @Override
  public ColumnVector getChild(int ordinal) {
    return fields[ordinal];
  }

  private static final class RowNumbers extends CellVector {

    RowNumbers(RowBatch rows) {
      super(DataTypes.LongType, rows, 0, 0);
    }

    @Override
    public boolean isNullAt(int row) {
      return false;
    }

    @Override
    public long getLong(int row) {
      return batch.rowNumber(row);
    }
  }
}
