package io.rawfiles.format.zip;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import io.rawfiles.read.CoreRead;
import io.rawfiles.testing.XlsxFixture;
import io.rawfiles.testing.ZipFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ExtraFieldUtils;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.Zip64Mode;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipExtraField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
  private static final String TEXT = "id,city\n1,Lyon\n";
  private static final byte[] WORKBOOK =
      XlsxFixture.of(new Object[] {"city", "id"}, new Object[] {"Oslo", 2});

  /** Where the directory's only entry starts (APPNOTE 4.3.12). */
  private static int directory(byte[] zip) {
    return new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
  }

  private static List<String> names(CoreRead read) {
    return read.outcomes.stream()
        .filter(outcome -> outcome.rows() > 0)
        .map(outcome -> outcome.file().toString())
        .toList();
  }

  @Test
  void membersAreReadInOrderOfNameWithoutTheSkippedOnes() {
    ZipFixture zip =
        new ZipFixture()
            .with("x/b.xlsx", WORKBOOK)
            .with("__MACOSX/._a.csv", "junk")
            .with("x/~$b.xlsx", "junk")
            .with("x/", "")
            .with("./a.csv", TEXT);
    CoreRead read = new CoreRead().file(zip.bytes());
    assertThat(read.rows()).containsExactly("1|Lyon", "2|Oslo");
    assertThat(names(read)).containsExactly("a!/a.csv", "a!/x/b.xlsx");
  }

  @Test
  void aMemberThatIsNoTableIsFilteredOrSkipped() {
    byte[] zip = new ZipFixture().with("a.pdf", "%PDF-1.4").with("b.csv", TEXT).bytes();
    assertThatThrownBy(new CoreRead().file(zip)::rows)
        .hasMessageContainingAll("a!/a.pdf", "archivePathFilter=");
    assertThat(new CoreRead("archivePathFilter=*.csv").file(zip).rows()).containsExactly("1|Lyon");
    assertThat(new CoreRead("ignoreCorruptFiles=true").file(zip).rows()).containsExactly("1|Lyon");
  }

  @Test
  void anArchiveInsideAnArchiveIsAnError() {
    byte[] inner = new ZipFixture().with("a.csv", TEXT).bytes();
    assertThatThrownBy(new CoreRead().file(new ZipFixture().with("inner.zip", inner).bytes())::rows)
        .hasMessageContainingAll("a!/inner.zip", "inside an archive");
  }

  @Test
  void namesInALegacyCharsetFollowTheEncoding() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName("MS949"))) {
      zip.putNextEntry(new ZipEntry("주문.csv"));
      zip.write("id,city\n1,서울\n".getBytes("MS949"));
    }
    CoreRead read = new CoreRead("encoding=CP949").file(bytes.toByteArray());
    assertThat(read.rows()).containsExactly("1|서울");
    assertThat(names(read)).containsExactly("a!/주문.csv");
  }

  @Test
  void damageAPasswordAndABombAreRefused() {
    byte[] zip = new ZipFixture().with("a.csv", TEXT + "2,Oslo\n".repeat(9000)).bytes();
    assertThatThrownBy(new CoreRead().file(Arrays.copyOf(zip, zip.length - 30))::rows)
        .hasMessageContaining("cut off");
    assertThatThrownBy(new CoreRead().file(with(zip, 16, 0x5A))::rows)
        .hasMessageContainingAll("a!/a.csv", "checksum");
    assertThatThrownBy(new CoreRead("ignoreCorruptFiles=true").file(with(zip, 8, 1))::rows)
        .hasMessageContainingAll("a!/a.csv", "password");
    assertThatThrownBy(new CoreRead().file(with(zip, 25, 0xF0))::rows)
        .hasMessageContaining("that the archive states");
    byte[] two = new ZipFixture().with("a.csv", TEXT).with("b.csv", TEXT).bytes();
    assertThatThrownBy(new CoreRead("maxInflatedBytes=20").file(two)::rows)
        .hasMessageContainingAll("the archive", "maxInflatedBytes");
  }

  static Stream<byte[]> zips() throws IOException {
    ByteArrayOutputStream zip64 = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(zip64)) {
      zip.setUseZip64(Zip64Mode.Always);
      for (String name : List.of("a.csv", "b.csv")) {
        zip.putArchiveEntry(new ZipArchiveEntry(name));
        zip.write(TEXT.getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return Stream.of(
        new ZipFixture().with("north.csv", TEXT).with("Oslo", TEXT).bytes(),
        zip64.toByteArray(),
        XlsxFixture.of(new Object[] {"id", "day"}, new Object[] {1, LocalDate.of(2024, 1, 5)}));
  }

  @ParameterizedTest
  @MethodSource("zips")
  void noFlippedBitInTheDirectoryChangesTheRows(byte[] zip) {
    List<String> rows = new CoreRead().file(zip).rows();
    int start = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    for (int bit = 8 * start; bit < 8 * zip.length; bit++) {
      byte[] flipped = zip.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      try {
        assertThat(new CoreRead().file(flipped).rows()).as("bit %d", bit).isEqualTo(rows);
      } catch (ReadException refusal) {
        assertThat(refusal).hasMessageNotContaining("report this");
      }
    }
  }

  @Test
  void aRareMethodIsNoDamage() {
    byte[] lzma = with(new ZipFixture().with("a.csv", TEXT).bytes(), 10, 8 ^ 14);
    assertThatThrownBy(new CoreRead("ignoreCorruptFiles=true").file(lzma)::rows)
        .hasMessageContainingAll("a!/a.csv", "LZMA", "not supported");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"header=true", "encoding=windows-1252", "encoding=MS949", "encoding=MS932"})
  void aSecondByteIsNoBackslash(String option) throws IOException {
    CoreRead read = new CoreRead(option).file(named("表.csv", "MS932", false));
    assertThat(read.rows()).containsExactly("1|Lyon");
    assertThat(new CoreRead(option).file(named("x\\_表.csv", "MS932", false)).schema("id").rows())
        .isEmpty();
  }

  @Test
  void aFilterDoesNotMissAMisreadName() throws IOException {
    byte[] zip = named("表\\表.csv", "MS932", false);
    assertThatThrownBy(new CoreRead("archivePathFilter=表*").file(zip)::rows)
        .hasMessageContaining("encoding=windows-31j");
    CoreRead read = new CoreRead("archivePathFilter=表*", "encoding=windows-31j").file(zip);
    assertThat(read.rows()).hasSize(1);
    assertThat(names(read)).containsExactly("a!/表/表.csv");
  }

  @Test
  void theUnicodePathFieldNamesAMember() throws IOException {
    CoreRead read = new CoreRead().file(named("Москва.csv", "IBM866", true));
    assertThat(read.rows()).hasSize(1);
    assertThat(names(read)).containsExactly("a!/Москва.csv");
  }

  private static byte[] named(String name, String charset, boolean unicodePath) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName(charset))) {
      ZipEntry entry = new ZipEntry(name);
      if (unicodePath) {
        ZipExtraField[] fields = {new UnicodePathExtraField(name, name.getBytes(charset))};
        entry.setExtra(ExtraFieldUtils.mergeLocalFileDataData(fields));
      }
      zip.putNextEntry(entry);
      zip.write(TEXT.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private static byte[] with(byte[] zip, int field, int flippedBits) {
    byte[] changed = zip.clone();
    changed[directory(zip) + field] ^= (byte) flippedBits;
    return changed;
  }
}
