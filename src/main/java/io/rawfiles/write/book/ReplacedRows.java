package io.rawfiles.write.book;

import static io.rawfiles.model.ReadException.quote;

import io.rawfiles.format.workbook.facts.FormulaText;
import io.rawfiles.model.Places;
import io.rawfiles.model.ReadException;
import io.rawfiles.options.address.CellRange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.SpreadsheetVersion;
import org.jspecify.annotations.Nullable;

/** Puts rows in the place of an old sheet's, and keeps all else on it. One old row is in memory. */
public final class ReplacedRows implements RowTarget {
  private static final long LAST_ROW = SpreadsheetVersion.EXCEL2007.getMaxRows();

  private final Book book;
  private final Region region;
  private final boolean header;
  private final CellRange replaced;
  private final OldSheet old;

  /** The next old row that has not been written. */
  private @Nullable Xml waiting;

  /** The old cells beside the row at hand, and the table's formulas in it, by column. */
  private final NavigableMap<Integer, Xml> beside = new TreeMap<>();

  private final Map<Integer, String> formulaStyles = new HashMap<>();
  private final List<Xml> totals = new ArrayList<>();
  private String rowEnd = "";
  private long number;
  private long lastRow;
  private int lastColumn;

  public ReplacedRows(Book book, String address, List<String> names, boolean header)
      throws IOException {
    this.book = book;
    this.region = Region.find(book, address, names);
    this.header = header && region.table() == null;
    this.replaced =
        new CellRange(
            region.firstRow(),
            region.lastOldRow(),
            region.firstColumn(),
            region.lastColumn(),
            false);
    this.old = new OldSheet(book.parts, region.part());
    this.waiting = old.nextRow();
    this.number = region.firstRow() - 1;
    this.lastColumn = replaced.lastColumn();
  }

  /** Adds an empty sheet if the address names one that the workbook lacks. */
  public static void addSheetFor(Book book, String sheet) throws IOException {
    if (book.sheetNames().stream().noneMatch(sheet::equalsIgnoreCase)) {
      book.parts.put(book.addSheet(sheet), Xml.root("worksheet", Book.NAMESPACE)).add("sheetData");
    }
  }

  @Override
  public String sheetName() {
    return region.sheet();
  }

  @Override
  public boolean takesHeader() {
    return header;
  }

  @Override
  public int[] columns() {
    return region.columns().stream().mapToInt(column -> column).toArray();
  }

  @Override
  public int[] nextStyles() throws IOException {
    copyRowsBefore(number + 1);
    Map<Integer, String> styles = new HashMap<>();
    for (Xml columns :
        old.head().all("cols").stream().flatMap(list -> list.children.stream()).toList()) {
      int last = Math.min(replaced.lastColumn() + 1, NumberUtils.toInt(columns.get("max")));
      IntStream.range(NumberUtils.toInt(columns.get("min")) - 1, last)
          .forEach(column -> styles.put(column, columns.get("style")));
    }
    if (waiting != null && OldSheet.numberOf(waiting) == number + 1) {
      waiting.all("c").forEach(cell -> styles.put(OldSheet.columnOf(cell), cell.get("s")));
    }
    formulaStyles.putAll(styles);
    return region.columns().stream()
        .mapToInt(column -> NumberUtils.toInt(styles.get(column)))
        .toArray();
  }

  private void copyRowsBefore(long end) throws IOException {
    for (Xml row = waiting; row != null && OldSheet.numberOf(row) < end; row = waiting) {
      empty(row, false);
      book.draft().append(row.toString());
      waiting = old.nextRow();
    }
  }

  /** Takes the replaced cells out of an old row. {@code needed} says that new ones go there. */
  private void empty(Xml row, boolean needed) {
    long own = OldSheet.numberOf(row);
    lastRow = Math.max(lastRow, own);
    for (Xml cell : row.all("c")) {
      int column = OldSheet.columnOf(cell);
      lastColumn = Math.max(lastColumn, column);
      boolean inside = OldSheet.contains(replaced, own, column);
      if (!inside
          && !(needed && column >= replaced.firstColumn() && column <= replaced.lastColumn())) {
        continue;
      }
      if (!inside && !cell.children.isEmpty()) {
        throw inTheWay("cell " + cell.get("r"));
      }
      for (Xml formula : cell.all("f")) {
        CellRange shared =
            OldSheet.range(StringUtils.defaultIfEmpty(formula.get("ref"), cell.get("r")));
        if (!OldSheet.contains(replaced, shared.lastRow(), shared.lastColumn())
            || shared.firstColumn() < replaced.firstColumn()) {
          throw inTheWay(
              "the formula in " + cell.get("r") + ", which cells outside the rows share");
        }
      }
      row.children.remove(cell);
      if (region.hasTotalsRow() && own == replaced.lastRow()) {
        totals.add(cell);
      }
    }
  }

