package io.rawfiles.spark.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.report.Report;
import io.rawfiles.spark.plan.FileScan;
import io.rawfiles.spark.schema.RecordRows;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.stream.RawFilesStream;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.PartitionPlanner;
import java.util.List;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.read.streaming.MicroBatchStream;
import org.apache.spark.sql.types.StructType;

/** Scans a {@link Report}. With only columns to push down, it is its own builder. */
public final class ReportScan extends FileScan implements SupportsPushDownRequiredColumns {
  private final ReadRequest request;
  private final StructType given;
  private StructType columns;

  public ReportScan(ReadRequest request, StructType given) {
    this.request = request;
    this.given = given;
    this.columns = RecordRows.schema(Report.rowType(request.options()));
  }

  @Override
  public void pruneColumns(StructType required) {
    columns = required;
  }

  @Override
  public Scan build() {
    return this;
  }

  @Override
  public List<ListedFile> files() {
    return request.files();
  }

  /** A file is reported on whole, so it is never cut. */
  @Override
  public List<List<FilePart>> partition(List<ListedFile> files) {
    return PartitionPlanner.bySize(request, files, false);
  }

  @Override
  public PartitionReaderFactory newReaderFactory() {
    Report report = Report.of(request, TableShape.given(given, request.options()));
    return new ReportReader.Factory(request.share(report), columns);
  }

  @Override
  public MicroBatchStream toMicroBatchStream(String checkpoint) {
    return new RawFilesStream(request, this, checkpoint, null);
  }

  @Override
  public StructType readSchema() {
    return columns;
  }

  @Override
  public String description() {
    return "rawfiles report on " + request.shownPaths();
  }
}
