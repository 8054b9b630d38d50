package io.rawfiles.checkpoint;

import io.rawfiles.checkpoint.LoadResult.Status;
import io.rawfiles.files.FileLister;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Store;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.StreamOptions.OnFileChange;
import io.rawfiles.text.PathText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Compares listed files with the log, to tell which are new, changed, only touched, or duplicates.
 */
final class Arrivals {
  private static final String IGNORED = "It changed after it was read, and onFileChange is ignore.";

  /** A listing, with the latest modification time that {@code minFileAge} then allowed. */
  record Snapshot(List<ListedFile> files, long readyUntil) {
    boolean isReady(ListedFile file) {
      return file.modified() <= readyUntil;
    }
  }

  private final IntakeOptions options;
  private final Intake.Checks checks;
  private final FileLog log;
  private final Hashes hashes;
  private final SourceFolders folders;

  /** Versions that enter no batch, and are not in the log yet. */
  private final List<LoggedFile> seen = new ArrayList<>();

  Arrivals(JsonFolder store, FileLog log, IntakeOptions options, Intake.Checks checks) {
    this.options = options;
    this.checks = checks;
    this.log = log;
    this.hashes = new Hashes(checks::sha256);
    this.folders =
        new SourceFolders(
            store,
            log,
            hashes,
            options.hadoop(),
            options.paths().stream().map(this::qualified).toList());
  }

  Snapshot list() {
    // With no minimum age, a file dated in the future is ready too.
    long minAge = options.stream().minFileAge().toMillis();
    long readyUntil = minAge == 0 ? Long.MAX_VALUE : System.currentTimeMillis() - minAge;
    // A path that has never given a file may be mistyped; later it has only been emptied.
    List<ListedFile> files =
        checks.admit(
            log.latest() == 0
                ? FileLister.list(options.hadoop(), options.paths(), options.listing())
                : FileLister.listPresent(options.hadoop(), options.paths(), options.listing()));
    hashes.forget();
    folders.learnFrom(files);
    return new Snapshot(files, readyUntil);
  }

  /** The path under which the log knows the file, or will. */
  String key(ListedFile file) {
    return folders.key(file);
  }

  @Nullable LoggedFile taken(ListedFile file) {
    return log.taken(key(file));
  }

  /** The {@code file_path} values that the file's earlier rows may have. */
  Stream<String> urisOfItsRows(ListedFile file) {
    return folders.pathsOfItsRows(file).map(path -> new Path(path).toUri().toString());
  }

  void hash(Collection<ListedFile> files) {
    hashes.fill(files);
  }

  /** The file must have been hashed. */
  LoggedFile logged(ListedFile file) {
    return LoggedFile.of(key(file), file, hashes.of(file));
  }

  /** The files that have something to add, or are too young to tell, other than the excepted. */
  List<ListedFile> unread(Snapshot snapshot, Set<ListedFile> excepted) {
    List<ListedFile> unread = new ArrayList<>();
    Map<ListedFile, LoggedFile> restamped = new LinkedHashMap<>();
    Set<String> loadedHashes = new HashSet<>();
    for (ListedFile file : snapshot.files()) {
      LoggedFile taken = taken(file);
      if (taken != null && isOrphan(taken, loadedHashes) && !excepted.contains(file)) {
        unread.add(file);
      } else if ((taken == null || !taken.hasStampOf(file))
          && !excepted.contains(file)
          && !isIgnored(file)) {
        unread.add(file);
        if (taken != null && snapshot.isReady(file)) {
          restamped.put(file, taken);
        }
      }
    }
    Set<ListedFile> done = new HashSet<>(hashes.unchanged(restamped));
    List<ListedFile> ignored = new ArrayList<>();
    restamped.forEach(
        (file, taken) -> {
          if (done.contains(file)) {
            seen.add(logged(file).with(taken.result()));
          } else if (!isWantedAgain(file, taken)) {
            ignored.add(file);
          }
        });
    hash(ignored);
    ignored.forEach(file -> passOver(file, Status.OWED, IGNORED));
    done.addAll(ignored);
    unread.removeIf(done::contains);
    return unread;
  }

