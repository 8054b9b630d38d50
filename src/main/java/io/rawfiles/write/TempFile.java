package io.rawfiles.write;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** A file that only its owner can read, and that is gone once it is closed. */
final class TempFile {
  private TempFile() {}

  static FileChannel open() throws IOException {
    return FileChannel.open(
        Files.createTempFile("rawfiles", ".xlsx"), READ, WRITE, DELETE_ON_CLOSE);
  }
}
