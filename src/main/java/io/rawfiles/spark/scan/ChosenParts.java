package io.rawfiles.spark.scan;

import io.rawfiles.spark.plan.ReportingPartition;
import io.rawfiles.spark.plan.ScanMetric;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.SharedState;
import io.rawfiles.spark.vector.Projection;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.FolderRequest;
import io.rawfiles.survey.Shape;
import io.rawfiles.survey.TaskNotes;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * Makes a DataFrame of parts that are planned already, for one batch of {@code ingest}.
 *
 * <p>Spark's public API takes a source only by its name, and passes it only texts. So the table
 * waits in a thread-local for the duration of {@code load()}.
 */
public final class ChosenParts implements TableProvider {
  private static final ThreadLocal<Parts> LOADING = new ThreadLocal<>();

  /** {@code request} need not run on this session. */
  public static Dataset<Row> read(
      SparkSession session,
      FolderRequest request,
      Shape shape,
      List<List<FilePart>> partitions,
      TaskNotes notes) {
    StructType schema = TableShape.of(shape, request.options()).schema();
    SharedState<Projection> shared =
        new SharedState<>(
            session, request.hadoop(), new Projection(request.options(), shape, schema));
    InputPartition[] planned =
        partitions.stream()
            .map(parts -> new ReportingPartition(parts, notes, shared))
            .toArray(InputPartition[]::new);
    PartitionReaderFactory readers = new BatchReader.Factory(shared, RawFilesScan.NO_LIMIT, 0, 0);
    LOADING.set(new Parts(request.shownPaths(), schema, planned, readers));
    try {
      return session.read().format(ChosenParts.class.getName()).load();
    } finally {
      LOADING.remove();
    }
  }

  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return LOADING.get().readSchema();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
    return LOADING.get();
  }

  private static final class Parts extends FixedScan implements Batch {
    private final InputPartition[] partitions;
    private final PartitionReaderFactory readers;

    Parts(
        String name,
        StructType schema,
        InputPartition[] partitions,
        PartitionReaderFactory readers) {
      super(name, schema);
      this.partitions = partitions;
      this.readers = readers;
    }

    @Override
    public Batch toBatch() {
      return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
      return partitions;
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
      return readers;
    }

    @Override
    public CustomMetric[] supportedCustomMetrics() {
      return ScanMetric.all();
    }
  }
}
