package io.rawfiles.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.WeakHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Gives reads with different store options different clients. Hadoop keeps one client per bucket
 * whatever the settings, so a read would otherwise use the keys and the endpoint of an earlier one.
 */
public final class StoreClients {
  public static final String NO_DISK_CACHE = "fs.file.impl.disable.cache";

  /** A hash of a read's store options. It is a setting so that it reaches the executors. */
  private static final String OPTIONS_HASH = "rawfiles.store.options";

  /** So many of the latest clients stay open for the next read, as connecting is slow. */
  static final int KEPT = 8;

  /** The least recently requested first. */
  private static final Map<Key, Client> CLIENTS = new LinkedHashMap<>();

  /** A read keeps its configuration for as long as it may use the client. */
  private record Client(FileSystem fileSystem, Set<Configuration> users) {}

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

  /**
   * The client that Hadoop itself would give. An uncached one for the local disk is made directly,
   * because Hadoop first loads every file system that it knows, which is a tenth of a short
   * command.
   */
  public static FileSystem usual(Path path, Configuration hadoop) throws IOException {
    URI uri = path.toUri().getScheme() == null ? FileSystem.getDefaultUri(hadoop) : path.toUri();
    boolean plainDisk =
        "file".equals(uri.getScheme())
            && hadoop.getBoolean(NO_DISK_CACHE, false)
            && hadoop.get("fs.file.impl") == null;
    return plainDisk ? DiskFileSystem.withChecksums(hadoop) : path.getFileSystem(hadoop);
  }

  static FileSystem of(Path path, Configuration hadoop) throws IOException {
    String optionsHash = hadoop.get(OPTIONS_HASH);
    if (optionsHash == null) {
      return usual(path, hadoop);
    }
    URI uri = path.toUri();
    Key key =
        new Key(
            uri.getScheme(),
            uri.getAuthority(),
            UserGroupInformation.getCurrentUser(),
            optionsHash);
    synchronized (CLIENTS) {
      Client client = CLIENTS.remove(key);
      if (client == null) {
        // It gets a copy, or its reference would keep the first read among its users for ever.
        FileSystem connected = FileSystem.newInstance(uri, new Configuration(hadoop));
        client = new Client(connected, Collections.newSetFromMap(new WeakHashMap<>()));
      }
      client.users().add(hadoop);
      CLIENTS.put(key, client);
      closeUnused();
      return client.fileSystem();
    }
  }

  private static void closeUnused() {
    Iterator<Client> clients = CLIENTS.values().iterator();
    for (int older = CLIENTS.size() - KEPT; older > 0; older--) {
      Client client = clients.next();
      if (client.users().isEmpty()) {
        clients.remove();
        IOUtils.closeStream(client.fileSystem());
      }
    }
  }
}