  /** Whether it is a skipped copy whose original's rows have since been replaced. */
  private boolean isOrphan(LoggedFile taken, Set<String> loadedHashes) {
    if (taken.status() != Status.DUPLICATE
        || options.stream().onFileChange() != OnFileChange.REPLACE) {
      return false;
    }
    if (loadedHashes.isEmpty()) {
      log.files()
          .filter(file -> file.status() == Status.LOADED)
          .forEach(file -> loadedHashes.add(String.valueOf(file.sha256())));
    }
    return !loadedHashes.contains(taken.sha256());
  }

  private boolean isIgnored(ListedFile file) {
    return options.stream().onFileChange() == OnFileChange.IGNORE && isOwedFor(file, IGNORED);
  }

  private boolean isOwedFor(ListedFile file, String message) {
    LoggedFile owed = log.owed(key(file));
    return owed != null
        && owed.hasStampOf(file)
        && message.equals(Objects.requireNonNull(owed.result()).message());
  }

  private boolean isWantedAgain(ListedFile file, LoggedFile taken) {
    if (gaveNoRows(taken)) {
      return true;
    }
    if (options.stream().onFileChange() == OnFileChange.FAIL) {
      throw changed().inFile(file.shownPath());
    }
    return options.stream().onFileChange() != OnFileChange.IGNORE;
  }

  /** An upload often starts as an empty file. With no rows to come twice, it counts as new. */
  private static boolean gaveNoRows(@Nullable LoggedFile taken) {
    return taken == null || taken.size() == 0 || taken.status() == Status.DUPLICATE;
  }

  private ReadException changed() {
    ReadException changed = ReadException.wrongOption("it changed after it was read", "");
    if (options.sink().canReplace()) {
      changed.offer(
          Fix.set(Option.ON_FILE_CHANGE, "replace").when("To swap its old rows for the new"));
    }
    return changed.offer(
        Fix.set(Option.ON_FILE_CHANGE, "reread").when("To add all its rows again"),
        Fix.set(Option.ON_FILE_CHANGE, "ignore").when("To keep only its old rows"));
  }

  /** The taken files that the glob matches: by name or, if it has a slash, by relative path. */
  List<ListedFile> toReload(Snapshot snapshot, String glob, long finished) {
    GlobPattern pattern;
    try {
      pattern = new GlobPattern(glob);
    } catch (RuntimeException malformed) {
      throw ReadException.wrongOption(
          "reload=" + ReadException.quote(glob) + " is not a glob",
          "Close each [ and {, or put a backslash before it");
    }
    List<ListedFile> matches =
        snapshot.files().stream()
            .filter(file -> pattern.matches(glob.contains("/") ? file.relativePath() : file.name()))
            .toList();
    if (matches.isEmpty()) {
      throw ReadException.wrongOption(
          "no file of the source matches reload=" + ReadException.quote(glob),
          "Give a glob for the names of files that are still there");
    }
    List<ListedFile> reloads = new ArrayList<>();
    for (ListedFile file : matches) {
      LoggedFile taken = taken(file);
      if (taken != null
          && (snapshot.isReady(file) || taken.hasStampOf(file))
          && !(taken.status() == Status.DUPLICATE && options.stream().skipDuplicates())) {
        reloads.add(file);
      }
    }
    requireSameBytes(reloads, finished);
    return reloads;
  }

