package io.rawfiles.excel.markup;

import io.rawfiles.model.ReadException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** The finished {@code tr} elements of a page, each dropped from memory once it has been seen. */
final class HtmlRows implements Closeable {
  /** A row with what it belongs to. Tables are numbered from 0 in the order in which they start. */
  record TableRow(Element element, int table, Element group) {}

  static final int ALL_TABLES = -1;

  private static final String NUMBER = "rawfiles.table";

  /** Roughly what an element takes in memory beyond its markup. */
  private static final int ELEMENT_BYTES = 128;

  private final HtmlText text;
  private final int wanted;
  private final StreamParser parser = new StreamParser(Parser.htmlParser());
  private @Nullable Iterator<Element> elements;
  private int tables;
  private boolean whole;
  private boolean frames;
  private boolean hasTable;

  /** A wanted table's rows keep the tables within them; with {@link #ALL_TABLES} no row does. */
  HtmlRows(HtmlText text, int wanted) {
    this.text = text;
    this.wanted = wanted;
  }

  @Nullable TableRow next() throws IOException {
    try {
      if (elements == null) {
        // Starting reads, which may fail, so it waits until there is something to close.
        elements = parser.parse(text, "").iterator();
      }
      while (elements.hasNext()) {
        TableRow row = take(elements.next());
        if (row != null) {
          return row;
        }
      }
      return null;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (ReadException e) {
      throw e;
    } catch (RuntimeException e) {
      throw ReadException.corrupt("the HTML cannot be parsed", e);
    }
  }

  /** After the last row: whether the file ends outside of all tables, tags and comments. */
  boolean whole() {
    return whole;
  }

  /** After the last row: whether the page is made of frames. */
  boolean frames() {
    return frames;
  }

  /** After the last row: whether there was a table, even one without rows. */
  boolean hasTable() {
    return hasTable;
  }

  private @Nullable TableRow take(Element element) {
    Element group = element.parent();
    if (group == null) {
      return null;
    }
    text.hold(ELEMENT_BYTES);
    if (HtmlCell.is(element)) {
      return null;
    }
    Element table = tableAround(element);
    if (element.hasAttr(HtmlText.END_MARKER)) {
      whole = table == null || text.endsPage();
    }
    hasTable |= element.nameIs("table");
    frames |= element.nameIs("frameset");
    if (table == null) {
      if (!element.nameIs("html") && !group.nameIs("html")) {
        drop(element);
      }
    } else if (element.nameIs("tr")) {
      int number = number(table);
      if (wanted == ALL_TABLES || number == wanted) {
        drop(element);
        return new TableRow(element, number, group);
      }
      if (!isInWanted(table)) {
        drop(element);
      }
    }
    return null;
  }

  private int number(Element table) {
    if (table.attributes().userData(NUMBER) instanceof Integer number) {
      return number;
    }
    Element outer = tableAround(table);
    if (outer != null) {
      number(outer);
    }
    table.attributes().userData(NUMBER, tables);
    return tables++;
  }

  private boolean isInWanted(Element table) {
    Element outer = tableAround(table);
    return outer != null && (number(outer) == wanted || isInWanted(outer));
  }

  private static @Nullable Element tableAround(Element element) {
    Element outer = element.parent();
    while (outer != null && !outer.nameIs("table")) {
      outer = outer.parent();
    }
    return outer;
  }

  /** Takes the white space and comments before the element with it. */
  private void drop(Element element) {
    for (Node before = element.previousSibling();
        before != null && !(before instanceof Element);
        before = element.previousSibling()) {
      before.remove();
    }
    element.remove();
    text.release();
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
