package io.rawfiles.read;

import io.rawfiles.model.ReadException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells documents in markup or JSON from delimited text whose first cell merely holds some. */
final class TextSignature {
  private static final Pattern TAG = Pattern.compile("<([A-Za-z_][\\w.:-]*+)(?=[\\s/>])");
  private static final Pattern TABLE = Pattern.compile("(?i)<table[\\s>]");

  /** A line that has a separator right after a tag, and then something other than a tag. */
  private static final Pattern CELL_THEN_SEPARATOR =
      Pattern.compile(
          "[^\\r\\n]*?(?:</\\w+>|/>|^<\\w+>)[,;|\\t][ \\t]*+[^<\\s][^<\\r\\n]*+(?:[\\r\\n]|\\z)");

  private static final Pattern MIME =
      Pattern.compile("(?i)(?:[\\w-]++:[^\\r\\n]*+\\r?\\n){0,8}MIME-Version: ?1\\.0\\r?\\n");
  private static final Pattern JSON =
      Pattern.compile(
          "(?:\\[\\s*+)?\\{\\s*+\"[^\"\\r"
              + "\\n"
              + "]*+\"\\s*+:|\\[\\s*+\\[\\s*+\"|\\[\\s*+]\\s*+\\z|\\{\\s*+}\\s*+\\z");

  /** Elements that only the start of a page has. */
  private static final Set<String> PAGE_TAGS =
      Set.of("html", "head", "body", "meta", "table", "style", "link", "title", "script");

  private TextSignature() {}

  /** Takes the start of a file, without its byte-order mark. */
  static Signature of(String head) {
    String text = head.stripLeading();
    if (text.startsWith("<")) {
      return ofMarkup(text);
    }
    if (JSON.matcher(text).lookingAt()) {
      throw ReadException.notATable("a JSON document");
    }
    if (MIME.matcher(text).lookingAt()) {
      throw ReadException.notATable("an MHTML web archive or an e-mail");
    }
    return Signature.DELIMITED_TEXT;
  }

  private static Signature ofMarkup(String text) {
    int at = endOfProlog(text);
    String prolog = text.substring(0, at).toLowerCase(Locale.ROOT);
    Matcher tag = TAG.matcher(text).region(at, text.length());
    String root = tag.lookingAt() ? tag.group(1) : "";
    if (root.equals("Workbook") || root.endsWith(":Workbook") || prolog.contains("excel.sheet")) {
      if (!root.equalsIgnoreCase("html")
          && (at > 0 || text.contains("office:spreadsheet") || text.contains("Worksheet"))) {
        return Signature.XML_SPREADSHEET;
      }
    }
    boolean declaredXml = prolog.startsWith("<?xml");
    if (prolog.contains("<!doctype html") || (at > 0 && root.equalsIgnoreCase("html"))) {
      return Signature.HTML;
    }
    if (!declaredXml && (root.isEmpty() ? at < text.length() : isFirstCell(text))) {
      return Signature.DELIMITED_TEXT;
    }
    boolean table = TABLE.matcher(text).find();
    boolean page = PAGE_TAGS.contains(root.toLowerCase(Locale.ROOT));
    if (declaredXml
        ? page && table && text.toLowerCase(Locale.ROOT).contains("<tr")
        : page || table || root.isEmpty()) {
      return Signature.HTML;
    }
    if (declaredXml || isDocument(text, root)) {
      throw ReadException.notATable("an XML or HTML document with no spreadsheet at its start");
    }
    return Signature.DELIMITED_TEXT;
  }

  private static boolean isFirstCell(String text) {
    return CELL_THEN_SEPARATOR.matcher(text).lookingAt()
        && !text.regionMatches(true, 0, "<html", 0, 5);
  }

  /** Whether the root element holds other elements and is not closed on the first of many lines. */
  private static boolean isDocument(String text, String root) {
    String content = text.substring(text.indexOf('>') + 1).stripLeading();
    int end = text.indexOf("</" + root + ">");
    boolean closesLast = end < 0 || text.substring(end + root.length() + 3).isBlank();
    return closesLast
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
        return text.startsWith("<!--", at) && text.length() > 1000 ? text.length() : at;
      }
      at = end + closing.length();
      while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
    }
    return at;
  }
}
