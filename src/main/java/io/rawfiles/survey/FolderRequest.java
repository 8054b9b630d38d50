package io.rawfiles.survey;

import io.rawfiles.files.FileLister;
import io.rawfiles.files.FileOpener;
import io.rawfiles.files.ListedFile;
import io.rawfiles.files.Listing;
import io.rawfiles.files.StoreClients;
import io.rawfiles.model.Column;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.options.columns.Ddl;
import io.rawfiles.text.AnyCase;
import io.rawfiles.text.Json;
import io.rawfiles.text.PathText;
import io.rawfiles.text.TimeText;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the user asked to read, as the driver holds it, and what is known of those files so far. */
public class FolderRequest {
  private static final Logger LOG = LoggerFactory.getLogger(FolderRequest.class);

  private final Engine engine;
  private final Map<String, String> given;
  private final boolean streaming;
  private final List<String> paths;
  private final ReadOptions options;
  private final Configuration hadoop;
  private final Set<String> logged = ConcurrentHashMap.newKeySet();
  private final Map<FileCutter.Cut, List<TextRange>> cuts = new ConcurrentHashMap<>();
  private @Nullable Listing listing;
  private @Nullable Survey survey;
  private volatile int unreadFolders;

  public FolderRequest(Engine engine, Map<String, String> options, boolean streaming) {
    this.engine = engine;
    this.given = merged(Map.of(), options);
    this.streaming = streaming;
    this.hadoop = engine.newHadoop();
    StoreClients.applyOptions(given, hadoop);
    this.options = ReadOptions.parse(Specs.expand(given, hadoop), defaults());
    this.paths = paths(given);
    for (String key : this.options.unknownKeys()) {
      LOG.warn("rawfiles has no option {}, and ignores it", key);
    }
  }

  /** The keys are in any case, and a null value unsets one. */
  protected static Map<String, String> merged(Map<String, String> some, Map<String, String> more) {
    Map<String, String> merged = AnyCase.mapOf(some);
    merged.putAll(more);
    merged.values().removeIf(Objects::isNull);
    return merged;
  }

  public final ZoneId sessionZone() {
    return TimeText.zone(
        engine.setting("spark.sql.session.timeZone", ZoneId.systemDefault().getId()));
  }

  private ReadOptions.SessionDefaults defaults() {
    return new ReadOptions.SessionDefaults(
        sessionZone(),
        isOn("spark.sql.files.ignoreMissingFiles", false),
        isOn("spark.sql.files.ignoreCorruptFiles", false));
  }

  final boolean isOn(String key, boolean whenUnset) {
    return Boolean.parseBoolean(engine.setting(key, Boolean.toString(whenUnset)).strip());
  }

  private static List<String> paths(Map<String, String> options) {
    List<String> paths = new ArrayList<>();
    if (options.containsKey("path")) {
      paths.add(options.get("path"));
    }
    // Spark passes several paths as a JSON array.
    try {
      if (options.containsKey("paths")) {
        paths.addAll(List.of(Json.MAPPER.readValue(options.get("paths"), String[].class)));
      }
    } catch (IOException e) {
      throw ReadException.wrongOption(
          "option paths is not a JSON array", "Pass the paths to load()");
    }
    if (paths.isEmpty()) {
      throw ReadException.wrongOption("no path is given", "Pass a file, folder or glob to load()");
    }
    return List.copyOf(paths);
  }

  /** A request for another table about the same listing. */
  public FolderRequest withOperation(String operation) {
    return withOptions(merged(given, Map.of(Option.OPERATION.key(), operation)));
  }

  /** A request for the same listing under other options. */
  public FolderRequest withOptions(Map<String, String> all) {
    FolderRequest other = new FolderRequest(engine, all, streaming);
    other.listing = listing();
    other.unreadFolders = unreadFolders;
    return other;
  }

  /** The columns of a schema in DDL, as {@link Shape#find} takes them. */
  public @Nullable List<Column> columnsOf(@Nullable String schema) {
    return schema == null ? null : Ddl.parse(schema, "the schema", options.sourceColumn());
  }

  public Map<String, String> given() {
    return given;
  }

  protected boolean isStreaming() {
    return streaming;
  }

  /** Whether its table lives on from run to run. */
  boolean isLasting() {
    return streaming || options.streaming().schemaLocation() != null;
  }

  public List<String> paths() {
    return paths;
  }

  /** The paths for a plan or message. */
  public String shownPaths() {
    return paths.stream().map(PathText::shown).collect(Collectors.joining(", "));
  }

  /** The subfolders that the last listing passed over. */
  public int unreadFolders() {
    return unreadFolders;
  }

  public ReadOptions options() {
    return options;
  }

  public Engine engine() {
    return engine;
  }

  /** Without the read's store options: for state that lies with Spark's own, not with the files. */
  public Configuration sessionHadoop() {
    return engine.newHadoop();
  }

  public Configuration hadoop() {
    return hadoop;
  }

  public FileOpener newOpener() {
    return new FileOpener(hadoop);
  }

  /** The files as first listed, so that all queries on one DataFrame see the same ones. */
  public synchronized Listing listing() {
    if (listing == null) {
      // With kept columns a folder may be emptied, which on S3 removes it.
      listing =
          options.streaming().schemaLocation() == null
              ? FileLister.list(hadoop, paths, options.files().listing())
              : FileLister.listPresent(hadoop, paths, options.files().listing());
      logUnreadFolders(listing);
    }
    return listing;
  }

  /** The listed files that are input. */
  public List<ListedFile> files() {
    return survey().input(listing().files());
  }

  public synchronized Survey survey() {
    if (survey == null) {
      survey = new Survey(this);
    }
    return survey;
  }

  /** The cuts found so far, so that the survey and the scan need not both look for them. */
  Map<FileCutter.Cut, List<TextRange>> cuts() {
    return cuts;
  }

  public void logUnreadFolders(Listing seen) {
    List<String> folders = seen.unreadFolders();
    unreadFolders = folders.size();
    if (!folders.isEmpty()) {
      warnOnce(
          "Not reading %d subfolders, such as %s; recursiveFileLookup=true would"
              .formatted(folders.size(), folders.get(0)));
    }
  }

  /** A stream lists and plans again and again, and so does each query of a DataFrame. */
  public void warnOnce(String message) {
    if (logged.add(message)) {
      LOG.warn(message);
    }
  }

  /** Whether the other would read the same rows from the same files. */
  public boolean readsLike(FolderRequest other) {
    try {
      return given.equals(other.given)
          && options.equals(other.options)
          && listing().equals(other.listing());
    } catch (ReadException reportedByTheRead) {
      return false;
    }
  }
}
