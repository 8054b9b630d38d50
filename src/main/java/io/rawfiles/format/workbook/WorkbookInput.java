package io.rawfiles.format.workbook;

import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.LocalDisk;
import io.rawfiles.model.file.Source;
import io.rawfiles.options.WorkbookOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a format's reader is given: the file, the options and whom to tell what it notices. */
public record WorkbookInput(
    Source source, WorkbookOptions options, ReadListener listener, WantedCells wanted) {
  /** A sheet with this many rows of several cells is surely a table, and not a cover page. */
  public static final int LONG_SHEET = 1000;

  public WorkbookInput(Source source, WorkbookOptions options, ReadListener listener) {
    this(source, options, listener, new WantedCells());
  }

  /**
   * Whether a reader that lists the sheets may stop inside this long one. It may if only the first
   * rows are wanted, as in {@code load()}, and the options can choose no later sheet.
   */
  public boolean needsNoSheetAfter(String name, boolean firstVisible) {
    WorkbookOptions.Sheets choice = options.sheets();
    boolean anyName = choice.sheetName() == null || choice.sheetName().equals("*");
    return listener.previews()
        && choice.dataAddress() == null
        && !choice.regex()
        && (anyName ? firstVisible : name.equals(choice.sheetName()));
  }

  /** The local file of a format that is not a zip. All of it counts towards maxInflatedBytes. */
  public Path uncompressedFile() throws IOException {
    Path file = source.localFile();
    if (file.toFile().length() > options.limits().maxInflatedBytes()) {
      throw options.limits().partTooLarge("the file");
    }
    return file;
  }

  /** Starts a pass over such a file. A failure of the disk is not taken for damaged content. */
  public InputStream stream() throws IOException {
    Path file = uncompressedFile();
    return LocalDisk.reading(LocalDisk.io(() -> Files.newInputStream(file)));
  }
}
