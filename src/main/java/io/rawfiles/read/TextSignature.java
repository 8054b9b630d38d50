package io.rawfiles.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.Source;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells documents in markup or JSON from delimited text whose first cell merely holds some. */
final class TextSignature {
  private static final Pattern ROOT = Pattern.compile("<([a-z_][\\w.:-]*+)[\\s/>]");
  private static final Pattern WORKBOOK = Pattern.compile("<(\\w+:)?workbook[\\s>]");
  private static final Pattern TABLE = Pattern.compile("<table[\\s>]");

  /** A tag, an entity, a separator (a tab only before text) or the end of a line. */
  private static final Pattern LINE_PART =
      Pattern.compile("<(/?)([\\w:]++)[^<>]*+>|&#?\\w++;|([,;|]|\\t(?=[^<\\s]))|([\\r\\n])");

  private static final Pattern MIME =
      Pattern.compile("(?i)(?:[\\w-]++:[^\\r\\n]*+\\r?\\n){0,8}MIME-Version: ?1\\.0\\r?\\n");

  /** Elements with which only a page starts. */
  private static final Set<String> PAGE_TAGS =
      Set.of("html", "head", "body", "meta", "table", "style", "link", "script");

  /** Elements with which a part of a page may start. */
  private static final Set<String> FRAGMENT_TAGS = Set.of("div", "center", "form", "span", "font");

  private static final Set<String> EMPTY_TAGS = Set.of("br", "hr", "img", "input", "meta", "link");

  private TextSignature() {}

  /** Takes the start of a file, without its byte-order mark. */
  static Signature of(String head) {
    String text = head.stripLeading();
    if (text.startsWith("<")) {
      return ofMarkup(text.toLowerCase(Locale.ROOT));
    }
    if ((text.startsWith("{") || text.startsWith("[")) && isJson(text)) {
      throw ReadException.notATable("a JSON document");
    }
    if (MIME.matcher(text).lookingAt()) {
      throw ReadException.notATable("an MHTML web archive or an e-mail");
    }
    return Signature.DELIMITED_TEXT;
  }

  private static Signature ofMarkup(String text) {
    String body = text.substring(endOfProlog(text));
    boolean declaredXml = text.startsWith("<?xml");
    Matcher tag = ROOT.matcher(body);
    String root = tag.lookingAt() ? tag.group(1) : "";
    if (text.startsWith("<!doctype html") || (declaredXml && root.equals("html"))) {
      return Signature.HTML;
    }
    Matcher workbook = WORKBOOK.matcher(body);
    if ((root.isEmpty() ? declaredXml && workbook.find() : workbook.lookingAt())
        && (text.contains("office:spreadsheet") || text.contains("worksheet "))) {
      return Signature.XML_SPREADSHEET;
    }
    boolean table = TABLE.matcher(body).find();
    if (declaredXml) {
      if (table
          && body.contains("<tr")
          && (PAGE_TAGS.contains(root) || FRAGMENT_TAGS.contains(root))) {
        return Signature.HTML;
      }
      throw otherXml();
    }
    if (root.isEmpty()) {
      boolean longComment = body.startsWith("<!--") && body.length() > Source.HEAD_BYTES / 8;
      return longComment ? Signature.HTML : Signature.DELIMITED_TEXT;
    }
    if (hasSeveralCells(body)) {
      return Signature.DELIMITED_TEXT;
    }
    boolean oneElement = isOneElement(body, root);
    if (table || PAGE_TAGS.contains(root) || (oneElement && FRAGMENT_TAGS.contains(root))) {
      return Signature.HTML;
    }
    if (oneElement) {
      throw otherXml();
    }
    return Signature.DELIMITED_TEXT;
  }

  private static ReadException otherXml() {
    return ReadException.notATable("an XML document other than an XML Spreadsheet 2003");
  }

  /** Whether the first line has a separator outside all elements, or right after its first tag. */
  private static boolean hasSeveralCells(String text) {
    Matcher part = LINE_PART.matcher(text);
    int depth = 0;
    while (part.find() && part.group(4) == null) {
      String name = part.group(2);
      if (part.group(3) != null && (depth <= 0 || part.start() == text.indexOf('>') + 1)) {
        return true;
      }
      if (name != null && !EMPTY_TAGS.contains(name) && !part.group().endsWith("/>")) {
        depth += part.group(1).isEmpty() ? 1 : -1;
      }
    }
    return false;
  }

  /** Whether the first element holds others, and nothing follows it. */
  private static boolean isOneElement(String text, String root) {
    String content = text.substring(text.indexOf('>') + 1).stripLeading();
    String closing = "</" + root + ">";
    int end = text.indexOf(closing);
    return (end < 0 || text.substring(end + closing.length()).isBlank())
        && content.startsWith("<")
        && (content.contains("</") || content.contains("/>"));
  }

  /** Passes the declarations and comments before the first element. */
  private static int endOfProlog(String text) {
    int at = 0;
    while (text.startsWith("<?", at) || text.startsWith("<!", at)) {
      String closing = text.startsWith("<!--", at) ? "-->" : ">";
      int end = text.indexOf(closing, at + 2);
      if (end < 0) {
        break;
      }
      at = text.length() - text.substring(end + closing.length()).stripLeading().length();
    }
    return at;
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
