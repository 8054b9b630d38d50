package io.rawfiles.preview;

import io.rawfiles.text.Printable;
import org.apache.commons.lang3.StringUtils;

/** Writes HTML. Markup comes only from the tag and class arguments, so any text stays text. */
final class Html {
  private final StringBuilder page = new StringBuilder();

  /** The tag may carry attributes, as in {@code td colspan=3}. */
  Html open(String tag, String classes) {
    page.append('<').append(tag);
    if (!classes.isEmpty()) {
      page.append(" class=\"").append(escaped(classes)).append('"');
    }
    page.append('>');
    return this;
  }

  Html close(String... tags) {
    for (String tag : tags) {
      page.append("</").append(StringUtils.substringBefore(tag, ' ')).append('>');
    }
    return this;
  }

  Html text(String text) {
    page.append(escaped(Printable.of(text.replace("\r\n", "\n").replace("\n", " ↵ "))));
    return this;
  }

  Html add(String tag, String classes, String text) {
    return open(tag, classes).text(text).close(tag);
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  @Override
  public String toString() {
    return page.toString();
  }
}
