package io.rawfiles.survey;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.IntakeOptions;
import io.rawfiles.checkpoint.IntakeOptions.Sink;
import io.rawfiles.checkpoint.StreamColumns;
import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.files.ParallelRequests;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.FolderOptions;
import io.rawfiles.options.StreamOptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Lists and hashes the files of a stream that has no table of rows, or none yet. */
public class FolderChecks implements Intake.Checks {
  /** The driver hashes so much in the time that a job takes to start. */
  private static final long HASHED_ON_DRIVER_BYTES = 32 << 20;

  private final FolderRequest request;

  public FolderChecks(FolderRequest request) {
    this.request = request;
  }

  /** The intake of the log in this folder, which is opened with these settings. */
  public Intake intake(Configuration hadoop, String log, Sink sink) {
    FolderOptions files = request.options().files();
    StreamOptions stream = request.options().streaming();
    if (stream.onFileChange() == StreamOptions.OnFileChange.REPLACE && !sink.canReplace()) {
      throw ReadException.wrongOption(
          "onFileChange=replace needs a sink that can delete rows",
          "Run ingest with the format delta or iceberg, or choose another onFileChange");
    }
    if (stream.replaceBy() != null && !sink.canReplace()) {
      throw ReadException.wrongOption(
          "replaceBy needs a table that can delete rows",
          "Run ingest with the format delta or iceberg");
    }
    if (stream.replaceBy() != null && sink.reload() != null && !sink.reloadsAll()) {
      throw ReadException.wrongOption(
          "under replaceBy, the rows of a reloaded file would replace those of later files",
          "Reload all files, with '*'");
    }
    IntakeOptions options =
        new IntakeOptions(
            request.hadoop(),
            request.paths(),
            files.listing(),
            files.ignoreMissing(),
            stream,
            sink);
    return new Intake(hadoop, log, options, columns(), this);
  }

  StreamColumns columns() {
    return new StreamColumns(List.of(), StreamColumns.Origin.USER, List.of());
  }

  @Override
  public List<ListedFile> admit(Listing listing) {
    request.logUnreadFolders(listing);
    return request.survey().input(listing.files());
  }

  @Override
  public Map<ListedFile, String> skipped(List<ListedFile> files) {
    return Map.of();
  }

  @Override
  public Map<ListedFile, String> sha256(List<ListedFile> files) {
    List<String> found;
    boolean startsJobs = !(request.engine() instanceof LocalEngine);
    if (startsJobs && files.stream().mapToLong(ListedFile::size).sum() <= HASHED_ON_DRIVER_BYTES) {
      FileOpener opener = request.newOpener();
      found = ParallelRequests.map(files, file -> hash(opener, file));
    } else {
      found = request.engine().map(request, files, (file, opener, options) -> hash(opener, file));
    }
    Map<ListedFile, String> hashes = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      hashes.put(files.get(i), found.get(i));
    }
    hashes.values().removeIf(String::isEmpty);
    return hashes;
  }

  private static String hash(FileOpener opener, ListedFile file) {
    String hash = opener.sha256(file);
    return hash == null ? "" : hash;
  }
}
