package io.rawfiles.spark.plan;

import io.rawfiles.files.ListedFile;
import io.rawfiles.survey.FilePart;
import java.util.List;
import org.apache.spark.sql.connector.metric.CustomMetric;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.jspecify.annotations.Nullable;

/** What the scans of rows and of reports share. Spark asks for each result several times. */
public abstract class FileScan implements Scan, Batch {
  private InputPartition @Nullable [] partitions;
  private @Nullable PartitionReaderFactory readerFactory;

  /** The files of a batch read. */
  public abstract List<ListedFile> files();

  /** Shares out any files: those of a batch read, or of one batch of a stream. */
  public abstract List<List<FilePart>> partition(List<ListedFile> files);

  public abstract PartitionReaderFactory newReaderFactory();

  @Override
  public Batch toBatch() {
    return this;
  }

  @Override
  public synchronized InputPartition[] planInputPartitions() {
    if (partitions == null) {
      partitions =
          partition(files()).stream().map(FilePartition::new).toArray(InputPartition[]::new);
    }
    return partitions;
  }

  protected synchronized void forgetPartitions() {
    partitions = null;
  }

  @Override
  public synchronized PartitionReaderFactory createReaderFactory() {
    if (readerFactory == null) {
      readerFactory = newReaderFactory();
    }
    return readerFactory;
  }

  @Override
  public CustomMetric[] supportedCustomMetrics() {
    return ScanMetric.all();
  }
}
