package io.rawfiles.heap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.testing.ZipFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Gigabytes of a file or zip entry, described in little memory and written quickly. */
final class Content {
  /** A file that is written only when a test needs it. */
  interface File {
    void writeTo(Path path) throws IOException;
  }

  private record Run(Supplier<byte[]> bytes, long times) {}

  private static final int RUN_BYTES = 1 << 20;

  private final List<Run> runs = new ArrayList<>();

  /** A piece, here and below, is a String or bytes. */
  static Content of(Object... pieces) {
    return new Content().then(pieces);
  }

  Content then(Object... pieces) {
    for (Object piece : pieces) {
      if (piece instanceof Content other) {
        runs.addAll(other.runs);
      } else {
        runs.add(new Run(() -> bytes(piece), 1));
      }
    }
    return this;
  }

  /** The piece over and over, until it has filled about this many bytes. */
  Content fill(Object piece, long size) {
    int length = bytes(piece).length;
    int perRun = Math.max(1, RUN_BYTES / length);
    runs.add(new Run(() -> repeat(piece, perRun), size / length / perRun));
    runs.add(new Run(() -> repeat(piece, size / length % perRun), 1));
    return this;
  }

  /** The pieces numbered from 0. */
  Content each(int count, IntFunction<Object> piece) {
    int perRun = Math.max(1, RUN_BYTES / bytes(piece.apply(0)).length);
    for (int first = 0; first < count; first += perRun) {
      int from = first;
      runs.add(new Run(() -> join(from, Math.min(count, from + perRun), piece), 1));
    }
    return this;
  }

  File plain() {
    return path -> {
      try (OutputStream out = Files.newOutputStream(path)) {
        for (Run run : runs) {
          byte[] bytes = run.bytes().get();
          for (long time = 0; time < run.times(); time++) {
            out.write(bytes);
          }
        }
      }
    };
  }

  /** A sound package with some of its parts replaced. */
  static File zip(ZipFixture sound, Map<String, Content> replaced) {
    return path -> {
      try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(path)) {
        for (String name : sound.names()) {
          replaced.getOrDefault(name, of((Object) sound.entry(name))).addTo(zip, name);
        }
      }
    };
  }

  /** Deflates each run once: blocks that refer to nothing before them may be repeated. */
  private void addTo(ZipArchiveOutputStream zip, String name) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    CRC32 checksum = new CRC32();
    long size = 0;
    for (Run run : runs) {
      byte[] bytes = run.bytes().get();
      byte[] blocks = deflate(bytes);
      for (long time = 0; time < run.times(); time++) {
        deflated.write(blocks);
        checksum.update(bytes);
        size += bytes.length;
      }
    }
    // An empty final block (RFC 1951, 3.2.3).
    deflated.write(new byte[] {3, 0});
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setMethod(ZipEntry.DEFLATED);
    entry.setCrc(checksum.getValue());
    entry.setSize(size);
    entry.setCompressedSize(deflated.size());
    zip.addRawArchiveEntry(entry, new ByteArrayInputStream(deflated.toByteArray()));
  }

  private static byte[] deflate(byte[] bytes) throws IOException {
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    try (OutputStream out = new DeflaterOutputStream(blocks, deflater, RUN_BYTES >> 4, true)) {
      out.write(bytes);
      out.flush();
      return blocks.toByteArray();
    } finally {
      deflater.end();
    }
  }

  private static byte[] repeat(Object piece, long times) {
    byte[] bytes = bytes(piece);
    return join(0, (int) times, unused -> bytes);
  }

  private static byte[] join(int from, int to, IntFunction<Object> piece) {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    for (int index = from; index < to; index++) {
      joined.writeBytes(bytes(piece.apply(index)));
    }
    return joined.toByteArray();
  }

  private static byte[] bytes(Object piece) {
    return piece instanceof String text ? text.getBytes(UTF_8) : (byte[]) piece;
  }
}
