package io.rawfiles.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.checkpoint.Ledger;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.Option;
import io.rawfiles.text.AnyCase;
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
  /** By default, so that deleting the table cannot leave a checkpoint that says "done". */
  static final String INSIDE_TABLE = "_rawfiles";

  private static final String SOURCE_COLUMN = "_source";

  private final Folder folder;
  private final TableFormat format;

  StateFolder(Folder folder, TableFormat format) {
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
          "No ingest has kept its state in %s. Name the TABLE and any --state of its runs."
              .formatted(folder));
    }
    return new StateFolder(folder, format);
  }

  private static @Nullable TableFormat formatIn(Folder folder) throws IOException {
    List<String> names = folder.names();
    for (TableFormat format : TableFormat.values()) {
      if (names.contains(new StateFolder(folder, format).queryName())) {
        return format;
      }
    }
    return null;
  }

  /** The options with which a run reads, given the user's. */
  public Map<String, String> readOptions(Map<String, String> given) {
    Map<String, String> options = AnyCase.mapOf(given);
    options.putIfAbsent(Option.PARTITIONING.key(), "size");
    options.putIfAbsent(Option.SCHEMA_LOCATION.key(), folder.file("schema").toString());
    if (format != TableFormat.PARQUET) {
      // Always, so that a later run can replace the rows of this one.
      options.putIfAbsent(Option.SOURCE_COLUMN.key(), SOURCE_COLUMN);
    }
    return options;
  }

  /** Tells the files that earlier runs took and that have not been touched since. */
  public Predicate<ListedFile> taken(Configuration hadoop) throws IOException {
    return Ledger.taken(hadoop, log(), finished());
  }

  Folder folder() {
    return folder;
  }

  TableFormat format() {
    return format;
  }

  /** Spark names the checkpoint's folder after the query. */
  String queryName() {
    return format == TableFormat.PARQUET ? "checkpoint" : "checkpoint-" + format;
  }

  String log() {
    return folder.child(queryName()).child("sources").file("0").toString();
  }

  /** How many batches Spark has begun. */
  long begun() throws IOException {
    return count("offsets");
  }

  /** How many it knows to be in the table. One more may be, if a run was killed. */
  long finished() throws IOException {
    return count("commits");
  }

  /** How many the table has. */
  long committed(TargetTable table) throws IOException {
    long finished = finished();
    boolean unknown = begun() > finished && table.exists();
    return unknown && table.has(queryId(), finished) ? finished + 1 : finished;
  }

  private long count(String log) throws IOException {
    return folder.child(queryName()).child(log).names().stream()
        .filter(name -> name.matches("\\d+"))
        .mapToLong(name -> Long.parseLong(name) + 1)
        .max()
        .orElse(0);
  }

  private String queryId() throws IOException {
    try (InputStream in = folder.store().open(folder.child(queryName()).file("metadata"))) {
      return Json.MAPPER.readTree(in).path("id").asText();
    }
  }

  void requireSameFormat() throws IOException {
    TableFormat earlier = formatIn(folder);
    if (earlier != null && earlier != format) {
      throw new IOException(
          "The earlier runs wrote a table of another format. Add --format " + earlier + ".");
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

  /** Ties a state outside its table to that table, which alone has the rows that it calls read. */
  void claimFor(String table) throws IOException {
    if (begun() == 0) {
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
              "%s is the state of %s. Name another --state or, if the table was renamed, delete %s."
                  .formatted(folder, owner, folder.child("table")));
        }
      }
    }
  }
}
