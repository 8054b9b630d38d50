package io.rawfiles.spark.scan;

import io.rawfiles.read.Outcome;
import io.rawfiles.spark.plan.TellsOfOutcomes;
import io.rawfiles.survey.FilePart;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.PartitionReader;

/** Batches row by row, for the callers that do not take them whole. */
final class BatchRows implements PartitionReader<InternalRow>, TellsOfOutcomes {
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
  public void onFinish(BiConsumer<FilePart, List<Outcome>> finished) {
    batches.onFinish(finished);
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
