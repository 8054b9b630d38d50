package io.rawfiles.format.workbook.xlsx;

import static io.rawfiles.format.workbook.xlsx.PlainMarkup.NOT_PLAIN;
import static io.rawfiles.format.workbook.xlsx.PlainMarkup.after;
import static io.rawfiles.format.workbook.xlsx.PlainMarkup.afterTag;

import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.ByteWindow;
import io.rawfiles.format.workbook.xml.TextBuffer;
import io.rawfiles.format.workbook.xml.Token;
import io.rawfiles.format.workbook.xml.XmlScanner;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads an XML shared strings part: one item with the scanner, then the plain ones after it. */
final class XlsxStrings implements SharedStrings.Loader {
  private final XmlScanner xml;
  private final TextBuffer text;
  private @Nullable PlainItems plainItems;

  XlsxStrings(XmlScanner xml) {
    this.xml = xml;
    this.text = xml.newText();
  }

  @Override
  public boolean loadMore(SharedStrings table) throws IOException {
    if (plainItems == null) {
      xml.nextChild(0);
      plainItems = new PlainItems(new PlainMarkup(xml.prefix()));
    }
    if (!xml.nextChild(1, "si")) {
      xml.finish();
      return false;
    }
    text.truncate(0);
    XlsxText.appendRuns(xml, text, true);
    table.add(text.bytes(), 0, text.length());
    plainItems.read(xml.window(), table);
    return true;
  }

  @Override
  public void close() throws IOException {
    xml.close();
  }

  /** Items that are one run of plain text. */
  private static final class PlainItems {
    private final PlainMarkup markup;
    private final Token itemStart;
    private final Token textEnd;
    private final Token itemEnd;

    PlainItems(PlainMarkup markup) {
      this.markup = markup;
      itemStart = markup.token("<%si>");
      textEnd = markup.token("</%t>");
      itemEnd = markup.token("</%si>");
    }

    void read(ByteWindow window, SharedStrings table) {
      byte[] bytes = window.bytes();
      while (true) {
        int start = markup.startOfText(bytes, afterTag(itemStart, bytes, window.position()));
        int end = start == NOT_PLAIN ? NOT_PLAIN : PlainMarkup.endOfText(bytes, start);
        int next = afterTag(itemEnd, bytes, after(textEnd, bytes, end));
        if (next == NOT_PLAIN) {
          return;
        }
        table.add(bytes, start, end - start);
        window.moveTo(next);
      }
    }
  }
}
