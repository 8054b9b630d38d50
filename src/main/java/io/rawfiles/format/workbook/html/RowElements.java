package io.rawfiles.format.workbook.html;

import io.rawfiles.model.ReadException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the {@code tr} elements of a page. Each is dropped from the parser's tree once it
 * has been handed out, so memory does not grow with the page.
 */
final class RowElements implements Closeable {
  /** A row with what it belongs to. Tables are numbered from 0 in the order in which they start. */
  record TableRow(Element element, int table, Element group) {
    boolean isNested() {
      Element own = tableAround(group);
      return own != null && tableAround(own) != null;
    }
  }

  private static final int ALL_TABLES = -1;
  private static final String NUMBER = "rawfiles.table";
  private static final Set<String> GROUPS = Set.of("thead", "tbody", "tfoot");

  private final HtmlText text;
  private final Queue<TableRow> footer = new ArrayDeque<>();
  private @Nullable Iterator<Element> elements;
  private int wanted = ALL_TABLES;
  private boolean wantedEnded;
  private int tables;
  private boolean whole;
  private boolean frames;

  RowElements(HtmlText text) {
    this.text = text;
  }

  /**
   * Narrows the pass to one table, or returns false if it is past that table's start. Only then do
   * rows keep the tables within them, and footers come last, where a browser shows them.
   */
  boolean moveTo(int table) {
    wanted = table;
    wantedEnded = false;
    footer.clear();
    text.releaseAll();
    return table >= tables;
  }

  @Nullable TableRow next() throws IOException {
    try {
      if (elements == null) {
        // Starting reads, which may fail, so it waits until there is something to close.
        elements = new StreamParser(Parser.htmlParser()).parse(text, "").iterator();
      }
      while (!wantedEnded && elements.hasNext()) {
        TableRow row = take(elements.next());
        if (row != null) {
          return row;
        }
      }
      return footer.poll();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (ReadException e) {
      throw e;
    } catch (RuntimeException e) {
      throw ReadException.corrupt("the HTML cannot be parsed", e);
    }
  }

  /** After the last row of all tables: throws unless the page is whole and has a table. */
  void requireTables() {
    if (frames) {
      throw ReadException.fault(
          "it is a page of frames, whose tables are in other files",
          "Read the sheet001.htm in the folder saved beside it, or save the workbook as xlsx");
    }
    if (!whole) {
      throw ReadException.corrupt("the HTML is cut off before its end");
    }
    if (tables == 0) {
      throw ReadException.notATable("an HTML page without a table");
    }
  }

  private @Nullable TableRow take(Element element) {
    Element parent = element.parent();
    if (parent == null) {
      return null;
    }
    text.elementEnded();
    if (HtmlCell.is(element)) {
      return null;
    }
    Element table = element.nameIs("table") ? element : tableAround(element);
    if (element.hasAttr(HtmlText.END_MARKER)) {
      whole = table == null || text.endsPage();
    }
    frames |= element.nameIs("frameset");
    if (table == null) {
      if (!element.nameIs("html") && !parent.nameIs("html")) {
        drop(element);
      }
      return null;
    }
    boolean isRow = element.nameIs("tr") && isGroup(parent);
    if (!isRow && !element.equals(table) && !isGroup(element)) {
      return null;
    }
    int number = number(table);
    if (isInWanted(table)) {
      return null;
    }
    TableRow row = null;
    if (isRow && number == wanted && parent.nameIs("tfoot")) {
      footer.add(new TableRow(element, number, parent));
      text.keep();
    } else if (isRow && (number == wanted || wanted == ALL_TABLES)) {
      row = new TableRow(element, number, parent);
    }
    wantedEnded = number == wanted && element.equals(table);
    drop(element);
    return row;
  }

  /** Whether this is a table's head, body or footer. Such a tag outside a table is none. */
  private static boolean isGroup(Element element) {
    return GROUPS.contains(element.normalName()) && element.parentNameIs("table");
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

  /** Takes the text and comments before the element with it, unless they belong to a cell. */
  private void drop(Element element) {
    boolean inCell = element.nameIs("table") && tableAround(element) != null;
    for (Node before = element.previousSibling();
        !inCell && before != null && !(before instanceof Element);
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
