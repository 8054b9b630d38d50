package io.rawfiles.format.workbook.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.Bytes;
import java.util.Arrays;

/** A short piece of markup that is compared with a {@link ByteWindow} a word at a time. */
public final class Token {
  /** The most bytes in a token. */
  public static final int LONGEST = 2 * Long.BYTES;

  private final int length;
  private final long head;
  private final long headMask;
  private final long tail;
  private final long tailMask;

  public Token(String markup) {
    byte[] bytes = markup.getBytes(UTF_8);
    length = bytes.length;
    byte[] mask = new byte[LONGEST];
    Arrays.fill(mask, 0, length, (byte) -1);
    byte[] padded = Arrays.copyOf(bytes, LONGEST);
    head = Bytes.word(padded, 0);
    headMask = Bytes.word(mask, 0);
    tail = Bytes.word(padded, Long.BYTES);
    tailMask = Bytes.word(mask, Long.BYTES);
  }

  /** A word that has the token's first byte eight times. */
  long firstByteRepeated() {
    return (head & 0xFF) * 0x0101010101010101L;
  }

  public int length() {
    return length;
  }

  public boolean isAt(byte[] bytes, int at) {
    return (Bytes.word(bytes, at) & headMask) == head
        && (tailMask == 0 || (Bytes.word(bytes, at + Long.BYTES) & tailMask) == tail);
  }
}