  /** A reload deletes all of a file's rows, so it must be able to read them all again. */
  private void requireSameBytes(List<ListedFile> reloads, long finished) {
    Map<String, List<Ledger.FileVersion>> inTable =
        Ledger.read(log, finished).stream()
            .filter(Ledger.FileVersion::mayHaveRowsInTable)
            .collect(Collectors.groupingBy(Ledger.FileVersion::path));
    hash(reloads);
    for (ListedFile file : reloads) {
      List<Ledger.FileVersion> versions =
          urisOfItsRows(file)
              .flatMap(uri -> inTable.getOrDefault(uri, List.of()).stream())
              .toList();
      boolean lost =
          versions.stream()
              .anyMatch(
                  old ->
                      old.sha256() == null
                          ? old.size() != file.size()
                          : !old.sha256().equals(hashes.of(file)));
      if (lost
          && (versions.size() > 1 || options.stream().onFileChange() != OnFileChange.REPLACE)) {
        ReadException refusal =
            ReadException.wrongOption(
                "the table has rows of an earlier version of it, which a reload would delete and"
                    + " cannot read again",
                "Reload only other files, or load into a new table");
        if (versions.size() == 1 && options.sink().canReplace()) {
          refusal.offer(
              Fix.set(Option.ON_FILE_CHANGE, "replace").when("If this version corrects that one"));
        }
        throw refusal.inFile(file.shownPath());
      }
    }
  }

  /**
   * Of hashed files, the new ones that have the bytes of a file whose rows are in the table.
   *
   * @param unfinished the paths of a batch that the log has, and the table may lack
   * @return the place of the original of each
   */
  Map<ListedFile, String> duplicates(
      List<ListedFile> files, Snapshot snapshot, Set<String> unfinished) {
    Map<String, List<ListedFile>> byHash = new HashMap<>();
    for (ListedFile file : files) {
      String hash = hashes.of(file);
      if (hash != null && log.mayHave(hash) && file.size() > 0 && isNew(file, unfinished)) {
        byHash.computeIfAbsent(hash, any -> new ArrayList<>()).add(file);
      }
    }
    if (byHash.isEmpty()) {
      return new HashMap<>();
    }
    Map<String, LoggedFile> originals =
        log.files()
            .filter(old -> byHash.containsKey(old.sha256()) && old.status() == Status.LOADED)
            .filter(old -> !unfinished.contains(old.path()))
            .collect(
                Collectors.toMap(LoggedFile::path, old -> old, (a, b) -> a, LinkedHashMap::new));
    // If latest.csv is copied to march.csv and then overwritten, its old rows are about to be
    // replaced. So march.csv is no duplicate, and must be loaded.
    if (!originals.isEmpty() && options.stream().onFileChange() == OnFileChange.REPLACE) {
      snapshot.files().stream()
          .filter(file -> !hashes.holds(taken(file), file))
          .forEach(file -> originals.remove(key(file)));
    }
    Map<ListedFile, String> duplicates = new HashMap<>();
    for (LoggedFile old : originals.values()) {
      Objects.requireNonNullElse(byHash.remove(old.sha256()), List.<ListedFile>of())
          .forEach(file -> duplicates.put(file, old.place()));
    }
    return duplicates;
  }

  /** The new files that have the bytes of an earlier one in the list, each with its path. */
  Map<ListedFile, String> duplicatesAmong(List<ListedFile> files, Set<String> unfinished) {
    Map<String, ListedFile> first = new HashMap<>();
    Map<ListedFile, String> duplicates = new HashMap<>();
    for (ListedFile file : files) {
      String hash = hashes.of(file);
      ListedFile original = hash == null || file.size() == 0 ? null : first.putIfAbsent(hash, file);
      if (original != null && isNew(file, unfinished)) {
        duplicates.put(file, LoggedFile.pathOf(original));
      }
    }
    return duplicates;
  }

  private boolean isNew(ListedFile file, Set<String> unfinished) {
    return gaveNoRows(taken(file)) || unfinished.contains(key(file));
  }

  /** Notes a hashed file that enters no batch, unless an earlier run logged the same result. */
  void passOver(ListedFile file, Status status, String message) {
    if (!isOwedFor(file, message)) {
      seen.add(logged(file).with(LoadResult.passedOver(status, message)));
    }
  }

  /** Writes those notes, and the new stamps of unchanged files. */
  void record(long afterBatch) {
    log.see(afterBatch, List.copyOf(seen));
    seen.clear();
  }

  private String qualified(String text) {
    Path path = FileLister.parse(text);
    return PathText.withoutPasswords(
        Store.fileSystem(path, options.hadoop()).makeQualified(path).toString());
  }
}
