package io.rawfiles.format.workbook.mhtml;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.rawfiles.format.workbook.HeapBudget;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.html.HtmlText;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.LocalDisk;
import io.rawfiles.model.file.Source;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Event;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;
import org.apache.james.mime4j.util.CharsetUtil;
import org.apache.james.mime4j.util.MimeUtil;
import org.jspecify.annotations.Nullable;

/** Decodes the HTML parts of an archive into temp files. */
final class Unpacker {
  private static final int MOST_PAGES = 4096;
  private static final int DEEPEST = 8;
  private static final int LONGEST_NAME = 1000;
  private static final Pattern START =
      Pattern.compile("(?i);\\s*+start\\s*+=[\\s\"<]*+([^\">;\\s]++)");

  /** The library's limits suit e-mail. {@link MimeInput} bounds its memory instead. */
  private static final MimeConfig NO_LIMITS =
      MimeConfig.custom()
          .setMaxLineLen(Integer.MAX_VALUE)
          .setMaxHeaderLen(Integer.MAX_VALUE)
          .setMaxTotalHeaderCount(Integer.MAX_VALUE)
          .setMaxTotalHeaderLen(Long.MAX_VALUE)
          .setMaxPartCount(Integer.MAX_VALUE)
          .build();

  /** Forgives careless headers and escapes, but not a cut or bad Base64, which lose text. */
  private static final DecodeMonitor STOP_AT_LOSS =
      new DecodeMonitor() {
        @Override
        public boolean warn(String error, @Nullable String remedy) {
          return error.contains(Event.MIME_BODY_PREMATURE_END.toString())
              || error.toLowerCase(Locale.ROOT).contains("base64");
        }

        @Override
        public boolean isListening() {
          return true;
        }
      };

  private final MimeTokenStream mime = new MimeTokenStream(NO_LIMITS, STOP_AT_LOSS, null);
  private final MimeInput file;
  private final Source source;
  private final @Nullable Charset encoding;
  private final List<Page> pages = new ArrayList<>();
  private String rootId = "";
  private String location = "";
  private String id = "";
  private int depth;
  private boolean hasBinaryPart;

  private Unpacker(InputStream file, Source source, @Nullable Charset encoding) {
    this.file = new MimeInput(file);
    this.source = source;
    this.encoding = encoding;
  }

  /** The root page comes first. */
  static List<Page> pages(WorkbookInput input, @Nullable Charset encoding) throws IOException {
    try (InputStream file = input.stream()) {
      return new Unpacker(atFirstField(file), input.source(), encoding).unpack();
    } catch (MimeException e) {
      throw ReadException.corrupt("the MHTML is cut off or damaged (" + e.getMessage() + ")", e);
    }
  }

  /** Templates leave a byte-order mark and empty lines, which would end the header at once. */
  private static InputStream atFirstField(InputStream file) throws IOException {
    InputStream in = new BufferedInputStream(BOMInputStream.builder().setInputStream(file).get());
    do {
      in.mark(1);
    } while (Character.isWhitespace(in.read()));
    in.reset();
    return in;
  }

  private List<Page> unpack() throws IOException, MimeException {
    mime.setRecursionMode(RecursionMode.M_NO_RECURSE);
    mime.parse(file);
    for (EntityState at = mime.getState(); at != EntityState.T_END_OF_STREAM; at = mime.next()) {
      file.release();
      switch (at) {
        case T_START_MULTIPART -> depth++;
        case T_END_MULTIPART -> depth--;
        case T_START_HEADER -> {
          location = "";
          id = "";
        }
        case T_FIELD -> read(mime.getField());
        case T_BODY -> read(mime.getBodyDescriptor());
        case T_PREAMBLE, T_EPILOGUE -> skip();
        default -> {}
      }
      if (depth > DEEPEST || pages.size() > MOST_PAGES) {
        throw HeapBudget.tooMany(depth > DEEPEST ? "nested parts" : "pages");
      }
    }
    if (file.hasHole() && !hasBinaryPart) {
      throw ReadException.corrupt("a part of the MHTML is overwritten with NUL characters");
    }
    if (pages.size() > 1 && !rootId.isEmpty()) {
      pages.add(0, Page.take(pages, rootId, "the page that it starts with"));
    }
    return pages;
  }

  private void read(Field field) {
    String value = StringUtils.strip(field.getBody(), "<> ");
    switch (field.getNameLowerCase()) {
      case "content-location" -> location = StringUtils.right(value, LONGEST_NAME);
      case "content-id" -> id = StringUtils.right(value, LONGEST_NAME);
      case "content-type" -> {
        Matcher start = START.matcher(value);
        rootId = depth == 0 && start.find() ? start.group(1) : rootId;
      }
      default -> {}
    }
  }

  private void read(BodyDescriptor part) throws IOException {
    if (!part.getMimeType().equals("text/html")) {
      String transfer = part.getTransferEncoding();
      hasBinaryPart |=
          !part.getMediaType().equals("text")
              && !MimeUtil.isBase64Encoding(transfer)
              && !MimeUtil.isQuotedPrintableEncoded(transfer);
      skip();
      return;
    }
    Path page = LocalDisk.write(source, out -> file.copy(mime.getDecodedInputStream(), out));
    Charset declared = CharsetUtil.lookup(part.getCharset());
    // ASCII is also what the library says for a part that names none.
    boolean open = declared == null || declared.equals(US_ASCII);
    Charset charset = encoding != null || open ? encoding : HtmlText.meantBy(declared);
    pages.add(new Page(location, id, page, charset, source));
  }

  private void skip() throws IOException {
    file.copy(mime.getInputStream(), OutputStream.nullOutputStream());
  }
}
