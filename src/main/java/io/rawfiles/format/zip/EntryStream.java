package io.rawfiles.format.zip;

import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One zip entry, inflated in large steps, held to maxInflatedBytes and to its checksum. */
public final class EntryStream extends InputStream {
  /** The method that Windows uses for entries above 2 GB (APPNOTE 4.4.5). */
  private static final int DEFLATE_64 = 9;

  private static final int BZIP2 = 12;
  private static final int BUFFER_BYTES = 64 << 10;
  private static final int LONG_ENTRY_BYTES = 8 << 20;

  private final ZipArchiveEntry entry;
  private final Limits limits;
  private final String name;
  private final InputStream content;
  private final CRC32 checksum = new CRC32();
  private @Nullable Inflater inflater;
  private long size;

  /** {@code name} is what a message calls the entry. */
  public static InputStream open(ZipFile zip, ZipArchiveEntry entry, Limits limits, String name)
      throws IOException {
    InputStream content = new EntryStream(zip, entry, limits, name);
    return entry.getSize() < LONG_ENTRY_BYTES
        ? content
        : new ReadAhead(content, Runtime.getRuntime().availableProcessors());
  }

  private EntryStream(ZipFile zip, ZipArchiveEntry entry, Limits limits, String name)
      throws IOException {
    this.entry = entry;
    this.limits = limits;
    this.name = name;
    requireWithinLimit(entry.getSize());
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw ReadException.fault(
          name + " is encrypted by the zip format, which no option opens",
          "Unpack it with its password, or ask for it without one");
    }
    InputStream stored = stored(zip);
    content =
        switch (entry.getMethod()) {
          case ZipEntry.STORED -> stored;
          case ZipEntry.DEFLATED -> {
            inflater = new Inflater(true);
            int bufferBytes = (int) Math.max(1, Math.min(entry.getCompressedSize(), BUFFER_BYTES));
            yield new InflaterInputStream(stored, inflater, bufferBytes);
          }
          case DEFLATE_64 -> new Deflate64CompressorInputStream(IOUtils.buffer(stored));
          case BZIP2 -> new BZip2CompressorInputStream(IOUtils.buffer(stored));
          default -> throw unsupportedMethod();
        };
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    int count;
    try {
      count = content.read(buffer, offset, length);
    } catch (IOException e) {
      throw damaged("is cut off or damaged", e);
    }
    if (count >= 0) {
      size += count;
      requireWithinLimit(size);
      checksum.update(buffer, offset, count);
    } else if (checksum.getValue() != entry.getCrc()) {
      throw damaged("fails its zip checksum (CRC)", null);
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    if (inflater != null) {
      inflater.end();
    }
    content.close();
  }

  /** The entry's bytes as they lie in the file, where a failure is the disk's and not theirs. */
  private InputStream stored(ZipFile zip) throws IOException {
    try {
      return LocalDisk.reading(zip.getRawInputStream(entry));
    } catch (IllegalArgumentException e) {
      throw damaged("lies outside the file", e);
    }
  }

  private void requireWithinLimit(long bytes) {
    if (bytes > limits.maxInflatedBytes()) {
      throw limits.partTooLarge(name);
    }
  }

  private ReadException unsupportedMethod() {
    ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
    return method == null
        ? damaged("states the unknown compression method " + entry.getMethod(), null)
        : ReadException.fault(
            name + " is compressed with " + method + ", which is not supported",
            "Unpack the zip file, or pack it again with Deflate");
  }

  private ReadException damaged(String problem, @Nullable Exception cause) {
    return ReadException.corrupt(name + " " + problem, cause);
  }
}
