package io.rawfiles.format.workbook.ooxml;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.format.zip.EntryStream;
import io.rawfiles.format.zip.ZipDirectory;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * The parts of a package by name, from the zip reader that POI builds on. POI's {@code OPCPackage}
 * refuses files that Excel opens: with a stray part, over 1,000 parts or a high compression ratio.
 */
public final class ZipParts implements Closeable {
  private static final int SMALLEST_BUFFER = 256;

  private final ZipFile zip;
  private final Limits limits;
  private final Map<String, ZipArchiveEntry> entries = new HashMap<>();
  private final Set<String> ambiguous = new HashSet<>();

  private ZipParts(ZipFile zip, Limits limits) {
    this.zip = zip;
    this.limits = limits;
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      String key = key(entry.getName());
      ZipArchiveEntry twin = entries.put(key, entry);
      if (twin != null && twin.getCrc() != entry.getCrc()) {
        ambiguous.add(key);
      }
    }
  }

  public static ZipParts open(Path file, Limits limits) {
    return new ZipParts(ZipDirectory.open(file, "workbook"), limits);
  }

  public Limits limits() {
    return limits;
  }

  public boolean has(String part) {
    return entries.containsKey(key(part));
  }

  /** The part's content. The stream reports its end only if the checksum is right. */
  public InputStream stream(String part) throws IOException {
    return EntryStream.open(
        zip, entry(part), limits, "the part " + ReadException.quote(entry(part).getName()));
  }

  /** The part's content, up to this length. */
  public byte[] head(String part, int length) throws IOException {
    try (InputStream content = stream(part)) {
      return content.readNBytes(length);
    }
  }

  /** A scanner that stands before the part's root element. */
  public XmlScanner xml(String part) throws IOException {
    return new XmlScanner(stream(part), limits, bufferBytes(part));
  }

  /** The unpacked size that the directory states. */
  long size(String part) {
    return entry(part).getSize();
  }

  public ByteWindow window(String part) throws IOException {
    return new ByteWindow(stream(part), bufferBytes(part), limits);
  }

  /** Small files get small buffers. */
  private int bufferBytes(String part) {
    return (int) Math.max(SMALLEST_BUFFER, Math.min(size(part) + 1, XmlScanner.BUFFER_BYTES));
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private ZipArchiveEntry entry(String part) {
    String key = key(part);
    ZipArchiveEntry entry = entries.get(key);
    if (entry == null || ambiguous.contains(key)) {
      String problem = entry == null ? " is missing" : " is stored twice";
      throw ReadException.corrupt("the part " + ReadException.quote(part) + problem);
    }
    return entry;
  }

  /** Part names ignore case (ECMA-376 part 2), and writers differ in slashes and escapes. */
  private static String key(String name) {
    String path = unescape(name).replace('\\', '/').toLowerCase(Locale.ROOT);
    return path.startsWith("/") ? path.substring(1) : path;
  }

  private static String unescape(String name) {
    if (name.indexOf('%') < 0) {
      return name;
    }
    try {
      return URLDecoder.decode(name.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException plainPercentSign) {
      return name;
    }
  }
}
