package io.rawfiles.format.workbook;

import io.rawfiles.format.workbook.xml.XmlScanner;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Sheet;
import java.io.Closeable;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds a sheet in XML that holds all of them. Sheets that are asked for in order share one pass
 * over the file; an earlier one starts it again.
 */
public final class SheetSeeker implements Closeable {
  private final IOSupplier<XmlScanner> opener;
  private final IOConsumer<XmlScanner> skipSheet;
  private final String[] path;
  private @Nullable XmlScanner xml;
  private int sheetsPassed;

  /** The path names the elements from a child of the root down to a sheet. */
  public SheetSeeker(
      IOSupplier<XmlScanner> opener, IOConsumer<XmlScanner> skipSheet, String... path) {
    this.opener = opener;
    this.skipSheet = skipSheet;
    this.path = path;
  }

  /** Returns a scanner on the sheet's start tag, which this seeker closes. */
  public XmlScanner moveTo(Sheet sheet) throws IOException {
    if (xml == null || sheet.index() < sheetsPassed) {
      close();
      xml = opener.get();
      sheetsPassed = 0;
      xml.nextChild(0);
      for (int depth = 1; depth < path.length; depth++) {
        xml.nextChild(depth, path[depth - 1]);
      }
    }
    while (xml.nextChild(path.length, path[path.length - 1])) {
      if (sheetsPassed++ == sheet.index()) {
        return xml;
      }
      skipSheet.accept(xml);
    }
    throw ReadException.corrupt("its content is not laid out as a spreadsheet's");
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(xml);
  }
}
