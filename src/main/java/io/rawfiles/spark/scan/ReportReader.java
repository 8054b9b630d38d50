package io.rawfiles.spark.scan;

import io.rawfiles.files.ListedFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;

/** Returns a {@link Report}'s rows for the files of one partition. */
final class ReportReader implements PartitionReader<InternalRow> {

  /** What a task receives. */
  record Factory(SharedState<Report> shared) implements PartitionReaderFactory {
    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      return new ReportReader((FilePart.Partition) partition, shared);
    }
  }

  private final Iterator<FilePart> parts;
  private final SharedState<Report> shared;
  private final TaskListener listener = new TaskListener();
  private final Deque<InternalRow> rows = new ArrayDeque<>();

  private ReportReader(FilePart.Partition partition, SharedState<Report> shared) {
    this.parts = partition.parts().iterator();
    this.shared = shared;
  }

  @Override
  public boolean next() {
    rows.poll();
    while (rows.isEmpty() && parts.hasNext()) {
      ListedFile file = parts.next().file();
      listener.moveTo(file);
      rows.addAll(shared.value().rows(file, FilePart.input(file, shared.opener()), listener));
    }
    return !rows.isEmpty();
  }

  @Override
  public InternalRow get() {
    return rows.element();
  }

  @Override
  public CustomTaskMetric[] currentMetricsValues() {
    return listener.metrics();
  }

  /** Each file is closed before its rows are returned. */
  @Override
  public void close() {}
}
