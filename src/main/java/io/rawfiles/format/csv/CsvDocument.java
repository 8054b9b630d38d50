package io.rawfiles.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.rawfiles.format.Document;
import io.rawfiles.format.QuoteSurvey;
import io.rawfiles.format.SeparatorChoice;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.model.file.Source;
import io.rawfiles.model.file.TextRange;
import io.rawfiles.options.CsvOptions;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.text.Utf8Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A delimited, aligned or framed text file with its charset and dialect settled. It can be read
 * once.
 */
public final class CsvDocument implements Document {
  private static final int FIRST_HEAD_BYTES = 32 << 10;
  private static final int MOST_HEAD_BYTES = 2 << 20;
  private static final int HEAD_LINES = 120;
  private static final int WINDOW_BYTES = 64 << 10;
  private static final int LONGEST_HINT = 256;

  /** Excel's hint line, also as Excel saves it again: quoted, or padded with separators. */
  private static final Pattern HINT =
      Pattern.compile("(?i)(\"?)sep=([^\r\n\uFFFD])\\1(?:\\2| )*(?:\r\n|\r|\n|\\z)");

  private final Dialect dialect;
  private final byte[] start;
  private final Utf8Text text;
  private final boolean compressed;
  private final RowCursor cursor;

  public CsvDocument(Source source, ReadOptions all, SeparatorChoice choice) throws IOException {
    CsvOptions options = all.csv();
    Utf8Text file = Utf8Text.of(source.stream(), options.encoding());
    int wanted = (int) Math.min(FIRST_HEAD_BYTES, source.size() + LONGEST_HINT);
    byte[] head = readMore(file, new byte[0], wanted);
    boolean whole = head.length < wanted;

    Matcher hint = HINT.matcher(new String(head, 0, Math.min(head.length, LONGEST_HINT), UTF_8));
    boolean hinted = hint.lookingAt();
    String named = options.separator() == null && hinted ? hint.group(2) : options.separator();
    if (hinted) {
      // An empty line in its place keeps offsets and line numbers as they are.
      Arrays.fill(
          head, 0, hint.group().replaceAll("[\r\n]", "").getBytes(UTF_8).length, (byte) ' ');
    }
    boolean open = named == null && options.widths() == null;
    named = open ? TextStart.plainSeparator(head, options) : named;
    if (named == null) {
      while (!whole
          && wanted < MOST_HEAD_BYTES
          && !hasLines(head, options.skippedLines() + HEAD_LINES)) {
        wanted = Math.min(8 * wanted, MOST_HEAD_BYTES);
        head = readMore(file, head, wanted);
        whole = head.length < wanted;
      }
    }
    boolean framed =
        open && (named == null || named.equals("|")) && TextStart.isFramed(head, whole);
    if (framed || options.widths() != null) {
      dialect = Dialect.of("", options);
    } else {
      dialect = named == null ? detect(head, whole, all, choice) : Dialect.of(named, options);
    }
    InputStream rewound = whole ? new ByteArrayInputStream(head) : rewound(file.stream(), head);
    text = new Utf8Text(rewound, file.charset(), file.marked());
    start = head;
    compressed = source.compressed();
    int capacity = whole ? head.length + 1 : WINDOW_BYTES;
    List<Integer> widths = options.widths();
    if (framed) {
      cursor = new FramedRows(new Lines(text, capacity, options.limits()), options.limits());
    } else if (widths != null) {
      Alignment alignment =
          widths.isEmpty()
              ? Alignment.find(TextStart.lines(head, whole), options)
              : Alignment.of(widths);
      cursor = new AlignedRows(new Lines(text, capacity, options.limits()), alignment, options);
    } else {
      cursor = new CsvTokenizer(text, dialect, capacity);
    }
  }

  /** Comments are not counted, as hundreds may stand above a table. */
  private static boolean hasLines(byte[] head, long lines) {
    return IntStream.range(1, head.length)
        .filter(at -> head[at - 1] == '\n' && head[at] != '#')
        .skip(lines)
        .findAny()
        .isPresent();
  }

  private static Dialect detect(
      byte[] head, boolean whole, ReadOptions all, SeparatorChoice choice) {
    CsvOptions options = all.csv();
    // The judge does not see a later line that is cut off, so it must not supply a candidate.
    int lastLine = whole ? 0 : ArrayUtils.lastIndexOf(head, (byte) '\n') + 1;
    List<String> candidates =
        TextStart.candidates(lastLine > 0 ? Arrays.copyOf(head, lastLine) : head);
    String chosen =
        choice.choose(
            candidates,
            candidate -> new FirstRows(head, whole, Dialect.of(candidate, options)),
            all);
    TextStart.refuseAligned(TextStart.lines(head, whole), StringUtils.left(chosen, 1), options);
    // With no header to say that there is one column, later rows may well have more.
    Dialect dialect =
        Dialect.of(
            candidates.isEmpty() && !options.header() ? "," : StringUtils.left(chosen, 1), options);
    return chosen.length() > 1 ? dialect.withSpaceAfterSeparator() : dialect;
  }

  private static byte[] readMore(Utf8Text file, byte[] head, int length) throws IOException {
    byte[] more = Arrays.copyOf(head, length);
    int count = head.length + file.stream().readNBytes(more, head.length, length - head.length);
    return count == length ? more : Arrays.copyOf(more, count);
  }

  private static InputStream rewound(InputStream rest, byte[] head) throws IOException {
    PushbackInputStream all = new PushbackInputStream(rest, head.length);
    all.unread(head);
    return all;
  }

  @Override
  public boolean showsDamageLate() {
    return compressed;
  }

  @Override
  public @Nullable String separator() {
    return dialect.separator().isEmpty() ? null : dialect.separator();
  }

  /** Surveys the lines that begin in a range of bytes, instead of reading rows. */
  public QuoteSurvey survey(long from, long to) throws IOException {
    return !compressed
            && text.charset().equals(UTF_8)
            && dialect.canBeSurveyed()
            && cursor instanceof CsvTokenizer
        ? new QuoteSurveyor(dialect).survey(text.stream(), from, to)
        : QuoteSurvey.UNKNOWN;
  }

  @Override
  public void restrict(TextRange range) throws IOException {
    ((CsvTokenizer) cursor).restrict(range);
  }

  @Override
  public String format() {
    return cursor instanceof CsvTokenizer ? "csv" : "text";
  }

  @Override
  public List<Sheet> sheets() {
    return List.of();
  }

  @Override
  public List<Selection> selections() {
    return List.of(Selection.whole(null));
  }

  @Override
  public RowCursor rows(Selection selection) {
    if (!compressed) {
      return cursor;
    }
    return new RowCursor.Step(cursor) {
      @Override
      public @Nullable Row next() throws IOException {
        return rows.next();
      }

      @Override
      public void skipRest() throws IOException {
        IOUtils.consume(text.stream());
      }
    };
  }

  @Override
  public RowCursor checked(RowCursor data, Row header) {
    return cursor instanceof CsvTokenizer ? new ShortRows(data, header, dialect, start) : data;
  }

  @Override
  public void close() {}
}
