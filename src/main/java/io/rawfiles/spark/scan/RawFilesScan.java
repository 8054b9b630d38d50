package io.rawfiles.spark.scan;

import io.rawfiles.files.ListedFile;
import io.rawfiles.spark.plan.FileScan;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import io.rawfiles.spark.stream.RawFilesStream;
import io.rawfiles.spark.vector.Projection;
import io.rawfiles.survey.FilePart;
import io.rawfiles.survey.PartitionPlanner;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.connector.expressions.Expressions;
import org.apache.spark.sql.connector.expressions.NamedReference;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Statistics;
import org.apache.spark.sql.connector.read.SupportsReportStatistics;
import org.apache.spark.sql.connector.read.SupportsRuntimeFiltering;
import org.apache.spark.sql.connector.read.streaming.MicroBatchStream;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Scans the rows of the files. */
final class RawFilesScan extends FileScan
    implements SupportsReportStatistics, SupportsRuntimeFiltering {
  static final long NO_LIMIT = Long.MAX_VALUE;

  /** The driver opens each file for an estimate. */
  private static final int MOST_FILES_SIZED = 64;

  /** What Spark has pushed down. */
  record Query(StructType columns, List<Filter> fileFilters, long limit) {}

  private record Size(OptionalLong sizeInBytes, OptionalLong numRows) implements Statistics {
    static final Size UNKNOWN = new Size(OptionalLong.empty(), OptionalLong.empty());
  }

  private final ReadRequest request;
  private final TableShape table;
  private final Query query;
  private @Nullable List<ListedFile> chosen;
  private @Nullable Size size;
  private @Nullable List<ListedFile> readable;
  private volatile boolean streaming;

  RawFilesScan(ReadRequest request, TableShape table, Query query) {
    this.request = request;
    this.table = table;
    this.query = query;
  }

  @Override
  public synchronized List<ListedFile> files() {
    if (readable == null) {
      readable = request.survey().readable(table.fromFiles(), chosen());
    }
    return readable;
  }

  /** The files that the query's filters leave, of which some may be bad. */
  private synchronized List<ListedFile> chosen() {
    if (chosen == null) {
      chosen = new FileFilter(request, table).keep(request.listing().files(), query.fileFilters());
    }
    return chosen;
  }

  @Override
  public NamedReference[] filterAttributes() {
    return Stream.of(query.columns().fieldNames())
        .filter(new FileFilter(request, table)::decides)
        .map(name -> Expressions.column("`" + name.replace("`", "``") + "`"))
        .toArray(NamedReference[]::new);
  }

  /** Spark calls this with the keys of a join's other side, and then plans the partitions again. */
  @Override
  public synchronized void filter(Filter[] filters) {
    chosen = new FileFilter(request, table).keep(chosen(), List.of(filters));
    readable =
        readable == null ? null : readable.stream().filter(Set.copyOf(chosen)::contains).toList();
    forgetPartitions();
  }

  @Override
  public List<List<FilePart>> partition(List<ListedFile> files) {
    // Finding the cuts reads whole files, which a limit would not.
    return PartitionPlanner.of(request, files, query.limit() == NO_LIMIT);
  }

  @Override
  public PartitionReaderFactory newReaderFactory() {
    Projection projection = new Projection(request.options(), table.shape(), query.columns());
    return new BatchReader.Factory(
        request.share(projection),
        query.limit(),
        request.unreadFolders(),
        streaming ? 0 : request.survey().input(chosen()).size() - files().size());
  }

  @Override
  public MicroBatchStream toMicroBatchStream(String checkpoint) {
    streaming = true;
    return new RawFilesStream(request, this, checkpoint, table);
  }

  @Override
  public StructType readSchema() {
    return query.columns();
  }

  @Override
  public ColumnarSupportMode columnarSupportMode() {
    return ColumnarSupportMode.SUPPORTED;
  }

  @Override
  public Statistics estimateStatistics() {
    return streaming ? Size.UNKNOWN : size();
  }

  /**
   * Spark broadcasts a table that it takes for small, and a packed file can hold any multiple of
   * its size. With no size, it decides once the rows are read.
   */
  private synchronized Size size() {
    if (size == null) {
      List<ListedFile> all = chosen();
      boolean plain =
          all.size() <= MOST_FILES_SIZED
              && all.stream().noneMatch(PartitionPlanner::isPacked)
              && request.newOpener().arePlainText(all);
      long bytes = all.stream().mapToLong(ListedFile::size).sum();
      size = plain ? new Size(OptionalLong.of(bytes), OptionalLong.empty()) : Size.UNKNOWN;
    }
    return size;
  }

  /** Shows no option, as some hold secrets. */
  @Override
  public String description() {
    return "rawfiles "
        + request.shownPaths()
        + (query.fileFilters().isEmpty() ? "" : ", FileFilters: " + query.fileFilters())
        + (query.limit() == NO_LIMIT ? "" : ", Limit: " + query.limit());
  }

  /** Spark reuses the exchange of an equal batch. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof RawFilesScan scan
            && !streaming
            && !scan.streaming
            && query.equals(scan.query)
            && table.equals(scan.table)
            && request.readsLike(scan.request));
  }

  @Override
  public int hashCode() {
    return Objects.hash(request.shownPaths(), query.fileFilters(), query.limit());
  }
}
