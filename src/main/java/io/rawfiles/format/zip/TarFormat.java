package io.rawfiles.format.zip;

import io.rawfiles.format.Document;
import io.rawfiles.format.Format;
import io.rawfiles.format.Input;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import io.rawfiles.model.file.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;

/** A tar file, perhaps compressed, as a folder of files. */
public final class TarFormat implements Format {
  private static final int BLOCK = 512;
  private static final int MAGIC = 257;
  private static final int MOST_ENTRIES = 100_000;

  /** Long names and other attributes, which the library holds in memory. */
  private static final int MOST_HEADER_BYTES = 64 << 10;

  @Override
  public boolean recognises(Input input) {
    String head = input.head().bytes();
    return head.startsWith("ustar", MAGIC) && head.lastIndexOf(0, MAGIC) >= 0;
  }

  @Override
  public Document open(Input input) throws IOException {
    Limits limits = input.options().workbook().limits();
    Path file = unpacked(input.source(), limits);
    Map<String, Archive.Entry> entries = new HashMap<>();
    long offset = 0;
    for (int count = 0; ; count++) {
      if (offset + BLOCK > file.toFile().length()) {
        throw ReadException.corrupt("the archive is cut off before its end");
      } else if (count > MOST_ENTRIES) {
        throw ReadException.fault(
            "the archive has more than " + MOST_ENTRIES + " entries", "Unpack it");
      }
      try (TarArchiveInputStream tar =
          new TarArchiveInputStream(slice(file, offset, MOST_HEADER_BYTES), BLOCK, "UTF-8")) {
        TarArchiveEntry entry = tar.getNextEntry();
        if (entry == null) {
          return new Archive("tar", List.copyOf(entries.values()), input, () -> {});
        }
        long start = offset + tar.getBytesRead();
        add(entries, entry, () -> slice(file, start, entry.getSize()));
        offset = start + (entry.getSize() + BLOCK - 1) / BLOCK * BLOCK;
      }
    }
  }

  private static void add(
      Map<String, Archive.Entry> entries, TarArchiveEntry entry, IOSupplier<InputStream> content)
      throws IOException {
    if (!entry.isCheckSumOK()) {
      throw new IOException("an entry's header is damaged");
    }
    String path = entry.getName().replaceFirst("^(\\.?/)+", "");
    boolean plain = !entry.isLink() && !entry.isSymbolicLink() && !entry.isSparse();
    IOSupplier<InputStream> own =
        plain && !entries.containsKey(path)
            ? content
            : () -> {
              throw ReadException.fault(
                  plain
                      ? "the archive holds it twice"
                      : "the archive holds it as a link or a sparse file",
                  "Unpack the archive, or leave the member out with archivePathFilter");
            };
    if (!entry.isDirectory()) {
      entries.put(path, new Archive.Entry(new MemberName(path, false), entry.getSize(), own));
    }
  }

  /** Members are read in the order of their names, so the archive must be on disk. */
  private static Path unpacked(Source source, Limits limits) throws IOException {
    if (!source.compressed()) {
      return source.localFile();
    }
    InputStream in = source.stream();
    Path copy =
        LocalDisk.write(source, out -> IOUtils.copyLarge(in, out, 0, limits.maxInflatedBytes()));
    if (in.read() >= 0) {
      throw limits.partTooLarge("the archive");
    }
    return copy;
  }

  private static InputStream slice(Path file, long offset, long length) throws IOException {
    InputStream in =
        LocalDisk.reading(
            LocalDisk.io(
                () -> Channels.newInputStream(Files.newByteChannel(file).position(offset))));
    return BoundedInputStream.builder().setInputStream(in).setMaxCount(length).get();
  }
}
