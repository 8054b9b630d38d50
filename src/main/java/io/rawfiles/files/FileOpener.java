package io.rawfiles.files;

import io.rawfiles.model.Source;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Opens listed files. It is thread-safe and caches what is costly, so a read's tasks share one. */
public final class FileOpener {
  private final Configuration hadoop;
  private final CompressionCodecFactory codecs;
  private final Map<String, Store> storesByRoot = new ConcurrentHashMap<>();
  private final Map<String, Optional<CompressionCodec>> codecsByExtension =
      new ConcurrentHashMap<>();

  public FileOpener(Configuration hadoop) {
    this.hadoop = hadoop;
    this.codecs = new CompressionCodecFactory(hadoop);
  }

  /** The store is first asked when the source is first read. */
  public Source open(ListedFile file) {
    Store store =
        storesByRoot.computeIfAbsent(
            root(file.path()), root -> Store.of(new Path(file.path()), hadoop));
    java.nio.file.Path tempFolder = java.nio.file.Path.of(System.getProperty("java.io.tmpdir"));
    return new FileSource(store, file, codec(file), tempFolder);
  }

  private @Nullable CompressionCodec codec(ListedFile file) {
    String name = file.name();
    int dot = name.lastIndexOf('.');
    if (dot < 0 || file.size() == 0) {
      return null;
    }
    return codecsByExtension
        .computeIfAbsent(
            name.substring(dot).toLowerCase(Locale.ROOT),
            extension -> Optional.ofNullable(codecs.getCodec(new Path("/file" + extension))))
        .orElse(null);
  }

  /** The scheme and the authority. */
  private static String root(String path) {
    int afterScheme = path.indexOf(':') + 1;
    boolean hasAuthority = path.startsWith("//", afterScheme);
    return path.substring(0, hasAuthority ? path.indexOf('/', afterScheme + 2) : afterScheme);
  }
}
