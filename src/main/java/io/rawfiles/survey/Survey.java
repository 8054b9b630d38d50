package io.rawfiles.survey;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.FolderOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.schema.TableColumns;
import io.rawfiles.value.TypeSurvey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads files ahead of the scan, each once, for its types and for whether it is bad. No task then
 * meets a bad file, so a file gives all of its rows or none, however it is cut or retried.
 */
public final class Survey {
  private static final Logger LOG = LoggerFactory.getLogger(Survey.class);

  private final FolderRequest request;
  private final FolderOptions options;
  private final Map<ListedFile, String> bad = new HashMap<>();
  private final Set<ListedFile> sound = new HashSet<>();

  /** The columns that the sound files fit. */
  private TableColumns fitted = TableColumns.NONE;

  Survey(FolderRequest request) {
    this.request = request;
    this.options = request.options().files();
  }

  /** The files that are not records of bad files, which may lie in the folder that is read. */
  public List<ListedFile> input(List<ListedFile> files) {
    return options.badFilesPath() == null
        ? files
        : files.stream().filter(file -> !BadFileRecord.isOne(file)).toList();
  }

  /** The files that a batch read takes. It fails if every file is bad. */
  public synchronized List<ListedFile> readable(TableColumns columns, List<ListedFile> files) {
    if (options.badFilesPath() == null) {
      return files;
    }
    Map<ListedFile, String> skipped = check(columns, input(files));
    requireOneSound();
    return input(files).stream().filter(file -> !skipped.containsKey(file)).toList();
  }

  /** For a stream, which must know of every skip: the skipped files, each with its message. */
  public synchronized Map<ListedFile, String> skipped(
      TableColumns columns, List<ListedFile> files) {
    if (options.badFilesPath() == null && !options.ignoreCorrupt()) {
      return Map.of();
    }
    Map<ListedFile, String> skipped = check(columns, files);
    // A stream takes a file once, and may run for ever.
    files.forEach(sound::remove);
    return skipped;
  }

  private Map<ListedFile, String> check(TableColumns columns, List<ListedFile> files) {
    if (!columns.equals(fitted)) {
      sound.clear();
      fitted = columns;
    }
    return read(columns, files, SurveyResult.Depth.ROWS).skipped();
  }

  /**
   * What the reading of some files found.
   *
   * @param skipped the files that give no rows, each with its message
   */
  record Findings(Map<ListedFile, String> skipped, TypeSurvey types) {}

  /** Reads those of the files that are not yet known to be sound or bad. */
  synchronized Findings read(
      TableColumns columns, List<ListedFile> files, SurveyResult.Depth depth) {
    List<ListedFile> unknown =
        files.stream().filter(file -> !sound.contains(file) && !bad.containsKey(file)).toList();
    boolean whole = depth != SurveyResult.Depth.ROWS || options.badFilesPath() != null;
    SurveyResult all = new SurveyResult(columns, depth);
    request
        .engine()
        .map(
            request,
            PartitionPlanner.bySize(request, unknown, whole && options.partitionBySize()),
            (parts, opener, options) -> SurveyResult.of(parts, opener, options, columns, depth))
        .forEach(all::add);
    Map<ListedFile, String> skipped = new LinkedHashMap<>();
    for (ListedFile file : files) {
      SurveyResult.Refusal refusal = all.refusal(file);
      if (refusal != null && refusal.bad()) {
        setAside(file, refusal.message());
      } else if (refusal != null) {
        LOG.warn("Skipped: {}", refusal.message());
      }
      String message = refusal == null ? bad.get(file) : refusal.message();
      if (message != null) {
        skipped.put(file, message);
      }
    }
    if (all.hasTypesOfABadFile()) {
      return read(columns, files, depth);
    }
    unknown.stream().filter(file -> !skipped.containsKey(file)).forEach(sound::add);
    return new Findings(skipped, all.types());
  }

  /** Says that the files read so far fit these columns too, which were made to hold them. */
  synchronized void settle(TableColumns columns) {
    fitted = columns;
  }

  synchronized void setAside(ListedFile file, String message) {
    String folder = options.badFilesPath();
    if (folder != null && request.options().operation() == ReadOptions.Operation.READ) {
      BadFileRecord.write(request.sessionHadoop(), folder, file, message);
      LOG.warn("Set aside: {}", message);
    }
    bad.put(file, message);
  }

  /** A wrong option makes every file bad, and must not pass for an empty table. */
  synchronized void requireOneSound() {
    List<ListedFile> files = request.files().stream().filter(file -> file.size() > 0).toList();
    if (!files.isEmpty() && bad.keySet().containsAll(files)) {
      throw ReadException.fault(
              "every file is bad (%d seen), so none was read".formatted(files.size()),
              "The first: " + String.valueOf(bad.get(files.get(0))).replaceFirst("\\.$", ""))
          .inFile(request.shownPaths());
    }
  }
}