  private ReadException inTheWay(String what) {
    return ReadException.fault(
        "the rows would overwrite %s of sheet %s".formatted(what, quote(region.sheet())),
        "Move that out of the way in the workbook, or write fewer rows");
  }

  @Override
  public long startRow() throws IOException {
    return startRow(true);
  }

  private long startRow(boolean isRecord) throws IOException {
    if (++number > LAST_ROW) {
      throw ReadException.fault(
          "the rows would end below the sheet's last row",
          "Write fewer rows, or leave out dataAddress to get more sheets");
    }
    copyRowsBefore(number);
    Xml row = waiting;
    if (row != null && OldSheet.numberOf(row) == number) {
      empty(row, true);
      row.all("c").forEach(cell -> beside.put(OldSheet.columnOf(cell), cell));
      waiting = old.nextRow();
    } else {
      row = old.head().like("row", "r", number);
    }
    // An old filter must not hide the new rows.
    book.draft().append(row.set("hidden", null).startTag());
    rowEnd = row.endTag();
    for (Map.Entry<Integer, String> formula :
        (isRecord ? region.formulas() : Map.<Integer, String>of()).entrySet()) {
      Xml cell = row.like("c", "r", Places.address(number, formula.getKey()));
      cell.set("s", StringUtils.defaultIfEmpty(formulaStyles.get(formula.getKey()), null));
      cell.add("f").text = FormulaText.moved(formula.getValue(), number - region.firstRow(), 0);
      beside.put(formula.getKey(), cell);
    }
    return number;
  }

  @Override
  public void moveTo(int column) throws IOException {
    while (!beside.isEmpty() && beside.firstKey() < column) {
      book.draft().append(beside.pollFirstEntry().getValue().toString());
    }
  }

  @Override
  public void endRow() throws IOException {
    moveTo(Integer.MAX_VALUE);
    book.draft().append(rowEnd);
  }

  @Override
  public void finish(int[] widths) throws IOException {
    Xml table = region.table();
    if (table != null && number < region.firstRow()) {
      // An Excel table has at least one row.
      startRow(false);
      endRow();
    }
    String records = rangeTo(number);
    if (region.hasTotalsRow()) {
      findTotals();
      startRow(false);
      totals.forEach(
          cell ->
              beside.put(
                  OldSheet.columnOf(cell),
                  cell.set("r", Places.address(number, OldSheet.columnOf(cell)))));
      endRow();
    }
    copyRowsBefore(Long.MAX_VALUE);
    if (table != null) {
      table.children.removeIf(child -> child.is("sortState"));
      table.all("autoFilter").forEach(filter -> filter.set("ref", records).children.clear());
      table.set("ref", rangeTo(number));
    }
    old.finish(
        "A1:" + Places.address(Math.max(1, Math.max(number, lastRow)), lastColumn),
        element -> adjust(element, records));
    book.refresh(region.sheet());
  }

  /**
   * If the table shrinks, its row of totals is needed before the old sheet has been read that far.
   */
  private void findTotals() throws IOException {
    if (number + 1 < replaced.lastRow()) {
      try (OldSheet again = new OldSheet(book.parts, region.part())) {
        Xml row = again.nextRow();
        while (row != null && OldSheet.numberOf(row) < replaced.lastRow()) {
          row = again.nextRow();
        }
        if (row != null) {
          empty(row, false);
        }
      }
    }
  }

  private String rangeTo(long last) {
    Xml table = region.table();
    long first = table == null ? region.firstRow() : OldSheet.range(table.get("ref")).firstRow();
    return Places.address(first, replaced.firstColumn())
        + ":"
        + Places.address(Math.max(first, last), replaced.lastColumn());
  }

  /** For what stands behind the rows, and refers to the cells that are gone. */
  private void adjust(Xml element, String records) {
    Predicate<Xml> amongTheRows =
        item -> {
          CellRange range = OldSheet.range(item.get("ref"));
          long last = item.is("hyperlink") ? replaced.lastRow() : number;
          return range.lastRow() >= replaced.firstRow()
              && range.firstRow() <= last
              && range.lastColumn() >= replaced.firstColumn()
              && range.firstColumn() <= replaced.lastColumn();
        };
    if (element.is("hyperlinks")) {
      element.children.removeIf(amongTheRows);
    } else if (element.is("autoFilter")
        && element.get("ref").startsWith(StringUtils.substringBefore(records, ":") + ":")) {
      element.set("ref", records).children.clear();
    } else if (element.is("mergeCells")) {
      Optional<Xml> merged = element.children.stream().filter(amongTheRows).findFirst();
      if (merged.isPresent()) {
        throw inTheWay("the merged cells " + merged.get().get("ref"));
      }
    }
  }

  @Override
  public void close() throws IOException {
    old.close();
  }
}
