package io.rawfiles.spark.scan;

import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.PartitionReader;

/** Batches row by row, for the callers that do not take them whole. */
final class BatchRows implements PartitionReader<InternalRow> {
  private final BatchReader batches;
  private int row = -1;

  BatchRows(BatchReader batches) {
    this.batches = batches;
  }

  @Override
  public boolean next() {
    if (++row < batches.get().numRows()) {
      return true;
    }
    boolean more = batches.next();
    row = more ? 0 : row;
    return more;
  }

  @Override
  public InternalRow get() {
    return batches.get().getRow(row);
  }

  @Override
  public CustomTaskMetric[] currentMetricsValues() {
    return batches.currentMetricsValues();
  }

  @Override
  public void close() {
    batches.close();
  }
}
