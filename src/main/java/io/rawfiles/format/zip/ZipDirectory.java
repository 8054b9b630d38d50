package io.rawfiles.format.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Opens a zip file by its directory, which lies at its end and so shows a file that is cut off. */
public final class ZipDirectory {
  /** Up to this size one read of the whole file is cheaper than several for each entry. */
  private static final int SMALL_BYTES = 128 << 10;

  /** Enough for 100,000 parts. The zip reader holds all of it, at ten times its size. */
  private static final long LARGEST_DIRECTORY = 8 << 20;

  // Signatures and fixed lengths of records (APPNOTE 4.3.7 and 4.3.14 to 4.3.16).
  private static final int LOCAL_HEADER = 0x04034B50;
  private static final int LOCAL_HEADER_BYTES = 30;
  private static final int ZIP64_LOCATOR = 0x07064B50;
  private static final int ZIP64_LOCATOR_BYTES = 20;
  private static final int END = 0x06054B50;
  private static final int END_BYTES = 22;
  private static final int LONGEST_COMMENT = 0xFFFF;

  /** What the file's last record says of the directory. */
  private record EndRecord(long entries, long directoryBytes, long directoryStart) {}

  private ZipDirectory() {}

  /** {@code what} is what a message calls the file, such as "workbook". */
  public static ZipFile open(Path file, String what) {
    SeekableByteChannel channel = LocalDisk.io(() -> channel(file));
    try {
      EndRecord end = endRecord(channel);
      requireSmallDirectory(end, channel.size(), what);
      ZipFile zip =
          ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();

      if (zip.getFirstLocalFileHeaderOffset() > "PK00".length()) {
        throw new IOException("The only directory found is that of an embedded zip file");
      }
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      // The zip reader takes a damaged entry for the directory's end, and does not count.
      if (entries.size() < end.entries()) {
        throw new IOException("The directory lists fewer entries than its end record states");
      }
      for (ZipArchiveEntry entry : entries) {
        requireOwnName(entry, channel);
      }
      return zip;
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(channel);
      if (e instanceof ReadException refusal) {
        throw refusal;
      }
      if (ExceptionUtils.getRootCause(e) instanceof ClosedChannelException interrupted) {
        throw ReadException.localDisk(interrupted);
      }
      throw ReadException.corrupt("the " + what + "'s zip directory is cut off or damaged", e);
    }
  }

  /** The zip reader has no limit of its own, and reads on past the length that is stated. */
  private static void requireSmallDirectory(EndRecord end, long fileBytes, String what)
      throws IOException {
    long rest = fileBytes - end.directoryStart();
    if (end.directoryBytes() > LARGEST_DIRECTORY && end.directoryBytes() <= rest) {
      throw ReadException.fault(
          "the " + what + " lists more parts than the 100,000 or so that are supported",
          "Split it into several files");
    }
    if (rest > LARGEST_DIRECTORY + 2 * LONGEST_COMMENT) {
      throw new IOException("The directory does not lie at the end of the file");
    }
  }

  private static EndRecord endRecord(SeekableByteChannel file) throws IOException {
    int length = (int) Math.min(file.size(), ZIP64_LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
    ByteBuffer tail = read(file, file.size() - length, length);
    int end = length - END_BYTES;
    while (tail.getInt(end) != END) {
      end--;
    }
    int locator = end - ZIP64_LOCATOR_BYTES;
    if (locator >= 0 && tail.getInt(locator) == ZIP64_LOCATOR) {
      ByteBuffer zip64 = read(file, tail.getLong(locator + 8) + 32, 3 * Long.BYTES);
      return new EndRecord(zip64.getLong(0), zip64.getLong(8), zip64.getLong(16));
    }
    return new EndRecord(
        tail.getChar(end + 10),
        Integer.toUnsignedLong(tail.getInt(end + 12)),
        Integer.toUnsignedLong(tail.getInt(end + 16)));
  }

  /**
   * No checksum covers a name, and a damaged one can hide its entry, so the directory's copy is
   * compared with that in the entry's header. An entry with no header fails when it is read.
   */
  private static void requireOwnName(ZipArchiveEntry entry, SeekableByteChannel file)
      throws IOException {
    long start = entry.getLocalHeaderOffset();
    ByteBuffer header = read(file, start, LOCAL_HEADER_BYTES);
    if (header.getInt(0) == LOCAL_HEADER) {
      byte[] own = read(file, start + LOCAL_HEADER_BYTES, header.getChar(26)).array();
      if (!Arrays.equals(own, entry.getRawName())
          && !comparable(own).equals(comparable(entry.getRawName()))) {
        throw new IOException("The directory misnames " + entry.getName());
      }
    }
  }

  /** Some writers spell a name's two copies with different slashes or code pages. */
  private static String comparable(byte[] name) {
    return new String(name, ISO_8859_1).replace('\\', '/').replaceAll("\\P{ASCII}", "");
  }

  /** What lies past the file's end reads as zeros. */
  private static ByteBuffer read(SeekableByteChannel file, long position, int length)
      throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    IOUtils.read(file.position(position), bytes);
    return bytes;
  }

  private static SeekableByteChannel channel(Path file) throws IOException {
    return Files.size(file) <= SMALL_BYTES
        ? new SeekableInMemoryByteChannel(Files.readAllBytes(file))
        : FileChannel.open(file);
  }
}
