package io.rawfiles.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.text.ByteOrderMarks;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * The start of a file, by which its format is known.
 *
 * @param bytes one to a character
 * @param text decoded by its byte-order mark, else by an {@code encoding} other than UTF-8, else
 *     the same as the bytes
 * @param encoding the option
 */
public record FileStart(String bytes, String text, boolean marked, @Nullable Charset encoding) {
  public static FileStart of(byte[] head, @Nullable Charset encoding) {
    String bytes = new String(head, ISO_8859_1);
    for (ByteOrderMark mark : ByteOrderMarks.KNOWN) {
      if (bytes.startsWith(new String(mark.getBytes(), ISO_8859_1))) {
        Charset marked = Charset.forName(mark.getCharsetName());
        String text = new String(head, mark.length(), head.length - mark.length(), marked);
        return new FileStart(bytes, text, true, encoding);
      }
    }
    boolean usual = encoding == null || encoding.equals(UTF_8);
    return new FileStart(bytes, usual ? bytes : new String(head, encoding), false, encoding);
  }

  public boolean isZip() {
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6") || bytes.startsWith("PK\7\b");
  }
}
