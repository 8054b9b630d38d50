package io.rawfiles.write;

import io.rawfiles.write.WorkbookPackage.WrittenSheet;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes one workbook, a sheet at a time, so the rows of a sheet must come together. */
final class WorkbookWriter implements Closeable {
  /** A workbook's list of sheets stays in memory, here and in whatever opens it. */
  static final int MOST_SHEETS = 10_000;

  private final WriteOptions options;
  private final List<OutputColumn> columns;
  private final EarlierWorkbook earlier;
  private final SheetNames names;
  private final OutputStyles styles;
  private final Draft draft;
  private final List<WrittenSheet> written = new ArrayList<>();
  private @Nullable SheetWriter sheet;
  private @Nullable String sheetKey;

  WorkbookWriter(WriteOptions options, List<OutputColumn> columns, EarlierWorkbook earlier)
      throws IOException {
    this.options = options;
    this.columns = columns;
    this.earlier = earlier;
    this.names = new SheetNames(earlier.sheets());
    this.styles = new OutputStyles(earlier.styles());
    this.draft = new Draft(Draft.tempFile());
  }

  /** The key is the text of the row's sheetColumn, or else the sheetName. */
  void add(@Nullable String key, @Nullable Object[] values) throws IOException {
    SheetWriter current = sheet;
    if (current == null || current.isFull() || !Objects.equals(key, sheetKey)) {
      current = startSheet(key);
    }
    current.add(values);
  }

  /** Writes the whole workbook, and closes the stream. */
  void finish(OutputStream file) throws IOException {
    if (sheet == null && (earlier.sheets().isEmpty() || options.sheetColumn() == null)) {
      startSheet(options.sheetName());
    }
    endSheet();
    new WorkbookPackage(draft, earlier, written, styles).writeTo(file);
  }

  private SheetWriter startSheet(@Nullable String key) throws IOException {
    endSheet();
    if (sheetCount() == MOST_SHEETS) {
      throw options.refuse(
          "it would have more than " + MOST_SHEETS + " sheets",
          "Choose a sheetColumn with fewer values, or write a folder with partitionBy");
    }
    String name = SheetNames.legal(key);
    earlier.requireNew(name, options);
    sheetKey = key;
    sheet = new SheetWriter(names.take(name), draft, styles, columns, options);
    return sheet;
  }

  private void endSheet() throws IOException {
    if (sheet != null) {
      written.add(sheet.finish(sheetCount() + 1));
    }
  }

  private int sheetCount() {
    return earlier.sheets().size() + written.size();
  }

  @Override
  public void close() throws IOException {
    draft.close();
  }
}
