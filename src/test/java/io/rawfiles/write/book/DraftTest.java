package io.rawfiles.write.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;

class DraftTest {
  /** From empty to more than the buffers hold, also once deflated. */
  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints((1 << random.nextInt(19)) - 1, ' ', 0x800).forEach(text::appendCodePoint);
    return text.toString();
  }

  @Test
  void eachPartIsItsHeadAndThenItsBodyWithTheRightSizeAndChecksum() throws IOException {
    Random random = new Random(4);
    List<String> contents = new ArrayList<>();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (Draft draft = new Draft(Draft.tempFile());
        ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      List<StoredPart> parts = new ArrayList<>();
      for (int part = 0; part < 20; part++) {
        String head = text(random);
        StringBuilder content = new StringBuilder(head);
        for (int block = random.nextInt(30); block > 0; block--) {
          String text = text(random);
          draft.append(text);
          content.append(text);
        }
        parts.add(draft.endPart("part" + part, head));
        contents.add(content.toString());
      }
      for (StoredPart part : parts) {
        zip.addRawArchiveEntry(part.entry(), part.stored());
      }
    }

    // This reader checks sizes and checksums.
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(file.toByteArray()))) {
      for (String content : contents) {
        zip.getNextEntry();
        assertThat(new String(zip.readAllBytes(), UTF_8)).isEqualTo(content);
      }
    }
  }

  @Test
  void aFailureOfTheDiskReachesTheWriter() throws IOException {
    FileChannel broken = Draft.tempFile();
    broken.close();
    try (Draft draft = new Draft(broken)) {
      draft.append(new Random(1).ints(100_000).boxed().toList().toString());

      assertThatThrownBy(() -> draft.endPart("part", ""))
          .isInstanceOf(ClosedChannelException.class);
    }
  }
}
