package io.rawfiles.format.workbook.html;

import static java.lang.Character.isDigit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The content of a {@code td} or {@code th} element. */
final class HtmlCell implements NodeVisitor {
  private static final char NO_BREAK_SPACE = '\u00A0';
  private static final Pattern STORED_NUMBER =
      Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?([Ee][+-]?\\d{1,3})?");

  /** Digits with signs and symbols around them, but no padding with zeros. */
  private static final Pattern SHOWN_NUMBER =
      Pattern.compile(
          "[^\\p{L}\\d]{0,8}(?!0\\d)(\\d[\\d,]{0,40}(?:\\.\\d{1,30})?(?:E[+-]\\d{1,3})?)[^\\p{L}\\d]{0,8}");

  /** What Excel shows in a column that is too narrow for its number. */
  private static final Pattern TOO_NARROW = Pattern.compile("#++");

  /** The types of {@code input} whose value a browser shows as text. */
  private static final Pattern SHOWS_VALUE =
      Pattern.compile("(?i)|text|number|email|tel|url|date|time|datetime-local");

  private final StringBuilder text = new StringBuilder();
  private int preformatted;
  private int phonetic;
  private int superscript;
  private boolean spaceIsDue;
  private boolean lineIsDue;

  private HtmlCell() {}

  static boolean is(Element element) {
    return element.nameIs("td") || element.nameIs("th");
  }

  /** Whether it is a {@code th} or starts with bold markup. Style sheets are not read. */
  static boolean isBold(Element cell) {
    for (Element at = cell; at != null; at = at.firstElementChild()) {
      if (at.nameIs("th") || at.nameIs("b") || at.nameIs("strong")) {
        return true;
      } else if (at.firstChild() instanceof TextNode run && !run.isBlank()) {
        return false;
      }
    }
    return false;
  }

  /**
   * The text as a browser shows it: runs of white space are one space, line breaks and blocks start
   * a line, a no-break space is a space, and there is none of these at either end.
   */
  static String text(Element cell) {
    HtmlCell visitor = new HtmlCell();
    cell.traverse(visitor);
    return visitor.text.toString().strip();
  }

  /**
   * Whether the text is the stored number rounded, as 1,235 is of 1234.5. A date's text is not, so
   * it is kept: its format is in a style sheet, which is not read.
   */
  static boolean rounds(String shown, String stored) {
    if (!STORED_NUMBER.matcher(stored).matches()) {
      return false;
    }
    if (TOO_NARROW.matcher(shown).matches()) {
      return true;
    }
    Matcher digits = SHOWN_NUMBER.matcher(shown);
    if (!digits.matches()) {
      return false;
    }
    double rounded = Double.parseDouble(digits.group(1).replace(",", ""));
    double exact = Math.abs(Double.parseDouble(stored)) * (shown.contains("%") ? 100 : 1);
    return Math.abs(rounded - exact) <= Math.max(0.5, 0.05 * rounded);
  }

  @Override
  public void head(Node node, int depth) {
    if (node instanceof TextNode run) {
      append(phonetic == 0 ? raised(run) : "");
    } else if (node.nameIs("br")) {
      text.append('\n');
      spaceIsDue = false;
    } else if (node instanceof Element element) {
      superscript += element.nameIs("sup") ? 1 : 0;
      preformatted += element.nameIs("pre") ? 1 : 0;
      phonetic += element.nameIs("rt") || element.nameIs("rp") ? 1 : 0;
      separate(element);
      if (element.nameIs("input") && SHOWS_VALUE.matcher(element.attr("type")).matches()) {
        spaceIsDue = true;
        append(element.attr("value"));
      }
    }
  }

  /** Raised digits after a digit stay raised, lest 12.5 with footnote 1 become 12.51. */
  private String raised(TextNode run) {
    String own = run.getWholeText();
    boolean afterDigit = !spaceIsDue && !text.isEmpty() && isDigit(text.charAt(text.length() - 1));
    return superscript > 0 && afterDigit && !own.isEmpty() && isDigit(own.charAt(0))
        ? StringUtils.replaceChars(own, "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
        : own;
  }

  @Override
  public void tail(Node node, int depth) {
    if (node instanceof Element element && !element.nameIs("br")) {
      superscript -= element.nameIs("sup") ? 1 : 0;
      preformatted -= element.nameIs("pre") ? 1 : 0;
      phonetic -= element.nameIs("rt") || element.nameIs("rp") ? 1 : 0;
      separate(element);
    }
  }

  private void separate(Element element) {
    switch (element.normalName()) {
      case "td", "th" -> spaceIsDue = true;
      case "p", "div", "li", "tr", "table", "pre", "hr", "dt", "dd", "blockquote", "center" ->
          lineIsDue = true;
      case "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "section", "address" -> lineIsDue = true;
      default -> {}
    }
  }

  private void append(String run) {
    for (int at = 0; at < run.length(); at++) {
      char next = run.charAt(at);
      if (preformatted == 0 && next <= ' ' && " \t\n\r\f".indexOf(next) >= 0) {
        spaceIsDue = true;
        continue;
      }
      if ((lineIsDue || spaceIsDue) && !text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
        text.append(lineIsDue ? '\n' : ' ');
      }
      spaceIsDue = false;
      lineIsDue = false;
      text.append(next == NO_BREAK_SPACE ? ' ' : next);
    }
  }
}
