package io.rawfiles.read;

import io.rawfiles.format.Document;
import io.rawfiles.format.Format;
import io.rawfiles.format.Input;
import io.rawfiles.format.csv.CsvFormat;
import io.rawfiles.format.workbook.excel.CompoundFormat;
import io.rawfiles.format.workbook.excel.OoxmlFormat;
import io.rawfiles.format.workbook.html.HtmlFormat;
import io.rawfiles.format.workbook.mhtml.MhtmlFormat;
import io.rawfiles.format.workbook.ods.OdsFormat;
import io.rawfiles.format.workbook.xls.BareXlsFormat;
import io.rawfiles.format.workbook.xml2003.Xml2003Format;
import io.rawfiles.format.zip.ArchiveFormat;
import io.rawfiles.format.zip.TarFormat;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Source;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.table.judge.Separators;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The formats that are read. The first that recognises a file reads it. */
final class Formats {
  private static final List<Format> ALL =
      List.of(
          new OdsFormat(),
          new ArchiveFormat(),
          new TarFormat(),
          new OoxmlFormat(),
          new CompoundFormat(),
          new BareXlsFormat(),
          new HtmlFormat(),
          new MhtmlFormat(),
          new Xml2003Format(),
          new CsvFormat(Separators::choose));

  private Formats() {}

  /** A file that is open a second time, beside any cursor that is reading it. */
  record Reopened(Source source, Document document) implements Closeable {
    /** Closing the result closes this file too. */
    RowCursor owning(IOFunction<Document, RowCursor> opener) throws IOException {
      try {
        return new RowCursor.Step(opener.apply(document)) {
          @Override
          public @Nullable Row next() throws IOException {
            return rows.next();
          }

          @Override
          public void close() {
            IOUtils.closeQuietly(rows, Reopened.this);
          }
        };
      } catch (IOException | RuntimeException e) {
        close();
        throw e;
      }
    }

    RowCursor text() throws IOException {
      return owning(opened -> opened.rows(Selection.whole(null)));
    }

    @Override
    public void close() {
      try (source) {
        IOUtils.closeQuietly(document);
      }
    }
  }

  static Reopened reopen(InputFile file, ReadOptions options) throws IOException {
    Source source = file.opener().get();
    try {
      Input input = Input.of(source, options, ReadListener.SILENT);
      return new Reopened(source, of(input).open(input));
    } catch (IOException | RuntimeException e) {
      source.close();
      throw e;
    }
  }

  static Format of(Input input) throws IOException {
    int index = 0;
    while (!ALL.get(index).recognises(input)) {
      index++;
    }
    return ALL.get(index);
  }
}
