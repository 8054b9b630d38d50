package io.rawfiles.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that a test fills with files. */
public record Folder(Path root) {

  public Folder with(String name, String text) {
    return with(name, text.getBytes(UTF_8));
  }

  public Folder with(String name, byte[] content) {
    try {
      Path file = root.resolve(name);
      Files.createDirectories(file.getParent());
      Files.write(file, content);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String path() {
    return root.toString();
  }
}
