package io.rawfiles.files;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import io.rawfiles.model.file.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** A {@link Source} over any stream: it keeps the head, decompresses, and makes the temp copy. */
public final class StreamSource implements Source {
  /** The bytes as they are stored. The defaults describe an archive's member. */
  interface Stored extends IOSupplier<InputStream> {
    /** Whether they come out of an archive's decompressor. */
    default boolean packed() {
      return true;
    }

    /** The codec that the name calls for. */
    default @Nullable CompressionCodec codec() {
      return null;
    }

    /** Where they lie on this machine's disk, if they do. */
    default @Nullable Path inPlace() {
      return null;
    }
  }

  private final String name;
  private final long size;
  private final Stored stored;
  private final List<Path> tempFiles = new ArrayList<>();
  private final Deque<InputStream> streams = new ArrayDeque<>();
  private @Nullable InputStream content;
  private byte[] head = new byte[0];
  private boolean decompressing;
  private @Nullable Path localFile;

  StreamSource(String name, long size, Stored stored) {
    this.name = name;
    this.size = size;
    this.stored = stored;
  }

  /**
   * A member of an archive, which counts as compressed. Its stream is opened on first use, and
   * closed with the source.
   */
  public static Source ofMember(String name, long size, IOSupplier<InputStream> member) {
    return new StreamSource(name, size, member::get);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public boolean compressed() {
    return decompressing || stored.packed();
  }

  @Override
  public byte[] head() throws IOException {
    stream();
    return head;
  }

  @Override
  public InputStream stream() throws IOException {
    if (content == null) {
      InputStream raw = keepingHead(stored.get());
      InputStream unpacked = DecompressedStream.of(raw, head, name, stored.codec());
      decompressing = unpacked != null;
      content = unpacked == null ? raw : keepingHead(unpacked);
    }
    return content;
  }

  private InputStream keepingHead(InputStream in) throws IOException {
    streams.push(in);
    head = in.readNBytes(HEAD_BYTES);
    PushbackInputStream whole = new PushbackInputStream(in, head.length + 1);
    whole.unread(head);
    return whole;
  }

  @Override
  public Path localFile() throws IOException {
    if (localFile == null) {
      InputStream in = stream();
      Path inPlace = decompressing ? null : stored.inPlace();
      localFile = inPlace == null ? copy(in) : inPlace;
    }
    return localFile;
  }

  private Path copy(InputStream in) throws IOException {
    Path copy = LocalDisk.write(this, in::transferTo);
    closeStreams();
    return copy;
  }

  @Override
  public Path newTempFile() {
    try {
      // On POSIX systems the JDK makes temp files owner-only.
      Path temp =
          Files.createTempFile(Path.of(System.getProperty("java.io.tmpdir")), "rawfiles-", ".tmp");
      tempFiles.add(temp);
      return temp;
    } catch (IOException e) {
      // Wrapped, so that a missing temp folder is not taken for a missing input.
      throw ReadException.localDisk(new IOException(e));
    }
  }

  private void closeStreams() {
    streams.forEach(IOUtils::closeStream);
    streams.clear();
  }

  @Override
  public void close() {
    closeStreams();
    for (Path temp : tempFiles) {
      if (!temp.toFile().delete() && Files.exists(temp)) {
        temp.toFile().deleteOnExit();
      }
    }
    tempFiles.clear();
  }
}
