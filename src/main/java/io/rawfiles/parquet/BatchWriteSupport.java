package io.rawfiles.parquet;

import io.rawfiles.model.Column;
import io.rawfiles.survey.FileValues;
import io.rawfiles.survey.Selected;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.SourceField;
import io.rawfiles.text.Slice;
import io.rawfiles.value.RowBatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * Hands one row of a reused batch to Parquet. The row is set beforehand, so no object is made for
 * it.
 */
final class BatchWriteSupport extends WriteSupport<BatchWriteSupport> {
  /**
   * Without this key, Spark 3.5 refuses a date before 1582, as it cannot tell the file's calendar.
   * From Spark 3 on it stands for the proleptic Gregorian one, which is ours.
   */
  private static final Map<String, String> CALENDAR = Map.of("org.apache.spark.version", "3.5.0");

  private static final int ROW_NUMBER = -1;

  /** Where a column's value lies: at {@code row * stride + slot} of a batch. */
  private record Field(
      String name, PrimitiveTypeName stored, int length, RowBatch batch, int slot, int stride) {}

  private final RowBatch rows;
  private final Field[] fields;
  private final Field[] source;
  private final @Nullable String sourceColumn;
  private final MessageType schema;
  private @Nullable RecordConsumer consumer;
  private int row;

  BatchWriteSupport(
      Shape shape,
      @Nullable String sourceColumn,
      Selected selected,
      RowBatch rows,
      FileValues fileValues) {
    this.rows = rows;
    this.sourceColumn = sourceColumn;
    List<Type> types = new ArrayList<>();
    this.fields = new Field[shape.columns().size()];
    for (Column column : shape.columns()) {
      Integer slot = selected.slotOf(column.name());
      fields[types.size()] =
          slot == null
              ? field(column, fileValues.batch(), fileValues.add(column), 0)
              : field(column, rows, slot, rows.index(1, 0));
      types.add(ParquetTypes.of(column));
    }
    List<SourceField> all = sourceColumn == null ? List.of() : List.of(SourceField.values());
    this.source =
        all.stream()
            .map(
                field ->
                    field(
                        field.column(),
                        fileValues.batch(),
                        field == SourceField.ROW_NUMBER ? ROW_NUMBER : fileValues.add(field),
                        0))
            .toArray(Field[]::new);
    if (sourceColumn != null) {
      Type[] parts =
          all.stream().map(field -> ParquetTypes.of(field.column())).toArray(Type[]::new);
      types.add(Types.optionalGroup().addFields(parts).named(sourceColumn));
    }
    this.schema = new MessageType("rawfiles", types);
  }

  private static Field field(Column column, RowBatch batch, int slot, int stride) {
    PrimitiveTypeName stored = ParquetTypes.stored(column.type());
    int length =
        stored == PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY ? ParquetTypes.bytesOf(column.type()) : 0;
    return new Field(column.name(), stored, length, batch, slot, stride);
  }

  /** Returns itself, as the record to write. */
  BatchWriteSupport at(int batchRow) {
    row = batchRow;
    return this;
  }

  @Override
  @SuppressWarnings("deprecation") // Abstract in every release of Parquet so far.
  public WriteContext init(Configuration hadoop) {
    return new WriteContext(schema, CALENDAR);
  }

  @Override
  public String getName() {
    return "rawfiles";
  }

  @Override
  public void prepareForWrite(RecordConsumer records) {
    consumer = records;
  }

  @Override
  public void write(BatchWriteSupport self) {
    RecordConsumer out = Objects.requireNonNull(consumer);
    out.startMessage();
    writeAll(fields, out);
    if (sourceColumn != null) {
      out.startField(sourceColumn, fields.length);
      out.startGroup();
      writeAll(source, out);
      out.endGroup();
      out.endField(sourceColumn, fields.length);
    }
    out.endMessage();
  }

  private void writeAll(Field[] all, RecordConsumer out) {
    for (int i = 0; i < all.length; i++) {
      Field field = all[i];
      int index = row * field.stride() + field.slot();
      if (field.slot() == ROW_NUMBER || !field.batch().isNull(index)) {
        out.startField(field.name(), i);
        write(field, index, out);
        out.endField(field.name(), i);
      }
    }
  }

  private void write(Field field, int index, RecordConsumer out) {
    RowBatch batch = field.batch();
    long value = field.slot() == ROW_NUMBER ? rows.rowNumber(row) : batch.values()[index];
    switch (field.stored()) {
      case BINARY ->
          out.addBinary(
              Binary.fromReusedByteArray(batch.bytes(), Slice.start(value), Slice.length(value)));
      case BOOLEAN -> out.addBoolean(value != 0);
      case INT32 -> out.addInteger((int) value);
      case INT64 -> out.addLong(value);
      case FLOAT -> out.addFloat(Float.intBitsToFloat((int) value));
      case DOUBLE -> out.addDouble(Double.longBitsToDouble(value));
      default -> out.addBinary(wideDecimal(batch.wideDecimal(index), value, field.length()));
    }
  }

  /** In two's complement, with the highest byte first. */
  private static Binary wideDecimal(@Nullable BigDecimal wide, long narrow, int length) {
    BigInteger unscaled = wide == null ? BigInteger.valueOf(narrow) : wide.unscaledValue();
    byte[] digits = unscaled.toByteArray();
    byte[] padded = new byte[length];
    Arrays.fill(padded, (byte) (unscaled.signum() < 0 ? -1 : 0));
    System.arraycopy(digits, 0, padded, length - digits.length, digits.length);
    return Binary.fromConstantByteArray(padded);
  }
}
