package io.rawfiles.write.book;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.CellRange;
import io.rawfiles.options.address.DataAddress;
import io.rawfiles.options.columns.Names;
import io.rawfiles.text.AnyCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.SpreadsheetVersion;
import org.jspecify.annotations.Nullable;

/**
 * The place in a workbook that {@code dataAddress} names.
 *
 * @param firstRow the first that is replaced
 * @param columns the sheet's column for each of the table's
 * @param table the Excel table that stands there, if one does; its header stays
 * @param formulas by column, the formula that such a table gives its first row
 */
record Region(
    String sheet,
    String part,
    long firstRow,
    List<Integer> columns,
    @Nullable Xml table,
    Map<Integer, String> formulas) {
  static Region find(Book book, String address, List<String> names) throws IOException {
    Map<String, String> sheets = book.worksheets();
    DataAddress parsed = DataAddress.parse(address);
    CellRange cell = parsed.range();
    String sheet = sheets.containsKey(address) ? address : parsed.sheet();
    for (Map.Entry<String, String> own : sheets.entrySet()) {
      for (String part :
          sheet == null
              ? book.parts.related(own.getValue(), "table").values()
              : List.<String>of()) {
        if (book.parts.read(part).get("displayName").equalsIgnoreCase(address)) {
          return ofTable(own.getKey(), own.getValue(), book.parts.edit(part), names);
        }
      }
    }
    boolean whole = sheets.containsKey(address) || parsed.wholeSheet();
    if (sheet == null || (!whole && (cell == null || !cell.corner()))) {
      throw book.lacks(address);
    }
    String part = sheets.get(sheet);
    if (part == null) {
      throw book.lacks(address);
    }
    long row = whole || cell == null ? 1 : cell.firstRow();
    int first = whole || cell == null ? 0 : cell.firstColumn();
    if (first + names.size() > SpreadsheetVersion.EXCEL2007.getMaxColumns()) {
      throw ReadException.fault(
          "the columns would end beyond the sheet's last", "Start further left");
    }
    for (String own : book.parts.related(part, "table").values()) {
      CellRange range = OldSheet.range(book.parts.read(own).get("ref"));
      if (range.firstRow() == row && range.firstColumn() == first) {
        return ofTable(sheet, part, book.parts.edit(own), names);
      } else if (range.lastRow() >= row
          && range.lastColumn() >= first
          && range.firstColumn() < first + names.size()) {
        throw ReadException.fault(
            "the rows would replace a part of the Excel table "
                + quote(book.parts.read(own).get("displayName")),
            "Set dataAddress to that table's name, or to a cell beside it");
      }
    }
    return new Region(
        sheet,
        part,
        row,
        IntStream.range(first, first + names.size()).boxed().toList(),
        null,
        Map.of());
  }

  /** Formulas and charts know an Excel table's columns by name, so the rows are matched by name. */
  private static Region ofTable(String sheet, String part, Xml table, List<String> names) {
    CellRange range = OldSheet.range(table.get("ref"));
    Map<String, Integer> byName = AnyCase.map();
    Map<Integer, String> formulas = new TreeMap<>();
    List<String> lacking = new ArrayList<>();
    Set<String> given = AnyCase.setOf(names.stream().map(Names::clean).toList());
    int column = range.firstColumn();
    for (Xml own : table.child("tableColumns").children) {
      String name = Names.clean(own.get("name").replaceAll("(?i)_x000[ad]_", " "));
      Xml formula = own.first("calculatedColumnFormula");
      if (given.contains(name)) {
        byName.put(name, column);
        own.children.remove(formula);
      } else if (formula != null) {
        formulas.put(column, formula.text);
      } else {
        lacking.add(name);
      }
      column++;
    }
    List<String> extra =
        names.stream().filter(name -> !byName.containsKey(Names.clean(name))).toList();
    if (!lacking.isEmpty() || !extra.isEmpty() || byName.size() < names.size()) {
      throw ReadException.fault(
          "the rows and the Excel table %s have different columns: only the table has [%s], and only the rows have [%s]"
              .formatted(
                  quote(table.get("displayName")), Names.listed(lacking), Names.listed(extra)),
          "Select the table's columns under its names, in any order");
    }
    return new Region(
        sheet,
        part,
        range.firstRow() + (table.get("headerRowCount").equals("0") ? 0 : 1),
        names.stream().map(name -> Objects.requireNonNull(byName.get(Names.clean(name)))).toList(),
        table,
        formulas);
  }

  int firstColumn() {
    return Collections.min(ListUtils.union(columns, List.copyOf(formulas.keySet())));
  }

  int lastColumn() {
    return firstColumn() + columns.size() + formulas.size() - 1;
  }

  /** The last row whose cells may be replaced. */
  long lastOldRow() {
    return table == null ? Long.MAX_VALUE : OldSheet.range(table.get("ref")).lastRow();
  }

  boolean hasTotalsRow() {
    return table != null && NumberUtils.toInt(table.get("totalsRowCount")) > 0;
  }
}
