package io.rawfiles.spark.vector;

import io.rawfiles.spark.session.SparkInternals;
import java.util.Iterator;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.vectorized.ColumnVector;
import org.apache.spark.sql.vectorized.ColumnarBatch;

/**
 * A batch whose columns are all text. Past 100 columns Spark takes it row by row, through code that
 * it generates for each column. Over a row of vectors that code is so large that the JIT needs half
 * a minute for 2,000 columns, so one loop here fetches the values into a plain row.
 */
final class TextBatch extends ColumnarBatch {
  TextBatch(ColumnVector[] vectors) {
    super(vectors);
  }

  @Override
  public Iterator<InternalRow> rowIterator() {
    Object[] values = new Object[numCols()];
    InternalRow shared = SparkInternals.rowOver(values);
    return IntStream.range(0, numRows())
        .mapToObj(
            row -> {
              for (int column = 0; column < values.length; column++) {
                values[column] = column(column).getUTF8String(row);
              }
              return shared;
            })
        .iterator();
  }
}
