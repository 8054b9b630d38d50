package io.rawfiles.write;

import io.rawfiles.files.Store;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.DataAddress;
import io.rawfiles.write.book.Book;
import io.rawfiles.write.book.NewSheet;
import io.rawfiles.write.book.ReplacedRows;
import io.rawfiles.write.book.RowTarget;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.Strings;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Writes one workbook, a sheet at a time, so the rows of a sheet must come together. */
final class WorkbookWriter implements Closeable {
  /** A workbook's list of sheets stays in memory, here and in whatever opens it. */
  static final int MOST_SHEETS = 10_000;

  private final WriteOptions options;
  private final List<OutputColumn> columns;
  private final Book book;
  private final List<String> earlier;
  private final SheetNames names;
  private int sheets;
  private @Nullable RowTarget target;
  private @Nullable SheetWriter sheet;
  private @Nullable String sheetKey;

  /** Starts from the workbook at that path, or from a blank one if it is null. */
  WorkbookWriter(
      WriteOptions options,
      List<OutputColumn> columns,
      @Nullable String start,
      Configuration hadoop)
      throws IOException {
    this.options = options;
    this.columns = columns;
    this.book = start == null ? Book.blank() : open(start, options.password(), hadoop);
    this.earlier = book.sheetNames();
    this.names = new SheetNames(earlier);
    this.sheets = earlier.size();
  }

  static Book open(String path, @Nullable String password, Configuration hadoop)
      throws IOException {
    Path file = new Path(path);
    try (InputStream in = Store.fileSystem(file, hadoop).open(file)) {
      return Book.open(in, password);
    }
  }

  /** Refuses what can be refused before any row is computed. */
  void check() throws IOException {
    if (book.hasMacros() != Strings.CI.endsWith(options.path(), ".xlsm")) {
      throw options.refuse(
          book.hasMacros()
              ? "the template has macros, which only an xlsm file can hold"
              : "an xlsm file needs a template with macros",
          "Change the path's ending");
    }
    if (options.sheetColumn() == null) {
      target = targetFor(options.sheetName());
    }
  }

  /** The key is the text of the row's sheetColumn, or else the sheetName. */
  void add(@Nullable String key, @Nullable Object[] values) throws IOException {
    SheetWriter current = sheet;
    if (current == null
        || (options.dataAddress() == null && current.isFull())
        || !Objects.equals(key, sheetKey)) {
      current = startSheet(key);
    }
    current.add(values);
  }

  /** Writes the whole workbook, and closes the stream. */
  void finish(OutputStream file) throws IOException {
    if (sheet == null && (earlier.isEmpty() || options.sheetColumn() == null)) {
      startSheet(options.sheetName());
    }
    endSheet();
    book.writeTo(file, options.password());
  }

  private SheetWriter startSheet(@Nullable String key) throws IOException {
    endSheet();
    sheetKey = key;
    target = targetFor(key);
    sheet = new SheetWriter(target, book, columns, options);
    return sheet;
  }

  private RowTarget targetFor(@Nullable String key) throws IOException {
    String address = options.dataAddress();
    if (address != null) {
      String named = DataAddress.parse(address).sheet();
      // In a template, a sheet that is not there is more likely a slip than a wish.
      if (options.template() == null && named != null && SheetNames.legal(named).equals(named)) {
        ReplacedRows.addSheetFor(book, named);
      }
      return new ReplacedRows(
          book, address, columns.stream().map(OutputColumn::name).toList(), options.header());
    }
    String name = SheetNames.legal(key);
    if (sheets++ == MOST_SHEETS) {
      throw options.refuse(
          "it would have more than " + MOST_SHEETS + " sheets",
          "Choose a sheetColumn with fewer values, or write a folder with partitionBy");
    }
    // An append that is run twice must not add its rows twice.
    if (earlier.stream().anyMatch(name::equalsIgnoreCase)) {
      throw options.refuse(
          "it already has a sheet " + ReadException.quote(name),
          options.sheetColumn() == null
              ? "Set sheetName to a new name, or set dataAddress to that sheet to replace its rows"
              : "Leave that value's rows out, or replace the file with mode overwrite");
    }
    return new NewSheet(book, names.take(name), columns.size(), options.header());
  }

  private void endSheet() throws IOException {
    if (sheet != null) {
      sheet.finish();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(target, book);
  }
}
