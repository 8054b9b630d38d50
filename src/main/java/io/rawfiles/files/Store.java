package io.rawfiles.files;

import io.rawfiles.files.ListedFile.Block;
import io.rawfiles.text.PathText;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.EtagSource;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.util.functional.FutureIO;
import org.apache.hadoop.util.functional.RemoteIterators;
import org.jspecify.annotations.Nullable;

/** The requests that listing and reading make of one Hadoop file system. */
public final class Store {
  /** The stores whose listing says which hosts hold a file. */
  private static final Set<String> LOCATED = Set.of("hdfs", "viewfs");

  /** A file or folder, by its qualified path. */
  record Entry(
      String path,
      boolean folder,
      long size,
      long modified,
      @Nullable String entityTag,
      List<Block> blocks) {
    String name() {
      return PathText.name(path);
    }
  }

  private final FileSystem fileSystem;
  private final boolean located;

  private Store(FileSystem fileSystem, Configuration hadoop) {
    this.fileSystem = fileSystem;
    this.located =
        LOCATED.contains(fileSystem.getUri().getScheme())
            && !hadoop.getBoolean("spark.sql.sources.ignoreDataLocality", false);
  }

  static Store of(Path path, Configuration hadoop) {
    return new Store(fileSystem(path, hadoop), hadoop);
  }

  /**
   * The path's file system without the local checksum wrapper, which looks for a .crc file on each
   * open and fails on a name with a colon. Keep the configuration for as long as you use it; see
   * {@link StoreClients}.
   */
  public static FileSystem fileSystem(Path path, Configuration hadoop) {
    try {
      FileSystem fileSystem = StoreClients.of(path, hadoop);
      FileSystem raw =
          fileSystem instanceof LocalFileSystem local ? local.getRawFileSystem() : fileSystem;
      return raw.getClass() == RawLocalFileSystem.class ? new DiskFileSystem(raw) : raw;
    } catch (IOException | RuntimeException e) {
      throw StoreErrors.failed(path.toString(), e);
    }
  }

  String qualify(Path path) {
    return fileSystem.makeQualified(path).toString();
  }

  /** Where the path is on this machine's disk, or null for any other store. */
  @Nullable File onDisk(String path) {
    return fileSystem instanceof DiskFileSystem ? new File(path.substring("file:".length())) : null;
  }

  /** Null if nothing is there. */
  @Nullable Entry find(String path) {
    try {
      FileStatus status = fileSystem.getFileStatus(new Path(path));
      return entry(
          path,
          located && status.isFile()
              ? new LocatedFileStatus(
                  status, fileSystem.getFileBlockLocations(status, 0, status.getLen()))
              : status);
    } catch (FileNotFoundException e) {
      checkSpelling(path);
      return null;
    } catch (IOException | RuntimeException e) {
      throw StoreErrors.failed(path, e);
    }
  }

  /** Empty if the folder has gone. */
  List<Entry> children(String folder) {
    try {
      List<? extends FileStatus> statuses =
          located
              ? RemoteIterators.toList(fileSystem.listLocatedStatus(new Path(folder)))
              : List.of(
                  fileSystem instanceof DiskFileSystem disk
                      ? disk.list(new Path(folder))
                      : fileSystem.listStatus(new Path(folder)));
      List<Entry> entries = new ArrayList<>(statuses.size());
      for (FileStatus status : statuses) {
        entries.add(entry(PathText.child(folder, status.getPath().getName()), status));
      }
      return entries;
    } catch (FileNotFoundException e) {
      checkSpelling(folder);
      return List.of();
    } catch (IOException | RuntimeException e) {
      checkSpelling(folder);
      throw StoreErrors.failed(folder, e);
    }
  }

  private Entry entry(String path, FileStatus status) throws IOException {
    List<Block> blocks = new ArrayList<>();
    if (located && status.isFile() && status instanceof LocatedFileStatus file) {
      for (BlockLocation block : file.getBlockLocations()) {
        blocks.add(new Block(block.getOffset(), Stream.of(block.getHosts()).sorted().toList()));
      }
    }
    return new Entry(
        path,
        status.isDirectory(),
        status.getLen(),
        status.getModificationTime(),
        status instanceof EtagSource tagged ? tagged.getEtag() : null,
        List.copyOf(blocks));
  }

  /** The JVM cannot name a local file whose name is not text in the locale's character set. */
  private void checkSpelling(String path) {
    File local = onDisk(path);
    if (local != null) {
      try {
        if (local.toPath().toString().indexOf('\uFFFD') < 0) {
          return;
        }
      } catch (InvalidPathException e) {
        throw StoreErrors.outsideLocale(path);
      }
      throw StoreErrors.undecodableName(path);
    }
  }

  InputStream open(String path) throws IOException {
    File local = onDisk(path);
    if (local == null) {
      // The listed length would spare S3A a request, but it would then cut a grown file short.
      return FutureIO.awaitFuture(
          fileSystem
              .openFile(new Path(path))
              .opt("fs.option.openfile.read.policy", "sequential")
              .build());
    }
    try {
      // Hadoop's own open takes the file's status first, and adds a buffer that readers bring.
      return new FileInputStream(local);
    } catch (FileNotFoundException e) {
      checkSpelling(path);
      // java.io reports a refused permission with this exception too.
      throw Files.notExists(local.toPath()) ? e : new IOException(e.getMessage(), e);
    }
  }

  /** Adds to the task's input bytes what was read from the disk without Hadoop. */
  void countRead(long bytes) {
    if (fileSystem instanceof DiskFileSystem disk) {
      disk.countRead(bytes);
    }
  }
}
