package io.rawfiles.checkpoint;

import io.rawfiles.checkpoint.EntryName.Kind;
import io.rawfiles.checkpoint.LoadResult.Status;
import io.rawfiles.model.Column;
import io.rawfiles.model.ReadException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which version of which file each batch took, and what was seen between. Batches count from 1. */
final class FileLog {
  static final int BATCHES_PER_COMPACTION = 10;

  /** A batch by its latest revision, and without the files that its tasks skipped. */
  record Batch(EntryName name, LogEntry entry, Set<LoggedFile> skipped) {}

  /** The ledger's part of one compaction, which began after the batch {@code after}. */
  private record LedgerPage(long after, List<LogEntry> entries) {}

  /** By path, the last version that was taken, and one owed since; and every hash met. */
  private record Index(
      Map<String, LoggedFile> taken, Map<String, LoggedFile> owed, Set<String> hashes) {
    Index() {
      this(new LinkedHashMap<>(), new LinkedHashMap<>(), new HashSet<>());
    }

    void add(LogEntry entry) {
      for (LoggedFile file : entry.files()) {
        owed.remove(file.path());
        if (file.sha256() != null) {
          hashes.add(file.sha256());
        }
        (file.status() == Status.OWED ? owed : taken).put(file.path(), file.brief());
      }
    }

    List<LoggedFile> files() {
      return Stream.concat(taken.values().stream(), owed.values().stream()).toList();
    }
  }

  private final JsonFolder folder;
  private final NavigableMap<Long, Batch> recent = new TreeMap<>();
  private final Map<Long, LogEntry> seenAfter = new HashMap<>();
  private final Index compacted = new Index();
  private Index sinceCompaction = new Index();
  private List<Column> compactedColumns = List.of();
  private long lastCompacted;

  FileLog(JsonFolder folder) {
    this.folder = folder;
    for (EntryName name : namesNewestFirst()) {
      if (name.kind() == Kind.COMPACT && name.batch() > lastCompacted) {
        LogEntry entry = folder.read(name.text(), LogEntry.class);
        if (entry != null) {
          compacted.add(entry);
          compactedColumns = entry.columns();
          lastCompacted = name.batch();
        }
      }
    }
    refresh();
  }

  /** Reads the entries since the last compaction anew, with what their tasks have added. */
  void refresh() {
    recent.clear();
    seenAfter.clear();
    Map<Long, Set<LoggedFile>> skipped = new HashMap<>();
    for (EntryName name : namesNewestFirst()) {
      long number = name.batch();
      boolean wanted =
          switch (name.kind()) {
            case BATCH -> number > lastCompacted && !recent.containsKey(number);
            case SEEN -> number >= lastCompacted && !seenAfter.containsKey(number);
            case SKIPPED -> number > lastCompacted;
            case COMPACT, RECEIPT, LEDGER -> false;
          };
      LogEntry entry = wanted ? folder.read(name.text(), LogEntry.class) : null;
      if (entry != null && name.kind() == Kind.BATCH) {
        recent.put(number, new Batch(name, entry, Set.of()));
      } else if (entry != null && name.kind() == Kind.SEEN) {
        seenAfter.put(number, entry);
      } else if (entry != null) {
        skipped.computeIfAbsent(number, batch -> new HashSet<>()).addAll(entry.files());
      }
    }
    for (long number = lastCompacted + 1; number <= latest(); number++) {
      Batch batch = batch(number);
      Set<LoggedFile> gone = skipped.getOrDefault(number, Set.of());
      List<LoggedFile> read =
          batch.entry().files().stream().filter(file -> !gone.contains(file.with(null))).toList();
      recent.put(number, new Batch(batch.name(), batch.entry().with(read), gone));
    }
    reindex();
  }

  private void reindex() {
    sinceCompaction = new Index();
    addTo(sinceCompaction, latest());
    sinceCompaction.add(seen(latest()));
  }

  private void addTo(Index index, long lastBatch) {
    for (long number = lastCompacted + 1; number <= lastBatch; number++) {
      index.add(seen(number - 1));
      index.add(batch(number).entry());
    }
  }

