package io.rawfiles.format.workbook.xlsb;

import io.rawfiles.format.workbook.strings.SharedStrings;
import io.rawfiles.format.workbook.xml.TextBuffer;
import java.io.IOException;

/** Reads a binary shared strings part (MS-XLSB 2.1.7.45). */
final class XlsbStrings implements SharedStrings.Loader {
  // Record types, MS-XLSB 2.3.2.
  static final int END_TABLE = 160;
  private static final int ITEM = 19;

  private final XlsbRecords records;

  XlsbStrings(XlsbRecords records) {
    this.records = records;
  }

  /** A RichStr is a byte of flags, the text of all runs, and then fonts and phonetic text. */
  static TextBuffer readRichText(XlsbRecords records) throws IOException {
    records.skip(1);
    return records.readText();
  }

  @Override
  public boolean loadMore(SharedStrings table) throws IOException {
    while (records.next()) {
      if (records.type() == ITEM) {
        TextBuffer text = readRichText(records);
        table.add(text.bytes(), 0, text.length());
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
