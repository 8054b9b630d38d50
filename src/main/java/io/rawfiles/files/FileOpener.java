package io.rawfiles.files;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Source;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.jspecify.annotations.Nullable;

/** Opens listed files. It is thread-safe and caches what is costly, so a read's tasks share one. */
public final class FileOpener {
  private static final int HASHED_AT_ONCE = 64 << 10;

  private final Configuration hadoop;
  private final CompressionCodecFactory codecs;
  private final Map<String, Store> storesByRoot = new ConcurrentHashMap<>();
  private final Map<String, Optional<CompressionCodec>> codecsByExtension =
      new ConcurrentHashMap<>();

  public FileOpener(Configuration hadoop) {
    this.hadoop = hadoop;
    this.codecs = new CompressionCodecFactory(hadoop);
  }

  public Configuration hadoop() {
    return hadoop;
  }

  /** The store is first asked when the source is first read. */
  public Source open(ListedFile file) {
    return new StreamSource(
        file.name(), file.size(), new StoredFile(store(file), file, codec(file)));
  }

  /** The files without those that the store now has with another size or time. */
  public List<ListedFile> unchanged(List<ListedFile> files) {
    List<Boolean> changed = ParallelRequests.map(files, this::hasChanged);
    return IntStream.range(0, files.size())
        .filter(i -> !changed.get(i))
        .mapToObj(files::get)
        .toList();
  }

  /** For a file that several tasks read in parts, which must all be of the version that was cut. */
  public void requireUnchanged(ListedFile file) {
    if (hasChanged(file)) {
      throw StoreErrors.changed(file);
    }
  }

  /** A file that has gone is left for opening it to report. */
  private boolean hasChanged(ListedFile file) {
    Store.Entry now = store(file).find(file.path());
    // An S3 store may give milliseconds in a listing, and only seconds for one file.
    return now != null
        && (now.size() != file.size()
            || (now.modified() != file.modified()
                && now.modified() != file.modified() / 1000 * 1000));
  }

  /**
   * Whether all files are text that is stored as it is, so that their sizes say how much they hold.
   * Archives and binary workbooks have zero bytes in their first records.
   */
  public boolean arePlainText(List<ListedFile> files) {
    return !ParallelRequests.map(files, this::isPlainText).contains(false);
  }

  private boolean isPlainText(ListedFile file) {
    try (Source source = open(file)) {
      return !ArrayUtils.contains(source.head(), (byte) 0) && !source.compressed();
    } catch (IOException | ReadException reportedByTheRead) {
      return false;
    }
  }

  /**
   * The SHA-256 of the stored bytes, in hex; null for a file that has gone or cannot be named,
   * which is left for reading it to report.
   */
  public @Nullable String sha256(ListedFile file) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    byte[] buffer = new byte[(int) Math.min(file.size() + 1, HASHED_AT_ONCE)];
    try (StoredStream in = new StoredStream(store(file), file)) {
      for (int count; (count = in.read(buffer, 0, buffer.length)) >= 0; ) {
        digest.update(buffer, 0, count);
      }
    } catch (ReadException e) {
      if (e.kind() == ReadException.Kind.MISSING || e.kind() == ReadException.Kind.FAULT) {
        return null;
      }
      throw e;
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private Store store(ListedFile file) {
    return storesByRoot.computeIfAbsent(
        root(file.path()), root -> Store.of(new Path(file.path()), hadoop));
  }

  private @Nullable CompressionCodec codec(ListedFile file) {
    String name = file.name();
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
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

  private record StoredFile(Store store, ListedFile file, @Nullable CompressionCodec codec)
      implements StreamSource.Stored {
    @Override
    public InputStream get() {
      return new StoredStream(store, file);
    }

    @Override
    public boolean packed() {
      return false;
    }

    @Override
    public java.nio.file.@Nullable Path inPlace() {
      File local = store.onDisk(file.path());
      if (local == null) {
        return null;
      }
      if (local.length() != file.size()) {
        throw local.exists() ? StoreErrors.changed(file) : StoreErrors.gone(file.path());
      }
      store.countRead(Math.max(0, file.size() - Source.HEAD_BYTES));
      return local.toPath();
    }
  }
}
