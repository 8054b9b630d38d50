package io.rawfiles.format.workbook.mhtml;

import io.rawfiles.format.workbook.html.HtmlText;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import io.rawfiles.model.file.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An HTML part of the archive, decoded into a temp file.
 *
 * @param location its address, by which other parts refer to it, as they may by its id
 * @param charset null if the page itself has to say
 */
record Page(String location, String id, Path localFile, @Nullable Charset charset, Source archive)
    implements Source {
  /** Removes the page that an address or a content id refers to, and returns it. */
  static Page take(List<Page> pages, String reference, String description) {
    String name = reference.replaceFirst("^(cid:|\\./)", "");
    for (Page page : pages) {
      if (page.id.equals(name) || ("/" + page.location).endsWith("/" + name)) {
        pages.remove(page);
        return page;
      }
    }
    throw ReadException.corrupt(description + " is missing");
  }

  /** The page's first MiB, which holds Excel's description of the workbook or sheet. */
  String start() throws IOException {
    byte[] start = first(1 << 20);
    if (start.length == 0) {
      throw ReadException.corrupt("one of its pages is empty");
    }
    return new String(start, HtmlText.charset(head(), charset));
  }

  private byte[] first(int bytes) throws IOException {
    try (InputStream page = stream()) {
      return page.readNBytes(bytes);
    }
  }

  @Override
  public byte[] head() throws IOException {
    return first(HEAD_BYTES);
  }

  @Override
  public InputStream stream() {
    return LocalDisk.reading(LocalDisk.io(() -> Files.newInputStream(localFile)));
  }

  @Override
  public long size() {
    return localFile.toFile().length();
  }

  @Override
  public boolean compressed() {
    return false;
  }

  @Override
  public Path newTempFile() {
    return archive.newTempFile();
  }

  /** The file goes with the archive. */
  @Override
  public void close() {}
}