  /** 0 before the first batch. */
  long latest() {
    return recent.isEmpty() ? lastCompacted : recent.lastKey();
  }

  Batch batch(long number) {
    Batch batch = recent.get(number);
    if (batch == null) {
      throw damaged("record of batch " + number);
    }
    return batch;
  }

  private ReadException damaged(String part) {
    return new ReadException(
            ReadException.Kind.STORAGE,
            "the checkpoint's " + part + " is missing or damaged",
            "Restore the checkpoint from a copy, or start a new one with a new table",
            null)
        .inFile(folder.shownPath());
  }

  private LogEntry seen(long afterBatch) {
    return seenAfter.getOrDefault(afterBatch, LogEntry.of(List.of(), List.of()));
  }

  List<Column> columns(long batch) {
    return batch == lastCompacted ? compactedColumns : batch(batch).entry().columns();
  }

  /** The version of a file that was last loaded or left out as a duplicate; null if none was. */
  @Nullable LoggedFile taken(String path) {
    return sinceCompaction.taken().getOrDefault(path, compacted.taken().get(path));
  }

  /** The version of a file that was owed after that; null if none was. */
  @Nullable LoggedFile owed(String path) {
    return sinceCompaction.taken().containsKey(path)
        ? sinceCompaction.owed().get(path)
        : sinceCompaction.owed().getOrDefault(path, compacted.owed().get(path));
  }

  /** False proves that no file of the log has this hash, without a walk through them all. */
  boolean mayHave(String sha256) {
    return sinceCompaction.hashes().contains(sha256) || compacted.hashes().contains(sha256);
  }

  /** The version last taken of every file. */
  Stream<LoggedFile> files() {
    Map<String, LoggedFile> later = sinceCompaction.taken();
    return Stream.concat(
        compacted.taken().values().stream().filter(file -> !later.containsKey(file.path())),
        later.values().stream());
  }

  long append(LogEntry entry) {
    EntryName name = EntryName.of(Kind.BATCH, latest() + 1);
    create(name, entry);
    recent.put(name.batch(), new Batch(name, entry, Set.of()));
    sinceCompaction.add(entry);
    return name.batch();
  }

  /** Records versions that enter no batch: owed ones, duplicates, and new stamps of loaded ones. */
  void see(long afterBatch, List<LoggedFile> files) {
    if (files.isEmpty()) {
      return;
    }
    Set<String> restamped =
        files.stream()
            .filter(file -> file.result() == null)
            .map(LoggedFile::path)
            .collect(Collectors.toSet());
    Stream<LoggedFile> earlier =
        seen(afterBatch).files().stream()
            .filter(file -> file.result() != null || !restamped.contains(file.path()));
    LogEntry entry = LogEntry.of(List.of(), Stream.concat(earlier, files.stream()).toList());
    List<EntryName> outdated = names(Kind.SEEN, afterBatch);
    int revision = outdated.isEmpty() ? 0 : outdated.get(0).revision() + 1;
    folder.create(EntryName.unique(Kind.SEEN, afterBatch, revision).text(), entry);
    outdated.forEach(name -> folder.delete(name.text()));
    seenAfter.put(afterBatch, entry);
    reindex();
  }

  /** 0 if no task of the batch has left a receipt. */
  int lastAttempt(long batch) {
    return names(Kind.RECEIPT, batch).stream().findFirst().map(EntryName::revision).orElse(0);
  }

  /** By place, what the last attempt read of each file. A task that ran twice counts once. */
  Map<String, Receipt.Part> receipts(long batch) {
    Set<String> counted = new HashSet<>();
    Map<String, Receipt.Part> byPlace = new TreeMap<>();
    for (Receipt.Part part :
        lastReceipts(batch).flatMap(receipt -> receipt.parts().stream()).toList()) {
      if (counted.add(part.offset() + " " + part.path())) {
        byPlace.merge(part.path(), part, Receipt.Part::plus);
      }
    }
    return byPlace;
  }

