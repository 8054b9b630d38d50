package io.rawfiles.testing;

import io.rawfiles.model.file.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A file held in memory, for tests that need no Hadoop. */
public final class BytesSource implements Source {
  private final byte[] content;
  private final List<Path> tempFiles = new ArrayList<>();
  private Path localFile;
  private int streams;

  public BytesSource(byte[] content) {
    this.content = content;
  }

  @Override
  public long size() {
    return content.length;
  }

  @Override
  public boolean compressed() {
    return false;
  }

  @Override
  public byte[] head() {
    return Arrays.copyOf(content, Math.min(content.length, HEAD_BYTES));
  }

  @Override
  public InputStream stream() {
    streams++;
    return new ByteArrayInputStream(content);
  }

  public int streams() {
    return streams;
  }

  @Override
  public Path localFile() throws IOException {
    if (localFile == null) {
      localFile = Files.write(newTempFile(), content);
    }
    return localFile;
  }

  @Override
  public Path newTempFile() {
    try {
      Path file = Files.createTempFile("fixture", null);
      tempFiles.add(file);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    tempFiles.forEach(file -> file.toFile().delete());
  }
}
