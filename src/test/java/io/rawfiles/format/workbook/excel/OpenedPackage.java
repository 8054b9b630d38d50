package io.rawfiles.format.workbook.excel;

import io.rawfiles.format.Document;
import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.select.WorkbookDocument;
import io.rawfiles.model.Limits;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Selection;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.Cursors;
import io.rawfiles.testing.RecordingListener;
import io.rawfiles.testing.WorkbookFile;
import io.rawfiles.testing.ZipFixture;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOFunction;
import org.apache.poi.ss.util.CellRangeAddress;

/** Asks one question of a package in memory. */
public final class OpenedPackage {
  private OpenedPackage() {}

  public static WorkbookFile file(ZipFixture zip) {
    return new WorkbookFile(zip.bytes(), input -> new OoxmlFormat().workbook(input, null));
  }

  public static List<List<String>> firstSheet(byte[] file) throws IOException {
    return ask(file, OpenedPackage::firstSheet);
  }

  public static List<List<String>> firstSheet(Workbook workbook) throws IOException {
    return Cursors.drain(workbook.rows(workbook.sheets().get(0)));
  }

  /** The first row of the first sheet, as a range selects it. */
  public static List<List<String>> firstRow(byte[] file) throws IOException {
    try (BytesSource source = new BytesSource(file)) {
      WorkbookInput input =
          new WorkbookInput(source, WorkbookOptions.DEFAULT, new RecordingListener());
      try (Workbook workbook = new OoxmlFormat().workbook(input, null)) {
        Selection range = new Selection(workbook.sheets().get(0), 1, 1, 0, 9);
        return Cursors.drain(new WorkbookDocument(workbook, input).rows(range));
      }
    }
  }

  static void leaveAfterFirstRow(byte[] file) throws IOException {
    try (BytesSource source = new BytesSource(file)) {
      WorkbookInput input =
          new WorkbookInput(source, WorkbookOptions.DEFAULT, new RecordingListener());
      try (Document document =
              new WorkbookDocument(new OoxmlFormat().workbook(input, null), input);
          RowCursor rows = document.rows(document.selections().get(0))) {
        rows.next();
        rows.skipRest();
      }
    }
  }

  public static List<CellRangeAddress> mergedRanges(byte[] file) throws IOException {
    return ask(file, workbook -> workbook.mergedRanges(workbook.sheets().get(0)));
  }

  public static <T> T ask(byte[] file, IOFunction<Workbook, T> question) throws IOException {
    return ask(file, Limits.DEFAULT, new RecordingListener(), question);
  }

  public static <T> T ask(
      byte[] file, Limits limits, ReadListener listener, IOFunction<Workbook, T> question)
      throws IOException {
    WorkbookOptions usual = WorkbookOptions.DEFAULT;
    WorkbookOptions options =
        new WorkbookOptions(
            usual.sheets(), usual.cells(), WorkbookOptions.DEFAULT.facts(), null, limits);
    try (BytesSource source = new BytesSource(file);
        Workbook workbook =
            OoxmlFormat.workbookIn(
                source.localFile(), new WorkbookInput(source, options, listener))) {
      return question.apply(workbook);
    }
  }
}
