package io.rawfiles.format.zip;

import io.rawfiles.model.LocalDisk;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;

/** Opens a zip file by its directory, which lies at its end and so shows a file that is cut off. */
public final class ZipDirectory {
  /** Up to this size one read of the whole file is cheaper than several for each entry. */
  private static final int SMALL_BYTES = 128 << 10;

  private ZipDirectory() {}

  /** {@code what} is what a message calls the file, such as "workbook". */
  public static ZipFile open(Path file, String what) {
    DirectoryGuard channel = new DirectoryGuard(LocalDisk.io(() -> channel(file)));
    try {
      ZipFile zip =
          ZipFile.builder().setSeekableByteChannel(channel).setIgnoreLocalFileHeader(true).get();
      channel.lift();
      if (zip.getFirstLocalFileHeaderOffset() > "PK00".length()) {
        throw new IOException("The only directory found is that of an embedded zip file");
      }
      return zip;
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(channel);
      if (channel.exceeded()) {
        throw ReadException.corrupt("the " + what + " lists more parts than a real one has");
      }
      if (e.getCause() instanceof ClosedChannelException interrupted) {
        throw ReadException.localDisk(interrupted);
      }
      throw ReadException.corrupt("the " + what + "'s zip directory is cut off or damaged", e);
    }
  }

  private static SeekableByteChannel channel(Path file) throws IOException {
    return Files.size(file) <= SMALL_BYTES
        ? new SeekableInMemoryByteChannel(Files.readAllBytes(file))
        : FileChannel.open(file);
  }
}
