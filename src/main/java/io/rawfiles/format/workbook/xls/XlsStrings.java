package io.rawfiles.format.workbook.xls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.format.workbook.facts.TextRuns;
import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.poi.util.LittleEndian;
import org.jspecify.annotations.Nullable;

/**
 * The strings in records: UTF-16 or its low bytes in BIFF8 ([MS-XLS] 2.5.293), bytes of a code page
 * in BIFF5. A long one runs on through Continue records.
 */
final class XlsStrings {
  private static final int WIDE = 0x01;
  private static final int PHONETIC = 0x04;
  private static final int RICH = 0x08;

  private final XlsRecords records;
  private final boolean biff8;
  private final Supplier<Charset> codePage;
  private char[] chars = new char[256];
  private int offset;

  /** Of the last text: where each run starts, and its font in the upper half ([MS-XLS] 2.5.132). */
  private final List<Integer> runs = new ArrayList<>();

  XlsStrings(XlsRecords records, boolean biff8, Supplier<Charset> codePage) {
    this.records = records;
    this.biff8 = biff8;
    this.codePage = codePage;
  }

  /**
   * A name or a number format. Unlike a cell's text it is shortened, not refused, if it is cut off.
   */
  String name(int at, int count) {
    if (count == 0 || at >= records.length()) {
      return "";
    }
    int from = biff8 ? at + 1 : at;
    boolean wide = biff8 && (records.u8(at) & WIDE) != 0;
    int size = Math.min(wide ? 2 * count : count, records.length() - from);
    Charset charset = wide ? UTF_16LE : biff8 ? ISO_8859_1 : codePage.get();
    return new String(records.buffer(), records.index(from, size), size, charset);
  }

  /** The same, for a name in the code page that follows its length of one byte. */
  String shortName(int at) {
    int size = at < records.length() ? Math.min(records.u8(at), records.length() - at - 1) : 0;
    return size == 0
        ? ""
        : new String(records.buffer(), records.index(at + 1, size), size, codePage.get());
  }

  /** The offset that follows a {@link #name}. */
  int endOfName(int at, int count) {
    return biff8 ? at + 1 + (count << (records.u8(at) & WIDE)) : at + count;
  }

  /** A cell's text, which follows its length of two bytes. */
  String value(int at) {
    int count = records.u16(at);
    offset = at + 2;
    if (count == 0) {
      return "";
    }
    // Some writers put BIFF5 text, which has no flags, in a BIFF8 workbook.
    boolean hasFlags = biff8 && (records.length() != offset + count || records.u8(offset) <= 0x0F);
    String text = hasFlags ? unicode(count) : inCodePage(count);
    if (text == null) {
      throw ReadException.corrupt("the cell's text is cut off");
    }
    return text;
  }

  /** Text in the code page that follows its length of one byte, as BIFF2 has it. */
  String shortValue(int at) {
    int count = records.u8(at);
    return decode(ByteBuffer.wrap(records.buffer(), records.index(at + 1, count), count));
  }

  /**
   * Reads the SST record ([MS-XLS] 2.4.265) that comes next by its length, since writers get its
   * counts wrong. A string that is cut off is left out, so that only a cell that needs it fails.
   */
  SharedStrings.Loader table(XlsStyles styles) {
    records.next();
    offset = 8;
    return table -> {
      int count = number(2);
      String text = count < 0 ? null : unicode(count);
      if (text != null && (runs.isEmpty() || !styles.anyStruck())) {
        table.add(text);
      } else if (text != null) {
        byte[] marked = marked(text, styles);
        table.add(marked, 0, marked.length);
      }
      return text != null;
    };
  }

  /** The text with the marks of {@link TextRuns}. */
  private byte[] marked(String text, XlsStyles styles) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(TextRuns.AS_THE_CELL);
    int from = 0;
    for (int run : runs) {
      int start = Math.min(text.length(), Math.max(from, run & 0xFFFF));
      out.writeBytes(CellWriter.utf8(text.substring(from, start)));
      out.write(styles.isStruck(run >>> Short.SIZE) ? TextRuns.STRUCK : TextRuns.PLAIN);
      from = start;
    }
    out.writeBytes(CellWriter.utf8(text.substring(from)));
    return out.toByteArray();
  }

  /** The text of a drawn object, which lies wholly in the records that continue this one. */
  String continued(int count) {
    offset = records.length();
    return count == 0 ? "" : Objects.requireNonNullElse(characters(count, false), "");
  }

  private @Nullable String unicode(int count) {
    int flags = number(1);
    if (flags < 0) {
      return null;
    }
    int runCount = (flags & RICH) == 0 ? 0 : number(2);
    long trailing = (flags & PHONETIC) == 0 ? 0 : number(4);
    String text = characters(count, (flags & WIDE) != 0);
    runs.clear();
    while (runs.size() < runCount && hasByte()) {
      runs.add(number(4));
    }
    while (trailing > 0 && hasByte()) {
      int skipped = (int) Math.min(trailing, records.length() - offset);
      offset += skipped;
      trailing -= skipped;
    }
    return text;
  }

  private @Nullable String characters(int count, boolean startsWide) {
    if (!startsWide && count <= records.length() - offset) {
      offset += count;
      return new String(records.buffer(), records.index(offset - count, count), count, ISO_8859_1);
    }
    if (count > chars.length) {
      chars = Arrays.copyOf(chars, Math.max(count, 2 * chars.length));
    }
    boolean wide = startsWide;
    int done = 0;
    while (true) {
      int step = wide ? 2 : 1;
      int last = Math.min(count, done + (records.length() - offset) / step);
      byte[] bytes = records.buffer();
      for (int at = records.index(offset, 0); done < last; at += step, offset += step) {
        chars[done++] = (char) (wide ? LittleEndian.getUShort(bytes, at) : bytes[at] & 0xFF);
      }
      if (done == count) {
        return new String(chars, 0, count);
      }
      // Each continuation of the characters says anew how wide they are.
      offset = records.length();
      int flags = number(1);
      if (flags < 0) {
        return null;
      }
      wide = (flags & WIDE) != 0;
    }
  }

  private @Nullable String inCodePage(int count) {
    ByteBuffer bytes = ByteBuffer.allocate(count);
    while (bytes.hasRemaining()) {
      if (!hasByte()) {
        return null;
      }
      int size = Math.min(bytes.remaining(), records.length() - offset);
      bytes.put(records.buffer(), records.index(offset, size), size);
      offset += size;
    }
    return decode(bytes.flip());
  }

  private String decode(ByteBuffer bytes) {
    try {
      return codePage.get().newDecoder().decode(bytes).toString();
    } catch (CharacterCodingException e) {
      throw ReadException.fault(
          "the text is not " + codePage.get().name(),
          Fix.set(Option.ENCODING, "windows-1252")
              .when("If it is Western European (else name its code page, such as CP949)"));
    }
  }

  /** A little-endian number of this many bytes, or -1 at the end of the data. */
  private int number(int size) {
    int value = 0;
    for (int i = 0; i < size; i++) {
      if (!hasByte()) {
        return -1;
      }
      value |= records.u8(offset++) << (8 * i);
    }
    return value;
  }

  private boolean hasByte() {
    while (offset >= records.length()) {
      offset = 0;
      if (!records.nextContinuation()) {
        offset = records.length();
        return false;
      }
    }
    return true;
  }
}
