package io.rawfiles.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.checkpoint.JsonFolder;
import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.files.ListedFile;
import io.rawfiles.ingest.folder.Folder;
import io.rawfiles.model.Option;
import io.rawfiles.survey.Specs;
import io.rawfiles.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The folder in which the runs into one table keep their checkpoint, columns and lock. */
public final class StateFolder {
  /** The default place of the state. Deleting the table then deletes its checkpoint too. */
  static final String INSIDE_TABLE = "_rawfiles";

  private static final String PROGRESS = "progress";
  private static final String SOURCE_COLUMN = "_source";

  private final Folder folder;
  private final TableFormat format;
  private final Configuration hadoop;

  StateFolder(Folder folder, TableFormat format, Configuration hadoop) {
    this.hadoop = hadoop;
    this.folder = folder;
    this.format = format;
  }

  /** The state that earlier runs left for a table, of whichever format. */
  public static StateFolder find(Configuration hadoop, String table, @Nullable String state)
      throws IOException {
    Folder folder =
        state == null ? Folder.at(table, hadoop).child(INSIDE_TABLE) : Folder.at(state, hadoop);
    TableFormat format = formatIn(folder);
    if (format == null) {
      throw new IOException(
          "No ingest has kept its state in %s. Name the TABLE and any state (--state) of its runs."
              .formatted(folder));
    }
    return new StateFolder(folder, format, hadoop);
  }

  private static @Nullable TableFormat formatIn(Folder folder) throws IOException {
    List<String> names = folder.names();
    for (TableFormat format : TableFormat.values()) {
      if (names.contains(nameFor(format))) {
        return format;
      }
    }
    return null;
  }

  /** The options with which a run reads, given the user's. */
  public Map<String, String> readOptions(Map<String, String> given) {
    Map<String, String> options = Specs.expand(given, hadoop);
    options.putIfAbsent(Option.PARTITIONING.key(), "size");
    options.putIfAbsent(Option.SCHEMA_LOCATION.key(), folder.file("schema").toString());
    if (format != TableFormat.PARQUET) {
      // Always, so that a later run can replace the rows of this one.
      options.putIfAbsent(Option.SOURCE_COLUMN.key(), SOURCE_COLUMN);
    }
    return options;
  }

  /** A test for the files that earlier runs loaded and that have not changed since. */
  public Predicate<ListedFile> taken() throws IOException {
    return Ledger.taken(hadoop, log(), progress().finished());
  }

  Folder folder() {
    return folder;
  }

  TableFormat format() {
    return format;
  }

  private String checkpointName() {
    return nameFor(format);
  }

  private static String nameFor(TableFormat format) {
    return format == TableFormat.PARQUET ? "checkpoint" : "checkpoint-" + format;
  }

  String log() {
    return folder.child(checkpointName()).child("sources").file("0").toString();
  }

  List<Ledger.FileVersion> ledger(long committed) {
    return Ledger.read(hadoop, log(), committed);
  }

  boolean hasPlanned(long batch) {
    return Ledger.planned(hadoop, log()) >= batch;
  }

  Progress progress() throws IOException {
    Progress kept = checkpoint().readNewest(PROGRESS, Progress.class);
    if (kept != null) {
      return kept;
    }
    long begun = count("offsets");
    return begun == 0 ? Progress.none() : Progress.ofStream(queryId(), begun, count("commits"));
  }

  /** Stores the progress, and returns it. */
  Progress keep(Progress progress) throws IOException {
    if (progress.hasBegun()
        && !progress.equals(checkpoint().readNewest(PROGRESS, Progress.class))) {
      checkpoint().replace(PROGRESS, progress);
    }
    return progress;
  }

  private JsonFolder checkpoint() {
    return new JsonFolder(hadoop, folder.file(checkpointName()).toString());
  }

  private long count(String sparkLog) throws IOException {
    return folder.child(checkpointName()).child(sparkLog).highestNumber("(\\d+)") + 1;
  }

  private String queryId() throws IOException {
    try (InputStream in = folder.store().open(folder.child(checkpointName()).file("metadata"))) {
      return Json.MAPPER.readTree(in).path("id").asText();
    }
  }

  void requireSameFormat() throws IOException {
    TableFormat earlier = formatIn(folder);
    if (earlier != null && earlier != format) {
      throw new IOException(
          "The earlier runs wrote a table of another format. Set the format to %s (--format %<s)."
              .formatted(earlier));
    }
  }

  /**
   * Delta's VACUUM and Iceberg's removal of orphans spare only names that start with _ or a dot.
   */
  void requireSafeFrom(Path table) throws IOException {
    Path child = folder.path();
    while (child != null && !table.equals(child.getParent())) {
      child = child.getParent();
    }
    if (table.equals(folder.path()) || (child != null && !child.getName().matches("[_.].*"))) {
      throw new IOException(
          "The state %s lies inside TABLE, whose clean-up would delete it. Move it out, or to TABLE/%s."
              .formatted(folder, INSIDE_TABLE));
    }
  }

  /** Records which table a separate state belongs to, so that it is refused for any other table. */
  void claimFor(String table) throws IOException {
    if (!progress().hasBegun()) {
      try (OutputStream out = folder.store().create(folder.file("table"), true)) {
        out.write(table.getBytes(UTF_8));
      }
    }
    requireOwner(table);
  }

  void requireOwner(String table) throws IOException {
    Path file = folder.file("table");
    if (folder.store().exists(file)) {
      try (InputStream in = folder.store().open(file)) {
        String owner = new String(in.readAllBytes(), UTF_8);
        if (!owner.equals(table)) {
          throw new IOException(
              "%s is the state of %s. Name another state (--state) or, if the table was renamed, delete %s."
                  .formatted(folder, owner, folder.child("table")));
        }
      }
    }
  }
}
