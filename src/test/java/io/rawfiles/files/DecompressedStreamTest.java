package io.rawfiles.files;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.rawfiles.model.ReadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class DecompressedStreamTest {
  @Test
  void aLongZstandardWindowIsNoDamage() throws IOException {
    // A frame with a window of 2 GiB and one raw block of one byte (RFC 8878, 3.1.1).
    byte[] frame = {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, 0, (byte) 0xA8, 9, 0, 0, 'a'};
    try (InputStream in =
        DecompressedStream.of(new ByteArrayInputStream(frame), frame, "a", null)) {
      assertThatThrownBy(in::readAllBytes)
          .hasMessageContaining("not supported")
          .hasFieldOrPropertyWithValue("kind", ReadException.Kind.FAULT);
    }
  }
}
