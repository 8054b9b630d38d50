package io.rawfiles.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadException.Kind;
import io.rawfiles.model.file.Source;
import io.rawfiles.options.ListingOptions;
import io.rawfiles.testing.RemoteStore;
import io.rawfiles.testing.RemoteStore.Request;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileOpenerTest {
  private static final Configuration HADOOP = RemoteStore.hadoop();
  private static final byte[] CONTENT = new byte[10_000];

  static {
    new Random(1).nextBytes(CONTENT);
  }

  private final FileOpener opener = new FileOpener(HADOOP);
  @TempDir Path folder;
  private RemoteStore store;

  @BeforeEach
  void serveFolder() {
    store = new RemoteStore(folder);
  }

  @AfterEach
  void leavesNoHandleOpen() {
    assertThat(store.openHandles()).isZero();
  }

  @Test
  void readsThroughShortReadsWithOneRequest() throws IOException {
    ListedFile file = remote("a.csv", CONTENT);
    store.limitReadsTo(7);
    store.forgetRequests();
    try (Source source = opener.open(file)) {
      assertThat(source.head()).isEqualTo(Arrays.copyOf(CONTENT, Source.HEAD_BYTES));
      assertThat(source.stream().readAllBytes()).isEqualTo(CONTENT);
    }
    assertThat(store.requests(Request.OPEN)).hasSize(1);
    assertThat(store.requests(Request.STATUS)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {9000, 9999, 10_000})
  void skipsBySeeking(int distance) throws IOException {
    ListedFile file = remote("a.csv", CONTENT);
    store.inject(
        (request, path, position) -> assertThat(position).matches(p -> p == 0 || p >= 9000));
    try (Source source = opener.open(file)) {
      assertThat(source.stream().skip(distance)).isEqualTo(distance);
      assertThat(source.stream().readAllBytes())
          .isEqualTo(Arrays.copyOfRange(CONTENT, distance, CONTENT.length));
    }
  }

  @Test
  void copiesARemoteFileForItsOwnerOnlyAndRemovesIt() throws IOException {
    Path copy;
    try (Source source = opener.open(remote("a.xlsx", CONTENT))) {
      source.head();
      copy = source.localFile();
      assertThat(copy).hasBinaryContent(CONTENT).isEqualTo(source.localFile());
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
          .isEqualTo("rw-------");
    }
    assertThat(copy).doesNotExist();
  }

  @Test
  void opensALocalFileInPlace() throws IOException {
    Path path = store.write("12:30 100%.xlsx", CONTENT);
    try (Source source = opener.open(listed(path.toString()))) {
      assertThat(source.head()).hasSize(Source.HEAD_BYTES);
      assertThat(source.localFile()).isEqualTo(path);
    }
    assertThat(path).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "GZ", "zst", "bz2", "deflate", "snappy", "lz4"})
  void decompressesWholeFilesAndRefusesCutOnes(String extension) throws IOException {
    byte[] whole = compress(extension);
    assertThat(readAll(remote("a.csv." + extension, whole))).isEqualTo(CONTENT);
    for (int length : new int[] {1, 3, 4, 6, 8, 12, 5000, whole.length - 5, whole.length - 1}) {
      ListedFile cut = remote("cut.csv." + extension, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> readAll(cut), "cut at %d", length).isInstanceOf(IOException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst", "bz2", "snappy"})
  void readsConcatenatedStreams(String extension) throws IOException {
    ByteArrayOutputStream twice = new ByteArrayOutputStream();
    twice.write(compress(extension));
    twice.write(compress(extension));
    assertThat(readAll(remote("a." + extension, twice.toByteArray()))).hasSize(2 * CONTENT.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst", "bz2", "snappy"})
  void doesNotTakeANetworkErrorForDamage(String extension) throws IOException {
    ListedFile file = remote("a." + extension, compress(extension));
    store.limitReadsTo(1000);
    store.inject(
        (request, path, position) -> {
          if (position > 5000) {
            throw new IOException("Connection reset");
          }
        });
    assertFails(() -> readAll(file), Kind.STORAGE, "Connection reset");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9999, 10_001})
  void refusesAFileWhoseLengthChanged(int length) {
    List<ListedFile> files = List.of(remote("a.csv", CONTENT), listed(folder + "/a.csv"));
    store.write("a.csv", new byte[length]);
    for (ListedFile file : files) {
      assertFails(() -> readAll(file), Kind.STORAGE, "changed since it was listed");
      try (Source source = opener.open(file)) {
        assertFails(source::localFile, Kind.STORAGE, "changed since it was listed");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst", "bz2"})
  void knowsACompressionByItsFirstBytes(String extension) throws IOException {
    byte[] whole = compress(extension);
    for (String name : List.of("a.csv", "a", "a.gz", "a.lz4")) {
      try (Source source = opener.open(listed(store.write(name, whole).toString()))) {
        assertThat(source.localFile()).hasBinaryContent(CONTENT);
        assertThat(source.compressed()).isTrue();
      }
    }
    assertThat(readAll(remote("plain." + extension, CONTENT))).isEqualTo(CONTENT);
    for (byte[] second : List.of(Arrays.copyOf(whole, 3), Arrays.copyOf(whole, 5000), CONTENT)) {
      ListedFile damaged = remote("a.csv", ArrayUtils.addAll(whole, second));
      assertThatThrownBy(() -> readAll(damaged)).isInstanceOf(IOException.class);
    }
  }

  @Test
  void readsZstandardThatStartsWithASkippableFrame() throws IOException {
    byte[] skippable = {0x50, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 7};
    assertThat(readAll(remote("a", ArrayUtils.addAll(skippable, compress("zst")))))
        .isEqualTo(CONTENT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "lz4"})
  void noticesACutBetweenTheChunksOfABlock(String extension) throws IOException {
    byte[] large = new byte[600_000];
    byte[] whole = compress(extension, large);
    assertThat(readAll(remote("a." + extension, whole))).isEqualTo(large);
    int afterFirstChunk = 8 + ByteBuffer.wrap(whole).getInt(4);
    ListedFile cut = remote("a." + extension, Arrays.copyOf(whole, afterFirstChunk));
    assertThatThrownBy(() -> readAll(cut)).isInstanceOf(IOException.class);
  }

  @Test
  void wrapsAMemberOfAnArchive() throws IOException {
    for (byte[] stored : List.of(CONTENT, compress("gz"))) {
      try (Source member = StreamSource.ofMember("a", 1, () -> new ByteArrayInputStream(stored))) {
        assertThat(member.head()).isEqualTo(Arrays.copyOf(CONTENT, Source.HEAD_BYTES));
        assertThat(member.compressed()).isTrue();
        assertThat(member.localFile()).hasBinaryContent(CONTENT);
      }
    }
  }

  @Test
  void refusesALocalFileThatIsOverwrittenWhileItIsRead() throws IOException {
    Path path = store.write("a.csv", new byte[100_000]);
    Files.setLastModifiedTime(path, FileTime.fromMillis(1000));
    try (Source source = opener.open(listed(path.toString()))) {
      source.head();
      store.write("a.csv", "x".repeat(100_000));
      assertFails(source.stream()::readAllBytes, Kind.STORAGE, "changed");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"caf%E9.csv", "caf%E9/a.csv"})
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Other systems refuse such a name")
  void namesTheCauseForANameThatIsNotUtf8(String encoded) throws IOException {
    Path path = Path.of(URI.create(folder.toUri() + encoded));
    Files.createDirectories(path.getParent());
    Files.write(path, CONTENT);
    assertThatThrownBy(() -> readAll(listed(folder + "/*")))
        .hasMessageContainingAll("caf", "its name")
        .hasMessageNotContaining("ignoreMissingFiles");
  }

  @Test
  void reportsADeletedFileAsMissing() throws IOException {
    List<ListedFile> files = List.of(remote("a.csv", CONTENT), listed(folder + "/a.csv"));
    Files.delete(store.local("a.csv"));
    files.forEach(file -> assertFails(() -> readAll(file), Kind.MISSING, "ignoreMissingFiles"));
  }

  @Test
  void anUncheckedFailureOfTheStoreIsNotDamage() {
    ListedFile file = remote("a.csv", CONTENT);
    store.inject(
        (request, path, position) -> {
          throw new IllegalStateException("Token expired");
        });
    assertFails(() -> readAll(file), Kind.STORAGE, "Token expired");
    assertFails(() -> listed(file.path()), Kind.STORAGE, "Token expired");
  }

  @Test
  void damagedLeadingBytesFailEveryTime() {
    try (Source source =
        opener.open(remote("a.gz", ArrayUtils.addAll(new byte[] {0x1F, (byte) 0x8B}, CONTENT)))) {
      assertThatThrownBy(source::head).isInstanceOf(IOException.class);
      assertThatThrownBy(source::stream).isInstanceOf(IOException.class);
    }
  }

  @Test
  void stopsACopyOnInterrupt() throws IOException {
    try (Source source = opener.open(remote("a.xlsx", CONTENT))) {
      source.head();
      Thread.currentThread().interrupt();
      assertFails(source::localFile, Kind.STORAGE, "cancelled");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  private static void assertFails(ThrowingCallable read, Kind kind, String words) {
    assertThatThrownBy(read)
        .isInstanceOfSatisfying(ReadException.class, e -> assertThat(e.kind()).isEqualTo(kind))
        .hasMessageContaining(words);
  }

  private static byte[] compress(String extension) throws IOException {
    return compress(extension, CONTENT);
  }

  private static byte[] compress(String extension, byte[] content) throws IOException {
    var name = new org.apache.hadoop.fs.Path("a." + extension.toLowerCase(Locale.ROOT));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        extension.equals("zst")
            ? new ZstdOutputStream(bytes)
            : new CompressionCodecFactory(HADOOP).getCodec(name).createOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  private byte[] readAll(ListedFile file) throws IOException {
    try (Source source = opener.open(file)) {
      return source.stream().readAllBytes();
    }
  }

  private ListedFile remote(String name, byte[] content) {
    store.write(name, content);
    return listed(store.uri(name));
  }

  private static ListedFile listed(String path) {
    return FileLister.list(HADOOP, List.of(path), ListingOptions.DEFAULT).files().get(0);
  }
}
