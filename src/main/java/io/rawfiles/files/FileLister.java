package io.rawfiles.files;

import io.rawfiles.files.Store.Entry;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.text.PathText;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files of a read, with one request per folder and none per file in it. */
public final class FileLister {
  /**
   * What lies below one path of the read.
   *
   * @param committed which file names count, if the path lies inside a streaming sink's output
   */
  private record Root(Store store, int baseLength, Predicate<String> committed) {}

  private record Found(Root root, Entry entry, FolderLayout layout) {}

  private final Configuration hadoop;
  private final ListingOptions options;
  private final BiPredicate<String, Long> filter;
  private final List<Found> files = new ArrayList<>();
  private final Set<String> readFolders = new HashSet<>();
  private final Set<String> passedFolders = new TreeSet<>();

  private FileLister(Configuration hadoop, ListingOptions options) {
    this.hadoop = hadoop;
    this.options = options;
    this.filter = options.filter();
  }

  /** Each path is a file, a folder or a glob, and must exist or match. */
  public static Listing list(Configuration hadoop, List<String> paths, ListingOptions options) {
    return new FileLister(hadoop, options).walk(paths, true);
  }

  /** As {@link #list}, but a path with nothing there is empty, like an emptied folder on S3. */
  public static Listing listPresent(
      Configuration hadoop, List<String> paths, ListingOptions options) {
    return new FileLister(hadoop, options).walk(paths, false);
  }

  private Listing walk(List<String> paths, boolean required) {
    List<Found> folders = new ArrayList<>();
    for (List<Found> roots : ParallelRequests.map(paths, path -> resolve(path, required))) {
      roots.forEach(root -> take(root, folders));
    }
    while (!folders.isEmpty()) {
      List<Found> level = List.copyOf(folders);
      folders.clear();
      List<List<Entry>> children = ParallelRequests.map(level, FileLister::children);
      for (int i = 0; i < level.size(); i++) {
        for (Entry child : children.get(i)) {
          visit(level.get(i), child, folders);
        }
      }
    }
    return listing();
  }

  /** In place of its children, a streaming sink's output gives its committed files at any depth. */
  private static List<Entry> children(Found folder) {
    Store store = folder.root().store();
    List<Entry> children = store.children(folder.entry().path());
    return children.stream()
            .anyMatch(child -> child.folder() && child.name().equals(SinkLog.FOLDER))
        ? SinkLog.filesOf(store, folder.entry().path(), children)
        : children;
  }

  private List<Found> resolve(String text, boolean required) {
    Path path = parse(text);
    Store store = Store.of(path, hadoop);
    String qualified = store.qualify(path);
    Entry literal = store.find(qualified);
    Entry named = literal == null ? findDecoded(store, text) : literal;
    boolean glob = named == null && Glob.isPattern(qualified);
    List<Entry> roots =
        named != null ? List.of(named) : glob ? Glob.expand(store, qualified) : List.of();
    if (roots.isEmpty() && required) {
      String problem = glob ? "no file matches this pattern" : "the path does not exist";
      throw new ReadException(ReadException.Kind.MISSING, problem, "Check the path", null)
          .inFile(PathText.shown(qualified));
    }
    String fixed = glob ? Glob.beforePattern(qualified) : named == null ? qualified : named.path();
    boolean folder = named != null && named.folder();
    String base =
        folder ? PathText.child(fixed, "") : fixed.substring(0, fixed.lastIndexOf('/') + 1);
    String aboveKeys = FolderLayout.withoutKeyValues(base);
    boolean mayBeInSink = glob || (folder && !aboveKeys.equals(base));
    Root root =
        new Root(
            store, base.length(), mayBeInSink ? SinkLog.namesIn(store, aboveKeys) : name -> true);
    return roots.stream().map(entry -> new Found(root, entry, layoutAbove(entry))).toList();
  }

  /** A {@code file_path} from {@code _metadata} is URL-encoded. */
  private static @Nullable Entry findDecoded(Store store, String text) {
    try {
      URI uri = new URI(text);
      boolean encoded = uri.getPath() != null && !uri.getPath().equals(uri.getRawPath());
      return encoded ? store.find(store.qualify(new Path(uri))) : null;
    } catch (URISyntaxException e) {
      return null;
    }
  }

  /** Reads a path as the user wrote it. */
  public static Path parse(String text) {
    try {
      // Hadoop would take the start of "12:30.csv" for a scheme.
      boolean relative = !text.startsWith("/") && !text.contains(":/");
      return relative && text.contains(":") ? new Path(null, null, text) : new Path(text);
    } catch (IllegalArgumentException e) {
      throw ReadException.wrongOption(
          ReadException.quote(PathText.shown(text)) + " is not a path", "Name a file or a folder");
    }
  }

  private FolderLayout layoutAbove(Entry root) {
    if (options.basePath() == null || options.recursive()) {
      return FolderLayout.NONE;
    }
    Path basePath = parse(options.basePath());
    String base = PathText.child(Store.of(basePath, hadoop).qualify(basePath), "");
    String path = root.folder() ? PathText.child(root.path(), "") : root.path();
    if (!path.startsWith(base)) {
      throw ReadException.wrongOption(
              "it is not inside " + PathText.shown(base),
              "Set basePath to the folder above the key=value folders")
          .inFile(PathText.shown(root.path()));
    }
    return FolderLayout.NONE.enterFoldersOf(path.substring(base.length()));
  }

  private void visit(Found parent, Entry child, List<Found> folders) {
    if (SkippedNames.contains(child)) {
      return;
    }
    FolderLayout layout = parent.layout();
    if (!options.recursive()) {
      String below = child.path().substring(parent.entry().path().length());
      layout = child.folder() ? layout.enter(child.name()) : layout.enterFoldersOf(below);
      // As in Spark, everything beneath a key=value folder belongs to it.
      if (child.folder() && layout.keys().isEmpty()) {
        passedFolders.add(child.path());
        return;
      }
    }
    take(new Found(parent.root(), child, layout), folders);
  }

  private void take(Found found, List<Found> folders) {
    Entry entry = found.entry();
    if (entry.folder()) {
      folders.add(found);
      readFolders.add(entry.path());
    } else if (filter.test(entry.path(), entry.modified())
        && found.root().committed().test(entry.name())) {
      files.add(found);
    }
  }

  private Listing listing() {
    // Where two paths reach one file, keep the one that passed through more key=value folders.
    files.sort(
        Comparator.comparing((Found file) -> file.entry().path())
            .thenComparingInt(file -> -file.layout().keys().size()));
    List<String> keys = files.isEmpty() ? List.of() : files.get(0).layout().keys();
    Map<FolderLayout, Map<String, String>> sharedValues = new HashMap<>();
    List<ListedFile> listed = new ArrayList<>(files.size());
    String previous = "";
    for (Found file : files) {
      Entry entry = file.entry();
      if (!entry.path().equals(previous)) {
        Map<String, String> values =
            sharedValues.computeIfAbsent(
                file.layout(),
                layout -> layout.valuesUnder(keys, entry.path(), files.get(0).entry().path()));
        listed.add(
            new ListedFile(
                entry.path(),
                file.root().baseLength(),
                entry.size(),
                entry.modified(),
                entry.entityTag(),
                values,
                entry.blocks()));
      }
      previous = entry.path();
    }
    passedFolders.removeAll(readFolders);
    return new Listing(listed, keys, passedFolders.stream().map(PathText::shown).toList());
  }
}
