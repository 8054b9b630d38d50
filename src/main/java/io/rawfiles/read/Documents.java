package io.rawfiles.read;

import io.rawfiles.csv.CsvDocument;
import io.rawfiles.csv.CsvOptions;
import io.rawfiles.excel.Workbook;
import io.rawfiles.excel.WorkbookDocument;
import io.rawfiles.excel.WorkbookInput;
import io.rawfiles.excel.WorkbookOptions;
import io.rawfiles.excel.Workbooks;
import io.rawfiles.excel.markup.HtmlWorkbook;
import io.rawfiles.excel.markup.XmlWorkbook;
import io.rawfiles.model.Document;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Source;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Opens a file with the reader that its leading bytes call for. */
final class Documents {
  private Documents() {}

  static Document open(
      Source source, CsvOptions csv, WorkbookOptions options, ReadListener listener)
      throws IOException {
    Charset encoding = encoding(csv);
    WorkbookInput input = new WorkbookInput(source, options, listener);
    Workbook workbook =
        switch (Signature.of(source.head(), encoding)) {
          case DELIMITED_TEXT -> null;
          case ZIP -> Workbooks.fromZip(input);
          case COMPOUND_FILE -> Workbooks.fromCompoundFile(input, encoding);
          case BIFF_RECORDS -> Workbooks.fromRecords(input, encoding);
          case HTML -> new HtmlWorkbook(input, encoding);
          case XML_SPREADSHEET -> new XmlWorkbook(input);
        };
    return workbook == null ? new CsvDocument(source, csv) : new WorkbookDocument(workbook, input);
  }

  static boolean isDelimitedText(Source source, CsvOptions csv) throws IOException {
    return Signature.of(source.head(), encoding(csv)) == Signature.DELIMITED_TEXT;
  }

  private static @Nullable Charset encoding(CsvOptions csv) {
    return csv.encoding() == null ? null : Charset.forName(csv.encoding());
  }
}
