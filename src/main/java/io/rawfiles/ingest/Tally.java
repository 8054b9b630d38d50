package io.rawfiles.ingest;

import io.rawfiles.checkpoint.Intake;
import io.rawfiles.checkpoint.Receipt;
import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadListener.Count;
import io.rawfiles.survey.FolderRequest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a run has added and left so far. */
public final class Tally {
  /** A batch that the table took, and how many files were still waiting then. */
  public record Batch(long id, long files, long rows, long waiting) {}

  private final Consumer<Batch> onBatch;
  private final List<Batch> batches = new ArrayList<>();
  private final Map<Count, Long> notRead = new EnumMap<>(Count.class);
  private final Map<ListedFile, String> duplicates = new LinkedHashMap<>();
  private final Set<String> newColumns = new LinkedHashSet<>();
  private final Set<String> columnsLeftOut = new LinkedHashSet<>();
  private Map<ListedFile, String> owed = Map.of();
  private boolean skipsDuplicates;
  private int waiting;

  public Tally(Consumer<Batch> onBatch) {
    this.onBatch = onBatch;
  }

  void add(long id, Collection<Receipt.Part> files) {
    for (Receipt.Part file : files) {
      file.notRead().forEach((count, total) -> notRead.merge(count, total, Long::sum));
      columnsLeftOut.addAll(file.columnsLeftOut());
    }
    long rows = files.stream().mapToLong(Receipt.Part::rows).sum();
    Batch batch = new Batch(id, files.size(), rows, waiting);
    batches.add(batch);
    onBatch.accept(batch);
  }

  void looked(Intake intake, FolderRequest request) {
    duplicates.putAll(intake.takeDuplicates());
    skipsDuplicates = request.options().streaming().skipDuplicates();
    waiting = intake.waiting().size();
    owed = intake.owed();
    notRead.put(Count.SUBFOLDERS_NOT_READ, (long) request.unreadFolders());
    notRead.values().remove(0L);
  }

  void addColumns(List<String> names) {
    newColumns.addAll(names);
  }

  public int batches() {
    return batches.size();
  }

  public long files() {
    return batches.stream().mapToLong(Batch::files).sum();
  }

  public long rows() {
    return batches.stream().mapToLong(Batch::rows).sum();
  }

  public int waiting() {
    return waiting;
  }

  public Map<ListedFile, String> owed() {
    return owed;
  }

  public Map<ListedFile, String> duplicates() {
    return duplicates;
  }

  public boolean skipsDuplicates() {
    return skipsDuplicates;
  }

  public List<String> newColumns() {
    return List.copyOf(newColumns);
  }

  public List<String> columnsLeftOut() {
    return List.copyOf(columnsLeftOut);
  }

  public Map<Count, Long> notRead() {
    return notRead;
  }

  public String status() {
    return owed.isEmpty() ? "ok" : "owed";
  }

  /**
   * The object that {@code --json} prints.
   *
   * @param error null if the run reached its end
   */
  public Map<String, @Nullable Object> fields(@Nullable String error) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("status", error == null ? status() : "failed");
    fields.put("error", error);
    fields.put("batches", batches());
    fields.put("files", files());
    fields.put("rows", rows());
    fields.put("files_waiting", waiting);
    fields.put("owed", plain(owed));
    fields.put("not_read", notReadByName());
    fields.put("duplicates", plain(duplicates));
    fields.put("new_columns", newColumns());
    fields.put("columns_left_out", columnsLeftOut());
    return fields;
  }

  public Map<String, Long> notReadByName() {
    Map<String, Long> counts = new LinkedHashMap<>();
    notRead.forEach((count, total) -> counts.put(count.name().toLowerCase(Locale.ROOT), total));
    return counts;
  }

  /** For each file, the keys "file_path" and "message". */
  public static List<Map<String, String>> plain(Map<ListedFile, String> messages) {
    List<Map<String, String>> files = new ArrayList<>();
    messages.forEach(
        (file, message) ->
            files.add(new TreeMap<>(Map.of("file_path", file.uri(), "message", message))));
    return files;
  }
}
