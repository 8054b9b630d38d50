package io.rawfiles.spark.stream;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.spark.schema.KeptSchema;
import io.rawfiles.spark.schema.TableShape;
import io.rawfiles.spark.session.ReadRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds a stream's files against its table, if it has one. */
record TableChecks(ReadRequest request, @Nullable TableShape table, SinkLink link)
    implements Intake.Checks {
  @Override
  public List<ListedFile> admit(Listing listing) {
    if (table != null) {
      KeptSchema.checkFolders(request, table, listing);
    }
    request.logUnreadFolders(listing);
    link.unreadFolders = listing.unreadFolders();
    return request.survey().input(listing.files());
  }

  @Override
  public Map<ListedFile, String> skipped(List<ListedFile> files) {
    return table == null ? Map.of() : request.survey().skipped(table.fromFiles(), files);
  }
}
