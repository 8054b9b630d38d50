package io.rawfiles.write.book;

import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** An entry for a workbook's zip, and its bytes as they are stored there. */
public record StoredPart(ZipArchiveEntry entry, InputStream stored) {
  static ZipArchiveEntry entry(String name, int method, long checksum, long size, long storedSize) {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setMethod(method);
    entry.setCrc(checksum);
    entry.setSize(size);
    entry.setCompressedSize(storedSize);
    return entry;
  }
}
