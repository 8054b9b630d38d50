package io.rawfiles.format.workbook.select;

import io.rawfiles.format.workbook.Workbook;
import io.rawfiles.format.workbook.WorkbookInput;
import io.rawfiles.format.workbook.cell.CellFormat;
import io.rawfiles.format.workbook.cell.CellWriter;
import io.rawfiles.model.Row;
import io.rawfiles.model.RowCursor;
import io.rawfiles.model.file.Sheet;
import io.rawfiles.options.address.NamedRange;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;

/** A workbook in memory whose sheets all hold the same cells. */
final class FakeWorkbook implements Workbook {
  private final String format;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<NamedRange> names = new ArrayList<>();
  private final List<CellRangeAddress> merged = new ArrayList<>();
  private final SortedMap<Integer, SortedMap<Integer, String>> values = new TreeMap<>();
  private WorkbookInput input;
  private int rowsRead;

  /** A name that starts with a dot is that of a hidden sheet. */
  FakeWorkbook(String format, String... sheetNames) {
    this.format = format;
    for (String name : sheetNames) {
      boolean hidden = name.startsWith(".");
      sheets.add(new Sheet(sheets.size(), hidden ? name.substring(1) : name, !hidden));
    }
  }

  /** Cells written as B3=value. A value that ends in % is that many percent. */
  FakeWorkbook with(String... cells) {
    for (String cell : cells) {
      String[] parts = cell.split("=", 2);
      CellReference place = new CellReference(parts[0]);
      values
          .computeIfAbsent(place.getRow() + 1, number -> new TreeMap<>())
          .put((int) place.getCol(), parts[1]);
    }
    return this;
  }

  FakeWorkbook merge(String... ranges) {
    for (String range : ranges) {
      merged.add(CellRangeAddress.valueOf(range));
    }
    return this;
  }

  FakeWorkbook name(String name, String scope, String reference) {
    names.add(new NamedRange(name, scope, reference, 0, 0));
    return this;
  }

  FakeWorkbook table(String name, String reference, int totalsRows) {
    names.add(new NamedRange(name, null, reference, 1, totalsRows));
    return this;
  }

  WorkbookDocument open(WorkbookInput opened) {
    input = opened;
    return new WorkbookDocument(this, opened);
  }

  int rowsRead() {
    return rowsRead;
  }

  @Override
  public String format() {
    return format;
  }

  @Override
  public List<Sheet> sheets() {
    return sheets;
  }

  @Override
  public RowCursor rows(Sheet sheet) {
    CellWriter cells = new CellWriter(input, false);
    Iterator<Map.Entry<Integer, SortedMap<Integer, String>>> rows = values.entrySet().iterator();
    return new RowCursor() {
      @Override
      public Row next() {
        if (!rows.hasNext()) {
          return null;
        }
        rowsRead++;
        Map.Entry<Integer, SortedMap<Integer, String>> row = rows.next();
        cells.startRow(row.getKey());
        row.getValue().forEach((column, value) -> write(cells, column, value));
        return cells.row();
      }

      @Override
      public void close() {}
    };
  }

  private static void write(CellWriter cells, int column, String value) {
    if (value.endsWith("%")) {
      cells.number(column, Double.parseDouble(value.replace("%", "E-2")), CellFormat.of(9, null));
    } else {
      cells.text(column, value);
    }
  }

  @Override
  public List<CellRangeAddress> mergedRanges(Sheet sheet) {
    return merged;
  }

  @Override
  public List<NamedRange> namedRanges() {
    return names;
  }

  @Override
  public void close() {}
}
