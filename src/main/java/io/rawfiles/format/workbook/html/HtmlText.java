package io.rawfiles.format.workbook.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.model.Fix;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/**
 * The characters of an HTML file, strictly decoded and followed by a marker element. HTML has no
 * syntax errors, so only where the parser puts the marker tells whether the file was cut off.
 */
public final class HtmlText extends Reader {
  static final String END_MARKER = "data-rawfiles-end";

  private static final Pattern PAGE_END = Pattern.compile("(?i)</(html|body)\\s*>");
  private static final int TAIL_CHARS = 64;

  /** For what the parser reads ahead and the markup around a small row. */
  private static final int ALLOWANCE = 1 << 20;

  /** Roughly what an element takes in memory beyond its markup. */
  private static final int ELEMENT_BYTES = 128;

  /** What browsers and Excel mean by these names (WHATWG Encoding, section 4.2). */
  private static final Map<String, String> SUPERSETS =
      Map.of(
          "US-ASCII", "windows-1252",
          "ISO-8859-1", "windows-1252",
          "ISO-8859-9", "windows-1254",
          "EUC-KR", "x-windows-949",
          "GB2312", "GB18030",
          "Shift_JIS", "windows-31j");

  private final Reader file;
  private final Charset charset;
  private final Limits limits;

  /**
   * A quarter of a row: the parser takes several bytes for each character of an open text or tag.
   */
  private final int longestUnfinished;

  private final Reader marker = new StringReader("<script " + END_MARKER + "></script>");
  private final StringBuilder tail = new StringBuilder();
  private long line = 1;

  /**
   * The NULs since the last visible character. They are damage, unless they follow the page's end.
   */
  private long nuls;

  /**
   * What the parser's tree holds, and how much of that are footer rows that wait for their turn.
   */
  private long held;

  private long kept;

  /** The characters since an element last ended. */
  private long unfinished;

  HtmlText(InputStream in, Charset charset, Limits limits) {
    this.file = new InputStreamReader(in, charset.newDecoder());
    this.charset = charset;
    this.limits = limits;
    this.longestUnfinished = limits.maxRowBytes() / 4 + ALLOWANCE;
  }

  /** What a byte-order mark says, else the option, else the page itself, else UTF-8. */
  public static Charset charset(byte[] head, @Nullable Charset encoding) throws IOException {
    String option = encoding == null ? null : encoding.name();
    Charset found = Jsoup.parse(new ByteArrayInputStream(head), option, "").charset();
    if (found.equals(encoding)) {
      return found;
    }
    // A page that can be read as ASCII is not in the UTF-16 that it may claim.
    boolean marked = head[0] == (byte) 0xFF || head[0] == (byte) 0xFE;
    boolean wrong = !marked && found.name().contains("UTF-16");
    return wrong ? UTF_8 : meantBy(found);
  }

  /** The charset that text is in when a page or its MIME header declares this one. */
  public static Charset meantBy(Charset declared) {
    return Charset.forName(SUPERSETS.getOrDefault(declared.name(), declared.name()));
  }

  @Override
  public int read(char[] into, int from, int length) throws IOException {
    int count;
    try {
      count = file.read(into, from, length);
    } catch (CharacterCodingException e) {
      throw ReadException.fault(
          "the text at or after line " + line + " is not " + charset.name(),
          Fix.set(Option.ENCODING, "windows-1252")
              .when("If it is Western European (else name its charset, such as MS949)"));
    }
    if (count < 0) {
      if (nuls > 1 && !endsPage()) {
        throw hole();
      }
      return marker.read(into, from, length);
    }
    int end = from;
    for (int at = from; at < from + count; at++) {
      if (into[at] <= ' ') {
        line += into[at] == '\n' ? 1 : 0;
        nuls += into[at] == 0 ? 1 : 0;
      } else if (nuls > 1) {
        throw hole();
      } else {
        nuls = 0;
        end = at + 1;
      }
    }
    int last = Math.min(end - from, TAIL_CHARS);
    tail.append(into, end - last, last).delete(0, Math.max(0, tail.length() - TAIL_CHARS));
    hold(count);
    unfinished += count;
    if (unfinished > longestUnfinished) {
      throw ReadException.fault(
              "more than " + longestUnfinished + " characters pass before an HTML element ends",
              Fix.set(Option.MAX_ROW_BYTES, "1g").when("If that is right"))
          .atLine(line);
    }
    return count;
  }

  private ReadException hole() {
    return ReadException.corrupt("a part of the HTML is overwritten with NUL characters")
        .atLine(line);
  }

  /** Says that the parser has finished an element. */
  void elementEnded() {
    unfinished = 0;
    hold(ELEMENT_BYTES);
  }

  /** Counts towards what the parser keeps in memory, which is bounded like a row. */
  private void hold(long bytes) {
    held += bytes;
    if (held > (long) limits.maxRowBytes() + ALLOWANCE) {
      throw limits.rowTooLong().atLine(line);
    }
  }

  /** Says that what was read so far stays in memory until {@link #releaseAll()}. */
  void keep() {
    kept = held;
  }

  /** Says that the parser has dropped what was read so far and not kept. */
  void release() {
    held = kept;
  }

  void releaseAll() {
    kept = 0;
    held = 0;
  }

  /** Whether the file ends as a page does, which excuses a table that is never closed. */
  boolean endsPage() {
    return PAGE_END.matcher(tail).find();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
