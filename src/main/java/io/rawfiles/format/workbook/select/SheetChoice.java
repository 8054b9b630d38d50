package io.rawfiles.format.workbook.select;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.ReadListener;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.WorkbookOptions;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.address.DataAddress;
import io.rawfiles.options.address.SheetPattern;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.SpreadsheetVersion;
import org.jspecify.annotations.Nullable;

/** Works out what {@code sheetName} and {@code dataAddress} select in one workbook. */
final class SheetChoice {
  private final Workbook workbook;
  private final List<Sheet> sheets;
  private final WorkbookOptions.Sheets options;
  private final ReadListener listener;

  private List<Sheet> unchosen = List.of();

  SheetChoice(Workbook workbook, WorkbookInput input) {
    this.workbook = workbook;
    this.sheets = workbook.sheets();
    this.options = input.options().sheets();
    this.listener = input.listener();
  }

  /** The other visible sheets, if the selection fell on the first for want of a choice. */
  List<Sheet> unchosen() {
    return unchosen;
  }

  List<Selection> selections() throws IOException {
    DataAddress.check(options.sheetName(), options.dataAddress(), options.regex());
    if (sheets.isEmpty()) {
      throw ReadException.fault(
          "the workbook has no worksheet", "Leave the file out with pathGlobFilter");
    }
    String sheetName = options.sheetName();
    List<Sheet> chosen = sheetName == null ? null : pattern("sheetName", sheetName).require(sheets);
    String text = options.dataAddress();
    return text == null || text.isEmpty() ? whole(orFirstVisible(chosen)) : addressed(text, chosen);
  }

  private List<Selection> addressed(String text, @Nullable List<Sheet> byName) throws IOException {
    DataAddress address = DataAddress.parse(text);
    CellRange range = address.range();
    // A sheet's name wins over a cell's, unless sheetName has settled the sheet.
    if (address.mayNameSheets(text, options.regex()) && (byName == null || range == null)) {
      List<Sheet> named = pattern("dataAddress", text).find(byName == null ? sheets : byName);
      if (!named.isEmpty()) {
        return whole(named);
      }
    }
    List<Sheet> chosen = address.sheet() == null ? byName : byNameOrIndex(address.sheet());
    if (address.wholeSheet()) {
      return whole(orFirstVisible(chosen));
    }
    if (range == null || mayBeName(range)) {
      NamedRanges names = new NamedRanges(workbook.namedRanges(), sheets);
      List<Selection> named = address.wellFormed() ? names.select(address, chosen) : List.of();
      if (!named.isEmpty()) {
        noticeUnread(chosen == null ? List.of() : chosen, named);
        return named;
      }
      if (range == null) {
        throw ReadException.fault(
            "dataAddress "
                + quote(text)
                + " matches no sheet, cell, table or defined name; the sheets are "
                + SheetPattern.describe(sheets)
                + names.describe(),
            DataAddress.FORMS);
      }
    }
    return orFirstVisible(chosen).stream().map(range::on).toList();
  }

  /** The old format ends at column IV, so that TAX2024 is a name there and not a cell. */
  private static boolean mayBeName(CellRange range) {
    return range.corner() && range.firstColumn() > SpreadsheetVersion.EXCEL97.getLastColumnIndex();
  }

  private List<Sheet> byNameOrIndex(String text) {
    SheetPattern pattern = pattern("dataAddress", text);
    if (text.matches("\\d{1,9}") && pattern.find(sheets).isEmpty()) {
      int index = Integer.parseInt(text);
      if (index < sheets.size()) {
        return List.of(sheets.get(index));
      }
    }
    return pattern.require(sheets);
  }

  private List<Sheet> orFirstVisible(@Nullable List<Sheet> chosen) {
    if (chosen != null) {
      return chosen;
    }
    List<Sheet> visible = sheets.stream().filter(Sheet::visible).toList();
    if (visible.isEmpty()) {
      throw ReadException.fault(
          "no sheet is visible; the sheets are " + SheetPattern.describe(sheets),
          "Name one of them in sheetName");
    }
    unchosen = visible.subList(1, visible.size());
    return visible.subList(0, 1);
  }

  private void noticeUnread(List<Sheet> chosen, List<Selection> named) {
    List<Sheet> read = named.stream().map(Selection::sheet).toList();
    List<Sheet> unread = chosen.stream().filter(sheet -> !read.contains(sheet)).toList();
    if (!unread.isEmpty()) {
      listener.notice("dataAddress names nothing on " + SheetPattern.describe(unread));
    }
  }

  private SheetPattern pattern(String option, String text) {
    return SheetPattern.of(option, text, options.regex());
  }

  private static List<Selection> whole(List<Sheet> sheets) {
    return sheets.stream().map(Selection::whole).toList();
  }
}
