package io.rawfiles.format.workbook.select;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.format.workbook.DefinedNames;
import io.rawfiles.model.ReadException;
import io.rawfiles.model.file.Selection;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.address.DataAddress;
import io.rawfiles.options.address.NamedRange;
import io.rawfiles.options.address.SheetPattern;
import io.rawfiles.options.address.TablePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Finds the cells that a workbook's tables and defined names stand for. */
final class NamedRanges {

  private static final int MOST_LISTED = 20;

  private final List<NamedRange> names;
  private final List<Sheet> sheets;

  NamedRanges(List<NamedRange> names, List<Sheet> sheets) {
    this.names = names;
    this.sheets = sheets;
  }

  /**
   * What the address names on the chosen sheets, or anywhere if none is chosen; perhaps nothing. As
   * in a formula, a sheet's own name hides the workbook's.
   */
  List<Selection> select(DataAddress address, @Nullable List<Sheet> chosen) {
    String wanted = shown(address.name());
    List<NamedRange> matches =
        names.stream().filter(name -> SheetPattern.sameName(shown(name.name()), wanted)).toList();
    NamedRange global = inScope(matches, null);
    if (chosen == null) {
      if (global == null && matches.size() > 1) {
        throw ReadException.fault(
            "several sheets define the name " + quote(wanted),
            "Put the sheet before it in dataAddress, or set sheetName");
      }
      return matches.isEmpty()
          ? List.of()
          : List.of(cells(global == null ? matches.get(0) : global, address));
    }
    List<Selection> found = new ArrayList<>();
    for (Sheet sheet : chosen) {
      NamedRange local = inScope(matches, sheet.name());
      if (local != null) {
        found.add(cells(local, address));
      } else if (global != null && sheet.equals(cells(global, address).sheet())) {
        found.add(cells(global, address));
      }
    }
    return found.stream().distinct().toList();
  }

  /** The cells of the sheet's filter, and of its tables that have a row of names. */
  List<CellRange> tablesOn(Sheet sheet) {
    return names.stream()
        .filter(name -> name.headerRows() > 0 || shown(name.name()).equals(DefinedNames.FILTER))
        .map(NamedRanges::addressOf)
        .filter(address -> sheet.name().equalsIgnoreCase(address.sheet()))
        .map(DataAddress::range)
        .filter(range -> range != null && range.firstRow() > 0)
        .distinct()
        .toList();
  }

  /** The end of a message that lists what could have been meant. */
  String describe() {
    return names.isEmpty()
        ? ""
        : names.stream()
            .map(name -> quote(shown(name.name())))
            .distinct()
            .limit(MOST_LISTED)
            .collect(Collectors.joining(", ", " and the names include ", ""));
  }

  private Selection cells(NamedRange name, DataAddress address) {
    DataAddress reference = addressOf(name);
    String sheetName = reference.sheet() == null ? name.scope() : reference.sheet();
    CellRange range = reference.range();
    Sheet sheet =
        sheets.stream().filter(s -> s.name().equalsIgnoreCase(sheetName)).findFirst().orElse(null);
    if (range == null || sheet == null) {
      throw ReadException.fault(
          "the name "
              + quote(shown(name.name()))
              + " stands for "
              + quote(name.reference())
              + ", which is not one block of cells in this workbook",
          "Give dataAddress the cells themselves, such as 'My Sheet'!B3:F35");
    }
    // A bare name keeps the header, which names the columns, but not the totals, which are no data.
    TablePart part = Objects.requireNonNullElse(address.tablePart(), TablePart.HEADERS_AND_DATA);
    long firstRow = part.firstRow(range, name);
    long lastRow = part.lastRow(range, name);
    if (firstRow > lastRow || firstRow < range.firstRow()) {
      throw ReadException.fault(
          "the table " + quote(name.name()) + " has none of the rows that dataAddress asks for",
          "Ask for [#All]");
    }
    return new Selection(sheet, firstRow, lastRow, range.firstColumn(), range.lastColumn());
  }

  private static DataAddress addressOf(NamedRange name) {
    return DataAddress.parse(Strings.CS.removeStart(name.reference(), "="));
  }

  private static @Nullable NamedRange inScope(List<NamedRange> names, @Nullable String scope) {
    return names.stream().filter(n -> Objects.equals(n.scope(), scope)).findFirst().orElse(null);
  }

  /** Excel stores a prefix before its own names, such as Print_Area, but never shows it. */
  private static String shown(String name) {
    return Strings.CS.removeStart(name, DefinedNames.BUILT_IN_PREFIX);
  }
}
