package io.rawfiles.model.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * One open file, after decompression. A reader looks at {@link #head()} and then takes either the
 * stream or the local file, so a remote store sees one request. Closing removes all temp files.
 *
 * <p>Failures of the store or the local disk are {@link ReadException}s, also when the stream
 * throws them. An {@link IOException} therefore always means damaged content.
 */
public interface Source extends Closeable {
  /** The most bytes that {@link #head()} returns. */
  int HEAD_BYTES = 4096;

  /** The stored size as listed; for compressed text, a poor guess at the stream's length. */
  long size();

  /** Whether the stream comes out of a decompressor, so that skipping means reading. */
  boolean compressed();

  /** The leading bytes; the stream still starts with them. */
  byte[] head() throws IOException;

  /** The content, once. Its {@code skip} seeks unless the file is compressed. */
  InputStream stream() throws IOException;

  /** The content on local disk: the file itself if it is there, else a temp copy made once. */
  Path localFile() throws IOException;

  /** A new, empty, owner-only file on local disk that is removed when this source is closed. */
  Path newTempFile();

  /** Never fails. */
  @Override
  void close();
}
