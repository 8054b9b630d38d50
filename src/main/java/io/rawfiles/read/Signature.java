package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.rawfiles.model.ByteOrderMarks;
import io.rawfiles.model.ReadException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/** What a file's leading bytes say that it is. Only whole signatures count. */
enum Signature {
  ZIP,
  COMPOUND_FILE,
  BIFF_RECORDS,
  HTML,
  XML_SPREADSHEET,
  DELIMITED_TEXT;

  /** A BOF record of any version, with a length that it can have ([MS-XLS] 2.4.21). */
  private static final Pattern BOF =
      Pattern.compile("\\x09[\\x00\\x02\\x04\\x08][\\x04\\x06\\x08\\x0C\\x10\\x14]\\x00");

  private static final String OLE2 = "\u00D0\u00CF\u0011\u00E0\u00A1\u00B1\u001A\u00E1";

  /** Throws if the file is of none of these kinds, saying what it is. */
  static Signature of(byte[] head, @Nullable Charset encoding) {
    String bytes = new String(head, ISO_8859_1);
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6") || bytes.startsWith("PK\7\b")) {
      return ZIP;
    }
    if (bytes.startsWith(OLE2)) {
      return COMPOUND_FILE;
    }
    if (BOF.matcher(bytes).lookingAt()) {
      return BIFF_RECORDS;
    }
    ForeignFormats.refuse(bytes);
    ByteOrderMark mark = markOf(head);
    String text = bytes;
    if (mark != null) {
      Charset marked = Charset.forName(mark.getCharsetName());
      text = new String(head, mark.length(), head.length - mark.length(), marked);
    } else if (encoding != null) {
      text = new String(head, encoding);
    }
    if (mark == null && text.indexOf(0) >= 0) {
      refuseBinary(text);
    }
    return TextSignature.of(text);
  }

  private static @Nullable ByteOrderMark markOf(byte[] head) {
    for (ByteOrderMark mark : ByteOrderMarks.KNOWN) {
      int same = 0;
      while (same < Math.min(mark.length(), head.length) && mark.get(same) == (head[same] & 0xFF)) {
        same++;
      }
      if (same == mark.length()) {
        return mark;
      }
    }
    return null;
  }

  /** Text with a stray zero byte, as database exports have them, is still text. */
  private static void refuseBinary(String text) {
    int[] zeros = new int[2];
    int controls = 0;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      zeros[at & 1] += next == 0 ? 1 : 0;
      controls += next > 0 && next < '\t' ? 1 : 0;
    }
    int most = Math.max(zeros[0], zeros[1]);
    int fewest = Math.min(zeros[0], zeros[1]);
    if (most > 8 * fewest && most > text.length() / 16 && (most > 1 || text.length() < 4)) {
      String charset = zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
      throw ReadException.invalid(
          "its zero bytes are those of UTF-16 without a byte-order mark",
          "Set encoding=" + charset);
    }
    if (controls > text.length() / 100 || most + fewest > text.length() / 4) {
      throw ReadException.notATable("binary data (or text whose encoding must be set)");
    }
  }
}
