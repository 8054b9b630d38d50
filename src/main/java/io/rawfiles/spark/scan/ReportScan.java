package io.rawfiles.spark.scan;

import io.rawfiles.checkpoint.StreamColumns;
import io.rawfiles.files.ListedFile;
import java.util.List;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.streaming.MicroBatchStream;
import org.apache.spark.sql.types.StructType;

/** Scans a {@link Report}. */
final class ReportScan extends FileScan {
  private final ReadRequest request;
  private final StructType given;

  ReportScan(ReadRequest request, StructType given) {
    this.request = request;
    this.given = given;
  }

  @Override
  List<ListedFile> files() {
    return request.listing().files();
  }

  /** A file is reported on whole, so it is never cut. */
  @Override
  InputPartition[] partition(List<ListedFile> files) {
    return PartitionPlanner.bySize(request, files, false);
  }

  @Override
  PartitionReaderFactory newReaderFactory() {
    return new ReportReader.Factory(new SharedState<>(request, Report.of(request, given)));
  }

  @Override
  public MicroBatchStream toMicroBatchStream(String checkpoint) {
    StreamColumns fixed = new StreamColumns(List.of(), StreamColumns.Origin.USER, List.of());
    return new RawFilesStream(request, this, checkpoint, fixed, listing -> {});
  }

  @Override
  public StructType readSchema() {
    return Report.schema(request.options());
  }

  @Override
  public String description() {
    return "rawfiles report on " + request.shownPaths();
  }
}
