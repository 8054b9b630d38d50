package io.rawfiles.testing;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.options.WorkbookOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The bytes of a workbook with the reader and options to open them. */
public record WorkbookFile(
    byte[] content, Opener opener, WorkbookOptions options, RecordingListener listener) {

  /** A format's reader. */
  public interface Opener {
    Workbook open(WorkbookInput input) throws IOException;
  }

  /** Something to find out about an open workbook. */
  public interface Query<T> {
    T ask(Workbook workbook) throws IOException;
  }

  public WorkbookFile(byte[] content, Opener opener) {
    this(content, opener, WorkbookOptions.DEFAULT, new RecordingListener());
  }

  public WorkbookFile withPassword(String password) {
    return with(
        new WorkbookOptions(
            options.sheets(),
            options.cells(),
            WorkbookOptions.DEFAULT.facts(),
            password,
            options.limits()));
  }

  public WorkbookFile withLimits(Limits limits) {
    return with(
        new WorkbookOptions(
            options.sheets(),
            options.cells(),
            WorkbookOptions.DEFAULT.facts(),
            options.password(),
            limits));
  }

  public WorkbookFile withNullForMissingResults() {
    WorkbookOptions.Cells cells = new WorkbookOptions.Cells(false, Locale.US, false, false, true);
    return with(
        new WorkbookOptions(
            options.sheets(),
            cells,
            WorkbookOptions.DEFAULT.facts(),
            options.password(),
            options.limits()));
  }

  /** The numbers of the first sheet's rows that pass a test. */
  public List<Long> rowNumbers(Predicate<Row> test) throws IOException {
    return ask(
        workbook -> {
          List<Long> numbers = new ArrayList<>();
          try (RowCursor rows = workbook.rows(workbook.sheets().get(0))) {
            for (Row row = rows.next(); row != null; row = rows.next()) {
              if (test.test(row)) {
                numbers.add(row.number());
              }
            }
          }
          return numbers;
        });
  }

  public <T> T ask(Query<T> query) throws IOException {
    try (BytesSource source = new BytesSource(content);
        Workbook workbook = opener.open(new WorkbookInput(source, options, listener))) {
      return query.ask(workbook);
    }
  }

  /** The rows of the first sheet. */
  public List<List<String>> rows() throws IOException {
    return ask(workbook -> rows(workbook, 0));
  }

  public static List<List<String>> rows(Workbook workbook, int sheet) throws IOException {
    return Cursors.drain(workbook.rows(workbook.sheets().get(sheet)));
  }

  /** The merged ranges of the first sheet, as in A1:B2. */
  public List<String> mergedRanges() throws IOException {
    return ask(
        workbook ->
            workbook.mergedRanges(workbook.sheets().get(0)).stream()
                .map(range -> range.formatAsString())
                .toList());
  }

  private WorkbookFile with(WorkbookOptions changed) {
    return new WorkbookFile(content, opener, changed, listener);
  }
}
