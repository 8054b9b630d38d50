package io.rawfiles.format.workbook.cell;

import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.model.Limits;
import io.rawfiles.model.Row;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.testing.BytesSource;
import io.rawfiles.testing.RecordingListener;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Single cells put through a {@link CellWriter}. */
public final class WrittenCell {
  private WrittenCell() {}

  public static WorkbookInput input(WorkbookOptions.Sheets sheets, WorkbookOptions.Cells cells) {
    WorkbookOptions options =
        new WorkbookOptions(sheets, cells, WorkbookOptions.DEFAULT.facts(), null, Limits.DEFAULT);
    return new WorkbookInput(new BytesSource(new byte[0]), options, new RecordingListener());
  }

  public static WorkbookInput input(WorkbookOptions.Cells cells) {
    return input(WorkbookOptions.DEFAULT.sheets(), cells);
  }

  static Row row(WorkbookInput input, boolean date1904, Consumer<CellWriter> write) {
    CellWriter cells = new CellWriter(input, date1904);
    cells.startRow(2);
    write.accept(cells);
    return cells.row();
  }

  static Row row(Consumer<CellWriter> write) {
    return row(input(WorkbookOptions.DEFAULT.cells()), false, write);
  }

  static String number(double value, CellFormat format, boolean date1904) {
    WorkbookInput input = input(WorkbookOptions.DEFAULT.cells());
    return row(input, date1904, cells -> cells.number(0, value, format)).text(0);
  }

  /** Digits on both sides show a scan that runs past the ends. */
  static Row stored(String text, CellFormat format) {
    byte[] bytes = ("7" + text + "7").getBytes(StandardCharsets.UTF_8);
    return row(cells -> cells.storedNumber(0, bytes, 1, bytes.length - 2, format));
  }

  static CellFormat format(String pattern) {
    return CellFormat.of(-1, pattern);
  }
}
