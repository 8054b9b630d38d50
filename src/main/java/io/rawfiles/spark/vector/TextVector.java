package io.rawfiles.spark.vector;

import io.rawfiles.text.Slice;
import io.rawfiles.value.RowBatch;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * A slot of text. Spark's generated loop inlines these two methods once per column, until the JIT's
 * budget is spent; past that, each value becomes an object. So they do as little as they can.
 */
final class TextVector extends CellVector {
  private final long[] slices;

  TextVector(DataType type, RowBatch batch, int slot, int stride) {
    super(type, batch, slot, stride);
    this.slices = batch.values();
  }

  @Override
  public boolean isNullAt(int row) {
    return slices[index(row)] == RowBatch.UNSET;
  }

  @Override
  public @Nullable UTF8String getUTF8String(int row) {
    long slice = slices[index(row)];
    return slice == RowBatch.UNSET
        ? null
        : UTF8String.fromBytes(batch.bytes(), Slice.start(slice), Slice.length(slice));
  }
}
