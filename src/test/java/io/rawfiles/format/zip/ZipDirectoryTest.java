package io.rawfiles.format.zip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ZipDirectoryTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"Never", "Always"})
  void opensADirectoryJustUnderTheLimit(Zip64Mode mode) throws IOException {
    try (ZipFile zip = open(zip(135, mode))) {
      assertThat(Collections.list(zip.getEntries())).hasSize(135);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"Never", "Always"})
  void aLargerOneIsUnsupportedAndNotDamaged(Zip64Mode mode) throws IOException {
    byte[] file = zip(150, mode);
    assertThatThrownBy(() -> open(file))
        .hasMessageContaining("more parts")
        .isInstanceOfSatisfying(
            ReadException.class,
            e -> assertThat(e.kind()).isNotEqualTo(ReadException.Kind.CORRUPT));
  }

  @ParameterizedTest
  @EnumSource(names = {"Never", "Always"})
  void oneThatUnderstatesItsLengthIsNotLoaded(Zip64Mode mode) throws IOException {
    byte[] file = zip(150, mode);
    int lengthField = file.length - (mode == Zip64Mode.Always ? 22 + 20 + 16 : 10);
    ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(lengthField, 100);
    assertThatThrownBy(() -> open(file))
        .hasMessageContaining("damaged")
        .hasRootCauseMessage("The directory does not lie at the end of the file");
  }

  private ZipFile open(byte[] file) throws IOException {
    return ZipDirectory.open(Files.write(folder.resolve("a.zip"), file), "file");
  }

  /** Each entry takes 60 kB of the directory. */
  private static byte[] zip(int entries, Zip64Mode mode) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setUseZip64(mode);
      for (int number = 0; number < entries; number++) {
        ZipArchiveEntry entry = new ZipArchiveEntry("part" + number);
        entry.setComment("x".repeat(60_000));
        zip.putArchiveEntry(entry);
        zip.closeArchiveEntry();
      }
    }
    return file.toByteArray();
  }
}
