package io.rawfiles.spark.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.report.Report;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.plan.TaskListener;
import io.rawfiles.spark.schema.RecordRows;
import io.rawfiles.spark.session.SharedState;
import io.rawfiles.survey.FilePart;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;

/** Returns a {@link Report}'s rows for the files of one partition. */
final class ReportReader implements PartitionReader<InternalRow> {

  /** What a task receives. */
  record Factory(SharedState<Report> shared, StructType columns) implements PartitionReaderFactory {
    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      return new ReportReader((FilePartition) partition, this);
    }
  }

  private final Iterator<FilePart> parts;
  private final SharedState<Report> shared;
  private final StructType columns;
  private final TaskListener listener = new TaskListener();
  private final Deque<Record> rows = new ArrayDeque<>();

  private ReportReader(FilePartition partition, Factory factory) {
    // A report gives rows for skipped files too, so a stream need hear nothing of them.
    partition.begin();
    this.parts = partition.parts().iterator();
    this.shared = factory.shared();
    this.columns = factory.columns();
  }

  @Override
  public boolean next() {
    rows.poll();
    while (rows.isEmpty() && parts.hasNext()) {
      ListedFile file = parts.next().file();
      rows.addAll(shared.value().rows(file, shared.opener(), listener));
      listener.finish();
    }
    return !rows.isEmpty();
  }

  @Override
  public InternalRow get() {
    return RecordRows.row(rows.element(), columns);
  }

  @Override
  public CustomTaskMetric[] currentMetricsValues() {
    return listener.metrics();
  }

  /** Each file is closed before its rows are returned. */
  @Override
  public void close() {}
}
