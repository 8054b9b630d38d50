package io.rawfiles.spark.scan;

import io.rawfiles.files.FileOpener;
import io.rawfiles.model.ReadListener;
import io.rawfiles.read.FileReader;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.Outcome;
import io.rawfiles.read.ReadPlan;
import io.rawfiles.spark.plan.FilePartition;
import io.rawfiles.spark.plan.TaskListener;
import io.rawfiles.spark.session.SharedState;
import io.rawfiles.spark.session.SparkInternals;
import io.rawfiles.spark.vector.Projection;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FileValues;
import io.rawfiles.value.RowBatch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.connector.metric.CustomTaskMetric;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.vectorized.ColumnarBatch;
import org.jspecify.annotations.Nullable;

/** Reads the files of one partition as columnar batches. Spark closes it however the task ends. */
final class BatchReader implements PartitionReader<ColumnarBatch> {

  /** What a task receives. {@code limit} is the most rows that it needs to return. */
  record Factory(SharedState<Projection> shared, long limit, int unreadFolders, int badFiles)
      implements PartitionReaderFactory {
    @Override
    public boolean supportColumnarReads(InputPartition partition) {
      return true;
    }

    @Override
    public BatchReader createColumnarReader(InputPartition partition) {
      BatchReader reader =
          new BatchReader((FilePartition) partition, shared.value(), shared.opener(), limit);
      if (TaskContext.getPartitionId() == 0) {
        reader.listener.add(ReadListener.Count.SUBFOLDERS_NOT_READ, unreadFolders);
        reader.listener.add(ReadListener.Count.FILES_SKIPPED, badFiles);
      }
      return reader;
    }

    @Override
    public PartitionReader<InternalRow> createReader(InputPartition partition) {
      return new BatchRows(createColumnarReader(partition));
    }
  }

  private record OpenPart(FilePart part, FileReader reader, List<Outcome> outcomes) {}

  private final Iterator<FilePart> parts;
  private final ReadPlan plan;
  private final FileOpener opener;
  private final RowBatch rows;
  private final FileValues fileValues;
  private final ColumnarBatch batch;
  private final TaskListener listener = new TaskListener();

  private final FilePartition.Listener onFinish;
  private long rowsWanted;
  private @Nullable OpenPart reading;

  private BatchReader(
      FilePartition partition, Projection projection, FileOpener opener, long limit) {
    this.onFinish = partition.begin();
    this.parts = partition.parts().iterator();
    this.plan = projection.selected().plan();
    this.opener = opener;
    this.rows =
        plan.newBatch(partition.parts().stream().mapToLong(part -> part.file().size()).sum());
    this.fileValues = projection.selected().newFileValues();
    this.batch = projection.columnar(rows, fileValues);
    this.rowsWanted = limit;
  }

  @Override
  public boolean next() {
    while (rowsWanted > 0 && (reading != null || parts.hasNext())) {
      OpenPart current = reading == null ? open(parts.next()) : reading;
      if (current.reader().next(rows, rowsWanted)) {
        fileValues.moveTo(current.part().file(), current.reader().outcome());
        batch.setNumRows(rows.rows());
        rowsWanted -= rows.rows();
        return true;
      }
      current.part().requireSameVersion(opener);
      onFinish.finished(current.part(), current.outcomes());
      close();
    }
    return false;
  }

  private OpenPart open(FilePart part) {
    part.requireSameVersion(opener);
    SparkInternals.setInputFile(part.file().uri(), part.file().size());
    List<Outcome> outcomes = new ArrayList<>();
    InputFile input = FilePart.input(part.file(), opener);
    reading =
        new OpenPart(
            part,
            new FileReader(plan, input, part.range(), listener.andThen(outcomes::add)),
            outcomes);
    return reading;
  }

  @Override
  public ColumnarBatch get() {
    return batch;
  }

  @Override
  public CustomTaskMetric[] currentMetricsValues() {
    return listener.metrics();
  }

  @Override
  public void close() {
    if (reading != null) {
      reading.reader().close();
      reading = null;
      listener.finish();
    }
  }
}
