package io.rawfiles.model.file;

import io.rawfiles.model.ReadException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** Keeps a failure of the local disk apart from damaged content, which is an IOException. */
public final class LocalDisk {
  private LocalDisk() {}

  public static <T> T io(IOSupplier<T> access) {
    try {
      return access.get();
    } catch (IOException e) {
      throw ReadException.localDisk(e);
    }
  }

  public static InputStream reading(InputStream file) {
    return new ProxyInputStream(file) {
      @Override
      protected void handleIOException(IOException e) {
        throw ReadException.localDisk(e);
      }
    };
  }

  /** Fills a temp file, which goes when the source is closed. */
  public static Path write(Source source, IOConsumer<OutputStream> content) throws IOException {
    Path temp = source.newTempFile();
    OutputStream file = new BufferedOutputStream(io(() -> Files.newOutputStream(temp)), 1 << 16);
    try (OutputStream out =
        new ProxyOutputStream(file) {
          @Override
          protected void handleIOException(IOException e) {
            throw ReadException.localDisk(e);
          }
        }) {
      content.accept(out);
    }
    return temp;
  }
}
