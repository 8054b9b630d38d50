package io.rawfiles.checkpoint;

import io.rawfiles.checkpoint.Arrivals.Snapshot;
import io.rawfiles.checkpoint.LoadResult.Status;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.files.StoreErrors;
import io.rawfiles.model.Column;
import io.rawfiles.options.StreamOptions.OnFileChange;
import io.rawfiles.text.PathText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Assigns a stream's files to numbered batches, each file exactly once across restarts. A file that
 * is skipped enters no batch, so every start tries it again.
 */
public final class Intake {
  /** What the stream's table makes of the files. */
  public interface Checks {
    /** Sees each listing, and returns those of its files that are input. */
    List<ListedFile> admit(Listing listing);

    /** Those of the files that the options skip, each with the message that says why. */
    Map<ListedFile, String> skipped(List<ListedFile> files);

    /** The hash of each file that can be opened. */
    Map<ListedFile, String> sha256(List<ListedFile> files);
  }

  /**
   * The files to read, and the revisions that a task of the same job must apply.
   *
   * @param replaced the {@code file_path} values whose rows must leave the table as these enter
   */
  public record Plan(List<ListedFile> files, List<Revision> revisions, List<String> replaced) {}

  private final String location;
  private final IntakeOptions options;
  private final StreamColumns columns;
  private final Checks checks;
  private final FileLog log;
  private final Arrivals arrivals;
  private final Map<Long, Plan> plans = new HashMap<>();
  private final Map<ListedFile, String> owed = new LinkedHashMap<>();
  private final Map<ListedFile, String> duplicates = new LinkedHashMap<>();
  private boolean tasksMayHaveWritten;
  private @Nullable Snapshot frozen;

  /**
   * Whether the frozen listing holds only unread files by now, so that no batch must check them
   * again.
   */
  private boolean onlyUnreadFrozen;

  private List<ListedFile> waiting = List.of();

  /** The glob of a reload, until a batch has carried it out. */
  private @Nullable String reload;

  /** The unfinished batch that is to carry it out, unless the sink has that batch already. */
  private @Nullable EntryName reloading;

  /**
   * @param hadoop the settings of the store that the log lies in
   * @param location the folder of the log
   */
  public Intake(
      Configuration hadoop,
      String location,
      IntakeOptions options,
      StreamColumns columns,
      Checks checks) {
    this.location = location;
    this.options = options;
    this.columns = columns;
    this.checks = checks;
    this.reload = options.sink().reload();
    JsonFolder store = new JsonFolder(hadoop, location);
    this.log = new FileLog(store);
    this.arrivals = new Arrivals(store, log, options, checks);
  }

  /** From here on, takes only the files that are there now. */
  public void freeze() {
    frozen = null;
    onlyUnreadFrozen = false;
    frozen = snapshot();
  }

  /** Whether {@link #next} would find no file even to try. It needs no columns. */
  public boolean isIdle(long finished) {
    if (reload != null || log.latest() != finished) {
      return false;
    }
    Snapshot snapshot = snapshot();
    waiting = arrivals.unread(snapshot, Set.of());
    arrivals.record(finished);
    return waiting.stream().noneMatch(snapshot::isReady);
  }

  /**
   * Records the batch that follows a finished one. A first file above {@code maxBytes} goes alone,
   * and the files of a reload come on top of the limits.
   *
   * @return its number, or {@code finished} if no file is ready
   */
  public long next(long finished, int maxFiles, long maxBytes) {
    if (tasksMayHaveWritten) {
      hearFromTasks(finished);
    }
    checkColumns(finished);
    if (log.latest() > finished) {
      // The process died after this log was written, but before Spark's was.
      return finished + 1;
    }
    Snapshot snapshot = snapshot();
    List<ListedFile> reloads = reloads(snapshot, finished);
    Set<ListedFile> excepted = new HashSet<>(owed.keySet());
    excepted.addAll(reloads);
    waiting = onlyUnreadFrozen ? snapshot.files() : arrivals.unread(snapshot, excepted);
    List<ListedFile> tried;
    List<ListedFile> batch;
    do {
      tried = takeWaiting(snapshot, maxFiles, maxBytes);
      batch = sift(together(reloads, tried), snapshot, Set.of());
    } while (batch.isEmpty() && !tried.isEmpty());
    if (frozen != null) {
      frozen = new Snapshot(waiting, snapshot.readyUntil());
      onlyUnreadFrozen = true;
    }
    arrivals.record(finished);
    reload = null;
    if (batch.isEmpty()) {
      return finished;
    }
    boolean replaces =
        options.stream().onFileChange() == OnFileChange.REPLACE
            && batch.stream().anyMatch(file -> arrivals.taken(file) != null);
    LogEntry entry = entry(batch, replaces, reloads);
    long number = log.append(entry);
    plans.put(number, plan(batch, entry, List.of()));
    return number;
  }

