package io.rawfiles.format;

import io.rawfiles.model.file.Source;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells documents in markup from delimited text whose first cell merely holds some. */
public enum Markup {
  HTML,
  XML_SPREADSHEET,
  OTHER_XML,
  NONE;

  private static final Pattern ROOT = Pattern.compile("<([a-z_][\\w.:-]*+)[\\s/>]");
  private static final Pattern WORKBOOK = Pattern.compile("<(\\w+:)?workbook[\\s>]");
  private static final Pattern TABLE = Pattern.compile("<table[\\s>]");

  /** A tag, an entity, a separator (a tab only before text) or the end of a line. */
  private static final Pattern LINE_PART =
      Pattern.compile("<(/?)([\\w:]++)[^<>]*+>|&#?\\w++;|([,;|]|\\t(?=[^<\\s]))|([\\r\\n])");

  /** Elements with which only a page starts. */
  private static final Set<String> PAGE_TAGS =
      Set.of("html", "head", "body", "meta", "table", "style", "link", "script");

  /** Elements with which a part of a page may start. */
  private static final Set<String> FRAGMENT_TAGS = Set.of("div", "center", "form", "span", "font");

  private static final Set<String> EMPTY_TAGS = Set.of("br", "hr", "img", "input", "meta", "link");

  /** Takes the start of a file, without its byte-order mark. */
  public static Markup of(String head) {
    String text = head.stripLeading();
    return text.startsWith("<") ? ofMarkup(text.toLowerCase(Locale.ROOT)) : NONE;
  }

  private static Markup ofMarkup(String text) {
    String body = text.substring(endOfProlog(text));
    boolean declaredXml = text.startsWith("<?xml");
    Matcher tag = ROOT.matcher(body);
    String root = tag.lookingAt() ? tag.group(1) : "";
    if (text.startsWith("<!doctype html") || (declaredXml && root.equals("html"))) {
      return HTML;
    }
    Matcher workbook = WORKBOOK.matcher(body);
    if ((root.isEmpty() ? declaredXml && workbook.find() : workbook.lookingAt())
        && (text.contains("office:spreadsheet") || text.contains("worksheet "))) {
      return XML_SPREADSHEET;
    }
    boolean table = TABLE.matcher(body).find();
    if (declaredXml) {
      if (table
          && body.contains("<tr")
          && (PAGE_TAGS.contains(root) || FRAGMENT_TAGS.contains(root))) {
        return HTML;
      }
      return OTHER_XML;
    }
    if (root.isEmpty()) {
      boolean longComment = body.startsWith("<!--") && body.length() > Source.HEAD_BYTES / 8;
      return longComment ? HTML : NONE;
    }
    if (hasSeveralCells(body)) {
      return NONE;
    }
    boolean oneElement = isOneElement(body, root);
    if (table || PAGE_TAGS.contains(root) || (oneElement && FRAGMENT_TAGS.contains(root))) {
      return HTML;
    }
    if (oneElement) {
      return OTHER_XML;
    }
    return NONE;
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
}
