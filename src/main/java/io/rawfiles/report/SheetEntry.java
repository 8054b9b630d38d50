package io.rawfiles.report;

import io.rawfiles.files.ListedFile;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.ReadOptions;
import io.rawfiles.read.FileTables;
import io.rawfiles.read.InputFile;
import io.rawfiles.read.Outcome;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A row of {@code operation=listSheets}. */
public record SheetEntry(String filePath, int sheetIndex, String sheetName, boolean visible)
    implements Serializable {

  static List<SheetEntry> of(
      ListedFile file, InputFile input, ReadOptions options, Consumer<Outcome> listener) {
    List<SheetEntry> rows = new ArrayList<>();
    try (FileTables tables = new FileTables(input, options, listener)) {
      for (List<Sheet> sheets = tables.nextSheets(); sheets != null; sheets = tables.nextSheets()) {
        String path = tables.outcome().file().withinUri(file.uri());
        for (Sheet sheet : sheets) {
          rows.add(new SheetEntry(path, sheet.index(), sheet.name(), sheet.visible()));
        }
      }
    }
    return rows;
  }
}
