package io.rawfiles.spark.vector;

import io.rawfiles.model.ColumnType;
import io.rawfiles.value.RowBatch;
import java.math.BigDecimal;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarArray;
import org.apache.spark.sql.vectorized.ColumnarMap;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** One slot of a batch as Spark reads it, with no copy. */
class CellVector extends ColumnVector {
  final RowBatch batch;
  private final int slot;
  private final int stride;

  CellVector(DataType type, RowBatch batch, int slot, int stride) {
    super(type);
    this.batch = batch;
    this.slot = slot;
    this.stride = stride;
  }

  static CellVector of(DataType type, RowBatch batch, int slot) {
    return create(type, batch, slot, batch.index(1, 0));
  }

  /** The value in the batch's first row, for every row. */
  static CellVector constant(DataType type, RowBatch batch, int slot) {
    return create(type, batch, slot, 0);
  }

  private static CellVector create(DataType type, RowBatch batch, int slot, int stride) {
    return type instanceof StringType
        ? new TextVector(type, batch, slot, stride)
        : new CellVector(type, batch, slot, stride);
  }

  final int index(int row) {
    return row * stride + slot;
  }

  @Override
  public boolean isNullAt(int row) {
    return batch.isNull(index(row));
  }

  @Override
  public boolean hasNull() {
    return numNulls() > 0;
  }

  @Override
  public int numNulls() {
    int nulls = 0;
    for (int row = 0; row < Math.max(1 - stride, batch.rows()); row++) {
      nulls += isNullAt(row) ? 1 : 0;
    }
    return nulls;
  }

  @Override
  public @Nullable UTF8String getUTF8String(int row) {
    throw noSuchValue();
  }

  @Override
  public long getLong(int row) {
    return batch.values()[index(row)];
  }

  @Override
  public boolean getBoolean(int row) {
    return getLong(row) != 0;
  }

  @Override
  public byte getByte(int row) {
    return (byte) getLong(row);
  }

  @Override
  public short getShort(int row) {
    return (short) getLong(row);
  }

  @Override
  public int getInt(int row) {
    return (int) getLong(row);
  }

  @Override
  public float getFloat(int row) {
    return Float.intBitsToFloat(getInt(row));
  }

  @Override
  public double getDouble(int row) {
    return Double.longBitsToDouble(getLong(row));
  }

  @Override
  public @Nullable Decimal getDecimal(int row, int precision, int scale) {
    if (isNullAt(row)) {
      return null;
    }
    // Kept short, so that the JIT inlines it into Spark's loop and makes no object.
    return precision <= ColumnType.MOST_LONG_DIGITS
        ? Decimal.createUnsafe(getLong(row), precision, scale)
        : wideDecimal(row, precision, scale);
  }

  private Decimal wideDecimal(int row, int precision, int scale) {
    BigDecimal wide = batch.wideDecimal(index(row));
    // Spark's compact decimals cannot be cast to integers past that scale.
    if (wide == null && scale > ColumnType.MOST_LONG_DIGITS) {
      wide = BigDecimal.valueOf(getLong(row), scale);
    }
    return wide != null
        ? Decimal.apply(wide, precision, scale)
        : Decimal.createUnsafe(getLong(row), precision, scale);
  }

  @Override
  public ColumnVector getChild(int ordinal) {
    throw noSuchValue();
  }

  @Override
  public ColumnarArray getArray(int row) {
    throw noSuchValue();
  }

  @Override
  public ColumnarMap getMap(int row) {
    throw noSuchValue();
  }

  @Override
  public byte[] getBinary(int row) {
    throw noSuchValue();
  }

  private UnsupportedOperationException noSuchValue() {
    return new UnsupportedOperationException("the column is of type " + dataType().simpleString());
  }

  /** The batch is plain heap memory. */
  @Override
  public void close() {}
}
