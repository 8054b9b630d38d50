package io.rawfiles.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import io.rawfiles.model.Fix;
import io.rawfiles.model.Option;
import io.rawfiles.model.ReadException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The signatures of files that are no tables, so that an error can say what a file is. */
public final class ForeignFormats {
  private record Foreign(Pattern signature, String description) {}

  /** Where a signature is letters alone, the binary field after it is part of it here. */
  private static final List<Foreign> FORMATS =
      List.of(
          other("%PDF-\\d\\.\\d", "a PDF document"),
          other("%!PS-Adobe", "a PostScript document"),
          other("\\{\\\\rtf\\d", "an RTF document"),
          other("\\x89PNG\\r\\n", "a PNG image"),
          other("\\xFF\\xD8\\xFF", "a JPEG image"),
          other("GIF8[79]a.{0,6}[\\x00-\\x08]", "a GIF image"),
          other("BM.{4}\\x00{4}", "a BMP image"),
          other("II\\*\\x00.{3}\\x00|MM\\x00\\*", "a TIFF image"),
          other("RIFF.{4}WEBP", "a WebP image"),
          other("RIFF.{4}(WAVE|AVI )|ID3[\\x02-\\x04]\\x00|OggS\\x00", "a sound or video file"),
          other("\\x00{3}.ftyp", "an MP4 video or HEIF image"),
          other("PAR1[\\x15\\x00]", "a Parquet file"),
          other("ORC.{0,8}[\\x00-\\x08]", "an ORC file"),
          other("Obj\\x01", "an Avro file"),
          other("ARROW1\\x00", "an Arrow file"),
          other("SQLite format 3\\x00", "an SQLite database"),
          other("\\x00\\x01\\x00\\x00Standard (Jet|ACE) DB", "an Access database"),
          other("7z\\xBC\\xAF", "a 7-Zip archive"),
          other("Rar!\\x1A\\x07", "a RAR archive"),
          other("\\xFD7zXZ\\x00", "an XZ archive"),
          other("\\x7FELF|MZ.\\x00.\\x00\\x00\\x00", "a program"));

  private static final Pattern ANY_SIGNATURE =
      Pattern.compile(
          FORMATS.stream().map(format -> format.signature().pattern()).collect(joining("|")),
          Pattern.DOTALL);

  private static final Pattern MIME =
      Pattern.compile("(?i)(?:[\\w-]++:[^\\r\\n]*+\\r?\\n){0,8}MIME-Version: ?1\\.0\\r?\\n");

  /** Lines of text and then a run of zeros, which the tokenizer reports with its line. */
  private static final Pattern ZERO_FILLED =
      Pattern.compile("([^\\x00\\r\\n]++[\\r\\n][^\\x00\\x1A]*+)\\x00{4}");

  private ForeignFormats() {}

  /** Throws if the file is known not to be delimited text, saying what it is. */
  public static void refuse(FileStart head) {
    refuseSignature(head.bytes());
    if (!head.marked() && head.text().indexOf(0) >= 0) {
      Matcher filled = ZERO_FILLED.matcher(head.text());
      refuseBinary(filled.lookingAt() ? filled.group(1) : head.text());
    }
    String text = head.text().stripLeading();
    if ((text.startsWith("{") || text.startsWith("[")) && isJson(text)) {
      throw ReadException.notATable("a JSON document");
    }
    if (MIME.matcher(text).lookingAt()) {
      throw ReadException.notATable("an e-mail or another MIME message");
    }
    if (Markup.of(text) == Markup.OTHER_XML) {
      throw ReadException.notATable("an XML document other than an XML Spreadsheet 2003");
    }
  }

  private static void refuseSignature(String bytes) {
    if (!ANY_SIGNATURE.matcher(bytes).lookingAt()) {
      return;
    }
    for (Foreign format : FORMATS) {
      if (format.signature().matcher(bytes).lookingAt()) {
        throw ReadException.notATable(format.description());
      }
    }
  }

  private static Foreign other(String signature, String description) {
    return new Foreign(Pattern.compile(signature, Pattern.DOTALL), description);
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
      throw ReadException.fault(
          "its zero bytes are those of UTF-16 without a byte-order mark",
          Fix.set(Option.ENCODING, charset));
    }
    if (most + fewest == text.length()) {
      throw ReadException.corrupt(
          "it starts with nothing but NUL bytes, as a half-written file does");
    }
    if (controls > text.length() / 100 || most + fewest > text.length() / 4) {
      throw ReadException.notATable("binary data (or text whose encoding must be set)");
    }
  }

  /** Whether the text is JSON as far as it goes, and more than a number in brackets. */
  private static boolean isJson(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    try (JsonParser json = new JsonFactory().createNonBlockingByteArrayParser()) {
      ((ByteArrayFeeder) json.getNonBlockingInputFeeder()).feedInput(utf8, 0, utf8.length);
      boolean structured = false;
      for (JsonToken token = json.nextToken();
          token != JsonToken.NOT_AVAILABLE;
          token = json.nextToken()) {
        structured |=
            token == JsonToken.FIELD_NAME || json.getParsingContext().getNestingDepth() > 1;
      }
      return structured;
    } catch (IOException e) {
      return false;
    }
  }
}
