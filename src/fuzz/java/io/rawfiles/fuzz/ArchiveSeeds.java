package io.rawfiles.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream.UnicodeExtraFieldPolicy;

/** Whole archives, so that their headers, names and directory are what is mutated. */
final class ArchiveSeeds {
  private static final String TEXT = "id,city\n1,Lyon\n";

  private ArchiveSeeds() {}

  static List<byte[]> all() throws IOException {
    byte[] workbook = XlsxFixture.of(new Object[] {"id", "city"}, new Object[] {2, "Oslo"});
    ZipFixture folder = new ZipFixture().with("a.csv", TEXT).with("x/", "").with("x/_b.csv", TEXT);
    return List.of(
        folder.bytes(),
        folder.with("inner.zip", folder.bytes()).bytes(),
        new ZipFixture().with("b.xlsx", workbook).bytes(),
        workbook,
        japanese(Zip64Mode.Never, UnicodeExtraFieldPolicy.NEVER),
        japanese(Zip64Mode.Always, UnicodeExtraFieldPolicy.ALWAYS));
  }

  static List<byte[]> tar() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(file)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (String name : List.of("a.csv", "b".repeat(120))) {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(TEXT.length());
        tar.putArchiveEntry(entry);
        tar.write(TEXT.getBytes(UTF_8));
        tar.closeArchiveEntry();
      }
    }
    return List.of(file.toByteArray());
  }

  private static byte[] japanese(Zip64Mode zip64, UnicodeExtraFieldPolicy unicode)
      throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setEncoding("MS932");
      zip.setUseZip64(zip64);
      zip.setCreateUnicodeExtraFields(unicode);
      zip.setComment("a comment");
      zip.putArchiveEntry(new ZipArchiveEntry("表.csv"));
      zip.write(TEXT.getBytes(UTF_8));
      zip.closeArchiveEntry();
    }
    return file.toByteArray();
  }
}
