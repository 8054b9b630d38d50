package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.StreamColumns;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.spark.schema.KeptSchema;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import java.util.List;
import java.util.Map;

/** Also holds a stream's files against its table. */
final class TableChecks extends FolderChecks {
  private final ReadRequest request;
  private final TableShape table;

  TableChecks(ReadRequest request, TableShape table) {
    super(request);
    this.request = request;
    this.table = table;
  }

  @Override
  StreamColumns columns() {
    return KeptSchema.ofStream(request, table);
  }

  @Override
  public List<ListedFile> admit(Listing listing) {
    KeptSchema.checkFolders(request, table, listing);
    return super.admit(listing);
  }

  @Override
  public Map<ListedFile, String> skipped(List<ListedFile> files) {
    return request.survey().skipped(table.fromFiles(), files);
  }
}
