package io.rawfiles.checkpoint;

import io.rawfiles.checkpoint.LoadResult.Status;
import io.rawfiles.files.ListedFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Replays a file log into a line for each version of a file that it met. */
public final class Ledger {
  /** The path is URL-encoded, as the {@code file_path} of the file's rows is. */
  public record FileVersion(
      String path,
      long size,
      long modified,
      @Nullable String sha256,
      LoadResult result,
      long rowsReplaced) {
    /** 0 also if the release that loaded it kept no count. */
    public long rowsInTable() {
      return result.status() == Status.LOADED && result.rows() != null
          ? result.rows() - rowsReplaced
          : 0;
    }

    public boolean mayHaveRowsInTable() {
      return rowsInTable() > 0 || (result.status() == Status.LOADED && result.rows() == null);
    }
  }

  /** A line that a later event may rewrite or, with null, take back. */
  private static final class Slot {
    final LoggedFile file;
    @Nullable LoadResult result;
    long rowsReplaced;

    Slot(LoggedFile file) {
      this.file = file;
      this.result = Objects.requireNonNullElse(file.result(), LoadResult.uncounted(null));
    }

    boolean is(Status status) {
      return result != null && result.status() == status;
    }

    boolean isVersionOf(LoggedFile other) {
      if (file.sha256() != null && other.sha256() != null) {
        return file.sha256().equals(other.sha256());
      }
      return file.size() == other.size() && file.modified() == other.modified();
    }
  }

  private final List<Slot> slots = new ArrayList<>();
  private final Map<String, List<Slot>> byPath = new HashMap<>();

  /** By path and time, as the rows of a version have them. */
  private final Map<String, Slot> lastLoaded = new HashMap<>();

  private Ledger() {}

  /** The lines up to {@code committed}, the last batch that the table has taken. */
  public static List<FileVersion> read(Configuration hadoop, String location, long committed) {
    return read(new FileLog(new JsonFolder(hadoop, location)), committed);
  }

  /** How many batches the log has, of which the table may lack the last. */
  public static long planned(Configuration hadoop, String location) {
    return new FileLog(new JsonFolder(hadoop, location)).latest();
  }

  static List<FileVersion> read(FileLog log, long committed) {
    Ledger ledger = new Ledger();
    for (LogEntry entry : log.history(committed)) {
      entry.files().forEach(file -> ledger.add(file, entry.replacesRowsOf(file.path())));
      entry.losses().forEach(ledger::subtract);
    }
    List<FileVersion> lines = new ArrayList<>();
    for (Slot slot : ledger.slots) {
      if (slot.result != null) {
        LoggedFile file = slot.file;
        lines.add(
            new FileVersion(
                uriOf(file),
                file.size(),
                file.modified(),
                file.sha256(),
                slot.result,
                slot.rowsReplaced));
      }
    }
    return lines;
  }

  /** Tells, without opening them, the files that the next run will leave alone. */
  public static Predicate<ListedFile> taken(Configuration hadoop, String location, long committed) {
    FileLog log = new FileLog(new JsonFolder(hadoop, location));
    Map<String, LoggedFile> byPlace = new HashMap<>();
    log.files().forEach(file -> byPlace.put(file.place(), file));
    if (log.latest() > committed) {
      log.batch(log.latest()).entry().files().forEach(file -> byPlace.remove(file.place()));
    }
    return file -> {
      LoggedFile logged = byPlace.get(LoggedFile.pathOf(file));
      return logged != null && logged.hasStampOf(file);
    };
  }

  private static String uriOf(LoggedFile file) {
    return new Path(file.place()).toUri().toString();
  }

  private void subtract(Receipt.Loss loss) {
    Slot slot = lastLoaded.get(loss.uri() + " " + loss.modified());
    if (slot != null) {
      slot.rowsReplaced += loss.rows();
    }
  }

  private void add(LoggedFile file, boolean replaces) {
    List<Slot> earlier = byPath.computeIfAbsent(file.path(), path -> new ArrayList<>(1));
    boolean loads = file.status() == Status.LOADED;
    for (Slot slot : earlier) {
      boolean same = slot.isVersionOf(file);
      if (!loads
          && same
          && (slot.is(Status.LOADED) || Objects.equals(slot.result, file.result()))) {
        // Nothing has changed: a failed reload left its rows, or it was passed over as before.
        return;
      } else if (same && (slot.is(Status.OWED) || slot.is(Status.DUPLICATE))) {
        slot.result = null;
      } else if (replaces && slot.result != null && slot.is(Status.LOADED)) {
        slot.result = slot.result.replaced();
      }
    }
    Slot slot = new Slot(file);
    earlier.add(slot);
    slots.add(slot);
    if (loads) {
      lastLoaded.put(uriOf(file) + " " + file.modified(), slot);
    }
  }
}