  private Stream<Receipt.Stored> lastReceipts(long batch) {
    List<EntryName> names = names(Kind.RECEIPT, batch);
    return names.stream()
        .filter(name -> name.revision() == names.get(0).revision())
        .map(name -> folder.read(name.text(), Receipt.Stored.class))
        .filter(Objects::nonNull);
  }

  /** Every entry of the ledger in order, up to the files seen after this batch. */
  List<LogEntry> history(long lastBatch) {
    LedgerPage page = page(lastBatch);
    List<LogEntry> entries = new ArrayList<>(page.entries());
    while (page.after() > 0) {
      long older = page.after();
      page = folder.read(EntryName.of(Kind.LEDGER, older).text(), LedgerPage.class);
      if (page == null) {
        throw damaged("ledger up to batch " + older);
      }
      entries.addAll(0, page.entries());
    }
    entries.add(passedOver(lastBatch));
    return entries;
  }

  /** Releases before 0.3.0 compacted without a ledger, and left only each file's last version. */
  private LedgerPage page(long lastBatch) {
    List<LogEntry> entries = new ArrayList<>();
    boolean isFirst = names(Kind.LEDGER, lastCompacted).isEmpty();
    if (isFirst) {
      entries.add(LogEntry.of(List.of(), compacted.files()));
    }
    for (long number = lastCompacted + 1; number <= lastBatch; number++) {
      entries.add(passedOver(number - 1));
      Map<String, Receipt.Part> receipts = receipts(number);
      LogEntry entry = batch(number).entry();
      List<LoggedFile> counted = new ArrayList<>();
      for (LoggedFile file : entry.files()) {
        Receipt.Part read = receipts.get(file.place());
        counted.add(read == null ? file : read.countInto(file));
      }
      entries.add(
          entry
              .with(counted)
              .withLosses(
                  lastReceipts(number).flatMap(receipt -> receipt.losses().stream()).toList()));
    }
    return new LedgerPage(isFirst ? 0 : lastCompacted, entries);
  }

  private LogEntry passedOver(long afterBatch) {
    LogEntry seen = seen(afterBatch);
    return seen.with(seen.files().stream().filter(file -> file.result() != null).toList());
  }

  /** Allows the batches up to this one to be compacted, since they will never be planned again. */
  void release(long batch, boolean keepsLedger) {
    if (batch - lastCompacted < BATCHES_PER_COMPACTION) {
      return;
    }
    if (keepsLedger) {
      // If the file already exists, an interrupted compaction left it.
      names(Kind.LEDGER, batch).forEach(name -> folder.delete(name.text()));
      folder.create(EntryName.of(Kind.LEDGER, batch).text(), page(batch));
    }
    addTo(compacted, batch);
    compactedColumns = batch(batch).entry().columns();
    create(EntryName.of(Kind.COMPACT, batch), LogEntry.of(compactedColumns, compacted.files()));
    recent.headMap(batch, true).clear();
    seenAfter.keySet().removeIf(number -> number < batch);
    lastCompacted = batch;
    reindex();
    for (EntryName name : namesNewestFirst()) {
      boolean outlastsItsBatch = name.kind() == Kind.COMPACT || name.kind() == Kind.SEEN;
      if (name.kind() != Kind.LEDGER && name.batch() <= (outlastsItsBatch ? batch - 1 : batch)) {
        folder.delete(name.text());
      }
    }
  }

  private void create(EntryName name, LogEntry entry) {
    if (folder.names().contains(name.text()) && folder.read(name.text(), LogEntry.class) == null) {
      folder.delete(name.text());
    }
    folder.create(name.text(), entry);
  }

  private List<EntryName> names(Kind kind, long batch) {
    return namesNewestFirst().stream()
        .filter(name -> name.kind() == kind && name.batch() == batch)
        .toList();
  }

  private List<EntryName> namesNewestFirst() {
    return folder.names().stream()
        .map(EntryName::parse)
        .filter(Objects::nonNull)
        .sorted(
            Comparator.comparingLong(EntryName::batch)
                .thenComparingInt(EntryName::revision)
                .reversed())
        .toList();
  }
}
