package io.rawfiles.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** Hadoop's local file system, with a faster listing and a faster way to set permissions. */
final class DiskFileSystem extends RawLocalFileSystem {
  private static final int FILES_PER_THREAD = 1000;

  private static final int SET_ID_BITS = 06000;

  private DiskFileSystem() {}

  DiskFileSystem(FileSystem usual) throws IOException {
    initialize(getUri(), usual.getConf());
    setWorkingDirectory(usual.getWorkingDirectory());
  }

  /** A new client for the local disk, which keeps checksums as Hadoop's own does. */
  static FileSystem withChecksums(Configuration hadoop) throws IOException {
    FileSystem disk = new LocalFileSystem(new DiskFileSystem());
    disk.setConf(hadoop);
    disk.initialize(disk.getUri(), hadoop);
    return disk;
  }

  /** Without its native library, Hadoop starts a chmod process for each file that it creates. */
  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    java.nio.file.Path file = pathToFile(path).toPath();
    if (file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      // Like chmod, keep the bit by which a shared folder passes its group on.
      int kept =
          Files.isDirectory(file) ? (int) Files.getAttribute(file, "unix:mode") & SET_ID_BITS : 0;
      Files.setAttribute(file, "unix:mode", kept | permission.toShort());
    } else {
      super.setPermission(path, permission);
    }
  }

  /**
   * Hadoop's listing makes five system calls for each file, and silently drops broken links and
   * names that the locale cannot spell.
   */
  FileStatus[] list(Path folder) throws IOException {
    String folderPath = folder.toUri().getPath() + (folder.isRoot() ? "" : "/");
    try (Stream<java.nio.file.Path> children = Files.list(pathToFile(folder).toPath())) {
      return ParallelRequests.map(
              ListUtils.partition(children.toList(), FILES_PER_THREAD),
              some -> some.stream().map(child -> status(folderPath, child)).toList())
          .stream()
          .flatMap(List::stream)
          .filter(Objects::nonNull)
          .toArray(FileStatus[]::new);
    } catch (NoSuchFileException | NotDirectoryException e) {
      throw new FileNotFoundException(e.getMessage());
    }
  }

  private static @Nullable FileStatus status(String folderPath, java.nio.file.Path child) {
    Path path = new Path("file", null, folderPath + child.getFileName());
    try {
      BasicFileAttributes found = Files.readAttributes(child, BasicFileAttributes.class);
      long modified = found.lastModifiedTime().toMillis();
      return new FileStatus(found.size(), found.isDirectory(), 1, 0, modified, path);
    } catch (IOException e) {
      // Unless it has just gone, it stays in the list, so that opening it stops the read.
      return Files.notExists(child, LinkOption.NOFOLLOW_LINKS)
          ? null
          : new FileStatus(0, false, 1, 0, 0, path);
    }
  }

  /** Spark takes a task's input bytes from the file systems' statistics. */
  void countRead(long bytes) {
    statistics.incrementBytesRead(bytes);
  }
}