  /** The unread files that the last {@link #next} left, for the limits or for their age. */
  public List<ListedFile> waiting() {
    return waiting;
  }

  /** The skipped files that are still there, each with the message that says why. */
  public Map<ListedFile, String> owed() {
    return new LinkedHashMap<>(owed);
  }

  /** Hands over the duplicates that were met since the last call, each with its message. */
  public Map<ListedFile, String> takeDuplicates() {
    Map<ListedFile, String> met = new LinkedHashMap<>(duplicates);
    duplicates.clear();
    return met;
  }

  /** The columns of a batch that is not yet released; none for batch 0. */
  public List<Column> columns(long batch) {
    return batch == 0 ? List.of() : log.columns(batch);
  }

  /** The batches after {@code finished}, up to {@code last}. */
  public Plan plan(long finished, long last) {
    Plan all = new Plan(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (long batch = finished + 1; batch <= last; batch++) {
      Plan plan = plans.computeIfAbsent(batch, this::resume);
      all.files().addAll(plan.files());
      all.revisions().addAll(plan.revisions());
      all.replaced().addAll(plan.replaced());
    }
    return all;
  }

  /** By path, how a task of this batch says that a file has gone. */
  public Map<String, SkipNote> skipNotes(long batch) {
    tasksMayHaveWritten = true;
    return plan(batch - 1, batch).files().stream()
        .collect(
            Collectors.toMap(
                ListedFile::path, file -> new SkipNote(location, batch, arrivals.logged(file))));
  }

  /** How the tasks of a new attempt at this batch say what they have read. */
  public Receipt newReceipt(long batch) {
    return new Receipt(location, batch, log.lastAttempt(batch) + 1);
  }

  /** What that attempt read of each file. */
  public Collection<Receipt.Part> read(Receipt receipt) {
    return log.lastAttempt(receipt.batch()) < receipt.attempt()
        ? List.of()
        : log.receipts(receipt.batch()).values();
  }

  /** Says that the batches up to this one will never be planned again. */
  public void release(long batch) {
    plans.keySet().removeIf(planned -> planned <= batch);
    log.release(batch, options.sink().keepsLedger());
  }

  private void hearFromTasks(long batch) {
    log.refresh();
    tasksMayHaveWritten = false;
    Plan plan = plans.get(batch);
    for (ListedFile file : plan == null ? List.<ListedFile>of() : plan.files()) {
      if (log.batch(batch).skipped().contains(arrivals.logged(file))) {
        owe(file, StoreErrors.gone(file.path()).getMessage());
      }
    }
    if (reloading != null && !reloading.equals(log.batch(reloading.batch()).name())) {
      reload = null;
    }
    reloading = null;
  }

  private List<ListedFile> takeWaiting(Snapshot snapshot, int maxFiles, long maxBytes) {
    List<ListedFile> taken = new ArrayList<>();
    List<ListedFile> left = new ArrayList<>();
    long bytes = 0;
    boolean full = false;
    for (ListedFile file : waiting) {
      if (snapshot.isReady(file) && !taken.isEmpty()) {
        full |= taken.size() >= maxFiles || file.size() > maxBytes - bytes;
      }
      if (full || !snapshot.isReady(file)) {
        left.add(file);
      } else {
        taken.add(file);
        bytes += file.size();
      }
    }
    waiting = left;
    return taken;
  }

  /** The files without those that are skipped, as bad ones or as duplicates. */
  private List<ListedFile> sift(List<ListedFile> files, Snapshot snapshot, Set<String> unfinished) {
    List<ListedFile> kept = new ArrayList<>(files);
    kept.removeIf(owed::containsKey);
    if (kept.isEmpty()) {
      return kept;
    }
    arrivals.hash(kept);
    Map<ListedFile, String> copies = arrivals.duplicates(kept, snapshot, unfinished);
    boolean skips = options.stream().skipDuplicates();
    if (skips) {
      kept.stream()
          .filter(copies::containsKey)
          .forEach(file -> arrivals.passOver(file, Status.DUPLICATE, duplicate(file, copies)));
      kept.removeIf(copies::containsKey);
    }
    checks.skipped(List.copyOf(kept)).forEach(this::owe);
    kept.removeIf(owed::containsKey);
    Map<ListedFile, String> twins = arrivals.duplicatesAmong(kept, unfinished);
    if (skips) {
      // Their original may still drop out of this batch, so they wait for the next one.
      kept.removeIf(twins::containsKey);
      waiting = together(waiting, twins.keySet());
    } else {
      twins.forEach(copies::putIfAbsent);
      kept.stream().filter(copies::containsKey).forEach(file -> duplicate(file, copies));
    }
    return kept;
  }

  private String duplicate(ListedFile file, Map<ListedFile, String> originals) {
    String original = PathText.shown(String.valueOf(originals.get(file)));
    return duplicates.computeIfAbsent(file, any -> "It has the same bytes as " + original + ".");
  }

  private void owe(ListedFile file, String message) {
    owed.put(file, message);
    arrivals.passOver(file, Status.OWED, message);
  }

  private List<ListedFile> reloads(Snapshot snapshot, long finished) {
    return reload == null ? List.of() : arrivals.toReload(snapshot, reload, finished);
  }

  private static List<ListedFile> together(List<ListedFile> some, Collection<ListedFile> more) {
    if (more.isEmpty()) {
      return some;
    }
    Set<ListedFile> all = new TreeSet<>(Comparator.comparing(ListedFile::path));
    all.addAll(some);
    all.addAll(more);
    return List.copyOf(all);
  }

  /**
   * Plans an unfinished batch of an earlier run again, from its files as they are now. A reload
   * holds only for the run that asked for it, so the files that the earlier run was reloading leave
   * the batch, and those that this run reloads join it.
   */
  private Plan resume(long number) {
    FileLog.Batch recorded = log.batch(number);
    if (!recorded.entry().columns().equals(columns.columns())) {
      checkColumns(number - 1);
    }
    Snapshot snapshot = snapshot();
    Map<String, LoggedFile> unlisted = new HashMap<>();
    recorded.entry().files().forEach(file -> unlisted.put(file.path(), file));
    unlisted.keySet().removeAll(recorded.entry().reloaded());
    Set<String> unfinished = Set.copyOf(unlisted.keySet());
    List<ListedFile> present = new ArrayList<>();
    // A repair must also replace the rows of files that a restored log has forgotten.
    boolean takesAll = reload != null && options.sink().reloadsAll();
    for (ListedFile file : snapshot.files()) {
      LoggedFile before = unlisted.remove(arrivals.key(file));
      boolean wanted = before != null || (takesAll && arrivals.taken(file) == null);
      if ((wanted && snapshot.isReady(file)) || (before != null && before.hasStampOf(file))) {
        present.add(file);
      }
    }
    List<ListedFile> reloads = reloads(snapshot, number - 1);
    List<ListedFile> files = sift(together(present, reloads), snapshot, unfinished);
    arrivals.record(number - 1);
    LogEntry entry = entry(files, recorded.entry().replaces(), reloads);
    reloading = reload == null ? null : recorded.name();
    return plan(
        files,
        entry,
        entry.equals(recorded.entry()) && reload == null
            ? List.of()
            : List.of(new Revision(location, recorded.name(), entry, missing(unlisted))));
  }

  private Plan plan(List<ListedFile> files, LogEntry entry, List<Revision> revisions) {
    tasksMayHaveWritten |= !revisions.isEmpty();
    List<String> replaced =
        files.stream()
            .filter(file -> entry.replacesRowsOf(arrivals.key(file)))
            .flatMap(arrivals::urisOfItsRows)
            .toList();
    return new Plan(files, revisions, replaced);
  }

  private LogEntry entry(List<ListedFile> files, boolean replaces, List<ListedFile> reloads) {
    List<LoggedFile> logged = new ArrayList<>();
    for (ListedFile file : files) {
      String remark = duplicates.get(file);
      logged.add(arrivals.logged(file).with(remark == null ? null : LoadResult.uncounted(remark)));
    }
    Set<String> reloaded = new TreeSet<>();
    reloads.forEach(file -> reloaded.add(arrivals.key(file)));
    return new LogEntry(columns.columns(), logged, replaces, reloaded, List.of());
  }

  /** A file that the options now leave out is not missing. */
  private List<String> missing(Map<String, LoggedFile> unlisted) {
    BiPredicate<String, Long> filter = options.listing().filter();
    return unlisted.values().stream()
        .filter(file -> !options.ignoreMissingFiles() && filter.test(file.path(), file.modified()))
        .map(LoggedFile::path)
        .sorted()
        .toList();
  }

  private void checkColumns(long finished) {
    if (finished > 0) {
      columns.checkAgainst(log.columns(finished), options.sink());
    }
  }

  private Snapshot snapshot() {
    if (frozen != null) {
      return frozen;
    }
    Snapshot snapshot = arrivals.list();
    if (!owed.isEmpty()) {
      owed.keySet().retainAll(new HashSet<>(snapshot.files()));
    }
    return snapshot;
  }
}
