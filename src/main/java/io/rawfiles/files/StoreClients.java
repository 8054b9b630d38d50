package io.rawfiles.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Gives reads with different store options different clients. Hadoop keeps one client per bucket
 * whatever the settings, so a read would otherwise use the keys and the endpoint of an earlier one.
 */
public final class StoreClients {
  /** A hash of a read's store options. It is a setting so that it reaches the executors. */
  private static final String OPTIONS_HASH = "rawfiles.store.options";

  /** Hadoop closes these when the JVM ends, as it does its shared clients. */
  private static final Map<Key, FileSystem> CLIENTS = new ConcurrentHashMap<>();

  private record Key(
      @Nullable String scheme,
      @Nullable String authority,
      UserGroupInformation user,
      String optionsHash) {}

  private StoreClients() {}

  /** Copies the options that have a dot in their key into the configuration. */
  public static void applyOptions(Map<String, String> options, Configuration hadoop) {
    Map<String, String> storeOptions = new TreeMap<>();
    options.forEach(
        (key, value) -> {
          if (key.contains(".")) {
            hadoop.set(key, value);
          }
          if (key.startsWith("fs.") || key.startsWith("dfs.")) {
            storeOptions.put(key, value);
          }
        });
    if (!storeOptions.isEmpty()) {
      byte[] text = storeOptions.toString().getBytes(UTF_8);
      hadoop.set(OPTIONS_HASH, UUID.nameUUIDFromBytes(text).toString());
    }
  }

  static FileSystem of(Path path, Configuration hadoop) throws IOException {
    String optionsHash = hadoop.get(OPTIONS_HASH);
    if (optionsHash == null) {
      return path.getFileSystem(hadoop);
    }
    URI uri = path.toUri();
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    try {
      return CLIENTS.computeIfAbsent(
          new Key(uri.getScheme(), uri.getAuthority(), user, optionsHash),
          key -> connect(uri, hadoop));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static FileSystem connect(URI uri, Configuration hadoop) {
    try {
      return FileSystem.newInstance(uri, hadoop);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
